"""Finding a document's time expressions, each with its value.

News counts from the day of writing, and a history from the date that it has reached. The text shows which it is.
"""

from __future__ import annotations

import re

from msgspec import Struct

from graphstore.extract import lexicon
from graphstore.extract.tense import (
    FUTURE,
    PAST,
    PERFECT,
    PLUPERFECT,
    PRESENT,
    dates_its_verb,
    direction,
    own_tense,
    tense,
)
from graphstore.extract.times import dates, durations, feasts, relative
from graphstore.extract.times.calendar import CLOCK_UNITS, Moment, day_of, is_near, moment
from graphstore.extract.times.forms import Line
from graphstore.extract.times.grammar import ANY_MONTH, EXPRESSIONS, YEAR, Context, Expression, Found, written_year
from graphstore.extract.words import Sentence, Word, head_of
from graphstore.temporal.written import readings

__all__ = ["Time", "Times", "dates", "durations", "feasts", "relative"]  # importing the rules registers them

OLD_FOR_EACH_RECENT = 8  # a text with more old years than this for each `yesterday` or `Monday` is a history

_RECENT = re.compile(
    r"\b(?:yesterday|tonight|tomorrow|today|(?<!the )(?:last|this|next) (?:week|month|year|night|morning)"
    rf"|(?<!that )(?<!next )(?<!following )(?:mon|tues|wednes|thurs|fri|satur|sun)day(?! (?:, )?(?:\d|{ANY_MONTH})))\b"
)
_YEARS = re.compile(rf"(?<![^ ])(?:{YEAR}|(?<=in )\d{{3}} )")
_QUOTED = re.compile(r'(?:"|``) .*?(?:"|\'\'|$)')


class Time(Struct, eq=False):
    words: list[Word]
    value: str
    type: str  # DATE, TIME, DURATION or SET
    dates: bool  # whether it says on what date, as a duration or a bare hour does not
    lifetime: bool = False  # whether it is a year of birth or death, in brackets
    guess: str | None = None  # the rule by which its value is only the likeliest


