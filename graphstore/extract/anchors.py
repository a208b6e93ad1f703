"""Which event each date belongs to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import date

from msgspec import Struct

from graphstore.extract import lexicon
from graphstore.extract.clauses import subjects
from graphstore.extract.governors import is_outcome
from graphstore.extract.setbacks import is_put_off
from graphstore.extract.tense import FUTURE, PAST, PERFECT, PRESENT, PROSPECTIVE, is_bargain, is_dated, own_tense, tense
from graphstore.extract.times import Time
from graphstore.extract.times.calendar import Moment, is_near
from graphstore.extract.words import Word, head_of, vocabulary
from graphstore.temporal.timex import day_numbers

STATED, INFERRED = "stated", "inferred"
NEWS_DAYS = 7  # an event this recent is the news itself; an older one is background

_RELATIONS = {"since": "BEGUN_BY", "until": "ENDED_BY", "till": "ENDED_BY", "before": "BEFORE", "after": "AFTER"}
_NO_RELATION = vocabulary("against by compared from than through to versus with")
_MODIFIERS = ("poss", "compound", "nummod", "amod", "nmod", "appos")
_LOOKING_BACK = lexicon.VOICING | lexicon.COGNITIVE | vocabulary("avenge commemorate investigate mark probe review")
_DURING = ("at", "during", "in", "on", "throughout", "upon")
_STAGING = vocabulary("happen hold issue occur post publish release share sign submit")
_LASTING = vocabulary("attend chair edit govern head lead live manage reign rule run serve study teach work")
PERIODS = vocabulary(
    "afternoon beginning close day decade end evening half hour month morning night quarter session start trading "
    "week year"
)


class Dating(Struct, frozen=True):
    value: str
    rule: str  # what it was read from
    relation: str = "IS_INCLUDED"

    @property
    def basis(self) -> str:
        return STATED if self.rule == "clause" else INFERRED


def calendar_value(value: str, today: Moment | None) -> str | None:
    """The day, month or year by which a TimeLine would place the value.

    >>> [calendar_value(value, None) for value in ("1911-12-14TAF", "1911-W50", "1911-Q4", "XXXX-12", "P2Y")]
    ['1911-12-14', '1911-12', '1911', None, None]
    """
    if value == "PRESENT_REF":
        return str(today) if today else None
    if week := re.match(r"(\d{4})-W(\d\d)", value):
        days = (6, 7) if value.endswith("-WE") else (1, 5)
        try:
            first, last = (date.fromisocalendar(int(week[1]), int(week[2]), day).isoformat() for day in days)
        except ValueError:
            return None
        return first[:7] if first[:7] == last[:7] else week[1]
    if re.fullmatch(r"(BC)?\d{2,3}", value):
        return value + "X" * (4 - len(value.removeprefix("BC")))
    found = re.match(r"(BC)?\d{4}(-\d\d){0,2}(?!\d)", value)
    return found[0] if found else None


def attachments(times: Iterable[Time], events: set[Word], today: Moment | None) -> list[tuple[Word, str, Time]]:
    """Each verb or event noun that a date modifies, with the TLINK relation between them."""
    return [
        (word, "VAGUE" if time.lifetime else relation, time)
        for time in times
        if time.dates
        for word, relation in _modified(time, events, today)
        if not (relation == "IS_INCLUDED" and _against_tense(word, time.value, today))
    ]


def _against_tense(verb: Word, value: str, today: Moment | None) -> bool:
    """What is told in the past cannot lie ahead: in `declared a dividend payable in May`, May dates something else."""
    return own_tense(verb) in (PAST, PERFECT) and is_ahead(value, str(today), 1)


def is_ahead(value: str, written: str | None, days: int = 0) -> bool:
    """Whether it starts more than so many `days` after the writing."""
    first, now = day_numbers(value)[0], day_numbers(written)[0]
    return bool(now and first and first - now > days)


def _modified(time: Time, events: set[Word], today: Moment | None) -> Iterator[tuple[Word, str]]:
    word, recent = head_of(time.words), is_near(time.value, today, NEWS_DAYS)
    relation, adverb = "IS_INCLUDED", recent and word.dep == "npadvmod"  # `today`, wherever it is hung
    adverbial = word.head.lower in ("in", "on") and word.head.head.dep == "pobj"  # an order for ships in May
    yield from ((clause, relation) for clause in word.under("relcl") if clause.has("advmod", ("when",)))
    for above in word.ancestors():
        if above.dep in ("prep", "agent") and (not above.is_verb or above.lower == "compared"):
            if above.lower in ("till", "to", "until") and (verb := above.clause) and _is_deadline(verb):
                put_off = verb.under("dobj", "nsubjpass") if is_put_off(verb) else []
                yield from ((noun, relation) for noun in put_off if noun in events)
                return
            if _opens_span(above, word):
                relation = "BEGUN_BY"
            elif above.lower in _NO_RELATION or (above.lower in _RELATIONS and not above.head.is_verb):
                return
            ranked = above.head.dep == "relcl" and (own_tense(above.head) != PERFECT or above.head.head.pos != "PROPN")
            if above.lower == "since" and (tense(above.head) in (PAST, PRESENT) or ranked):
                return  # it fell to its lowest since 1911
            if any(each.lower == "since" and each.index < above.index for each in above.head.under("prep")):
                return  # the first to sail since Nansen in 1893
            if not (above.lower == "until" and above.head.under("neg")):  # was not built until 1911
                relation = _RELATIONS.get(above.lower, relation)
        elif above.is_verb and word.lower == "for" and not all(map(_is_count, word.under("pobj"))):
            if above.lemma in ("schedule", "slate", "set", "plan"):
                yield from ((noun, relation) for noun in subjects(above) if noun in events)
            return
        elif above.is_verb:
            agreed = is_bargain(above) and not is_ahead(time.value, str(today))
            verb = above.head if agreed else _likelier(above, recent)
            yield from ((each, relation) for each in (verb, *_sharing(above, events)))
            return
        elif above in events:
            yield above, relation
            new = above.dep == "dobj" and above.has("det", ("a", "an")) and word.dep in ("npadvmod", "prep")
            new |= recent and above.dep == "dobj" and above.head.lemma in ("announce", "begin", "start")
            new &= (adverbial or word.lower not in ("for", "of")) and above.head.lemma not in _LOOKING_BACK
            if not (new or _is_setting(above)):
                return  # but not: posted a rise last year
        elif (word.dep in _MODIFIERS or word.lower in ("of", "for")) and not (adverb or _is_setting(above)):
            return  # in Monday's session, but not: broke the 1991 treaty
        word = above


def _is_deadline(verb: Word) -> bool:
    """In `delayed it until May`, May is neither when the delaying happened nor when it ended."""
    return is_put_off(verb) or verb.lemma in ("adjourn", "extend", "remand", "suspend")


def _is_count(noun: Word) -> bool:
    """`for the first time`, `for a third day`, `for $2 million`"""
    ordinal = any(it.label == "ORDINAL" or it.lower.endswith(("second", "third", "th")) for it in noun.children)
    return noun.label == "MONEY" or (noun.lemma in ("day", "session", "time") and ordinal)


def _opens_span(preposition: Word, date: Word) -> bool:
    """`led it from 1998` and `will sail from May`, but not `rose from 1998 to a record`."""
    verb = preposition.head
    if not (preposition.lower == "from" and date.label == "DATE" and verb.is_verb):
        return False
    ends = [end for word in (preposition, verb, date) for end in word.objects_of("to", "until", "through")]
    ahead = own_tense(verb) == FUTURE and verb.lemma not in lexicon.UNACCUSATIVE and not ends
    return ahead or verb.lemma in _LASTING or any(end.label == "DATE" for end in ends)


def _likelier(verb: Word, recent: bool) -> Word:
    """The verb that a date belongs to, where the parser often hangs it too low or too high."""
    if recent and own_tense(verb) is None and tense(verb) == FUTURE:  # announced plans to sail on Monday
        return next((above for above in verb.ancestors() if own_tense(above) in (PAST, PERFECT)), verb)
    if verb.dep == "acl" and verb.lower in ("based", "headed", "operated", "owned", "run"):  # these hold for years
        return verb.clause or verb
    return verb


def _sharing(verb: Word, events: set[Word]) -> list[Word]:
    """What a verb's date holds for as well: `the raid that took place in May`, `rose to close at 9 on Monday`."""
    staged = verb.lemma in lexicon.LIGHT or verb.lemma in _STAGING
    noun = verb.head
    if verb.dep in ("acl", "relcl") and staged and (noun in events or _is_medium(noun)) and not noun.is_verb:
        return [noun, *[noun.head.head] * (_is_setting(noun) and noun.dep == "pobj")]
    clause = verb.clause
    return [clause] if clause and (_is_onset(verb, clause) or is_outcome(verb) or _is_aim(verb, clause)) else []


