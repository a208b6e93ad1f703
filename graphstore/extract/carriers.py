"""The word whose date a noun, infinitive or participle shares, having no tense of its own."""

from __future__ import annotations

from collections.abc import Mapping

from graphstore.extract import lexicon
from graphstore.extract.anchors import Dating
from graphstore.extract.cues import Cues
from graphstore.extract.governors import is_outcome
from graphstore.extract.tense import FUTURE, MODAL, PROSPECTIVE, own_tense
from graphstore.extract.words import Word, vocabulary

_RECALLING = vocabulary("acknowledge admit confess describe recall regret remember report")
# What these take as their object happened at another time.
_AFTERWARDS = vocabulary(
    "blame cite commemorate condemn criticise criticize defend denounce follow investigate lift mourn praise precede "
    "reject suspend welcome"
)
_STANDING = vocabulary("ban blockade conflict crisis dispute embargo occupation recession sanction tariff war")
_OBTAINING = vocabulary("book clinch receive record secure slap strike")


def carrier(word: Word, cues: Cues, stated: Mapping[Word, Dating | None], lead: bool) -> Word | None:
    """`stated` has the words whose clauses say when, and `lead` is whether this is the first sentence."""
    above = word.head
    if word.parent is None:
        return None
    if is_outcome(word):
        return word.clause
    if word.lemma == "statement" and word.dep == "nsubj" and above.lemma in lexicon.SPEECH:
        return above
    if word.dep in ("pcomp", "pobj"):
        return above.head if _is_joined(word, cues, bool(stated.get(above.head))) else None
    if word.dep == "conj":
        return above
    if word.dep == "compound" and above.head.lower == "for":  # filed for bankruptcy protection
        return above.head.head
    if not above.is_verb:
        restates = word.dep in ("appos", "npadvmod") and word.lemma in (*lexicon.CHANGES, "close", "closing")
        return word.clause if restates or (lead and (word.tag == "VBG" or word.dep == "appos")) else None
    if word.is_verb:
        return above if _is_at_once(word, cues, lead or above in stated) else None
    carried = above.lemma in lexicon.LIGHT | lexicon.CARRIERS | lexicon.ASPECTUAL | lexicon.GRAMMATICAL - {"be"}
    carried |= above.lemma in _OBTAINING and word.dep in ("dobj", "nsubjpass")
    apart = above.lemma in _AFTERWARDS or above.lemma in PROSPECTIVE or word.lemma in _STANDING
    # What the clause predicates, or brings in as new, is of its time. What it takes as known may be of any.
    new = word.dep in ("acomp", "advmod", "attr", "dobj", "oprd", "prep", "prt") and not word.under("poss")
    carried |= new and not apart and not word.has("det", ("the", "this", "that", "these", "those"))
    return above if carried or (not apart and (lead or above in stated or cues.is_move(above))) else None


def _is_joined(word: Word, cues: Cues, dated: bool) -> bool:
    """Whether its preposition puts it at the time of the verb above, which may be `dated`."""
    preposition, verb = word.head.lower, word.head.head
    if word.lemma in lexicon.CHANGES and preposition in ("to", "with", "for") and cues.is_move(verb):
        return True
    if not word.is_verb:
        apart = word.lemma in _STANDING or (preposition, verb.lemma) == ("on", "blame")
        filed = preposition == "for" and verb.lemma in ("apply", "file")
        return verb.is_verb and not apart and (filed or preposition in ("during", "at", "in", "on"))
    over = preposition == "after" and own_tense(verb) not in (FUTURE, MODAL)
    soon = word.head.has("advmod", ("immediately", "just", "shortly"))
    close = preposition == "before" or (over and (dated or soon or cues.is_move(verb)))
    return verb.is_verb and (close or preposition in ("as", "by", "while", "in", "with"))


def _is_at_once(verb: Word, cues: Cues, news: bool) -> bool:
    above = verb.head
    caused = verb.objects_of("by") and cues.is_move(above)
    if verb.tag == "VBN" and verb.dep == "advcl" and not caused:  # as expected, born in Oslo
        return False
    if verb.tag == "VBG" and above.lemma in _RECALLING:
        return False
    ahead = above.lemma in PROSPECTIVE or above.lemma in lexicon.UNREALISED or above.lemma == "be"
    return not (ahead and verb.has("aux", ("to",))) or (above.lemma in lexicon.DECIDING and news)