class Times:
    """A document's time expressions in order, and whether it is a `history`: one that tells no news of its day."""

    def __init__(self, sentences: list[Sentence], today: Moment | None) -> None:
        lines = [Line(sentence) for sentence in sentences]
        self.history = _is_history(lines, today)
        self.found: list[Time] = []
        self._context = Context(today, _order(lines))
        self._scene: tuple[Moment, int] | None = None  # the last date of a main clause, and its sentence
        for line, coming in zip(lines, _coming_years(lines), strict=True):
            self._context.coming = coming
            self._read(line)

    def _read(self, line: Line) -> None:
        context, times, reached = self._context, list[Time](), 0
        matches = [
            (found, each)
            for each in EXPRESSIONS
            if each.cue.search(line.text)
            for found in each.pattern.finditer(line.text)
        ]
        if self.history and self._scene:
            context.last = self._scene[0]
        for found, expression in sorted(matches, key=lambda match: (match[0].start(), -match[0].end(), match[1].type)):
            if found.start() < reached or any(_outreaches(other, found) for other, _ in matches):
                continue
            span = line.words(found.start(), found.end())
            if expression.type == "SET" and _is_newspaper(span, line.sentence):
                continue
            value = self._value(found, expression, head := head_of(span))
            if value or expression.type == "DURATION":  # no part of an age is a time either
                reached = found.end()
            if not value:
                continue
            kind = "DURATION" if re.match(r"PT?[\dX]", value) and expression.type == "DATE" else expression.type
            dating = kind == "DATE" and not _is_hour(found)
            kind = "TIME" if kind == "DATE" and re.search(r"[\dX]T", value) else kind
            time = Time(span, value, kind, dating, _is_lifetime(found), relative.guess(found, context))
            if times and (whole := _joined(times[-1], time, line.sentence)):
                times[-1] = whole
            else:
                times.append(time)
            if dating and not time.lifetime and (known := moment(value)):
                self._reach(known, found, head)
        self.found += times

    def _value(self, found: Found, expression: Expression, head: Word) -> str | None:
        context, form = self._context, tense(head)
        context.direction, context.flashback = direction(head), form == PLUPERFECT and head.head.lower != "by"
        context.told, context.of_verb = False, dates_its_verb(head)
        # Speech is reported on its day, which may have begun where it is filed, or since the article got its date.
        context.late |= _is_speech(head) and relative.is_tomorrow(found, context)
        news = expression.rule(found, context)
        if not self._is_told(head, form):
            return news
        context.told = True
        told = expression.rule(found, context)
        # `founded in 1950 ... closed on March 3`, written on March 4
        leaps = self._scene and not self._scene[0].month and len(self.found) < 3 and found.groupdict().get("month")
        return news if leaps and news and is_near(news, context.today, 3) else told

    def _is_told(self, head: Word, form: str | None) -> bool:
        """In news, only what directly follows an old date in the past tense goes on from it."""
        today, last = self._context.today, self._context.last
        if not (self._scene and last):
            return False
        scene, sentence = self._scene
        if self.history:
            return form not in (FUTURE, PERFECT) or today is None or _is_quoted(head)
        old = today is not None and today.days_since(scene) > 400 and last == scene
        near = bool(scene.month) and head.sentence - sentence <= 1
        own = any(word.lower.endswith(("day", "quarter")) for word in (head, *head.under("compound")))
        return old and near and form in (PAST, PLUPERFECT) and not own and head.head.lower != "since"

    def _reach(self, known: Moment, found: Found, head: Word) -> None:
        last = self._context.last
        within = last and not known.day and known.year == last.year and known.month in (0, last.month)
        if last and within and (found.groupdict().get("unit") or not known.month):  # later that year
            known = last
        self._context.last = known
        coming = self._context.coming
        if self._scene is None:
            moves = not _is_aside(found, head) or (self.history and head.dep != "nummod" and not _is_clause(head))
        else:  # a lone year far from those on both sides is a glance elsewhere
            here = self._scene[0].year
            strays = coming is not None and 0 <= coming - here <= 2 < min(
                abs(known.year - each) for each in (here, coming)
            )
            moves = not (strays or _is_aside(found, head))
        if moves and (self.history or tense(head) != PRESENT):  # in news, that is a caption
            self._scene = known, head.sentence


def _coming_years(lines: list[Line]) -> list[int | None]:
    """For each sentence, the first year that a later one gives."""
    years: list[int | None] = [None]
    for line in reversed(lines[1:]):
        found = re.search(rf"(?<![^ ]){YEAR}", line.text)
        years.append(written_year(found[0], Context(None)) if found else years[-1])
    return years[::-1][: len(lines)]


def _is_speech(word: Word) -> bool:
    verb = word.clause or word
    return verb.tag == "VBD" and verb.lemma in lexicon.SPEECH and verb.dep in ("ROOT", "parataxis")


def _is_quoted(word: Word) -> bool:
    return any(above.lemma in lexicon.SPEECH and above.tag == "VBD" for above in word.ancestors())


