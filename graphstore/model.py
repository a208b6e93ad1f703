"""The one in-memory form of a corpus: loaders make it, the store keeps it, metrics and exporters take it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Struct

Value: TypeAlias = str | int | float | bool
Properties: TypeAlias = dict[str, Value]

CORE_ROLES = ("ARG0", "ARG1")
LINK_KINDS = ("TLINK", "SLINK", "ALINK", "CLINK", "GLINK", "PLOT_LINK", "SUBEVENT", "RELATED")
OF_ENTITIES = ("entity", "value")  # the kinds of mention whose targets are entities, and not events
UNKNOWN_ANCHOR = "XXXX-XX-XX"
BY_FILE = "by_file"  # a loader sets this property on a part whose documents it made up, for rows that named none
BY_EDIT = "edit"  # the `said_by` of what an edit gave
VALUE = "VALUE"  # the category of an amount or a number, which can take part in an event but interacts with nobody
STATED, INFERRED = "stated", "inferred"  # the `basis` of an anchor or link
DENIED, ALLEGED, CONDITIONAL, POSSIBLE, PLANNED = "denied", "alleged", "conditional", "possible", "planned"
DOUBTED = (DENIED, ALLEGED, CONDITIONAL, POSSIBLE, PLANNED)  # the `factuality` of what is not told as a fact
PORTION = "portion"  # a loader sets this property of a part to the sheet or list that the user chose from its file
EDITED = "edited"  # a property of the anchors that an edit gave, which outrank those of the sources
ALSO_NAMED = "also_named"  # a property of a merged event: the names of the others, one a line
SUPPLIED = "supplied"  # how the name of an embedding model begins when the user brought its vectors

# The graph's own property names, and those to which the embedded engine gives a meaning.
RESERVED = frozenset(
    "aliases anchor category coherence core corpus date date_basis derived documents earliest "  # noqa: SIM905
    "earliest_day embedding embedding_model entities entity_mentions event_mentions events excluded "
    "folded follows format id index key keys kind label latest latest_day link_chain memberships "
    "mentions name node_type original_name placed position rank ref relation role said_by sentence "
    "sentence_starts sentence_stops sentence_text start stop storylines text time_mentions title "
    "tlinks tokenised type uid value".split()
)
_NOT_IN_NAMES = re.compile(r"[`\\\x00-\x1f]")


def fold(name: str) -> str:
    """The form in which names that differ only in case, spacing or Unicode form are equal.

    >>> fold("  Roald\u00a0AMUNDSEN ")
    'roald amundsen'
    """
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_computed(embedding_model: object) -> bool:
    """Whether a vector with this model was made from its document's text, and so goes out of date with it."""
    return not str(embedding_model or SUPPLIED).startswith(SUPPLIED)


@lru_cache(maxsize=4096)
def property_name(attribute: str) -> str:
    """The property under which a source's attribute is kept: its own name, unless the graph uses that.

    >>> property_name("tense"), property_name("type")
    ('tense', 'source_type')
    """
    name = _NOT_IN_NAMES.sub("_", attribute)
    return f"source_{name}" if name in RESERVED or name[:1] in ("", "_") else name


def properties(attributes: Iterable[tuple[str, Value | None]]) -> Properties:
    """A source's attributes as properties, without the empty ones."""
    return {property_name(name): value for name, value in attributes if value is not None and value != ""}


class Mention(Struct, array_like=True, gc=False):
    """A span of text. `ref` is unique in its document, and is the id that the document's links use.

    `kind` is `event`, `entity` or `time`. Anything else that a link can name has another kind, which
    is not counted: `instance` (a TimeML instance beyond its EVENT's first), `value`, `signal`, `missing`.
    """

    ref: str
    kind: str
    text: str = ""
    targets: tuple[str, ...] = ()  # keys of Entities if `kind` is entity or value, otherwise of Events
    value: str | None = None  # of a time: the TIMEX3 value as written
    sentence: int | None = None  # index into Document.sentences
    start: int | None = None  # offsets into Document.text, in characters
    stop: int | None = None
    props: Properties = {}


class Link(Struct, array_like=True, gc=False):
    """A link between two mentions of one document, named by `ref`. It reads `source relation target`."""

    source: str
    target: str
    relation: str
    kind: str = "TLINK"
    props: Properties = {}
    said_by: str = ""  # on its way into a store: the name of the part that says so, or `edit`


