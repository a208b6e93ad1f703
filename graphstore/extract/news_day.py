"""The day of which an article tells, and whether it keeps to that day."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from graphstore.extract.anchors import NEWS_DAYS, Dating, calendar_value
from graphstore.extract.referents import Referent
from graphstore.extract.scene import is_news
from graphstore.extract.tense import PRESENT, own_tense
from graphstore.extract.times import Time
from graphstore.extract.times.calendar import Moment, is_near
from graphstore.extract.words import Word, head_of

OPENING = 3  # the sentences in which news is broken
BRIEF, QUOTED = 950, 4  # the most words and marks in a brief article, and how many a quoted one may count for
BULLETIN = 500  # the most in a bulletin
APART = ("since", "before", "until", "because", "although", "though")

_ELSEWHEN = (*APART, "after", "following")
_MAIN = ("ROOT", "ccomp", "conj", "advcl", "xcomp")


def news_day(stated: Mapping[Word, Dating | None], times: list[Time], today: Moment | None, lead: int) -> str | None:
    """The recent day of a main clause of the opening, or else any that the lead puts something on."""
    day = next(_days_of([time for time in times if time.words[0].sentence == lead], today), None)
    for word, dating in stated.items():
        main = word.sentence <= lead + OPENING and word.dep in _MAIN and not word.has("mark", _ELSEWHEN)
        caption = own_tense(word) == PRESENT and word.tag != "VBG" and dating and dating.value != str(today)
        if main and dating and is_news(dating, today) and not caption:
            return dating.value
        if word.sentence > lead and day:
            break
    return day


def _days_of(times: list[Time], today: Moment | None) -> Iterator[str | None]:
    for time in times:
        head = head_of(time.words)
        apart = any(it.lower in _ELSEWHEN or it.has("mark", _ELSEWHEN) for it in head.ancestors())
        if is_near(time.value, today, NEWS_DAYS) and (head.dep == "npadvmod" or head.head.lower == "on") and not apart:
            yield calendar_value(time.value, today)


def is_brief(
    words: list[Word],
    stated: Mapping[Word, Dating | None],
    times: list[Time],
    day: str | None,
    today: Moment | None,
    plain: bool,
    lead: int,
) -> bool:
    """Whether it is a report of one day, and no feature that draws on many days and voices.

    Much quotation marks a feature, unless most of the recent days that it names are the `day` of its news.
    """
    years = (each.value[:4] for word, each in stated.items() if each and word.sentence == lead and word.dep in _MAIN)
    if any(today and year < str(today.year - 1) for year in years):  # an anecdote opens it
        return False
    days = [calendar_value(time.value, today) for time in times if is_near(time.value, today, NEWS_DAYS)]
    return len(words) <= BRIEF if day and 3 * days.count(day) >= 2 * len(days) else plain


def is_plain(words: list[Word], referents: Mapping[Word, Referent], business: bool) -> bool:
    """Whether it is short and quotes little. In `business` news only those who have no name count as quoted."""
    own = {word.sentence for word in referents} if business else ()
    return sum(QUOTED if word.quoted and word.sentence not in own else 1 for word in words) <= BRIEF
