"""Expressions that count from the day of writing, or from the date that the text has reached."""

from __future__ import annotations

import re

from graphstore.extract.times import calendar
from graphstore.extract.times.calendar import WEEKDAYS, duration, number, shifted
from graphstore.extract.times.grammar import (
    ABOUT,
    AMOUNT,
    DAYTIME,
    NTH,
    PART,
    UNIT,
    UNITS,
    WEEKDAY,
    WHICH,
    Context,
    Found,
    before,
    daytime,
    origin_of,
    rule,
    step,
    unit_of,
)

_NO_OBJECT = r"(?=[,.;)] |$|(?:and|but|in|on|at|to|by|with|when|had|was) )"  # after `before` or `after`
_RECORD = re.compile(r" (?:first|second|third|best|worst|most|(?:bigg|deep|fast|high|larg|long|low|strong|weak)est) ")


@rule("day ", rf"{PART}(?:{WHICH})?{WEEKDAY}(?:{DAYTIME})?")
def _weekday(found: Found, context: Context) -> str:
    which = found["which"]
    if which or not context.told:
        way = step(which) or (1 if context.late and is_tomorrow(found, context) else context.direction)
        return calendar.weekday(origin_of(which or "", context), found["weekday"], way, bool(step(which))) + daytime(
            found
        )
    return calendar.weekday(context.last, found["weekday"], -1 if context.flashback else 1) + daytime(found)


def is_tomorrow(found: Found, context: Context) -> bool:
    """Whether it is the bare name of the day after writing."""
    name, today = found.groupdict().get("weekday"), context.today
    bare = name and today and today.day and not (context.told or any(map(found.groupdict().get, ("which", "month"))))
    return bool(bare) and calendar.weekday(today, name or "", 1) == shifted(today, 1, "day")


def guess(found: Found, context: Context) -> str | None:
    """The name of tomorrow may mean six days ago, and `two decades ago` or `nearly a year later` is a round figure."""
    if context.direction < 0 and context.late and is_tomorrow(found, context):
        return "weekday"
    parts = found.groupdict()
    rough = parts.get("about") or parts.get("unit", "") in ("century", "centurie", "decade") or "or so" in found[0]
    return "estimate" if rough and parts.get("amount") and parts.get("which") else None


@rule("week ", rf"{WEEKDAY}(?:{DAYTIME})?(?:of |, )?{WHICH}week ")
@rule("week ", rf"{WHICH}week (?:, )?(?:on )?{WEEKDAY}(?:{DAYTIME})?")
def _day_of_a_week(found: Found, context: Context) -> str:
    origin = origin_of(found["which"], context)
    if origin is None or not origin.day:
        return calendar.weekday(None, found["weekday"], 0)
    days = 7 * step(found["which"]) + WEEKDAYS.index(found["weekday"]) - origin.twin().weekday()
    return str(origin.after(days)) + daytime(found)


@rule("day |tomorrow", rf"{PART}(?P<which>yesterday|today|tomorrow) (?:{DAYTIME})?")
@rule("ning|noon|night", rf"{PART}(?P<which>this|last) {DAYTIME}")
@rule("tonight", r"(?P<which>to)(?P<daytime>night) ")
def _near_day(found: Found, context: Context) -> str:
    era = re.match(r"'s (?:world|society|youth|standards|money|dollars|economy) ", found.string[found.end() :])
    if found["which"] == "today" and (context.told or era):
        return "PRESENT_REF"
    return shifted(context.today, step(found["which"]), "day") + daytime(found)


@rule("before|after", r"the (?P<unit>day) (?P<which>before yesterday|after tomorrow) ")
@rule(
    "before|after",
    r"the (?P<unit>night|weekend|week|month|year) (?P<which>before last|after next) (?!week|month|year|night|\w+day)",
)
def _next_but_one(found: Found, context: Context) -> str:
    return shifted(context.today, 2 * step(found["which"]), found["unit"]) + "TNI" * (found["unit"] == "night")


