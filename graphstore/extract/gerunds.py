"""Whether a verb in -ing takes place, by the word that brings it in: `discussed selling`, `put off selling`."""

from __future__ import annotations

from graphstore.extract.modality import is_negated
from graphstore.extract.tense import PRESENT, tense
from graphstore.extract.words import Word, vocabulary
from graphstore.model import DENIED, POSSIBLE

_WEIGHING = dict.fromkeys(
    ("object", "to"),
    vocabulary("contemplate debate discuss envisage explore favor favour mull oppose risk study weigh"),
)
_WEIGHING["to"] |= vocabulary("averse open opposed")
_WEIGHING |= {"at": vocabulary("hint look"), "into": vocabulary("look"), "with": vocabulary("flirt toy")}
_SHUNNING = {
    "at": vocabulary("balk baulk"),
    "from": vocabulary("abstain desist deter discourage dissuade far forbid keep restrain shrink shy"),
    "near": vocabulary("be come"),
}
_FORGOING = {*vocabulary("abandon defer delay miss postpone resist"), "hold off", "put off", "rule out"}


def gerund_doubt(gerund: Word, above: Word, link: str) -> str | None:
    if above.lemma in _WEIGHING.get(link, ()):
        return POSSIBLE
    if gerund.dep != "pcomp":
        phrase = " ".join(word.lemma for word in (above, *above.under("prt")))
        return (POSSIBLE if is_negated(above) else DENIED) if phrase in _FORGOING and link in ("object", "to") else None
    if link == "to" and above.lemma in ("close", "near"):
        return POSSIBLE if tense(above) == PRESENT else DENIED
    away = (link, above.lower) == ("from", "away") and above.head.lemma in ("back", "shy")
    return DENIED if away or above.lemma in _SHUNNING.get(link, ()) else None
