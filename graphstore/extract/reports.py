"""What is read from one document, as it is sent back from another core."""

from __future__ import annotations

from msgspec import Struct

from graphstore.extract.accounts import Wording
from graphstore.extract.anchors import Dating
from graphstore.extract.names import Core
from graphstore.extract.order import Key
from graphstore.model import Link, Mention, Properties

EXTRACTED: Properties = {"extracted": True}


class Actor(Struct):
    """An entity as one document knows it."""

    core: Core
    key: str | None  # if it is followed or annotated
    kind: str | None
    spellings: dict[str, int]
    mentions: list[Mention]  # new ones, still without targets
    lands: set[str] = set()  # the first three letters of each place and people that its document names


class Report(Struct):
    """What one event mention says."""

    mention: Mention
    new: bool
    name: str  # of its event
    predicate: str
    noun: bool
    roles: list[tuple[str, int]]  # the second is an index into the article's actors
    named: list[tuple[str, int]]  # those of them that a name fills
    nouns: dict[str, str]  # the head word of a role that no entity fills
    dating: Dating | None
    excluded: str | None
    place: Key | None  # in the order of the article's verbs
    sequel: bool  # whether its words put it after what was just told
    wording: Wording
    props: Properties  # its summary, its factuality, and to whom that is attributed
    recalls: int | None = None  # where the mention starts for which a bare noun or a carrying verb stands


class Article(Struct):
    name: str
    sentences: list[tuple[int, int]]
    times: list[Mention]  # new ones, and annotated ones that have gained a value
    actors: list[Actor]
    reports: list[Report]
    links: list[Link]
    selective: bool  # whether its annotation marks only some of its events, or it is too brief to have minor ones
    profile: dict[str, float]
    stems: dict[int, str]  # of each sentence