@rule(
    "from|ago",
    rf"{AMOUNT}(?P<unit>day|week|fortnight|month|year)s? (?P<which>from|ago) (?:on )?"
    rf"(?:(?P<day>yesterday|today|tomorrow) |{WEEKDAY})(?!to |until |through )",
)
def _to_the_day(found: Found, context: Context) -> str | None:
    """`a week from today`"""
    amount, way, unit = number(found["amount"]), step(found["which"]) or 1, found["unit"]
    if before(found).endswith(" for "):
        return None
    start = shifted(context.today, step(found["day"]), "day")
    day = calendar.day_of(calendar.weekday(context.today, found["weekday"], way) if found["weekday"] else start)
    if not (amount and day):
        return "XXXX-XX-XX" if amount else None
    if unit in ("month", "year"):
        month = shifted(day, way * amount * (12 if unit == "year" else 1), "month")
        return str(calendar.day_of(f"{month}-{day.day:02}") or month)
    return shifted(day, way * amount * {"day": 1, "week": 7, "fortnight": 14}[unit], "day")


@rule("quarter|period", r"the (?:(?:latest|most recent|last) (?:quarter|period)|quarter) (?!final)")
def _reported_quarter(found: Found, context: Context) -> str:
    return context.quarter or shifted(context.today, -1, "quarter")


@rule("year (?:ago|earlier)", r"(?:a |the )?year (?:ago|earlier) (?!than )(?P<period>quarter |period )?")
def _year_before(found: Found, context: Context) -> str:
    quarter = context.quarter or (shifted(context.today, -1, "quarter") if found["period"] else "")
    if quarter[:4].isdecimal():
        return f"{int(quarter[:4]) - 1:04}{quarter[4:]}"
    return shifted(context.last if "earlier" in found[0] and context.last else context.today, -1, "year")


@rule(
    "week|month|quarter|year",
    rf"{PART}(?:(?P<which>this past|this coming|last|next|this) |the (?:current|full) |(?<=end of )the "
    r"|(?<=start of )the |(?<=ing of )the )(?:fiscal |financial )?(?P<unit>weekend|week|month|quarter|year) (?!of )",
)
@rule("this ", r"(?P<which>this) (?P<unit>week|month|year) ")
@rule(
    "the (?:week|month|year) ",
    r"(?:(?<=for )|(?<=of )|(?<=during ))(?P<which>the) (?P<unit>week|month|year) (?=[,.] |'s )",
)
@rule("(?:ly|lier|late|later) in", r"(?:early|earlier|late|later) in (?P<which>the) (?P<unit>day|week|month|year) ")
@rule("end ", r"(?P<which>the )?(?P<unit>year) (?:'s )?end ")
def _near_period(found: Found, context: Context) -> str:
    deictic = found["which"] and found["which"].strip() != "the"
    return shifted(context.today if deictic else context.origin, step(found["which"]), found["unit"])


@rule("of (?:last|this|next|that)", rf"the (?P<day>{NTH}) of {WHICH}month ")
def _day_of_a_month(found: Found, context: Context) -> str:
    month = shifted(origin_of(found["which"], context), step(found["which"]), "month")
    return str(calendar.day_of(f"{month}-{calendar.ordinal(found['day']):02}") or month)


@rule("time ", r"(?:(?<=\bat )|(?<=\bby )|(?<=\baround ))(?:the same|that|this) time ")
def _then(found: Found, context: Context) -> str | None:
    return str(context.last) if context.told and context.last and not context.last.rough else None


@rule("decade|century", rf"{PART}(?<!the )(?P<which>last|next|this) (?P<unit>decade|century) ")
@rule("decade|century", r"the end of (?P<which>the) (?P<unit>decade|century) ")
def _near_age(found: Found, context: Context) -> str | None:
    origin = context.origin if found["which"] == "the" else context.today
    return shifted(origin, step(found["which"]), found["unit"])[: 3 if found["unit"] == "decade" else 2]


@rule("half", rf"{AMOUNT}(?:and a half years|year and a half) ago ")
def _years_and_a_half_ago(found: Found, context: Context) -> str:
    return shifted(context.today, -12 * (number(found["amount"]) or 1) - 6, "month")


@rule("new year", r"(?<=in )the new year (?!'s)")
def _new_year(found: Found, context: Context) -> str:
    return shifted(context.origin, bool(context.origin and context.origin.month > 6), "year")


