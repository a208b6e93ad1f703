"""The named queries, which are the files at the top of cypher/."""

from __future__ import annotations

import logging
import re
from collections.abc import Mapping
from datetime import date
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from graphstore.errors import GraphstoreError, NotFoundError
from graphstore.model import DOUBTED, INFERRED
from graphstore.queries.arguments import entity_key, event_corpus, event_uid, row_limit
from graphstore.rows import Rows
from graphstore.store import Database, consistent
from graphstore.store.statements import FOLDER, statement
from graphstore.stories import Narrowing

log = logging.getLogger(__name__)

ENTITIES = ("entity", "other")
DEFAULTS = {"corpus": None, "since": None, "until": None, "limit": 100}
WORKED_OUT = ("since_day", "until_day", "near")  # no user gives these; the days are for the years before 1
LOOP = re.compile(r"// Repeat (\d+) times.*?\n(.*?)// End of the block.\n", re.DOTALL)


class Named(NamedTuple):
    name: str
    title: str
    parameters: list[str]
    text: str  # the whole file with its loop written out, to paste into Neo4j Browser

    @property
    def cypher(self) -> str:
        return self.text.split("\n", 2)[2].rstrip(";\n")

    @property
    def required(self) -> list[str]:
        """The parameters that have no default, and no `null` for their example."""
        return [name for name in self.parameters if name not in DEFAULTS and f" {name}: null" not in self.text]

    @property
    def usage(self) -> str:
        return " ".join(name if name in self.required else f"[{name}]" for name in self.parameters if name != "corpus")


@cache
def catalogue() -> dict[str, Named]:
    found = {}
    for path in sorted(FOLDER.glob("*.cypher")):
        text = LOOP.sub(lambda loop: "\n".join([loop[2]] * int(loop[1])), path.read_text(encoding="utf-8"))
        title, examples, _ = text.split("\n", 2)
        parameters = [name for name in re.findall(r"(\w+): ", examples) if name not in WORKED_OUT]
        found[path.stem] = Named(path.stem, title.removeprefix("// "), parameters, text)
    return found


def is_name(text: str) -> bool:
    """Whether this is one word, which no Cypher is."""
    return bool(re.fullmatch(r"\s*[\w-]{1,100}\s*", text))


def named(name: str) -> Named:
    name = name.strip().lower().replace("_", "-")
    if name in catalogue():
        return catalogue()[name]
    near = get_close_matches(name, catalogue(), 1)
    hint = f"did you mean {near[0]!r}?" if near else "`graphstore query --list` has their names"
    raise NotFoundError(f"there is no query named {name!r}: {hint}")


@consistent
def run(db: Database, query: Named, given: Mapping[str, Any], timeout: float | None) -> Rows:
    """Run a named query with its parameters as a user writes them."""
    values = _values(db, query, {name: value for name, value in given.items() if value is not None})
    limit = values.get("limit")
    cypher, values = db.adapted(query.cypher), values | {"near": None} | ({"limit": limit + 1} if limit else {})
    if "://" not in db.engine.name:
        if (FOLDER / "embedded" / f"{query.name}.cypher").exists():
            cypher = statement(f"embedded/{query.name}")
        if "$near" in cypher:
            values["near"] = _nearest(db, query.name, values)
    rows = db.engine.query(cypher, values, False, timeout)
    if limit and len(rows) > limit:
        log.warning("These are the first %s rows: raise the parameter `limit` for more", f"{limit:,}")
        rows.pop()
    for column, marks in (("basis", [INFERRED]), ("factuality", DOUBTED)):  # these are there to mark what is no fact
        if column in rows.columns and not any(value in marks for value in rows.column(column)):
            rows.columns.remove(column)
            for row in rows:
                del row[column]
    if "earliest" in rows.columns:
        _spell_days_bc(rows)
    if not rows:
        log.info("Nothing found. %s looks for: %s", query.name, query.title)
    return rows


def _spell_days_bc(rows: Rows) -> None:
    """No date holds a day before the year 1, so the queries give its number."""
    from graphstore.temporal import timex

    for row in rows:
        row |= {end: timex.day_bc(row[end]) for end in ("earliest", "latest") if isinstance(row[end], int)}


def _nearest(db: Database, name: str, values: dict[str, Any]) -> list[str]:
    """The embedded engine finds the first few of many only if all it compares with is given, and LIMIT is a literal."""
    cypher = statement(f"embedded/near/{name}").replace("$limit", str(values["limit"]))
    event = db.run("catalogue/event", event=values["event"])[0] if "event" in values else {}
    return db.engine.rows(cypher, values | event).column("uid")


def _values(db: Database, query: Named, given: dict[str, Any]) -> dict[str, Any]:
    if unknown := sorted(given.keys() - {"corpus", *query.parameters}):
        raise GraphstoreError(f"{query.name} has no parameter {unknown[0]!r}: it takes {query.usage}")
    values: dict[str, Any] = {name: given.get(name, DEFAULTS.get(name)) for name in query.parameters}
    for name in dict.fromkeys([*query.required, *(given.keys() - DEFAULTS.keys())]):
        if values[name] is None or not str(values[name]).strip():
            raise GraphstoreError(f"{query.name} needs a value for {name!r}: it takes {query.usage}")
        values[name] = str(values[name]).strip()
    if "limit" in values:
        values["limit"] = row_limit(values["limit"])
    if "since" in values:
        window = Narrowing(since=values["since"], until=values["until"]).parameters()
        values |= {"since": window["since"] or date.min, "until": window["until"] or date.max}
        values |= {name: window[name] for name in ("since_day", "until_day")}

    corpus = given.get("corpus")
    if "event" in values:
        if not (own := event_corpus(db, values["event"])):
            own = db.corpus_name(corpus)
            values["event"] = event_uid(db, own, values["event"])
        elif corpus not in (None, own):
            raise GraphstoreError(f"{values['event']} is in corpus {own}, not in {corpus}")
        values["corpus"] = own
    elif "corpus" in values or corpus is not None:
        values["corpus"] = corpus = db.corpus_name(corpus)
    values |= {name: entity_key(db, corpus, values[name]) for name in ENTITIES if values.get(name)}
    if "other" in values and values["other"] == values["entity"]:
        raise GraphstoreError(f"{query.name} needs two entities, and {given['other']!r} is the first one again")
    return values
