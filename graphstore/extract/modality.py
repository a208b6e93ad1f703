"""What a clause's own words say of its event: a negation, a condition, a hedge or a modal verb."""

from __future__ import annotations

from typing import NamedTuple

from graphstore.extract import lexicon
from graphstore.extract.clauses import agents_of, is_quoted
from graphstore.extract.tense import (
    FUTURE,
    MODAL,
    PAST,
    PLUPERFECT,
    PRESENT,
    auxiliaries,
    own_tense,
)
from graphstore.extract.words import SUBJECTS, Word, vocabulary
from graphstore.model import ALLEGED, CONDITIONAL, DENIED, PLANNED, POSSIBLE

HEDGES = dict.fromkeys(vocabulary("allegedly alleged ostensibly purported purportedly reportedly reputedly"), ALLEGED)
HEDGES |= dict.fromkeys(vocabulary("apparently rumored rumoured supposed supposedly suspected unconfirmed"), ALLEGED)
HEDGES |= dict.fromkeys(vocabulary("conceivably likely maybe perhaps possible possibly potential"), POSSIBLE)
HEDGES |= dict.fromkeys(vocabulary("presumably probably seemingly"), POSSIBLE)
HEDGES |= dict.fromkeys(
    vocabulary("forthcoming future imminent impending planned proposed scheduled upcoming"), PLANNED
)
HEDGES |= dict.fromkeys(vocabulary("almost falsely nearly neither never"), DENIED)
CONDITIONS = ("if", "unless", "provided", "providing", "assuming", "lest")
_SUPPOSING = (("in", "event"), ("on", "condition"))
_OCCASIONS = ("circumstance", "point", "stage", "time")  # at no time
_SHOWING = vocabulary("describe detail explain highlight illustrate recall reveal see show tell")
_NOBODY = ("nobody", "none", "nothing", "neither")


class Status(NamedTuple):
    """`factuality` is None for what is asserted. `source` heads the name of whoever says so."""

    factuality: str | None = None
    source: Word | None = None


def modality(word: Word) -> str | None:
    """What the word's own clause or phrase says."""
    form = own_tense(word)
    if is_condition(word) or (form not in (PAST, PLUPERFECT, None) and _has_condition(word)):
        return CONDITIONAL
    instead = word.has("mark", ("than",)) or (word.dep == "pcomp" and word.head.has("advmod", ("instead", "rather")))
    if is_negated(word) or (instead and form is None) or (word.dep == "conj" and word.head.has("cc", ("than",))):
        return DENIED
    shared = [it for it in word.head.under("advmod") if HEDGES.get(it.lower) == ALLEGED and _goes_on(word)]
    for modifier in word.under("advmod", "amod", "preconj") + shared:
        hedge = HEDGES.get(modifier.lower)
        if hedge and (hedge != DENIED or (word.is_verb and modifier.index < word.index)):
            return None if modifier.lower == "falsely" else hedge
    asked = form in (PRESENT, FUTURE) and word.dep in ("ccomp", "pcomp") and word.has("advmod", ("how", "when"))
    asked &= word.head.lemma not in _SHOWING
    asked |= word.has("mark", ("whether",)) or (word.dep == "ROOT" and word.has("punct", ("?",)))
    seeming = word.head.lemma in ("appear", "look", "seem", "sound")
    seeming = seeming and [mark.lower for mark in word.under("mark")] in (["like"], ["as", "though"])
    if asked or seeming or word.has("det", ("any",)):
        return POSSIBLE
    if form == MODAL:
        would = any(each.lower in ("would", "'d") for each in auxiliaries(word))
        reported = speaker_of(word, reporting=True) and not is_quoted(word)
        return (PLANNED if reported else CONDITIONAL) if would else POSSIBLE
    if word.tag in ("VB", "VBP") and word.dep in ("ROOT", "ccomp") and not word.under(*SUBJECTS, "aux", "expl"):
        return POSSIBLE  # an order
    if word.parent is None and form is None and word.has("aux", ("to",)):  # a headline's future
        return PLANNED
    if form == PRESENT and word.has("advmod", ("when",)) and word.clause and own_tense(word.clause) == FUTURE:
        return PLANNED
    if form == PRESENT and word.has("mark", ("before", "once", "until")):
        return POSSIBLE
    if word.has("mark", ("until",)) and word.head.has("aux", ("would",)) and speaker_of(word.head, reporting=True):
        return POSSIBLE
    return PLANNED if form == FUTURE else None