def _is_history(lines: list[Line], today: Moment | None) -> bool:
    text = " ".join(_QUOTED.sub("", line.text) for line in lines)
    years = [int(re.sub(r"\D", "", found[0])) for found in _YEARS.finditer(text)]
    old = sum(not today or year < today.year - 1 for year in years)
    recent = len(_RECENT.findall(text)) + (len(years) - old) / 4
    opening = [word for line in lines[:2] for word in line.sentence if not word.quoted]
    if today:  # news opens with what has happened or will, and a history with a date
        recent += any(own_tense(word) in (FUTURE, PERFECT) and word.dep in ("ROOT", "ccomp") for word in opening)
        recent += 0 if any(_YEARS.search(line.text) for line in lines[:3]) else 0.5
        quotations = sum(line.sentence[len(line.sentence) // 2].quoted for line in lines)
        if quotations > 1 and old > OLD_FOR_EACH_RECENT * recent:
            recent += max(sum(map(_goes_on, lines)) - max(2, len(lines) // 30), 0)
    return old > OLD_FOR_EACH_RECENT * recent


def _goes_on(line: Line) -> bool:
    """Whether it tells what has been happening, or is, or will."""
    root = next(word for word in line.sentence if word.parent is None)
    form = own_tense(root)
    return not root.quoted and (form in (FUTURE, PERFECT) or (form, root.tag) == (PRESENT, "VBG"))


def _order(lines: list[Line]) -> str | None:
    written = (found for line in lines for found in re.findall(r"\b\d\d?[-/]\d\d?[-/]\d{2,4}\b", line.text))
    orders = {order for each in written if len(both := readings(each).keys() & {"dmy", "mdy"}) == 1 for order in both}
    return orders.pop() if len(orders) == 1 else None


def _is_clause(head: Word) -> bool:
    """Whether the date is in a clause that only describes a noun: `the firm, founded in 1950,`"""
    verb = head.clause or head
    return verb.dep in ("relcl", "acl")


def _is_aside(found: Found, head: Word) -> bool:
    """Whether the text goes on from where it was before this date: `the 1905 treaty`, `had left in 1890`."""
    lead = found.string[: found.start()]
    looks_back = re.search("previous|earlier|before|ago", found[0]) or lead.endswith(("since ", "until "))
    names = head.dep in ("nummod", "compound", "nmod", "amod") and not found.groupdict().get("month")
    bracketed = lead.count("(") > lead.count(")")
    return bool(looks_back or names or bracketed or _is_clause(head) or tense(head) == PLUPERFECT)


def _joined(one: Time, other: Time, sentence: Sentence) -> Time | None:
    """A day and an hour that stand together, in either order, are one time."""
    first, last = one.words[-1].index, other.words[0].index
    day, hour = (one, other) if one.dates else (other, one)
    if not (day.dates and day_of(day.value.replace("XXXX", "2000"))) or hour.type != "TIME" or hour.dates:
        return None
    if ":" in day.value or any(word.lower not in (",", "at", "on") for word in sentence[first + 1 : last]):
        return None
    words = sentence[one.words[0].index : other.words[-1].index + 1]
    return Time(words, f"{day.value.split('T')[0]}T{hour.value.split('T')[1]}", "TIME", dates=True)


def _is_newspaper(span: list[Word], sentence: Sentence) -> bool:
    """`the Oslo daily Aftenposten`, `the Harbour Daily`"""
    word, after = span[0], sentence[span[-1].index + 1 :][:1]
    named = (word.index > 0 and word.text.istitle()) or any(
        each.pos == "PROPN" and each.label != "DATE" for each in after
    )
    paper = word.pos == "NOUN" and word.under("det", "poss") and word.dep not in ("amod", "compound")
    return word.lower in ("daily", "weekly", "monthly") and bool(
        named or paper or any(it.lower == "newspaper" for it in after)
    )


def _is_hour(found: Found) -> bool:
    """`at noon` and `an hour later` name no day."""
    parts = found.groupdict()
    return parts.get("unit") in CLOCK_UNITS or "hour" in parts


def _is_lifetime(found: Found) -> bool:
    """`Nansen (1861-1930) sailed`"""
    around = found.string[max(found.start() - 12, 0) : found.end() + 12]
    return any(found[0] in span for span in re.findall(r"\( \d{4} [-–] \d{4} \)", around))


def _outreaches(other: Found, found: Found) -> bool:
    """Whether an overlapping match that starts later is the longer one."""
    return found.start() < other.start() < found.end() < other.end() and len(other[0]) > len(found[0])
