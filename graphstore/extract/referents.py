"""Grouping a document's names by what they name."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from msgspec import Struct

from graphstore.extract import lexicon
from graphstore.extract.given_names import PRONOUN_FOR
from graphstore.extract.kinds import called, is_located, kind_of_names
from graphstore.extract.names import (
    GENERIC,
    ORGANISATION,
    PERSON,
    PLACE,
    THING,
    Core,
    Gazetteer,
    Name,
    acronyms,
    extends,
    is_code,
    shortens,
)
from graphstore.extract.parsing import dictionary
from graphstore.extract.words import SUBJECTS, Word, vocabulary

_PUBLIC = lexicon.GOVERNMENTS | vocabulary(
    "agency authority bureau commission committee congress council court department embassy ministry parliament party "
    "police senate treasury union"
)
_PUBLIC_WITH_THE = vocabulary("force guard house nation office reserve")
_OFFICERS = ("agent", "inspector", "investigator", "prosecutor")
_PRESS = vocabulary("new newspaper press")  # as `called` gives them: News has lost its ending


class Referent(Struct, eq=False):
    """An entity within one document."""

    core: Core
    key: str | None = None  # of the entity, if it is followed or annotated
    names: list[Name] = []
    kind: str | None = None
    nouns: set[str] = set()  # what the document calls it: bank, president, ship
    traits: set[str] = set()  # the words that go with those: Danish, troubled, cargo
    gender: str | None = None  # the pronoun that has stood for it
    is_public: bool = False  # an arm of a state, a party, a union or a paper that is cited, and so not `the company`

    @property
    def is_firm(self) -> bool:
        """Or a product, or an index."""
        return self.kind in (ORGANISATION, THING) and not self.is_public


def group(names: list[Name], followed: Gazetteer, business: bool) -> dict[Word, Referent]:
    """The referent of every word of every name."""
    spellings: dict[Core, list[Name]] = {}
    for name in names:
        spellings.setdefault(name.core, []).append(name)
    surnames = {(word,) for name in names if name.kind == PERSON for word in name.core[1:]}
    typical = {it: _typical(mentions, business or it in surnames) for it, mentions in spellings.items()}
    referents: dict[Core, Referent] = {}
    namesakes: dict[Core, list[Core]] = {}
    by_key: dict[str, Referent] = {}
    seen = Gazetteer()
    defined = {short.core: long.core for long, short in pairwise(names) if _abbreviates(short, long)}
    defined = _clipped(list(typical.values())) | defined
    abbreviations = {long: short for short, long in reversed(defined.items())}
    for spelling in sorted(spellings, key=lambda spelling: (-len(spelling), -len(spelling[0]))):
        name = typical[spelling]
        key = followed.keys.get(spelling) or followed.keys.get(("".join(spelling),)) or _fuller_form_of(name, followed)
        key = key or followed.keys.get(abbreviations.get(spelling, ()))
        longer = [] if key else _introduced(name, [typical[other] for other in seen.near(spelling)])
        longer = [defined[spelling]] if not key and defined.get(spelling) in referents else longer
        people = [other for other in longer if typical[other].kind == PERSON and name.kind != ORGANISATION]
        key = key or _short_form_of(name, followed)
        if longer and (referents[longer[0]].key or people or not key):
            referents[spelling], namesakes[spelling] = referents[longer[0]], people
        else:
            referents[spelling] = by_key.setdefault(key, Referent(spelling, key)) if key else Referent(spelling)
        seen.add(spelling, "")
    named: dict[Word, Referent] = {}
    last: dict[Core, int] = {}
    for name in names:  # of two people with one surname, it means whoever last had a part under the full name
        full = max(namesakes.get(name.core) or [name.core], key=lambda other: last.get(other, -1))
        if name.head.dep not in ("conj", "pobj", "appos") or not last.keys() & {*namesakes.get(name.core[-1:], ())}:
            last[name.core] = name.head.start
        referents[full].names.append(name)
        named |= dict.fromkeys(name.words, referents[full])
    for referent in dict.fromkeys(referents.values()):
        _describe(referent)
        if business and referent.key and _is_firm(referent):
            referent.kind = ORGANISATION
    return named


def _describe(referent: Referent) -> None:
    referent.kind = kind_of_names(referent.core, referent.names)
    for name in referent.names:
        nouns, traits = called(name, referent.kind)
        referent.nouns |= nouns
        referent.traits |= traits
    referent.is_public = not referent.nouns.isdisjoint(_PUBLIC) or any(
        referent.nouns & (_PRESS if _is_cited(name.head) else _PUBLIC_WITH_THE if name.definite else set())
        for name in referent.names
    )
    referent.is_public |= any(it.head.dep == "compound" and it.head.head.lemma in _OFFICERS for it in referent.names)
    titles = (word.lower.rstrip(".") for name in referent.names for word in name.head.under("compound"))
    referent.gender = next(filter(None, map(lexicon.GENDERS.get, (*titles, *sorted(referent.nouns)))), None)
    if referent.kind in (PERSON, None) and referent.core:
        referent.gender = referent.gender or PRONOUN_FOR.get(referent.core[0])


def _is_firm(followed: Referent) -> bool:
    """A listed name that takes no article is a firm's, if it is one coined word or ends in a trade."""
    coined = len(followed.core) == 1 and followed.kind is None and not is_code(followed.core[0])
    definite = any(name.definite for name in followed.names if name.head.dep not in ("compound", "nmod"))
    trades = len(followed.core) > 1 and followed.core[-1] in lexicon.TRADES - lexicon.INDEX_WORDS
    return (coined or trades) and not (definite or followed.gender)


