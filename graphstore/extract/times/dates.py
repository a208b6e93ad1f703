"""Expressions that name a day, month, season, year or hour of the calendar."""

from __future__ import annotations

import re

from graphstore.extract.times import calendar
from graphstore.extract.times.calendar import MIDDLES, NUMBERS, ordinal, shifted, year_value
from graphstore.extract.times.grammar import (
    ANY_MONTH,
    DAYTIME,
    ERA,
    MONTH,
    NTH,
    OF_YEAR,
    PART,
    WEEKDAY,
    WHICH,
    YEAR,
    ZONE,
    Context,
    Found,
    before,
    daytime,
    rule,
    step,
    written_year,
    year_for,
)
from graphstore.temporal.clock import ZONES
from graphstore.temporal.written import LAST_SHORT_YEAR, MONTHS, SEASONS, month_number, readings

NUMERIC = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?(?:t[\d:.]{4,12}(?:z|[+-]\d\d:?\d\d)?)?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d"
    rf"|\d\d?-(?:{ANY_MONTH})-\d\d(?:\d\d)?"
)
_ANY_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)? "
_DAY = rf"(?P<day>{_ANY_DAY})"
_TO = r"(?:- |to |and |or |until |till |through )"
_ON = rf"(?:the (?:early )?{DAYTIME}(?:hours )?of )?(?:{WEEKDAY}(?:, )?)?"
_MINUTE = r" ?[:.] ?(?P<minute>[0-5]\d)"
_ZONE = rf"(?:\( (?={ZONE}))?(?P<zone>{ZONE}|(?:gmt|utc) ?(?P<offset>\+) ?(?P<hours>\d\d?) )"
_UNTIL = re.compile(
    rf"{_TO}(?:the )?(?P<first>{_ANY_DAY})?(?:of )?(?:{MONTH}|(?P<season>{'|'.join(SEASONS)}) )?"
    rf"(?:{_ANY_DAY})?(?:, |of )?{YEAR}"
)
_ROUND = "|".join(word for word in NUMBERS if word.endswith("ty"))
_DATING = (" in ", " year ", " circa ", " c. ", " ca. ", " ca . ")
_GAME = re.compile(r"\b(?:of (?:the|a|\w+ 's) game|rebounds|scored|touchdowns?|\d+ yards) ")
_HOURS = "|".join(list(NUMBERS)[:12])
_RATIO = re.compile(rf" (?:{'|'.join(NUMBERS)}|\d\d?) in $")
_REIGNS = re.compile(
    r" (?:reigned|ruled|lived|lasted|served|governed|reign|war|king|queen|emperor) .*(?:from|between) $"
)
_MAY_DATE = (" by ", " from ", " to ", " until ", " since ", " of ", " and ", " between ", " around ", " after ", " - ")


def _month(found: Found) -> int:
    return month_number(found["month"]) or 0


def _year(found: Found, context: Context, month: int) -> str:
    """The start of a range takes the year of its end: `from November to February 2016`."""
    parts = found.groupdict()
    given = any(parts.get(name) for name in ("year", "early", "relative", "which"))
    if not given and (end := _UNTIL.match(found.string, found.end())):
        last = MIDDLES[SEASONS[end["season"]]] if end["season"] else _month(end) if end["month"] else 0
        if last or end["first"]:
            return year_value(written_year(end["year"], context) - (0 < last < month))
    return year_value(year_for(found, context, month))


@rule(ANY_MONTH, rf"{_ON}(?:{WHICH})?{MONTH}(?:the )?(?P<day>{_ANY_DAY}|{NTH} (?=[,.;] |$)){OF_YEAR}")
@rule(ANY_MONTH, rf"{_ON}(?:the )?(?P<day>{_ANY_DAY}|{NTH} (?=of ))(?:of )?{MONTH}{OF_YEAR}")
@rule(ANY_MONTH, rf"{PART}(?:{WHICH})?{MONTH}{OF_YEAR}")
@rule(ANY_MONTH, rf"{_DAY}(?={_TO}(?:the )?{_ANY_DAY}(?:of )?{MONTH}{OF_YEAR})")
def _date(found: Found, context: Context) -> str | None:
    month = _month(found)
    value = f"{_year(found, context, month)}-{month:02}"
    if day := found.groupdict().get("day"):
        value += f"-{ordinal(day):02}"
        return value + daytime(found) if calendar.day_of(value.replace("XXXX", "2000")) else None
    return value if found["month"] in MONTHS or found["year"] or "." in found[0] else None


