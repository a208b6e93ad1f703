"""From raw text to events, their participants, anchors and links."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from msgspec import msgpack, structs

from graphstore import collector
from graphstore.errors import GraphstoreError
from graphstore.extract.article import read_article
from graphstore.extract.assembly import assemble
from graphstore.extract.entities import follow
from graphstore.extract.entity_list import with_aliases
from graphstore.extract.names import Gazetteer
from graphstore.extract.parsing import is_english
from graphstore.extract.reports import Article
from graphstore.extract.times.calendar import day_of
from graphstore.loaders import Options
from graphstore.loaders.extraction import finish, lay
from graphstore.model import Corpus, Document, Note, Properties
from graphstore.parallel import spread
from graphstore.progress import progress
from graphstore.reading.extracted import separate
from graphstore.text import listed

Entities: TypeAlias = Iterable[str] | Mapping[str, Iterable[str]] | None

FOLLOWED, ASSIGNED = "followed_entities", "all_assigned"
MOST_CHARACTERS = 5_000_000  # in one document
BATCH = 20_000  # characters sent to a worker at once


def extract(
    corpus: Corpus,
    entities: Entities = None,
    assign_all: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Corpus:
    """A copy of the corpus with whatever it lacks of events, times, participants, anchors and TLINKs.

    `entities` are the names to follow, or `{name: aliases}`; without them every named entity is a candidate.
    `assign_all` says that the annotated events are exactly those of these entities, as in SemEval's Track B.
    What an earlier extraction added is replaced. The result is the same for any number of `workers`, and on the Dask
    cluster at `scheduler`.
    """
    result = msgpack.decode(msgpack.encode(corpus), type=Corpus)
    result.notes = [note for note in result.notes if "`extract`" not in note.message]  # advice now taken
    names = None if entities is None else with_aliases(entities)
    previous = {part.name: part for part in separate(result)}
    parts, notes = extraction_parts(result, names, assign_all, workers, scheduler, previous=previous)
    for part in parts:
        lay(result, part, Options())
    finish(result, Options())
    result.notes += notes
    _note(result.notes, _drop_loose_links(result), "links to mentions that are no longer extracted were dropped")
    result.props = {name: value for name, value in result.props.items() if name not in (FOLLOWED, ASSIGNED)}
    result.props |= settings_props(names, assign_all)
    return result


def extraction_parts(
    corpus: Corpus,
    entities: Entities = None,
    assign_all: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    earlier: Sequence[Corpus] = (),
    previous: Mapping[str, Corpus] | None = None,
) -> tuple[list[Corpus], list[Note]]:
    """What extraction adds to each document of a corpus that has none, as a part named after it, and the report.

    `earlier` are the parts of other documents, whose events and entities are recognised and keep their keys.
    `previous` has the old parts of documents that are read again, by name: what is still there keeps its ref and key.
    No argument is changed.
    """
    names = {} if entities is None else with_aliases(entities)
    if assign_all and not names:
        raise GraphstoreError("--assign-all needs --entities: the entities to which the events belong")
    source = msgpack.decode(msgpack.encode(structs.replace(corpus, notes=[], trails=[])), type=Corpus)
    _drop_loose_links(source)
    followed = follow(source, names)
    documents = _readable(source, required=not earlier)
    if assign_all:
        bare = [each.name for each in documents if not any(mention.kind == "event" for mention in each.mentions)]
        if len(bare) == len(documents) and not earlier:
            raise GraphstoreError("--assign-all needs annotated events, and these documents have none: leave it out")
        _note(source.notes, bare, "no annotated event, and with --assign-all none is extracted")
    if not documents:
        return [], source.notes
    articles: dict[str, Article] = {}
    with progress("Extracting", len(documents)) as advance:
        for batch in spread(partial(_read, followed, assign_all), _batches(documents), workers, scheduler):
            articles |= batch
            advance(len(batch))
    with collector.paused():
        parts = assemble(source, articles, set(followed.keys.values()), earlier, previous or {})
    for part in parts:
        if not corpus.documents[part.name].text.strip():
            part.documents[part.name].text = source.documents[part.name].text
    events = (event for each in (source, *parts, *earlier) for event in each.events.values())
    active = {participant.entity for event in events for participant in event.participants} if names else set()
    idle = {key: source.entities[key] for key in followed.keys.values() if key not in active}
    parts[0].entities |= {key: entity for key, entity in idle.items() if key not in corpus.entities}
    _note(source.notes, [entity.name for entity in idle.values()], "found in no event")
    return parts, source.notes


def settings_props(entities: Entities, assign_all: bool) -> Properties:
    """The corpus properties from which `settings_of` reads these again."""
    if entities is None:
        return {}
    return {FOLLOWED: json.dumps(with_aliases(entities), ensure_ascii=False), ASSIGNED: assign_all}


def settings_of(corpus: Corpus) -> tuple[dict[str, list[str]] | None, bool]:
    """The `entities` and `assign_all` with which a corpus was last extracted."""
    return json.loads(str(corpus.props.get(FOLLOWED, "null"))), bool(corpus.props.get(ASSIGNED))


def _drop_loose_links(corpus: Corpus) -> list[str]:
    """Returns the names of the documents that had links to mentions that they lack."""
    names = []
    for document in corpus.documents.values():
        refs = {mention.ref for mention in document.mentions} if document.links else set()
        links = [link for link in document.links if link.source in refs and link.target in refs]
        if len(links) < len(document.links):
            document.links = links
            names.append(document.name)
    return names


def _readable(corpus: Corpus, required: bool) -> list[Document]:
    """The documents that have English text. The corpus's notes say which do not."""
    for document in corpus.documents.values():
        if len(document.text) > MOST_CHARACTERS:
            raise GraphstoreError(
                f"document {document.name!r} has {len(document.text):,} characters, and the limit for extraction is "
                f"{MOST_CHARACTERS:,}: split it into articles or chapters"
            )
        if not (document.text.strip() or document.mentions or document.sentences):
            document.text = document.title or document.text
    written = [document for document in corpus.documents.values() if document.text.strip()]
    english = [document for document in written if is_english(document.text)]
    if required and not english:
        cause = "is in English, the only language that extraction reads" if written else "has any text"
        raise GraphstoreError(f"no document {cause}")
    readable = {document.name for document in english}
    empty = [name for name, document in corpus.documents.items() if not document.text.strip()]
    foreign = [document.name for document in written if document.name not in readable]
    undated = [document.name for document in english if not day_of(document.date)]
    _note(corpus.notes, empty, "no text, so nothing is extracted")
    _note(corpus.notes, foreign, "not English, so nothing is extracted")
    _note(
        corpus.notes,
        [each.name for each in english if each.text.isupper()],
        "all in capitals, which the parser cannot read",
    )
    _note(corpus.notes, undated, "no day of writing, so `yesterday` and the like anchor nothing")
    return english


def _note(notes: list[Note], names: list[str], message: str) -> None:
    if names:
        notes.append(Note(f"{listed(names)}: {message}"))


def _batches(documents: list[Document]) -> Iterator[list[Document]]:
    batch: list[Document] = []
    size = 0
    for document in documents:
        batch.append(structs.replace(document, links=[], embedding=None, memberships=None, props={}))
        size += len(document.text)
        if size >= BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _read(followed: Gazetteer, assign_all: bool, documents: list[Document]) -> dict[str, Article]:
    with collector.deferred():
        return {document.name: read_article(document, followed, assign_all) for document in documents}