def _is_aim(verb: Word, clause: Word) -> bool:
    """`paid it to settle the case in 2012`"""
    purpose = verb.dep == "advcl" and verb.head is clause and verb.has("aux", ("to",)) and verb.index > clause.index
    open_ = clause.lemma in lexicon.UNREALISED or clause.lemma in PROSPECTIVE
    return purpose and own_tense(clause) == PAST and not (open_ or is_dated(clause))


def _is_medium(noun: Word) -> bool:
    """`in a letter published in May, she wrote`"""
    return noun.lemma in lexicon.TEXTS and noun.head.lower == "in" and noun.head.head.lemma in lexicon.SPEECH


def _is_onset(verb: Word, clause: Word) -> bool:
    """`it will sail daily, starting in May`"""
    bare = verb.dep in ("advcl", "prep") and not verb.under("aux", "dobj", "nsubj")
    return verb.lower in ("beginning", "starting") and bare and clause.lemma not in lexicon.SPEECH


def _is_setting(noun: Word) -> bool:
    if noun.dep == "npadvmod" or (noun.lemma in PERIODS and noun.dep == "pobj"):
        return True
    above = noun.head.head
    above = above.head if above.lower in ("earlier", "elsewhere", "later") else above
    if noun.head.lower == "of" and above.lemma in ("beginning", "close", "end", "start"):
        return above.dep == "pobj" and above.head.lower == "at"
    return noun.dep == "pobj" and noun.head.lower in _DURING and above.is_verb
