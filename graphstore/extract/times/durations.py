"""Expressions that say how long or how often."""

from __future__ import annotations

from graphstore.extract.times.calendar import duration, number, weekday
from graphstore.extract.times.grammar import (
    ABOUT,
    AMOUNT,
    DAYTIME,
    MONTH,
    UNIT,
    UNITS,
    WEEKDAY,
    Context,
    Found,
    daytime,
    rule,
    unit_of,
)
from graphstore.temporal.written import month_number


@rule("every|each", rf"(?:every|each) (?:{AMOUNT}?{UNIT}|{WEEKDAY}|{DAYTIME}|{MONTH})", "SET")
def _every(found: Found, context: Context) -> str:
    if found["month"]:
        return f"XXXX-{month_number(found['month']):02}"
    if found["daytime"]:
        return "XXXX-XX-XX" + daytime(found)
    if found["weekday"]:
        return weekday(None, found["weekday"], 0)
    return duration(number(found["amount"] or "a"), unit_of(found))


@rule("night", r"(?:(?<=\bat )|(?<=\bby ))night ", "SET")
def _at_night(found: Found, context: Context) -> str:
    return "XXXX-XX-XXTNI"


@rule("half", r"half (?:an? )?(?P<unit>hour|year|century) ", "DURATION")
def _half(found: Found, context: Context) -> str:
    return {"hour": "PT30M", "year": "P6M", "century": "P50Y"}[found["unit"]]


@rule("half|1/2", rf"{AMOUNT}(?:and (?:a )?half|1/2) (?P<unit>minute|hour|day|year)s? ", "DURATION")
@rule("half", rf"{AMOUNT}(?P<unit>minute|hour|day|year)s? and a half ", "DURATION")
def _and_a_half(found: Found, context: Context) -> str:
    half = {"minute": "30S", "hour": "30M", "day": "T12H", "year": "6M"}[found["unit"]]
    return duration(number(found["amount"]), found["unit"]) + half


@rule("long ", r"(?P<unit>hour|day|week|month|year|decade)(?P<plural>s)? ?long ", "DURATION")
def _lasting(found: Found, context: Context) -> str:
    return duration(None if found["plural"] else 1, found["unit"])


@rule("ly ", r"(?P<unit>hour|dai|week|month|year|annual)ly ", "SET")
def _regularly(found: Found, context: Context) -> str:
    return duration(1, {"annual": "year"}.get(found["unit"], found["unit"]))


@rule(
    UNITS,
    rf"{ABOUT}(?P<span>(?:the )?(?:past|last|next|first|coming|recent|latest|previous) |the )?{AMOUNT}?"
    rf"(?:more |straight |consecutive |trading |business |full |whole |long )?{UNIT}(?P<old>olds? |of age )?",
    "DURATION",
)
def _duration(found: Found, context: Context) -> str | None:
    unit, amount, span = unit_of(found), found["amount"], (found["span"] or "").split()[-1:]
    if (span, unit, amount) == (["last"], "minute", None) and not found["plural"]:  # only just in time
        return None
    if found["old"] or (unit in ("second", "quarter") and not (found["plural"] and (span or unit == "second"))):
        return None  # an age, a rank or a fraction
    if amount:
        return duration(number(amount), unit)
    if found["plural"]:
        return duration(None, unit)
    return duration(1, unit) if span in (["past"], ["last"], ["next"], ["coming"]) else None
