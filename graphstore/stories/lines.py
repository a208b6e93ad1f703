"""The rows of TimeLines and StoryLines."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from itertools import chain, pairwise, starmap
from operator import attrgetter, itemgetter
from typing import Any

from msgspec import Struct, structs

from graphstore.model import INFERRED, PLANNED, STATED, UNKNOWN_ANCHOR
from graphstore.rows import Row, Rows
from graphstore.store import Database
from graphstore.stories.groups import Group, Narrowing
from graphstore.text import listed

log = logging.getLogger(__name__)

COLUMNS = ("position", "anchor", "event", "mentions", "participants", "earliest", "latest", "sentences", "uid")
_UNASSERTED = ("counterfactual", "uncertain")


class Part(Struct, frozen=True, gc=False):
    """An entity's part in any number of events. The last four are set if it is a line of a TimeLine file."""

    uid: str
    name: str
    placed: bool = True
    follows: Any = None  # a rank: text, or a number in format 1
    position: int | None = None
    anchor: str | None = None
    mentions: list[str] | None = None
    line: int | None = None


class Event(Struct, gc=False):
    """As events.cypher gives it. Its first fields are the order: by rank, then as first told, or else as listed."""

    rank: Any
    in_corpus: int
    sentence: int
    start: int
    place: int
    row: int
    uid: str
    document: str | None
    words: str
    sentence_text: str | None
    name: str
    anchor: str | None
    earliest: Any  # a date, once it is read
    latest: Any
    basis: str | None
    doubt: list[str | None] | None  # its factuality, and why TimeLines leave it out
    participants: list[str]
    parts: Sequence[Part] = ()
    mentions: Sequence[str] = ()
    sentences: Sequence[str] = ()


Restate = Callable[[list[Event]], None]
order = attrgetter(*Event.__struct_fields__[:7])


def events_of(
    db: Database, entities: Collection[str], narrowing: Narrowing, names: Mapping[str, str], also: Iterable[str] = ()
) -> list[Event]:
    """In no order, and `also` those with these uids. `names` stand for some documents' own in the ids of mentions."""
    asked = narrowing.parameters() | {"others": len(entities) == 1}
    parts: dict[str, list[Part]] = defaultdict(list)
    for entity, name, own in db.read_about("stories/members", "entities", sorted(entities), 200, **asked):
        usual = Part(entity, name)
        for each in own:
            if type(each) is str:
                parts[each].append(usual)
            else:
                parts[each[0]].append(Part(entity, name, *each[1:]))
    events: dict[str, Event] = {}
    retold: dict[str, list[Event]] = {}
    day = cache(lambda text: text and date.fromisoformat(text))
    once = cache(lambda value: value)  # fewer strings are quicker to sort, print and free
    wanted = sorted([*parts, *(uid for uid in also if uid not in parts)])  # in order they are read faster
    if narrowing.story:
        wanted = sorted(set(narrowing.story.events).intersection(wanted))
    pieces = db.read_about("stories/events", "events", wanted, 1000, **asked)
    for event in starmap(Event, chain.from_iterable(tellings for (tellings,) in pieces)):
        event.earliest, event.latest, event.parts = day(event.earliest), day(event.latest), parts[event.uid]
        document = event.document and names.get(event.document, event.document)
        event.mentions = [] if document is None else [mention_id(document, event.sentence, event.words)]
        event.sentences = [event.sentence_text] if event.sentence_text else []
        event.rank, event.name, event.anchor = once(event.rank), once(event.name), once(event.anchor)
        if (first := events.setdefault(event.uid, event)) is not event:
            retold.setdefault(event.uid, [first]).append(event)
    for uid, told in retold.items():
        told.sort(key=order)
        event = events[uid] = told[0]
        event.mentions = _distinct(each.mentions for each in told)
        event.sentences = _distinct(each.sentences for each in told)
    return list(events.values())


def ordered(
    db: Database, entities: Collection[str], narrowing: Narrowing, restate: Restate | None, also: Iterable[str] = ()
) -> list[Event]:
    """In order, and with the mentions that TimeLine files give them."""
    events = events_of(db, entities, narrowing, {}, also)
    for event in {each.uid: each for each in events for part in each.parts if part.position or part.mentions}.values():
        event.parts = sorted(event.parts, key=lambda part: (part.uid, part.line or 0, part.position or 0))
        event.mentions = _distinct(part.mentions or () for part in event.parts) or event.mentions
    if restate:
        restate(events)
    return sorted(events, key=order)


def _row(event: Event, position: int, participants: list[str], line: Part | None = None) -> Row:
    return {
        "position": position,
        "anchor": (line and line.anchor) or event.anchor or UNKNOWN_ANCHOR,
        "event": event.name,
        "mentions": (line and line.mentions) or event.mentions,
        "participants": sorted(set(participants)) if len(participants) > 1 else participants[:],
        "earliest": event.earliest,
        "latest": event.latest,
        "sentences": event.sentences,
        "uid": event.uid,
    }


def _distinct(texts: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(texts)))


