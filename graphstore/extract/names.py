"""Telling when one name is a form of another."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from graphstore.extract import lexicon
from graphstore.extract.parsing import dictionary
from graphstore.extract.words import Word

Core: TypeAlias = tuple[str, ...]

PERSON, ORGANISATION, PLACE, THING = "PERSON", "ORGANIZATION", "LOCATION", "PRODUCT"
KINDS = {"PERSON": PERSON, "ORG": ORGANISATION, "GPE": PLACE, "LOC": PLACE, "FAC": PLACE, "PRODUCT": THING}
JOINING = ("&", "-", "of", "de", "al", "bin", "van", "von", "for")
GENERIC = lexicon.TRADES | lexicon.ORGANISATION_NOUNS | lexicon.THING_NOUNS | lexicon.PLACE_NOUNS | {"house", "news"}
_BUSINESSES = lexicon.TRADES | lexicon.ORGANISATION_NOUNS | {"network"}


class Name(Struct, eq=False):
    words: list[Word]
    head: Word
    core: Core
    kind: str | None  # as far as this one mention shows
    definite: bool  # whether it takes `the`, as ships, products and indices do but people and most firms do not
    located: bool = True  # whether the document may use it for a place, and not only for one who acts

    @property
    def complete(self) -> bool:
        """Whether it ends as a firm's full name does."""
        return self.words[-1].lower.replace(".", "") in lexicon.LEGAL_FORMS


@lru_cache(maxsize=1 << 16)
def core(name: str) -> Core:
    """The words of a name that matter, in one spelling.

    >>> core("The Hudson's Bay Co."), core("U.S.S. Jeannette"), core("DC-3s")
    (('hudson', 'bay'), ('uss', 'jeannette'), ('dc', '3'))
    """
    plain = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    plain = re.sub(r"['’] ?[sS]\b|(?<=\w)['’]|(?<=\d)s\b|\.|(?<=\b\w) ?& ?(?=\w\b)", "", plain)
    words = re.findall(r"[^\W_]+", plain.casefold())
    while len(words) > 1 and words[-1] in lexicon.LEGAL_FORMS:
        words.pop()
    return tuple(word for word in words if word not in ("the", "and")) or tuple(words)


def is_code(word: str) -> bool:
    return not word.isalpha() and any(char.isdigit() for char in word)


def acronyms(name: Core) -> set[Core]:
    """With and without the small words. A number stays a word of its own."""
    codes = tuple(filter(is_code, name))
    words = [word for word in (_without_index(name) if codes else name) if not is_code(word)]
    spellings = (words, [word for word in words if word not in ("of", "for", "de")])
    return {("".join(word[0] for word in spelling), *codes) for spelling in spellings if len(spelling) > 1}


def extends(name: Name, known: Core) -> bool:
    """Whether a name is a known one with more words: a middle name, a trade, a maker, a model's variant."""
    long = name.core
    if _without_index(known) in acronyms(long) and len("".join(known)) > 2:
        return True
    if len(known) > 1 and _is_half_spelt(known, long):
        return True
    if len(long) <= len(known):
        same_person = len(long) == len(known) == 2 and name.kind == PERSON and long[1] == known[1]
        return same_person and long[0][:2] == known[0][:2]
    if long[: len(known)] == known:
        rest = long[len(known) :]
        return is_code(known[-1]) or all(word in lexicon.TRADES for word in rest)
    if long[-len(known) :] == known:
        return long[-len(known) - 1] not in JOINING and (len(known) > 1 or name.kind not in (PERSON, PLACE))
    return len(known) > 1 and (long[0], long[-1]) == (known[0], known[-1]) and set(known) <= set(long)


def shortens(name: Name, long: Core, introduced: bool) -> bool:
    """Whether a name can stand for a longer one. More can once the document has `introduced` that."""
    short, capitals = name.core, name.words[0].text.isupper()
    if _without_index(short) in acronyms(long):
        return capitals or len(short[0]) > 2
    if len(short) > 1 and _is_half_spelt(short, long):
        return True
    place = name.kind == PLACE and not (name.definite and any(map(is_code, long)))
    place &= name.located or not introduced or long[-1] in _BUSINESSES
    if place or short == long or long[-1] in lexicon.GOVERNMENTS or GENERIC.issuperset(short):
        return False
    if codes := set(filter(is_code, short)) & set(long):
        return set(short) == set(long) or (max(map(len, codes)) > 2 and short[0] in (*codes, long[0]))
    if _same_index(short, long) and not name.complete:
        return True
    if len(short) >= len(long):
        return False
    coined = introduced and name.kind != PERSON and not dictionary().issuperset(short)
    if long[: len(short)] == short:
        rest = long[len(short) :]
        if all(word in lexicon.TRADES for word in rest):
            return True
        if name.complete or rest[0] in ("of", "for") or rest[-1] in lexicon.THING_NOUNS - lexicon.TRADES:
            return False
        if any(map(is_code, rest)):
            return name.definite or len(short) > 1 or (capitals and rest[0].isdecimal())
        rest = _without_index(rest)
        if len(rest) == 2 and (coined or (introduced and name.kind != PERSON and rest[-1] in _BUSINESSES)):
            return True
        return len(rest) == 1 and (introduced or len(short) > 1 or (name.definite and name.head.tag != "NNPS"))
    if len(short) > 1 and (short[0], short[-1]) == (long[0], long[-1]):
        return set(short) <= set(long)
    long = _without_index(long)
    surname = name.kind in (PERSON, None) and not introduced
    brand = len(long) == 2 and (coined or (introduced and not name.words[0].text[1:].islower()))
    distinct = brand or len(short) > 1 or name.definite or any(map(is_code, long)) or surname
    return distinct and long[-len(short) :] == short and long[-len(short) - 1 :][0] not in JOINING


def _is_half_spelt(short: Core, long: Core) -> bool:
    """`NS Line` for `North Sea Line`"""
    size = len(short[0])
    return size > 1 and long[size:] == short[1:] and "".join(word[0] for word in long[:size]) == short[0]


def _without_index(name: Core) -> Core:
    while len(name) > 1 and name[-1] in lexicon.INDEX_WORDS:
        name = name[:-1]
    return name


def _same_index(one: Core, other: Core) -> bool:
    """An index goes by the start of its name, with or without its size and words such as `average`."""
    stems = [_without_index(one), _without_index(other)]
    if stems == [one, other] or all(any(map(is_code, stem)) for stem in stems):
        return False
    short, long = sorted(stems, key=len)
    said = stems[0] != one or all(map(is_code, long[len(short) :]))
    return said and long[: len(short)] == short


class Gazetteer:
    """Names that are known in advance, each with the key of its entity, indexed by every word and acronym."""

    def __init__(self, names: Iterable[tuple[str, str]] = ()) -> None:
        self.keys: dict[Core, str] = {}
        self.by_word: dict[str, list[Core]] = defaultdict(list)
        for name, key in names:
            self.add(core(name), key)

    def add(self, name: Core, key: str) -> None:
        if name and name not in self.keys:
            self.keys[name] = key
            for word in {*name, *(acronym[0] for acronym in acronyms(name))}:
                self.by_word[word].append(name)

    def near(self, name: Core) -> list[Core]:
        """Those that share a word with the name, but for the words that very many share."""
        groups = [self.by_word.get(word, []) for word in (*name, *(acronym[0] for acronym in sorted(acronyms(name))))]
        return list(dict.fromkeys(other for group in groups if len(group) <= 100 for other in group))