def _is_cited(head: Word) -> bool:
    reports = head.head.lemma in ("quote", "report", "write") or head.head.index == head.index - 1
    return reports or head.dep not in SUBJECTS


def _abbreviates(short: Name, long: Name) -> bool:
    """`Norvik Air (NVA)`, `(NV Air)`: capitals in brackets that start as the name does, and are all letters of it."""
    first, last = short.words[0], long.words[-1]
    beside = (first.sentence, first.index) == (last.sentence, last.index + 2)
    beside &= len(short.core) < len(long.core) + (len(short.core) == 1)
    near = (first, first.head, short.head.head)
    bracket = any(it.text == "(" and it.index == first.index - 1 for word in near for it in word.children)
    begins = beside and bracket and not first.text[1:].islower() and long.core[0].startswith(first.lower[0])
    return begins and set(first.lower) <= set("".join(long.core)) and set(short.core[1:]) <= set(long.core)


def _clipped(names: list[Name]) -> dict[Core, Core]:
    """`the Met`, after `the Metropolitan Police`"""
    bodies = [name for name in names if name.definite and name.kind == ORGANISATION]
    shorts = [it for it in bodies if len(it.words) == 1 and len(it.head.text) == 3 and it.head.text.istitle()]
    longs = [it for it in bodies if len(it.core) > 1 and len(it.core[0]) > 5] if shorts else []
    return {it.core: long.core for it in shorts for long in reversed(longs) if long.core[0].startswith(it.core[0])}


def _typical(mentions: list[Name], may_be_party: bool) -> Name:
    """The first mention after the headline, with the kind and article that most have.

    What the tagger calls a place `may_be_party` in business news, or where it is also a surname.
    """
    located = not may_be_party or is_located(mentions)
    for name in () if located or mentions[0].core[0] in dictionary() else mentions:
        name.kind = None if name.kind == PLACE else name.kind
    kinds = Counter(name.kind for name in mentions if name.kind)
    heads = [name.definite for name in mentions if name.head.dep not in ("compound", "nmod")]
    first = min(mentions, key=lambda name: (not name.complete, name.head.sentence == 0 and len(name.core) == 1))
    definite = 2 * sum(heads) >= len(heads) > 0 or (not heads and first.definite)
    return Name(first.words, first.head, first.core, max(kinds, key=kinds.__getitem__, default=None), definite, located)


def _fuller_form_of(name: Name, followed: Gazetteer) -> str | None:
    shorter = [known for known in followed.near(name.core) if extends(name, known)]
    return followed.keys[max(shorter, key=len)] if shorter else None


def _short_form_of(name: Name, followed: Gazetteer) -> str | None:
    keys = {followed.keys[known] for known in followed.near(name.core) if shortens(name, known, introduced=False)}
    return keys.pop() if len(keys) == 1 else None


def _speaks(short: Name, long: Name) -> bool:
    """`Lund said` makes a person of `Vito Lund`, whatever the tagger takes that for."""
    plain = len(long.core) == 2 and GENERIC.isdisjoint(long.core) and not (long.definite or long.complete)
    return plain and short.head.dep == "nsubj" and short.head.head.lemma in lexicon.SPEECH


def _is_place_apart(short: Name, long: Name) -> bool:
    """What the tagger takes for a place can be short only for a firm, or with `the` for a thing."""
    return long.kind == PLACE or (short.kind == PLACE and long.kind != ORGANISATION and not short.definite)


def _introduced(name: Name, candidates: list[Name]) -> list[Core]:
    """The document's longer names for the same thing, likeliest first. The full name comes before the short."""
    ranked = []
    for other in candidates:
        short, long, first = name.core, other.core, other.head.start < name.head.start
        if len(set(long)) < len(long):  # two names that have run together
            continue
        if short in acronyms(long):
            hyphened = any(word.text == "-" for word in other.words)
            sure = other.kind != PERSON and not hyphened and shortens(name, long, introduced=True)
        elif (other.kind == PERSON or _speaks(name, other)) and long[-1] == short[-1]:
            part = long[-len(short) :] == short or long[0] == short[0]
            earlier = first or len(short) > 1
            initials = name.words[0].text.isupper() and len(short[0]) < 4
            place = name.kind == PLACE and len(long) > 2
            sure = part and earlier and not (name.definite or name.complete or initials or place)
        elif other.kind == PERSON and len(long) < 5 and (long[:-1][-len(short) :] == short or long[:1] == short):
            # A given name, or the first of two surnames.
            place = name.kind == PLACE and (name.located or not first)
            sure = not (name.definite or name.complete or place) and name.head.dep not in ("compound", "nmod")
        elif _is_place_apart(name, other) or not shortens(name, long, introduced=first):
            continue
        else:
            sure = all(word in lexicon.TRADES for word in long[len(short) :])
            alike = name.definite == other.definite or any(map(is_code, long))
            if not sure and alike and first:
                ranked.append((2, other.head.start, long))
        if sure:
            ranked.append(((other.kind == PERSON) != (name.kind == PERSON), other.head.start, long))
    return [long for *_, long in sorted(ranked)]
