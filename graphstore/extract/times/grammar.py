"""What the rules for time expressions share: their register, the parts of their patterns, and the choice of a year.

A pattern matches a sentence's words in lower case, each followed by one space. Hyphens are left only between numbers.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from graphstore.extract.times.calendar import NUMBERS, ORDINALS, WEEKDAYS, Moment, ordinal, year_of
from graphstore.temporal.written import MONTHS


class Context(Struct):
    """What a relative expression is reckoned from."""

    today: Moment | None
    order: str | None = None  # of day and month, where the document's own numeric dates show it
    last: Moment | None = None  # the date that the text has reached, for `that year` and `a day later`
    told: bool = False  # whether a date without a year follows that one, as in a history, and not the day of writing
    coming: int | None = None  # the next year that the text will name
    quarter: str | None = None  # the one that a company's results are about
    direction: int = 0  # from the day of writing, by the tense
    of_verb: bool = False  # whether it dates the verb that has that tense
    late: bool = False  # whether the name of tomorrow means tomorrow even in the past tense
    flashback: bool = False  # whether the clause is in the pluperfect

    @property
    def origin(self) -> Moment | None:
        return self.last if self.told else self.today


Found: TypeAlias = re.Match[str]
Rule: TypeAlias = Callable[[Found, Context], str | None]


class Expression(Struct):
    cue: re.Pattern[str]  # a cheap test that spares most sentences the pattern
    pattern: re.Pattern[str]
    rule: Rule
    type: str


EXPRESSIONS: list[Expression] = []

NUMBER = rf"(?:\d{{1,3}}(?:,\d{{3}})? |(?:an? )?(?:(?:{'|'.join(NUMBERS)}|hundred|thousand|dozen) ){{1,4}})"
AMOUNT = rf"(?P<amount>{NUMBER}|(?:a )?(?:couple (?:of )?|few )|several |many |an? )"
ABOUT = r"(?:(?:about|almost|nearly|around|roughly|some|(?:more|less) than|at least|up to) (?!last|next))?"
UNITS = "second|minute|hour|day|night|week|fortnight|month|quarter|year|decade|centur(?:y|ie)"
UNIT = rf"(?P<unit>{UNITS})(?P<plural>s)? "
PART = r"(?:(?:the )?(?:early|earlier|late|later|mid|(?:end|beginning|start|middle) of) )?"
NTH = rf"(?:{'|'.join(sorted(ORDINALS, key=len, reverse=True))}|\d\d?(?:st|nd|rd|th))"
ANY_MONTH = "|".join(month[:3] for month in MONTHS)
_STOP = r"(?:(?:(?<=\b[a-z]{3})(?<!may)|(?<=sept)) ?\.)?"  # after an abbreviation
MONTH = rf"(?P<month>{'|'.join(MONTHS)}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec){_STOP} "
WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)}) "
ZONE = r"(?:[ecmp][sd]?t|gmt|utc|bst|[ce]es?t|[jkh][sk]t|ae[sd]t|nz[sd]t|msk|sgt|ist|local time) "
_BC, _AD = r"b ?\.? ?c(?: ?\.? ?e)?(?: ?\.(?! $))? ", r"(?:a ?\.? ?d|c ?\.? ?e)(?: ?\.(?! $))? "
ERA = rf"(?:(?P<bc>{_BC})|{_AD})"
YEAR = rf"(?P<year>{_AD}\d{{1,4}} |\d{{1,4}} (?:{_BC}|{_AD})|(?:1\d{{3}}|2[01]\d\d) (?!{ZONE}))"
WHICH = r"(?P<which>this past|this coming|last|next|this|that(?: same)?|the (?:same|following|next|previous)) "
_OTHER_YEAR = r"(?P<relative>last|next|this|that(?: same)?|(?:the )?(?:same|following|next|previous)) year "
OF_YEAR = (
    rf"(?:(?:, |of )?{YEAR}|(?:of |, )?{_OTHER_YEAR}|(?:, )?(?P<early>\d{{3}}) (?=[,.;)] |and |in |at |by |the |$))?"
)
HOURS = {"morning": "MO", "afternoon": "AF", "evening": "EV", "night": "NI"}
DAYTIME = rf"(?P<daytime>{'|'.join(HOURS)}) "

_OVER = re.compile(r" (?:since|(?:was|were) (?!expected|planned|scheduled|slated)[a-z]+ed (?:in|on)) $")
_BACK = ["last", "past", "previous", "preceding", "prior", "yesterday", "ago", "earlier", "before", "previously"]
_ON = ["next", "coming", "following", "tomorrow", "later", "now", "after", "afterwards", "afterward", "on"]
_STEPS = dict.fromkeys(_BACK, -1) | dict.fromkeys(_ON, 1)


def rule(cue: str, pattern: str, type: str = "DATE") -> Callable[[Rule], Rule]:
    """The longest match wins, then the earlier rule."""

    def register(function: Rule) -> Rule:
        EXPRESSIONS.append(Expression(re.compile(cue), re.compile(rf"(?<![^ ])(?:{pattern})"), function, type))
        return function

    return register


def step(which: str | None) -> int:
    return _STEPS.get(which.split()[-1], 0) if which else 0


def origin_of(which: str, context: Context) -> Moment | None:
    """`last` and `this` count from the day of writing, `that` and `the next` from the date that the text is at."""
    return (
        (context.last or context.today) if which.startswith(("that", "the", "same", "fol", "prev")) else context.today
    )


def unit_of(found: Found) -> str:
    return found["unit"].replace("centurie", "century")


def daytime(found: Found) -> str:
    return f"T{HOURS[found['daytime']]}" if found.groupdict().get("daytime") else ""


def before(found: Found) -> str:
    """The words that lead up to the match, with a space at each end."""
    return " " + found.string[max(found.start() - 40, 0) : found.start()]


def written_year(words: str, context: Context) -> int:
    """Among dates BC, a year without an era is one too."""
    year = int(re.sub(r"\D", "", words))
    assumed = context.last and context.last.year < 1 and abs(1 - year - context.last.year) < min(year, 300)
    return 1 - year if "b" in words or (assumed and words.strip().isdecimal()) else year


def year_for(found: Found, context: Context, month: int) -> int | None:
    """The year of a date in this month: as it is written, or else the likeliest."""
    parts = found.groupdict()
    if written := parts.get("year") or parts.get("early"):
        return written_year(written, context)
    if relative := parts.get("relative"):
        origin = origin_of(relative, context)
        return origin and origin.year + step(relative)
    if which := parts.get("which"):
        origin = origin_of(which, context)
        if origin is None or not step(which):  # a winter is known by the year in which it ends
            return origin and origin.year + (parts.get("season") == "winter" and which == "this" and origin.month > 8)
        if (which, origin.month) == ("last", month) and ordinal(parts.get("day") or "31") < origin.day:
            return origin.year
        if origin.month in (0, month) or (which == "last" and parts.get("month") and origin.month - month == 1):
            return origin.year + step(which)
        return year_of(origin, month, 11 if step(which) > 0 else 0)
    if context.told and context.last:
        # A history moves on, but goes back within the year to take up another thread.
        onward = year_of(context.last, month, 1 if context.flashback else 5)
        stays = (onward or 0) < context.last.year and not context.flashback and month - context.last.month < 10
        overshoots = context.coming == context.last.year < (onward or 0)
        return context.last.year if stays or overshoots else onward
    if context.direction < 0 and _OVER.search(before(found)):
        return year_of(context.today, month, 0)
    # Tense misleads often enough that it must not put next month eleven months back, or last month as far ahead.
    return year_of(context.today, month, {-1: 1, 0: 4, 1: 10 if context.of_verb else 8}[context.direction])
