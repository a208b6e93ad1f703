"""What one article says of one event. A part keeps these, so that later articles are resolved without parsing it."""

from __future__ import annotations

from msgspec import Struct, json

from graphstore.extract.anchors import Dating
from graphstore.extract.words import Sentence, Word
from graphstore.model import Corpus
from graphstore.stories.subjects import STOP_WORDS, stem

ACCOUNTS = "accounts"  # a part's property
WINDOW = 4  # words on each side


class Wording(Struct, array_like=True):
    """How a mention is put. Each string holds words with spaces between."""

    lemma: str
    span: str
    sentence: int
    agents: str = ""  # the stems of the phrases that fill ARG0, with the names that they stand for
    themes: str = ""  # likewise, ARG1
    others: str = ""  # of its other dependents, and of its governor
    near: str = ""


class Account(Struct, eq=False, array_like=True):
    key: str  # of the event; empty until that is known
    own: str  # the key that it has if no other article reports it
    document: str
    noun: bool
    predicate: str
    roles: frozenset[tuple[str, str]]  # with the keys of entities
    nouns: frozenset[tuple[str, str]]  # roles with the head words of other fillers
    dating: Dating | None
    wording: Wording
    named: frozenset[tuple[str, str]]  # the parties that its own clause names, as a pronoun does not
    central: bool  # whether the source picks it out, as one of a few in its article
    planned: bool


class Accounts(Struct, array_like=True):
    """An article's accounts that are open to merging, and what it is about."""

    profile: dict[str, float] = {}
    day: int | None = None  # of writing, as an ordinal
    sentences: dict[str, str] = {}  # the stems of those that have accounts, by number
    accounts: list[Account] = []


def keep(part: Corpus, accounts: Accounts) -> None:
    part.props[ACCOUNTS] = json.encode(accounts, order="deterministic").decode()


def of(part: Corpus) -> Accounts:
    return json.decode(str(part.props.get(ACCOUNTS, "[]")), type=Accounts)


def stems(words: list[Word]) -> str:
    return " ".join({stem(it.lemma): None for it in words if it.lower not in STOP_WORDS and it.text[0].isalnum()})


def wording(
    head: Word, span: str, sentence: Sentence, filled: list[tuple[str, Word]], names: dict[Word, str]
) -> Wording:
    def phrases(heads: list[Word]) -> str:
        if not heads:
            return ""
        words = [each for word in heads for each in (word, *word.under("compound", "amod", "nummod", "poss", "appos"))]
        return " ".join([stems(words), *(stem(part) for word in heads for part in names.get(word, "").lower().split())])

    agents, themes = ([word for role, word in filled if role == wanted] for wanted in ("ARG0", "ARG1"))
    below = [each for word in head.children for each in (word.under("pobj") or [word])]
    above = head.head.head if head.dep in ("pobj", "pcomp") else head.head
    others = [word for word in (*below, above) if word is not head and word not in agents and word not in themes]
    near = sentence[max(head.index - WINDOW, 0) : head.index] + sentence[head.index + 1 : head.index + 1 + WINDOW]
    fillers = phrases(agents), phrases(themes), phrases(others)
    return Wording(head.lemma, span.lower(), head.sentence, *fillers, stems(near))