@rule(ANY_MONTH, rf"{_DAY}(?!{ANY_MONTH}|of ){OF_YEAR}")
def _last_day(found: Found, context: Context) -> str | None:
    """`June 4-6`"""
    start = re.search(rf" {MONTH}{_DAY}{_TO}$", before(found))
    closed = found["year"] or before(found).endswith("- ") or found.string[found.end() :][:1] in ",.;)"
    if not (start and closed and ordinal(start["day"]) < ordinal(found["day"])):
        return None
    value = f"{_year(found, context, _month(start))}-{_month(start):02}-{ordinal(found['day']):02}"
    return value if calendar.day_of(value.replace("XXXX", "2000")) else None


@rule("week of", rf"the week of {MONTH}{_DAY}{OF_YEAR}")
def _week_of(found: Found, context: Context) -> str | None:
    day = calendar.day_of(_date(found, context))
    return day and shifted(day, 0, "week")


@rule(r"\d(?:st|nd|rd|th) ", r"(?<=on )the (?P<day>\d\d?(?:st|nd|rd|th)) (?=[,.;] |the |he |she |they |it |and |at |$)")
def _day_of_the_month(found: Found, context: Context) -> str | None:
    origin = context.last if context.told else None
    value = f"{shifted(origin, 0, 'month')}-{ordinal(found['day']):02}"
    return value if calendar.day_of(value) else None


@rule("day (?:of|in) ", rf"the (?P<nth>{NTH}|last|final) {WEEKDAY}(?:of|in) (?:{WHICH})?{MONTH}{OF_YEAR}")
def _nth_weekday(found: Found, context: Context) -> str | None:
    month, nth = _month(found), -1 if found["nth"] in ("last", "final") else ordinal(found["nth"])
    if (year := year_for(found, context, month)) is None:
        return f"XXXX-{month:02}-XX"
    day = calendar.nth_weekday(year, month, found["weekday"], nth)
    return str(day) if day.month == month else None


@rule(r"\d[-/.]", rf"(?P<written>{NUMERIC})\.? ")
def _numeric(found: Found, context: Context) -> str | None:
    if before(found).endswith((" version ", " release ", " build ", " v ")):
        return None
    values = readings(found["written"], context.today.year + 10 if context.today else LAST_SHORT_YEAR)
    order = "dmy" if "." in found["written"] else context.order
    days = {values[order]} if order in values else {values[each] for each in ("dmy", "mdy") if each in values}
    if len(days) == 2:  # 3/4/2010: only the document's own date can tell
        return next((day for day in sorted(days) if calendar.is_near(day, context.today, 7)), min(days)[:4])
    return days.pop() if days and calendar.moment(min(days)) else None