def is_negated(word: Word) -> bool:
    if not word.is_verb:
        return word.has("det", ("no", "neither")) or bool(word.under("neg"))
    shared = auxiliaries(word)
    negated = word.under("neg") or (shared and shared[0].head.under("neg")) or word.has("cc", ("nor",))
    negated = negated or (word.dep == "conj" and word.head.has("cc", ("nor",)))
    negated = negated or (_goes_on(word) and word.head.has("cc", ("or",)) and word.head.under("neg"))
    if any(adverb.lower in ("only", "just") for adverb in word.under("advmod", "preconj")) or word.objects_of("until"):
        return False
    parties = word.under(*SUBJECTS, "dobj") + [it for it in word.objects_of("at", "under") if it.lemma in _OCCASIONS]
    nobody = any(each.lower in _NOBODY or (each.dep in SUBJECTS and each.under("neg")) for each in parties)
    nobody |= any(each.has("det", ("no", "neither")) or each.has("preconj", ("neither",)) for each in parties)
    return bool(negated) or nobody


def _goes_on(verb: Word) -> bool:
    return verb.dep == "conj" and not verb.under(*SUBJECTS, "aux", "auxpass") and not verb.head.has("cc", ("but",))


def is_condition(verb: Word) -> bool:
    governed = verb.head.lower in CONDITIONS and not verb.head.under(*SUBJECTS)  # but not: it has provided
    if governed or any(each.lower in CONDITIONS for each in verb.under("mark")):
        return True
    if (verb.head.head.lower, verb.head.lower) in _SUPPOSING and any(it.lower == "that" for it in verb.children):
        return True
    openers = verb.under("mark", "prep") if verb.dep == "advcl" else verb.under("mark")
    cases = (noun for word in openers for noun in word.children if noun.lower == "case" and not noun.children)
    if any(noun.index < verb.index for noun in cases):
        return True
    helpers, subject = verb.under("aux"), verb.under(*SUBJECTS)
    if verb.dep != "advcl":
        return False
    inverted = helpers and subject and helpers[0].index < subject[0].index
    inverted = inverted and helpers[0].lower in ("should", "had", "were")
    return bool(inverted) or (verb.head.lower == "long" and verb.has("mark", ("as",)))


def _has_condition(verb: Word) -> bool:
    clauses = verb.under("advcl", "prep")
    clauses += [each for word in verb.under("advmod", "dobj") for each in word.under("advcl")]
    even = ("even",)
    return any(
        (is_condition(each) or each.lower in CONDITIONS or each.lower == "subject") and not each.has("advmod", even)
        for each in clauses
    ) or any(noun.lemma == "condition" and noun.under("acl") for noun in verb.objects_of("on"))


def speaker_of(word: Word, reporting: bool = False) -> Word | None:
    """Whoever is reported as saying the clause. With `reporting`, the verb will do where its subject is unknown."""
    while word.dep == "conj":
        word = word.head
    if word.dep != "ccomp" or word.head.lemma not in lexicon.SPEECH:
        return None
    return agent_of(word.head) or (word.head if reporting else None)


def agent_of(word: Word) -> Word | None:
    if not word.is_verb:
        return next(iter(word.under("poss") or word.objects_of("by", "from")), None)
    return next(iter(agents_of(word)), None)
