"""A parsed document as plain objects, which rules walk many times faster than spaCy's own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import attrgetter
from typing import TypeAlias

from msgspec import Struct

SUBJECTS = ("nsubj", "nsubjpass")
NOUNS = ("NOUN", "PROPN")


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Word(Struct, eq=False):
    """A token with its Penn tag, its dependency label and the named-entity label that covers it."""

    text: str
    lower: str
    lemma: str
    pos: str
    tag: str
    dep: str
    label: str
    opens: bool  # whether a named entity starts here
    start: int  # offsets into the document's text
    stop: int
    index: int  # in the sentence
    sentence: int
    parent: Word | None = None
    children: list[Word] = []
    quoted: bool = False  # whether it is inside quotation marks
    is_verb: bool = False  # by its tag

    def __post_init__(self) -> None:
        self.is_verb = self.tag.startswith("VB")

    def __repr__(self) -> str:
        return self.text

    @property
    def head(self) -> Word:
        """The governor, or the word itself at the root."""
        return self.parent or self

    def retag(self, pos: str, tag: str) -> None:
        self.pos, self.tag, self.is_verb = pos, tag, tag.startswith("VB")

    def hang(self, head: Word, dep: str) -> None:
        """Give it another governor, unless that hangs on it."""
        if head is self or self in head.ancestors():
            return
        if self.parent:
            self.parent.children.remove(self)
        self.parent, self.dep = head, dep
        head.children = sorted([*head.children, self], key=attrgetter("index"))

    @property
    def clause(self) -> Word | None:
        """The nearest verb above it."""
        return next((above for above in self.ancestors() if above.is_verb), None)

    def under(self, *deps: str) -> list[Word]:
        found = []
        for child in self.children:  # quicker than a comprehension, and this is the rules' inner loop
            if child.dep in deps:
                found.append(child)
        return found

    def has(self, dep: str, lemmas: Iterable[str]) -> bool:
        for child in self.children:  # noqa: SIM110, for the same reason
            if child.dep == dep and child.lemma in lemmas:
                return True
        return False

    def objects_of(self, *prepositions: str) -> list[Word]:
        found = []
        for child in self.children:
            if child.lower in prepositions and child.dep in ("prep", "agent", "dative"):
                found += child.under("pobj")
        return found

    def ancestors(self) -> Iterator[Word]:
        word = self.parent
        while word:
            yield word
            word = word.parent

    def below_verb(self) -> list[Word]:
        """Its ancestors below the nearest verb."""
        return list(takewhile(lambda above: not above.is_verb, self.ancestors()))

    def subtree(self) -> list[Word]:
        """The word and all that hangs on it, in the sentence's order."""
        words = [self]
        for word in words:
            words += word.children
        return sorted(words, key=attrgetter("index"))

    def conjuncts(self) -> list[Word]:
        """The word and those that `and`, `or` and commas join to it on the right."""
        found = [self]
        for word in found:
            found += word.under("conj")
        return found


Sentence: TypeAlias = list[Word]


def is_prose(sentence: Sentence) -> bool:
    """In a sentence of capitalised words, the parser cannot tell names from the rest."""
    return 3 * sum(word.text.islower() for word in sentence) > len(sentence)


def is_complete(sentence: Sentence) -> bool:
    """Whether it has a main verb and a closing mark, as a headline or a date line has not."""
    return sentence[-1].pos == "PUNCT" and any(word.is_verb for word in sentence if word.parent is None)


def lead_of(sentences: list[Sentence]) -> int:
    """The number of the sentence that opens the story."""
    return next((each[0].sentence for each in sentences[:3] if is_complete(each)), 0)


def head_of(span: list[Word]) -> Word:
    """The last of the words of a span that are nearest to the root."""
    return min(reversed(span), key=lambda word: sum(1 for _ in word.ancestors()))
