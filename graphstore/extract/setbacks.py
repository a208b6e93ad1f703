"""Whether an event that a noun names has been stopped or put off: `abandoned its merger`, `the launch was delayed`."""

from __future__ import annotations

from graphstore.extract.modality import is_negated
from graphstore.extract.tense import FUTURE, MODAL, own_tense
from graphstore.extract.words import Word, vocabulary
from graphstore.model import DENIED, PLANNED, POSSIBLE

SCRAPPING = vocabulary("cancel scrap thwart")

# What has either happened or not. A siege or a search that is abandoned did take place.
_UNDERTAKINGS = vocabulary("acquisition buyout launch merger purchase sale takeover visit")
_DROPPING = {*vocabulary("abandon abort block ditch drop halt reject shelve stop terminate veto"), "call off"}
_FAILING = {*vocabulary("collapse fail founder unravel"), "fall apart", "fall through"}
_LEAVING = {("back", "of"), ("pull", "of"), ("walk", "from"), ("withdraw", "from")}
_PUTTING_OFF = {*vocabulary("defer delay postpone reschedule"), "move back", "push back", "put back", "put off"}


def setback(event: Word, above: Word) -> str | None:
    """The factuality that the word `above` gives it."""
    if event.is_verb:
        return None
    while event.dep == "pobj" and above.lower in ("away", "out"):
        above = above.head
    phrase, single = _phrase(above), event.tag == "NN" and event.lemma in _UNDERTAKINGS
    if event.dep in ("dobj", "nsubjpass"):
        if phrase in _PUTTING_OFF:
            return PLANNED if event.tag == "NN" else None
        stopped = above.lemma in SCRAPPING or (single and phrase in _DROPPING)
    elif event.dep == "nsubj":
        stopped = single and phrase in _FAILING
    else:
        stopped = single and (above.lemma, event.head.lower) in _LEAVING
    if not (stopped and above.is_verb):
        return None
    sought = above.has("aux", ("to",)) or own_tense(above) in (FUTURE, MODAL) or is_negated(above)
    return POSSIBLE if sought else DENIED


def is_put_off(verb: Word) -> bool:
    return _phrase(verb) in _PUTTING_OFF


def _phrase(verb: Word) -> str:
    ways = (it for it in verb.children if it.lower in ("apart", "back", "off", "through") and not it.under("pobj"))
    return " ".join([verb.lemma, *(it.lower for it in ways)])
