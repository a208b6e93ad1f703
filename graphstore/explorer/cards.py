"""An event as a list shows it: who did what to whom, when, and the sentence that says so."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from graphstore.charts.steps import UNDATED, when
from graphstore.charts.words import untokenised
from graphstore.explorer.search import Search
from graphstore.explorer.visit import Visit
from graphstore.model import DOUBTED, UNKNOWN_ANCHOR
from graphstore.rows import Row, Rows
from graphstore.stories.citing import likeness, summary

ROLES = {"ARG0": "agent", "ARG1": "patient", "ARGM-LOC": "place"}
COLUMNS = (
    *("anchor", "event", "participants", "earliest", "latest", "uid"),
    *("summary", "basis", "document", "title", "url", "sentence"),
)


class Part(NamedTuple):
    entity: str
    role: str | None
    core: bool

    @property
    def role_word(self) -> str | None:
        """The role in plain words. What PropBank's other roles mean depends on the verb, so they have none."""
        if self.role == "ARG2" and self.core:
            return "recipient"
        return ROLES.get(self.role or "") or (self.role.lower() if self.role and self.role[:3] != "ARG" else None)


class Citation(NamedTuple):
    document: str
    title: str
    date: str | None
    url: str | None
    words: str
    sentence: str | None

    @property
    def is_title(self) -> bool:
        return untokenised(self.sentence or "") == untokenised(self.title or "")

    def parts(self, search: Search | None = None) -> list[tuple[str, str]]:
        """The sentence in pieces, each with what it is: `found` by the search, the event's `word`, or nothing."""
        sentence, word = untokenised(self.sentence or ""), untokenised(self.words)
        pieces: list[tuple[str, str]] = []
        for text, found in search.parts(sentence) if search else [(sentence, False)]:
            own = None if found or not word else re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text)
            if own:
                pieces += [(text[: own.start()], ""), (own[0], "word"), (text[own.end() :], "")]
                word = ""
            else:
                pieces.append((text, "found" * found))
        return pieces


def _by_role(part: list[Any]) -> tuple[str, int, str]:
    index, name, role, _ = part
    return role or "", index or 0, name


class Card:
    def __init__(self, row: Row, search: Search | None = None, document: str | None = None) -> None:
        """The citation on show is one that the search finds, or one from this document."""
        self.row, self.search, self._document = row, search, document
        self.uid: str = row["uid"]
        self.word: str = row["event"]
        self.when = when(row | {"anchor": row["anchor"] or UNKNOWN_ANCHOR})
        self.parts = list(dict.fromkeys(Part(*part[1:]) for part in sorted(row["parts"], key=_by_role)))
        self.others: dict[str, list[str]] = {}  # names by role
        for part in self.parts:
            self.others.setdefault(part.role_word or "also", []).append(part.entity)
        self.agents = self.others.pop("agent", [])
        self.patients = self.others.pop("patient", []) or ([] if self.agents else self.others.pop("also", []))
        told = sorted(row["mentions"], key=lambda mention: (mention[0] or 0, mention[1] or 0))
        self.mentions: dict[Citation, list[str]] = {}  # their uids
        for _, _, own, *cited in told:
            self.mentions.setdefault(Citation(*cited), []).append(own)
        self.citations = list(self.mentions)

    @property
    def basis(self) -> str | None:
        return self.row["basis"] if self.when != UNDATED else None

    @property
    def doubts(self) -> list[str]:
        """Why it may not be a plain fact, and who says so."""
        doubted = self.row["factuality"] in DOUBTED and self.row["factuality"]
        reason, source = doubted or self.row["excluded"], self.row["attributed_to"]
        return [f"{reason}, according to {source}" if source else str(reason)] if reason else []

    @property
    def headline(self) -> str:
        parties = [(part.role or "", part.entity) for part in self.parts if part.core]
        return str(self.row["summary"] or summary(self.word, parties))

    def summarised(self) -> tuple[list[tuple[str, str]], dict[str, list[str]]]:
        """The summary in pieces, each an `entity`, the event's `word` or nothing; and by role, whom it leaves out."""
        kinds = {self.word: "word"} | {part.entity: "entity" for part in self.parts}
        known = "|".join(map(re.escape, sorted(filter(None, kinds), key=len, reverse=True)))
        pieces = re.split(rf"(?<!\w)({known})(?!\w)", self.row["summary"]) if known else [self.row["summary"]]
        marked = [(text, kinds[text] if place % 2 else "") for place, text in enumerate(pieces)]
        if self.word not in pieces[1::2]:
            marked += [(" · ", ""), (self.word, "word")]
        rest: dict[str, list[str]] = {}
        for part in self.parts:
            if part.entity not in pieces[1::2]:
                rest.setdefault(part.role_word or "also", []).append(part.entity)
        return marked, rest

    def shares_sentence(self, other: Card | None) -> bool:
        mine, theirs = self.citation, other and other.citation
        if not (mine and theirs and mine.sentence and mine.sentence != mine.words):
            return False
        return (mine.document, mine.sentence) == (theirs.document, theirs.sentence) and mine.words != theirs.words

    @property
    def participants(self) -> list[str]:
        return sorted({part.entity for part in self.parts if part.core})

    @cached_property
    def citation(self) -> Citation | None:
        def fit(citation: Citation) -> tuple[int, ...]:
            found = bool(self.search and self.search.matches(citation.sentence or ""))
            prose = bool(citation.sentence), not citation.is_title
            return found, citation.document == self._document, *prose, likeness(self.row["summary"], citation.sentence)

        return max(self.citations, key=fit) if self.citations[1:] else next(iter(self.citations), None)

    def flat(self) -> Row:
        cited = self.citation._asdict() if self.citation else {}
        known = self.row | cited | {"participants": self.participants, "summary": self.headline, "basis": self.basis}
        return {name: known.get(name) for name in COLUMNS}


def cards(visit: Visit, uids: Iterable[str], search: Search | None = None, document: str | None = None) -> list[Card]:
    """The events with these uids, in this order."""
    wanted = list(dict.fromkeys(uids))
    rows = {row["uid"]: row for row in visit.ask("cards", events=wanted)} if wanted else {}
    return [Card(rows[uid], search, document) for uid in wanted if uid in rows]


def flat(found: Sequence[Card]) -> Rows:
    return Rows((card.flat() for card in found), COLUMNS)