def _timeline(events: list[Event]) -> Rows:
    lines = [(part, event) for event in events for part in event.parts]
    if all(part.position is not None for part, _ in lines):
        lines.sort(key=lambda pair: (pair[0].position == 0, pair[0].position, pair[0].line or 0))
        return Rows((_row(event, part.position or 0, event.participants, part) for part, event in lines), COLUMNS)
    steps = ((event.rank, event.parts[0].placed, event.parts[0].follows) for event in events)
    numbered = sorted(zip(positions(steps), events, strict=True), key=lambda pair: pair[0] == 0)
    return Rows((_row(event, position, event.participants) for position, event in numbered), COLUMNS)


def positions(steps: Iterable[Sequence[Any]]) -> Iterator[int]:
    """Those of one entity's events, in order. Each step has the event's rank, if it is placed, and what it follows."""
    position, opened = 0, None  # the rank at which the current position began
    for step in steps:
        if step[1] and step[0] != opened and (step[2] is None or opened is None or step[2] >= opened):
            position, opened = position + 1, step[0]
        yield position if step[1] else 0


def mention_id(document: str, sentence: int, words: str) -> str:
    return f"{document}-{sentence}-{'_'.join(words.split())}"


def _storyline(events: list[Event]) -> Rows:
    """Placed events from position 1, and then the others at position 0."""
    rows, unplaced, rank, position = Rows((), COLUMNS), list[Row](), None, 0
    given: dict[str, list[tuple[int, int, str]]] = defaultdict(list)  # the lines of each member's file
    for event in events:
        names, placed = [], False
        for part in event.parts:
            names.append(part.name)
            placed = placed or part.placed
        if placed and event.rank != rank:
            rank, position = event.rank, position + 1
        (rows if placed else unplaced).append(row := _row(event, position if placed else 0, names))
        for part in event.parts:
            if part.position:
                given[part.name].append((part.position, row["position"], (part.mentions or [event.name])[0]))
    if given:
        _report_contradictions(rows, given)
    rows += unplaced
    return rows


def _report_contradictions(placed: Rows, given: dict[str, list[tuple[int, int, str]]]) -> None:
    dates = map(itemgetter("earliest", "latest", "event"), placed)
    back = [(a, b) for a, b in pairwise(each for each in dates if each[0] and each[1]) if b[1] < a[0]]
    if back:
        (day, _, first), (_, earlier, second) = back[0]
        log.warning(
            "The TimeLines' positions go against their dates: %s (%s) comes before %s (%s)", first, day, second, earlier
        )
    for name, lines in sorted(given.items()):
        moved = [
            f"{a} {'with' if own == next_own else 'before'} {b}"
            for (own, here, a), (next_own, next_here, b) in pairwise(sorted(lines))
            if (here != next_here if own == next_own else here >= next_here)
        ]
        if moved:
            log.warning("TimeLines contradict each other, so this order departs from %s's: %s", name, listed(moved, 1))


def _qualified(rows: Rows, events: list[Event], narrowing: Narrowing) -> Rows:
    """A guess is never shown as a fact, so rows gain `basis` if a date is inferred, and `factuality` if need be."""
    further: dict[str, dict[str, Any]] = {}
    if not narrowing.stated and INFERRED in map(attrgetter("basis"), events):
        bases = {each.uid: each.basis or STATED for each in events if each.anchor or each.earliest or each.latest}
        if INFERRED in bases.values():
            further["basis"] = bases
    doubts = {each.uid: each.doubt for each in events if each.doubt}
    if any(factuality == PLANNED or reason in _UNASSERTED for factuality, reason in doubts.values()):
        further["factuality"] = {
            uid: factuality or (reason if reason in _UNASSERTED else None)
            for uid, (factuality, reason) in doubts.items()
        }
    for column, values in further.items():
        for row in rows:
            row[column] = values.get(row["uid"])
        rows.columns.append(column)
    return rows


def timeline(db: Database, entity: str, narrowing: Narrowing, restate: Restate | None = None) -> Rows:
    """The TimeLine of the entity with this uid. One that came from a TimeLine file keeps its lines."""
    events = ordered(db, [entity], narrowing, restate)
    return _qualified(_timeline(events), events, narrowing)


def storyline(db: Database, members: Collection[str], narrowing: Narrowing, restate: Restate | None = None) -> Rows:
    """The merged TimeLines of the entities with these uids."""
    events = ordered(db, members, narrowing, restate)
    return _qualified(_storyline(events), events, narrowing)


def storylines(events: list[Event], found: Sequence[Group], narrowing: Narrowing) -> list[Rows]:
    """The rows of each of these, from the `ordered` events of all their members."""
    homes = {member: number for number, group in enumerate(found) for member in group.members}
    shares: list[list[Event]] = [[] for _ in found]
    for event in events:
        own: dict[int, list[Part]] = {}
        for part in event.parts:
            own.setdefault(homes[part.uid], []).append(part)
        for home, parts in own.items():
            shares[home].append(event if len(own) == 1 else structs.replace(event, parts=parts))
    return [_qualified(_storyline(own), own, narrowing) for own in shares]
