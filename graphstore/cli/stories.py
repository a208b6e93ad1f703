"""timeline, storylines and storyline."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from graphstore.cli.common import corpus_option, main, prints_rows, stacked, store

if TYPE_CHECKING:
    from graphstore.api.stories import Events
    from graphstore.rows import Rows

event_options: Callable[[Any], Any] = stacked(
    click.option("--since", metavar="DATE", help="Only events that may fall in or after this year, month or day."),
    click.option("--until", metavar="DATE", help="Only events that may fall in or before it."),
    click.option("--placed-only", is_flag=True, help="Leave out the events at position 0."),
    click.option("--all-events", is_flag=True, help="Keep uncertain, counterfactual, grammatical and such events."),
    click.option("--stated", is_flag=True, help="Leave out the dates and order that `extract` only inferred."),
    click.option("--story", metavar="STORY", help="Only the events of one of `stories`: its number, title or article."),
)
cite_option = click.option("--cite", is_flag=True, help="Add each event's summary, document, address and sentence.")
narrowing_options: Callable[[Any], Any] = stacked(
    click.option(
        "--min-events",
        type=click.IntRange(1),
        default=1,
        metavar="N",
        help="Shared events needed to join two entities.",
    ),
    click.option("--keep", metavar="ENTITY", multiple=True, help="Only these entities. Repeat it for each."),
    click.option("--without", metavar="ENTITY", multiple=True, help="Leave out an entity, such as a hub."),
    click.option("--communities", is_flag=True, help="Split StoryLines into closely knit groups."),
    event_options,
)
_FIRST = ("position", "anchor", "basis", "factuality")  # of a table's columns


def _shown(rows: Events) -> Rows | None:
    """A terminal gets a chart in text. A table has no room for bounds, uids and empty columns."""
    from graphstore.rows import Rows

    meta = click.get_current_context().meta
    if not meta["to_table"]:
        return rows
    if "summary" in rows.columns:
        shown = (*_FIRST, "summary", "attributed_to", "document", "title", "url", "sentence", "uid")
        return Rows(rows, [name for name in shown if name == "position" or any(row.get(name) for row in rows)])
    if rows and not meta["format_given"] and sys.stdout.isatty():
        click.echo(rows.chart().text(shutil.get_terminal_size().columns).rstrip("\n"))
        return None
    empty = (name for name in ("mentions", "sentences") if not any(row[name] for row in rows))
    hidden = {"earliest", "latest", "uid", *empty}
    order = sorted(rows.columns, key=lambda name: name not in _FIRST)
    return Rows(rows, [name for name in order if name not in hidden])


@main.command()
@click.argument("entity")
@corpus_option
@event_options
@cite_option
@prints_rows
def timeline(entity: str, **options: Any) -> Rows | None:
    """Show an entity's events in order.

    ENTITY is a name or an alias, in any letter case. Events that cannot be placed come last, at position 0.
    A terminal gets a chart in text, unless --format is given.

    \b
    graphstore timeline "Roald Amundsen" --since 1910
    """
    return _shown(store().timeline(entity, **options))


@main.command()
@corpus_option
@narrowing_options
@prints_rows
def storylines(**options: Any) -> Rows:
    """List the groups of entities that shared events connect.

    \b
    graphstore storylines --min-events 2 --without "Roald Amundsen"
    """
    return store().storylines(**options)


@main.command()
@click.argument("name", metavar="[NAME_OR_ENTITY]", required=False)
@corpus_option
@click.option("--chart", type=click.Path(dir_okay=False), metavar="FILE.svg", help="Draw it in this file too.")
@narrowing_options
@cite_option
@prints_rows
def storyline(name: str | None, chart: str | None, **options: Any) -> Rows | None:
    """Show a StoryLine's events in order.

    With --story the name may be left out, for all the StoryLines of that story together.
    A terminal gets a chart in text, with each event's participants and sentence, unless --format is given.

    \b
    graphstore storyline amundsen --chart amundsen.svg
    """
    if name is None and options["story"] is None:
        raise click.UsageError("Missing argument 'NAME_OR_ENTITY': give it, or --story.")
    rows = store().storyline(name, **options)
    if chart:
        rows.chart().save(chart)
    return _shown(rows)