@rule(r"\d", rf"{PART}(?:the years? )?{YEAR}")
@rule(r"\d", rf"{PART}(?:the years? )?(?P<year>\d{{2,3}} )(?!of |per|%|[a-z]+ion )")
def _whole_year(found: Found, context: Context) -> str | None:
    """A low number is more often a count or a level, unless the words or the dates around it say otherwise."""
    words, lead = found["year"], before(found) + found[0].removesuffix(found["year"])
    year = written_year(words, context)
    if not words.strip().isdecimal():
        return year_value(year) if int(re.sub(r"\D", "", words)) else None
    if (end := re.match(rf"{_TO}\d{{1,4}} {ERA}", found.string[found.end() :])) and int(words):
        return year_value(1 - int(words) if end["bc"] else int(words))
    start = re.search(r" (\d{3,4}) - $", lead)
    if start and len(words) == 5 and not 0 <= int(words) - int(start[1]) < 500:
        return None  # a telephone number
    if len(words) == 3:  # 1914-18
        start = re.search(r" (1\d|20)(\d\d) - $", lead)
        ahead = (int(words) - int(start[2])) % 100 if start else 0
        return year_value(int(start[1] + start[2]) + ahead) if start and 0 < ahead < 30 else None
    near = context.last and abs(context.last.year - year) < 100 and lead.endswith(_MAY_DATE)
    reign = re.match(rf"{_TO}\d{{3,4}} ", found.string[found.end() :])
    opens = lead in (" by ", " around ", " from ", " after ") and not found.string.startswith("to ", found.end())
    dated = lead.endswith(_DATING) and not _RATIO.search(lead)
    plain = year >= 1500 or near or dated or opens or lead != before(found) or (reign and _REIGNS.search(lead))
    return year_value(year) if plain and int(words) else None


@rule("teen ", rf"(?P<century>(?:seven|eigh|nine)teen) (?P<rest>(?:{_ROUND}) (?:(?:{'|'.join(list(NUMBERS)[:9])}) )?)")
def _spoken_year(found: Found, context: Context) -> str:
    return f"{NUMBERS[found['century']]}{calendar.number(found['rest'])}"


@rule(r"\d/\d", r"(?P<year>1[5-9]\d\d|20\d\d)/(?P<next>(?:\d\d){1,2}) ")
def _two_years(found: Found, context: Context) -> str | None:
    """`1998/99` is known by the year in which it starts."""
    return found["year"] if (int(found["next"]) - int(found["year"])) % 100 == 1 else None


@rule("fiscal|financial|fy", r"(?:(?:the )?(?:fiscal|financial) year |fiscal |fy ?)(?P<year>(?:19|20)\d\d) ")
@rule("fiscal|financial", r"(?:the )?(?P<year>(?:19|20)\d\d) (?:fiscal|financial) year ")
@rule("fy", r"fy ?'? ?(?P<year>\d\d) ")
def _fiscal_year(found: Found, context: Context) -> str:
    return "FY" + found["year"].rjust(3, "0").rjust(4, "2")


@rule(r"0 ?'?s ", rf"(?:the )?{PART}(?:(?P<century>1\d|20|\d)|' ?|(?<=the )|(?<=mid ))(?P<decade>\d)0 ?'?s {ERA}?")
@rule("ties ", rf"the {PART}(?P<century>(?:eigh|nine|seven)teen )?(?P<decade>{_ROUND.replace('ty', 'ties')}) {ERA}?")
def _decade(found: Found, context: Context) -> str:
    decade, century = found["decade"], (found["century"] or "").strip()
    told = context.last.year // 100 if context.told and context.last and 0 < context.last.year < 2000 else 19
    tens = int(decade) if decade.isdecimal() else NUMBERS[decade[:-3] + "y"] // 10
    return f"{'BC' * bool(found['bc'])}{NUMBERS.get(century) or int(century or told):02}{tens}"


@rule("century", rf"(?:the )?{PART}(?:the )?(?P<nth>{NTH}) century {ERA}?")
def _century(found: Found, context: Context) -> str:
    return f"{'BC' * bool(found['bc'])}{max(ordinal(found['nth']) - 1, 0):02}"


