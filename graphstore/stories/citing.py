"""The columns with which an event can be quoted."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from graphstore.model import UNKNOWN_ANCHOR
from graphstore.rows import Rows
from graphstore.store import Database
from graphstore.text import listed

COLUMNS = ("summary", "basis", "document", "title", "url", "sentence")
_WORD = re.compile(r"\w+")


def summary(name: str, parties: Sequence[tuple[str, str]]) -> str:
    """A line that can stand alone, from an event's word and each role with its entity's name.

    >>> summary("bought", [("ARG1", "Halden"), ("ARG0", "Norvik")]), summary("met", [("", "Ida"), ("", "Tor")])
    ('Norvik bought Halden', 'met: Ida and Tor')
    """

    def named(*roles: str, but: bool = False) -> str:
        return listed(dict.fromkeys(entity for role, entity in parties if (role in roles) != but), 6)

    if not (agents := named("ARG0")):
        return ": ".join(filter(None, [name, named(but=True)]))
    others = named("ARG0", "ARG1", but=True)
    return " ".join(filter(None, [agents, name, named("ARG1"), others and f"(with {others})"]))


def likeness(summary: object, sentence: str | None) -> int:
    """How many of a summary's words a sentence has."""
    return len(set(_WORD.findall(str(summary))).intersection(_WORD.findall(sentence))) if summary and sentence else 0


def cite(db: Database, rows: Rows) -> None:
    """Add the `COLUMNS` to the rows of a TimeLine or StoryLine, and `attributed_to` if an event has a source.

    An event is cited by the sentence that its summary is from, or else where it is first told.
    """
    found = {each["uid"]: each for each in db.run("stories/cited", events=sorted(set(rows.column("uid"))))}
    for row in rows:
        event = found[row["uid"]]
        told = _telling(event["mentions"], event["summary"])
        dated = row["anchor"] != UNKNOWN_ANCHOR or row["earliest"] or row["latest"]
        row |= {
            "summary": event["summary"] or summary(row["event"], [each[1:] for each in sorted(event["parties"])]),
            "basis": event["basis"] if dated else None,
            "document": told[3],
            "title": told[4] or None,
            "url": event["url"] or told[5],
            "sentence": told[6],
        }
    rows.columns = [*(name for name in rows.columns if name not in COLUMNS), *COLUMNS]
    if any(each["attributed_to"] for each in found.values()):
        rows.columns.append("attributed_to")
        for row in rows:
            row["attributed_to"] = found[row["uid"]]["attributed_to"]


def _telling(mentions: list[list[Any]], summary: object) -> list[Any]:
    if len(mentions) < 2:
        return mentions[0] if mentions else [None] * 7
    return min(mentions, key=lambda each: (not each[6], -likeness(summary, each[6]), each[:4]))