class Document(Struct, array_like=True, gc=False):
    """An article with its annotation. The order of `links` is the file's, and scores depend on it."""

    name: str
    title: str = ""
    text: str = ""
    date: str | None = None  # creation time, a TIMEX3 value
    sentences: list[tuple[int, int]] = []  # start and stop offsets into `text`
    tokenised: bool = False  # whether white space in `text` separates the source's own tokens
    mentions: list[Mention] = []
    links: list[Link] = []
    links_to: list[str] = []  # names of the documents that it cites
    embedding: bytes | None = None  # little-endian float32
    embedding_model: str | None = None
    memberships: bytes | None = None  # soft topic memberships, little-endian float32
    props: Properties = {}
    said_by: str = ""


class Participant(Struct, array_like=True, gc=False):
    """An entity's part in an event. With a `position` it is one line of a TimeLine file, kept as written."""

    entity: str  # an Entity's key
    role: str | None = None  # upper case; None where the source gives no roles, which counts as a core role
    position: int | None = None
    anchor: str | None = None
    mentions: tuple[str, ...] = ()
    props: Properties = {}
    core: bool | None = None  # whether the event is on the entity's TimeLine. None leaves that to the role
    said_by: str = ""  # where it is not the event's

    def is_core(self) -> bool:
        return (self.role is None or self.role in CORE_ROLES) if self.core is None else self.core


class Anchor(Struct, array_like=True, gc=False):
    """`event relation value`, where no TLINK says so already."""

    value: str
    relation: str = "IS_INCLUDED"
    props: Properties = {}
    said_by: str = ""  # where it is not the event's


class Event(Struct, array_like=True, gc=False):
    """What coreferent mentions name. The key of one that is local to a document is `document#ref`."""

    key: str
    name: str
    participants: list[Participant] = []
    anchors: list[Anchor] = []
    excluded: str | None = None  # why TimeLines leave it out: adjectival, cognitive, counterfactual...
    props: Properties = {}
    related: tuple[tuple[str, str], ...] = ()  # from `edit relate`: a TimeML relation, and the other event's key
    said_by: str = ""


class Entity(Struct, array_like=True, gc=False):
    """A participant. The key of one that is known by name alone is `fold(name)`."""

    key: str
    name: str
    category: str | None = None
    aliases: list[str] = []
    props: Properties = {}


class Trail(Struct, array_like=True, gc=False):
    """A saved Narrative Trail: document names, and the coherence of each step between them."""

    name: str
    documents: list[str]
    coherences: list[float]
    props: Properties = {}


class Note(Struct, array_like=True, gc=False):
    """A line of the load report: something that was skipped, or that the user should know."""

    message: str
    file: str | None = None
    line: int | None = None
    skipped: int = 0  # how many annotations or files it cost


class Corpus(Struct, array_like=True, gc=False):
    """Documents in the order of loading, with the events and entities that they share, by key."""

    name: str = ""
    documents: dict[str, Document] = {}
    events: dict[str, Event] = {}
    entities: dict[str, Entity] = {}
    trails: list[Trail] = []
    props: Properties = {}
    notes: list[Note] = []  # from reading; not stored

    def __repr__(self) -> str:
        sizes = f"{len(self.documents)} documents, {len(self.events)} events, {len(self.entities)} entities"
        return f"<Corpus {self.name!r}: {sizes}>"


class Line(Struct, frozen=True, gc=False):
    """One event of a TimeLine. Position 0 is unplaced; a mention is `document-sentence-words`."""

    position: int
    anchor: str
    mentions: tuple[str, ...]


class TimeLine(Struct, gc=False):
    """An entity's events. `file` is the name of its SemEval file, without `.txt`."""

    entity: str
    file: str
    lines: list[Line]


def mentioned_in(documents: Iterable[Any]) -> dict[str, None]:
    """The keys of events in documents or their outlines, in the order of their first mentions."""
    mentions = (mention for document in documents for mention in document.mentions)
    return dict.fromkeys([key for mention in mentions if mention.kind not in OF_ENTITIES for key in mention.targets])


def timeline_file(entity: str) -> str:
    """The `file` of a TimeLine that came from none."""
    return "_".join(entity.lower().split())
