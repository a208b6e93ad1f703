"""The order in which an article's events began, as far as its tenses and its telling imply.

All of an article's events are put in one order that fits their dates, so the links that are read from it agree.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from graphstore.extract import lexicon
from graphstore.extract.anchors import NEWS_DAYS
from graphstore.extract.tense import FUTURE, MODAL, PAST, PERFECT, PLUPERFECT, PRESENT, PROSPECTIVE, own_tense, tense
from graphstore.extract.words import SUBJECTS, Word, vocabulary

Key: TypeAlias = tuple[float, ...]

MOST_NEAR = 8  # events of one sentence to which another is linked

_EARLIEST, _BACKGROUND, _TOLD, _NOW, _SAID, _AHEAD = range(6)
_LEVELS = {PLUPERFECT: _EARLIEST, PAST: _TOLD, PERFECT: _TOLD, PRESENT: _NOW, MODAL: _AHEAD, FUTURE: _AHEAD}
_NEXT = vocabulary("afterward afterwards eventually finally later next soon subsequently then thereafter ultimately")
_LATER = ("before", "until", "so", "till")


def stated_order(events: list[Word]) -> list[tuple[Word, str, Word]]:
    """The order that `after` and `before` give to two events of one sentence."""
    found = []
    for word in events:
        signal, main = _signal(word)
        if signal in ("after", "following", "before") and main in events and main is not word:
            found.append((main, "BEFORE" if signal == "before" else "AFTER", word))
    return found


def is_ordered(word: Word) -> bool:
    """Verbs are, even where the tagger has missed one."""
    return word.is_verb or word.lower.endswith("ed") or word.dep in ("ROOT", "ccomp", "advcl", "xcomp", "relcl")


def is_sequel(verb: Word) -> bool:
    """Whether its words put it after what was just told: `then sailed`, `landed and left`."""
    while verb.dep == "xcomp":
        verb = verb.head
    return verb.has("advmod", _NEXT) or (verb.dep == "conj" and own_tense(verb) == PAST and not verb.under(*SUBJECTS))


def _signal(word: Word) -> tuple[str, Word]:
    if word.dep in ("pcomp", "pobj"):
        return word.head.lower, word.head.head
    return next((mark.lower for mark in word.under("mark")), ""), word.head


def place(word: Word, depth: int = 0) -> Key:
    """A key by which events sort in time: what the tense says, then the sentence, then the clauses above."""
    form, (signal, above) = own_tense(word), _signal(word)
    above = next((each for each in (above, *above.ancestors()) if each.is_verb), word)
    if form and word.lemma in lexicon.SPEECH and form in (PAST, PRESENT) and word.dep in ("ROOT", "conj", "parataxis"):
        level: int | None = _SAID
    elif form and word.dep == "relcl" and not word.has("advmod", ("when", "where")):
        level = {PAST: _BACKGROUND, PERFECT: _BACKGROUND, PRESENT: _TOLD}.get(form, _LEVELS[form])
    elif form:
        level = _LEVELS[form]
    elif word.tag == "VBN" and word.dep in ("acl", "amod"):
        level = _BACKGROUND
    else:
        level = _AHEAD if word.tag == "VB" and word.head.lemma in PROSPECTIVE and tense(word) == FUTURE else None
    if above is word or depth > 20:
        return (_TOLD if level is None else level), word.sentence, 0
    outer = place(above, depth + 1)
    if (
        level is None
        and outer[0] >= _SAID
        and word.dep != "conj"
        and word.tag != "VB"
        and word.lemma not in lexicon.SPEECH
    ):
        level = _NOW
    elif level == _NOW and word.dep == "ccomp":  # it already held when it was seen or said
        level = min(level, int(outer[0]))
    if word.dep == "conj" or signal in _LATER:
        later = True
    elif form or word.dep in ("acl", "amod", "csubj") or signal in ("after", "by", "for", "since"):
        later = False
    else:
        later = word.index > above.index
    step = word.index + 1 if later else word.index - 10_000
    if level is None or (signal in ("after", "before") and form == PAST):
        level = int(outer[0])
    return level, *outer[1:-1], step, 0


def _by_dates(line: list[str], days: Mapping[str, tuple[int, int]]) -> Iterator[str]:
    """The events in their order, but that each waits for those whose dates are over before its own begins."""
    ends = sorted(((days[event][1], event) for event in line if event in days), reverse=True)
    waiting: list[tuple[int, int, str]] = []
    done: set[str] = set()
    for at, event in enumerate(line):
        if event not in days:
            yield event
            continue
        heappush(waiting, (days[event][0], at, event))
        while waiting and waiting[0][0] <= ends[-1][0]:
            yield (free := heappop(waiting)[2])
            done.add(free)
            while ends and ends[-1][1] in done:
                ends.pop()


def inferred_order(
    mentions: Sequence[tuple[str, Key]], days: Mapping[str, tuple[int, int]], today: int | None
) -> Iterator[tuple[int, int]]:
    """Each pair of mentions in the same or neighbouring sentences, the earlier first.

    A mention is given as its event and its place, and `days` has the first and last day of each event that is dated.
    """
    places: dict[str, Key] = {}
    for event, where in mentions:
        old = today is not None and event in days and days[event][1] < today - NEWS_DAYS
        places.setdefault(event, (_BACKGROUND, *where[1:]) if old else where)
    ranks = {event: rank for rank, event in enumerate(_by_dates(sorted(places, key=places.__getitem__), days))}
    sentences: dict[float, list[int]] = defaultdict(list)
    for at, (event, where) in enumerate(mentions):
        for other in (*sentences[where[1] - 1][-MOST_NEAR:], *sentences[where[1]][-MOST_NEAR:]):
            if step := ranks[event] - ranks[mentions[other][0]]:
                yield (other, at) if step > 0 else (at, other)
        sentences[where[1]].append(at)
