"""Whether a verb in -ing takes place, by the word that brings it in: `admitted selling`, `put off selling`."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.clauses import is_passive
from graphstore.extract.modality import DENIED, POSSIBLE, is_negated
from graphstore.extract.tense import PRESENT, tense
from graphstore.extract.words import Word, vocabulary

_AFFIRMING = lexicon.ASPECTUAL | lexicon.SPEECH | lexicon.UNACCUSATIVE
_AFFIRMING |= vocabulary(
    "acknowledge admit apologise apologize appreciate arrive be celebrate commence complete confess defend describe "
    "enjoy gather hate have help include involve justify leave lie like live love march mean mention oversee "
    "prioritise prioritize quit recall recount regret remain remember resign resume retire return run sit spend stand "
    "stay survive turn walk win wind witness work"
)
_FORGOING = vocabulary("abandon defer delay escape hold miss postpone put resist rule shun skip")
_WEIGHING = {
    "at": vocabulary("hint look"),
    "into": vocabulary("look"),
    "to": vocabulary("averse close near open oppose opposed"),
    "with": vocabulary("flirt toy"),
}
_SHUNNING = {
    "at": vocabulary("balk baulk"),
    "from": vocabulary("abstain away back desist deter discourage dissuade far forbid keep restrain shrink shy"),
    "near": vocabulary("be come"),
}


def gerund_doubt(gerund: Word, above: Word, link: str) -> str | None:
    """Straight after a verb, it is a fact only if that verb is known to say so."""
    if gerund.dep == "pcomp":
        if above.lemma in _WEIGHING.get(link, ()):
            return DENIED if above.lemma in ("close", "near") and tense(above) != PRESENT else POSSIBLE
        return DENIED if above.lemma in _SHUNNING.get(link, ()) else None
    straight = gerund.index - above.index <= 1 + len(above.under("prt")) + len(gerund.under("advmod")[:1])
    if not (link in ("object", "to") and above.is_verb and straight) or gerund.under("aux", "nsubj"):
        return None
    if above.lemma in _AFFIRMING or is_passive(above):
        return None
    if above.lemma in _FORGOING:
        return POSSIBLE if is_negated(above) else DENIED
    return None if gerund.lemma in lexicon.VOICING else POSSIBLE  # signed off thanking them