@rule(
    r"\d ?[ap] ?\.? ?m",
    rf"(?P<hour>1[0-2]|0?[1-9])(?:{_MINUTE})? ?(?P<half>[ap])(?: ?\. ?)?m(?: ?\.)? (?:{_ZONE})?",
)
@rule(rf"\d (?:\( )?(?:{ZONE}|gmt|utc)", rf"(?P<hour>[01]\d|2[0-3]|\d(?=\D))(?: ?[:.] ?)?(?P<minute>[0-5]\d) {_ZONE}")
@rule(r"at \d\d?:", r"(?<=at )(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d) ")
@rule(
    "o ?'clock|in the",
    rf"(?<=at )(?P<hour>1[0-2]|[1-9]|{_HOURS}) (?:o ?'clock )?"
    r"in the (?P<half>m|a|e)(?:orning|fternoon|vening) ",
)
@rule("noon|midnight|midday", rf"(?P<hour>noon|midday|midnight) (?:{_ZONE})?")
def _clock(found: Found, context: Context) -> str:
    parts = found.groupdict()
    hour = {"noon": 12, "midday": 12, "midnight": 24}.get(found["hour"]) or calendar.number(found["hour"]) or 0
    if parts.get("half"):
        hour = hour % 12 + 12 * (found["half"] == "p" or found[0].endswith(("noon ", "evening ")))
    zone = f"+{found['hours']:0>2}:00" if parts.get("offset") else ZONES.get((parts.get("zone") or "").strip(), "")
    past = context.direction < 0 and context.last and context.last.day  # it goes with the day that was last named
    return (
        f"{shifted(context.last if past else context.origin, 0, 'day')}T{hour:02}:{parts.get('minute') or '00'}{zone}"
    )


@rule("|".join(SEASONS), rf"(?:the (?!next ))?{PART}(?:{WHICH}|the )?(?P<season>{'|'.join(SEASONS)}) {OF_YEAR}")
def _season(found: Found, context: Context) -> str | None:
    if found["season"] in ("fall", "spring") and not (found["which"] or found["year"] or found["relative"]):
        led = before(found).endswith((" in ", " until ", " by ", " during ")) or len(found[0].split()) > 2
        led |= context.told and found[0].startswith("the ") and found["season"] == "spring"
        if not led or found.string.startswith(("of ", "in "), found.end()):
            return None
    code = SEASONS[found["season"]]
    if code == "WI" and context.told and context.last and not (found["year"] or found["relative"] or found["which"]):
        return f"{year_value(context.last.year + (context.last.month > 6))}-WI"
    return f"{_year(found, context, MIDDLES[code])}-{code}"


@rule(
    "quarter|half",
    r"(?:the |(?P<whose>last|next|this) year 's )?(?:(?P<early>\d{4}) |(?P<ago>year (?:ago|earlier) ))?(?:fiscal )?"
    rf"(?P<nth>{NTH}|final|last(?= \w+ of )) (?:fiscal )?(?P<unit>quarter|half) "
    rf"(?:(?:, |of )?(?:fiscal )?{YEAR}|(?:of )?(?P<relative>last|next|this|that) year |(?P<own>of the year ))?",
)
def _quarter(found: Found, context: Context) -> str | None:
    nth = 4 if found["nth"] in ("final", "last") else ordinal(found["nth"])
    dated = found["early"] or found["year"] or found["relative"]
    if found["unit"] == "half":
        return f"{_year(found, context, 6 * min(nth, 2) - 5)}-H{min(nth, 2)}" if dated or found["own"] else None
    if nth > 4 or (not dated and _GAME.search(found.string)):
        return None
    year = _year(found, context, 3 * nth - 2)
    if not (dated or context.told) and (ended := shifted(context.today, -1, "quarter")).endswith(str(nth)):
        year = ended[:4]  # whatever the tense, its results are the news
    if found["whose"] or found["ago"]:
        year = shifted(context.today, -1 if found["ago"] else step(found["whose"]), "year")
    elif not dated and context.direction <= 0:
        context.quarter = context.quarter or f"{year}-Q{nth}"
    return f"{year}-Q{nth}"


@rule(r"[qh]\d|\d ?[qh]", rf"(?P<code>q[1-4]|h[12]|[1-4] ?q|[12] ?h) ?{OF_YEAR}(?<= )")
@rule(r"[qh]\d", rf"{YEAR}(?P<code>q[1-4]|h[12]) ")
def _coded_quarter(found: Found, context: Context) -> str | None:
    code = "".join(sorted(found["code"].upper().replace(" ", ""), reverse=True))
    dated = found["year"] or found.groupdict().get("relative") or (code[0] == "Q" and before(found).endswith(" in "))
    return f"{_year(found, context, MIDDLES[code] - 1)}-{code}" if dated else None