@rule("weekends ago", rf"{AMOUNT}weekends ago ")
def _weekends_ago(found: Found, context: Context) -> str:
    amount = number(found["amount"])
    return shifted(context.today, -amount, "weekend") if amount else "PAST_REF"


@rule("weekend", r"the weekend ")
def _weekend(found: Found, context: Context) -> str:
    last = {-1: 4, 0: 3, 1: -1}[context.direction]  # the last day of the week on which it means the one that is over
    over = not context.told and context.today and context.today.twin().weekday() <= last
    return shifted(context.origin, -bool(over), "weekend")


@rule(
    "day|week|month|year|night|ning|noon",
    rf"{PART}(?:(?P<which>that(?: same| very)?|the (?:very )?(?:same|following|previous|preceding|prior|next)) "
    rf"|(?P<bare>next) (?=day|morning))(?:(?P<unit>day|weekend|week|month|year) |{DAYTIME})(?!or two|and a half)",
)
@rule("before|after", rf"the (?:(?P<unit>day|week|month|year) |{DAYTIME})(?P<which>before|after) {_NO_OBJECT}")
def _same_period(found: Found, context: Context) -> str | None:
    which = found["which"] or "next"
    ahead = context.direction >= 0 and not context.told
    ahead |= before(found).endswith((" for ", " over ", " within ", " during "))
    if which == "the next" and found["unit"] in ("week", "month", "year") and ahead:
        return duration(1, found["unit"])
    origin = context.last or context.today
    if origin == context.today and context.direction < 0 < step(which):  # it follows a day that was not named
        origin = None
    if origin and not (origin.month or context.told) and found["unit"] in ("day", None):  # and no year just named
        origin = None
    return shifted(origin, step(which), found["unit"] or "day") + daytime(found)


@rule(
    "ago|later|earlier|from now|after|before|previously| on ",
    rf"(?P<about>{ABOUT}){AMOUNT}?{UNIT}(?:or so )?"
    r"(?P<which>(?:ago|later|earlier|from now|afterwards?|previously) (?!than )"
    rf"|(?:before|after) {_NO_OBJECT}|on (?=, ))",
)
def _offset(found: Found, context: Context) -> str | None:
    amount, way, unit = number(found["amount"] or ""), step(found["which"]), unit_of(found)
    deictic = found["which"] in ("ago ", "from now ")
    if amount is None:
        vague = (deictic or context.told) and found["plural"]
        return ("PAST_REF" if way < 0 else "FUTURE_REF") if vague else None  # otherwise what is left is a duration
    if unit in calendar.CLOCK_UNITS and not deictic:
        return duration(amount, unit)
    origin = context.today if deictic else context.last or context.today
    if not deictic and unit in ("week", "fortnight") and origin and origin.day:
        return shifted(origin, way * amount * (7 if unit == "week" else 14), "day")
    return shifted(origin, way * amount, unit)


@rule(UNITS, rf"(?<=\bin ){AMOUNT}{UNIT}(?:(?P<time>(?:'s? )?time )|(?=[.,] ))")
def _ahead(found: Found, context: Context) -> str | None:
    """`will sail in two days`, but not `crossed in two days` or `will be the first in two years`."""
    amount = number(found["amount"])
    ahead = context.direction > 0 and amount and not _RECORD.search(found.string, 0, found.start())
    if not (found["time"] or ahead) or found["unit"] in calendar.CLOCK_UNITS:
        return (
            duration(amount, unit_of(found)) if found["plural"] or found["unit"] not in ("second", "quarter") else None
        )
    return shifted(context.origin, amount, unit_of(found)) if amount else "FUTURE_REF"


@rule("one day", r"(?:(?<=will )|(?<=may )|(?<=could )|(?<=might )|(?<=would )|(?<=_ ))one day ")
def _some_day(found: Found, context: Context) -> str:
    return "FUTURE_REF"


@rule(
    "now|these|present|being|current|recently|past|future",
    r"(?:right )?now |currently |these days |(?:the )?present day |the time being |"
    r"recently |the past (?![a-z]+ (?:[a-z]+s|and (?:a )?half) )|the (?:near )?future ",
)
def _reference(found: Found, context: Context) -> str:
    if "future" in found[0]:
        return "FUTURE_REF"
    return "PAST_REF" if "recently" in found[0] or "past" in found[0] else "PRESENT_REF"
