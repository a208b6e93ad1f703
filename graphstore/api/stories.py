"""TimeLines and StoryLines."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from graphstore.collector import paused
from graphstore.errors import GraphstoreError, NotFoundError
from graphstore.model import fold
from graphstore.rows import Rows
from graphstore.store import Database, consistent
from graphstore.stories import Group, Narrowing, citing, groups, lines

if TYPE_CHECKING:
    from graphstore.charts import Chart


class Events(Rows):
    """A TimeLine's events. `title` is the name that was asked for, as it is stored."""

    title: str

    def chart(self) -> Chart:
        from graphstore.charts import Chart

        return Chart(self, self.title)


class StoryLine(Events):
    """A StoryLine's events. In a notebook it draws itself."""

    def _repr_svg_(self) -> str:
        return self.chart().svg

    def _repr_html_(self) -> None:
        """Nothing, or a notebook would prefer the table to the chart."""


@paused()
@consistent
def timeline(
    db: Database,
    entity: str,
    corpus: str | None = None,
    *,
    since: str | date | None = None,
    until: str | date | None = None,
    placed_only: bool = False,
    all_events: bool = False,
    stated: bool = False,
    cite: bool = False,
    story: int | str | None = None,
) -> Events:
    """The events in which an entity has a core part, in order. Those that cannot be placed come last, at 0.

    `stated` leaves out the dates and order that `extract` inferred. `cite` adds the columns
    `summary basis document title url sentence`, and `attributed_to` if an event has a source. `story` keeps the
    events of one of `stories`.
    """
    found = db.find_entity(entity, name := db.corpus_name(corpus))
    narrowing = Narrowing.of(
        db, name, story, since=since, until=until, placed_only=placed_only, all_events=all_events, stated=stated
    )
    told = lines.timeline(db, found["uid"], narrowing, restating(db, name, narrowing))
    rows = Events(told, told.columns)
    rows.title = found["name"]
    if cite:
        citing.cite(db, rows)
    return rows


def restating(db: Database, corpus: str, narrowing: Narrowing) -> lines.Restate | None:
    if not narrowing.stated:
        return None
    from graphstore.ordering.stated import restate

    return partial(restate, db, corpus)


@consistent
def storylines(db: Database, /, corpus: str | None = None, **narrowing: Any) -> Rows:
    """The groups of entities that shared events connect.

    Narrow them with `min_events`, `since`, `until`, `keep`, `without`, `communities`, `placed_only`, `stated` and
    `story`, or widen them with `all_events`.
    """
    found = groups(db, name := db.corpus_name(corpus), Narrowing.of(db, name, **narrowing))
    return Rows((group.row() for group in found), ("storyline", "entities", "events", "interacting_events"))


@paused()
@consistent
def storyline(
    db: Database, /, name: str | None = None, corpus: str | None = None, *, cite: bool = False, **narrowing: Any
) -> StoryLine:
    """The events of the StoryLine with this name or entity, in order. It narrows as `storylines` does, and cites
    as `timeline` does. With a `story` and no name, it has all the StoryLines of that story together."""
    corpus = db.corpus_name(corpus)
    narrowed = Narrowing.of(db, corpus, **narrowing)
    if name is None:
        members, title = _of_story(db, corpus, narrowed)
    else:
        group, title = find_storyline(db, name, corpus, narrowed)
        members = list(group.members)
    told = lines.storyline(db, members, narrowed, restating(db, corpus, narrowed))
    rows = StoryLine(told, told.columns)
    rows.title = title
    if cite:
        citing.cite(db, rows)
    return rows


def _of_story(db: Database, corpus: str, narrowing: Narrowing) -> tuple[list[str], str]:
    """The members of a story's StoryLines, and its title."""
    if narrowing.story is None:
        raise GraphstoreError("give the name of a StoryLine or of an entity, or a story")
    if not (members := [uid for group in groups(db, corpus, narrowing) for uid in group.members]):
        raise NotFoundError(f"the story {narrowing.story.title!r} has no StoryLine: no entities share an event")
    return members, narrowing.story.title


def find_storyline(db: Database, name: str, corpus: str, narrowing: Narrowing) -> tuple[Group, str]:
    """The StoryLine with this name or entity, and that name as it is stored."""
    found = groups(db, corpus, narrowing)
    for group in found:
        if fold(name) in (fold(group.name), fold(group.name.replace(" & ", " and "))):
            return group, group.name
    entity = db.find_entity(name, corpus)
    for group in found:
        if entity["uid"] in group.members:
            return group, entity["name"]
    reason = "it shares no event" if narrowing == Narrowing() else "these options leave it no partner"
    raise NotFoundError(f"{entity['name']} is in no StoryLine, since {reason}: `timeline` has its events")
