"""Expressions that say how long or how often."""

from __future__ import annotations

from graphstore.extract.times.calendar import WEEKDAYS, duration, number, weekday
from graphstore.extract.times.grammar import (
    ABOUT,
    AMOUNT,
    DAYTIME,
    HOURS,
    MONTH,
    NUMBER,
    UNIT,
    UNITS,
    WEEKDAY,
    Context,
    Found,
    daytime,
    rule,
    unit_of,
)
from graphstore.temporal.written import SEASONS, month_number

_QUALIFIERS = "business|calendar|consecutive|full|long|more|straight|successive|trading|whole|working"
_ENDS = r"(?=[,.;)] |$|(?:and|at|from|in|last|or|this|to) )"  # before a noun, `Fridays` has lost its apostrophe
_SEASON = rf"(?P<season>{'|'.join(SEASONS)}) "


@rule(
    "every|each",
    rf"(?:every|each) (?:(?:{AMOUNT}|(?P<other>other ))?{UNIT}|{WEEKDAY}|{DAYTIME}|{MONTH}|{_SEASON})",
    "SET",
)
def _every(found: Found, context: Context) -> str:
    if found["season"]:
        return f"XXXX-{SEASONS[found['season']]}"
    if found["month"]:
        return f"XXXX-{month_number(found['month']):02}"
    if found["daytime"]:
        return "XXXX-XX-XX" + daytime(found)
    if found["weekday"]:
        return weekday(None, found["weekday"], 0)
    return duration(2 if found["other"] else number(found["amount"] or "a"), unit_of(found))


@rule("days |ings |nights ", rf"(?P<weekday>{'|'.join(WEEKDAYS)})(?:s| (?P<daytime>{'|'.join(HOURS)})s) {_ENDS}", "SET")
def _on_weekdays(found: Found, context: Context) -> str:
    return weekday(None, found["weekday"], 0) + daytime(found)


@rule("night", r"(?:(?<=\bat )|(?<=\bby ))night ", "SET")
def _at_night(found: Found, context: Context) -> str:
    return "XXXX-XX-XXTNI"


@rule("half", r"half (?:an? )?(?P<unit>hour|year|century) ", "DURATION")
@rule("quarter", r"(?:a )?(?P<unit>quarter) (?:of a )?century (?!ago)", "DURATION")
@rule("all day", r"all (?P<unit>day) ", "DURATION")
def _set_phrase(found: Found, context: Context) -> str:
    return {"hour": "PT30M", "year": "P6M", "century": "P50Y", "quarter": "P25Y", "day": "P1D"}[found["unit"]]


@rule(r"\d\.\d", r"(?P<amount>\d+\.\d+) (?P<unit>second|minute|hour|day|week|month|year)s? (?!old|ago)", "DURATION")
def _decimal(found: Found, context: Context) -> str:
    return duration(None, found["unit"]).replace("X", found["amount"])


@rule(
    "year|hour",
    rf"{AMOUNT}(?P<unit>year|hour)s? (?:and |, )?(?P<rest>{NUMBER})(?P<part>month|minute)s? (?!old)",
    "DURATION",
)
def _in_two_units(found: Found, context: Context) -> str | None:
    fits = (found["unit"], found["part"]) in (("year", "month"), ("hour", "minute"))
    return f"{duration(number(found['amount']), found['unit'])}{number(found['rest'])}M" if fits else None


@rule("half|1/2", rf"{AMOUNT}(?:and (?:a )?half|1/2) (?P<unit>minute|hour|day|year)s? ", "DURATION")
@rule("half", rf"{AMOUNT}(?P<unit>minute|hour|day|year)s? and a half ", "DURATION")
def _and_a_half(found: Found, context: Context) -> str:
    half = {"minute": "30S", "hour": "30M", "day": "T12H", "year": "6M"}[found["unit"]]
    return duration(number(found["amount"]), found["unit"]) + half


@rule("long ", r"(?P<unit>hour|day|week|month|year|decade)(?P<plural>s)? ?long ", "DURATION")
def _lasting(found: Found, context: Context) -> str:
    return duration(None if found["plural"] else 1, found["unit"])


@rule("ly ", r"(?P<unit>hour|dai|week|fortnight|month|year|annual)ly ", "SET")
def _regularly(found: Found, context: Context) -> str:
    return duration(1, {"annual": "year"}.get(found["unit"], found["unit"]))


@rule(
    UNITS,
    rf"{ABOUT}(?P<span>(?:the )?(?:past|last|next|first|coming|recent|latest|previous) |the )?{AMOUNT}?"
    rf"(?:(?:{_QUALIFIERS}) )?(?<!light ){UNIT}(?P<old>olds? |of age )?",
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
