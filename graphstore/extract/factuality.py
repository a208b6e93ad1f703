"""Whether the text asserts an event, and if it does not, who says what of it."""

from __future__ import annotations

from itertools import pairwise, takewhile

from graphstore.extract import lexicon
from graphstore.extract.charges import is_charge
from graphstore.extract.clauses import holder_of
from graphstore.extract.governors import CHARGING, CLAIMING, CLAIMS, EVIDENCE, UNTRUE, claimed, governed, is_accuser
from graphstore.extract.modality import HEDGES, Status, agent_of, is_negated, modality, speaker_of
from graphstore.extract.setbacks import setback
from graphstore.extract.tense import (
    FUTURE,
    MODAL,
    own_tense,
    tense,
)
from graphstore.extract.words import SUBJECTS, Sentence, Word, vocabulary
from graphstore.model import ALLEGED, CONDITIONAL, DENIED, PLANNED, POSSIBLE

EXCLUSIONS = {DENIED: "counterfactual", ALLEGED: "uncertain", CONDITIONAL: "uncertain", POSSIBLE: "uncertain"}

_STAGING = lexicon.LIGHT | lexicon.CARRIERS | vocabulary("come delay deliver follow happen occur postpone")
_PROVISOS = (("provided", "that"), ("subject", "to"))
_CONTENTS = CLAIMS | EVIDENCE | UNTRUE  # the nouns whose `that` clause says what they hold


def status(event: Word, sentence: Sentence) -> Status:
    """The first doubt on the way up from the event through the clauses that it completes."""
    found = _by_parse(event)
    if found.factuality is None and is_charge(event, found.source):
        return Status(ALLEGED, found.source)
    return found if found.factuality in EXCLUSIONS else _by_order(event, sentence) or found


def _by_order(event: Word, sentence: Sentence) -> Status | None:
    """The cues that hold by their place in the sentence, where the parse has gone wrong."""
    lead = sentence[: event.index]
    opens = sentence[0].lower in ("if", "unless", "should") or (sentence[0].lower == "had" and sentence[0].dep == "aux")
    opens |= [word.lower for word in sentence[:4]] == ["in", "the", "event", "that"]
    if (opens and not any(word.text == "," for word in lead)) or _has_proviso(event, sentence):
        return Status(CONDITIONAL)
    if sentence[-1].text == "?" and [each.dep for each in event.under("aux", "nsubj")][:2] == ["aux", "nsubj"]:
        return Status(POSSIBLE)
    if event.is_verb and any(a.lower == "allege" and not a.is_verb and b.lower == "that" for a, b in pairwise(lead)):
        return Status(ALLEGED)
    if event.is_verb and not own_tense(event) and (event.quoted or event.lemma not in lexicon.VOICING):
        charge = next((word for word in reversed(lead) if own_tense(word) and word.lemma in CHARGING["of"]), None)
        if charge and not any(word.dep in ("ROOT", "conj") and own_tense(word) for word in lead[charge.index + 1 :]):
            return claimed(charge)  # accused them of lying, using it to cheat
    doubts = [word for word in sentence if word.is_verb and (word.lemma in CLAIMING or word.lemma == "deny")]
    for verb in doubts if event.is_verb else ():
        introduces = verb.index < event.index and verb.head is event and event.has("mark", ("that",))
        commas = [word.index for word in sentence[event.index : verb.index] if word.text == ","]
        closes = event.parent is None and commas and verb.index == len(sentence) - 2 and verb.index - commas[-1] < 5
        if introduces or (closes and verb.tag in ("VBZ", "VBD", "VBP") and verb.dep not in ("relcl", "advcl", "conj")):
            return Status(DENIED if verb.lemma == "deny" else ALLEGED, agent_of(verb))
    return None


def _has_proviso(verb: Word, sentence: Sentence) -> bool:
    """`will buy it, subject to approval`, `will hire him provided that he passes`"""
    if own_tense(verb) != FUTURE:
        return False
    rest = takewhile(lambda word: word.lower == "provided" or not own_tense(word), sentence[verb.index + 1 :])
    return any((a.lower, b.lower) in _PROVISOS and a.dep != "acomp" for a, b in pairwise(rest))


def _by_parse(event: Word) -> Status:
    word, planned, source = event, False, None
    for _ in range(20):
        own = modality(word)
        if own == PLANNED:
            planned = True
        elif own:
            reported = word is not event and word.lemma in lexicon.SPEECH  # did not say that
            return Status(POSSIBLE if reported and own == DENIED else own, source or speaker_of(word))
        if (found := _parenthesis(word)) and found.factuality:
            return found
        source = source or found.source
        above, link = _governor(word)
        if above is None:
            break
        if link in ("during", "in") and word.lemma in lexicon.OCCASIONS and not word.is_verb and tense(above) == FUTURE:
            return Status(PLANNED, source)  # whatever is done in it
        owned = word.dep == "dobj" and any(each.pos == "PROPN" for each in word.under("poss"))
        if owned and above.lemma not in _STAGING:
            found = governed(word, above, link)  # `will lift Berg's sanctions` takes those for granted
            return found if found.factuality else Status(source=source)
        if (found := governed(word, above, link)).factuality == PLANNED:
            planned = True
        elif found.factuality:
            return found
        elif link == "that":
            source = source or found.source
            withheld = above.lemma in ("deny", "disclose", "reveal") and is_negated(above)
            if above.lemma not in lexicon.SPEECH or withheld:
                break
        elif link not in ("to", "and", "object") and not _goes_with(word, above, link):
            break
        word = above
    return Status(PLANNED if planned else None, source)


def _goes_with(word: Word, above: Word, preposition: str) -> bool:
    """Whether it happens only if its governor does: `by selling`."""
    if word.is_verb:
        return preposition in ("by", "in", "including", "on") or (preposition, own_tense(above)) == ("before", FUTURE)
    return preposition == "in" and above.lemma in ("engage", "participate")


def _parenthesis(word: Word) -> Status:
    """`, she claimed,` and `according to her`"""
    for aside in word.under("parataxis", "prep"):
        if aside.lemma in CLAIMING and aside.dep == "parataxis":
            return Status(ALLEGED, agent_of(aside))
        if aside.lower == "according" and (sources := aside.objects_of("to")):
            source = sources[0]
            doubtful = source.lemma in CLAIMS - {"report"} or is_accuser(source)
            return Status(ALLEGED if doubtful or source.has("amod", HEDGES) else None, source)
    return Status()


def _governor(word: Word) -> tuple[Word | None, str]:
    """The word that the event completes, and how: `that`, `to`, `and`, as its `object`, or by a preposition."""
    above, finite = word.head, own_tense(word) is not None
    if word.parent is None:
        return None, ""
    if word.dep == "conj":
        apart = finite and word.under(*SUBJECTS) and above.parent is None
        return (None, "") if apart or word.has("mark", ("but",)) else _governor(above) if finite else (above, "and")
    if word.dep in ("pcomp", "pobj"):
        holder = above if above.lower == "without" else holder_of(word)
        return (holder.head if holder.dep == "dobj" and holder.pos in ("PROPN", "PRON") else holder), above.lower
    if finite:
        if word.dep in ("acl", "relcl") and word.has("mark", ("that",)) and above.head.lower in ("by", "from"):
            above = above.head.head if above.head.head.lemma in CLAIMS else above  # the claim by Berg that
        content = word.dep in ("acl", "relcl") and above.lemma in _CONTENTS
        completes = content or word.dep in ("ccomp", "csubj")
        return (above, "that") if completes else (None, "")
    if word.dep in ("xcomp", "ccomp", "acomp", "oprd") or word.has("aux", ("to",)):
        return above, "to"
    if word.dep == "advcl" and (word.has("advmod", ("when",)) or word.has("mark", ("when", "while"))):
        return (above, "and") if own_tense(above) in (FUTURE, MODAL) else (None, "")
    if word.dep == "advcl" and word.tag == "VBG" and word.index > above.index and word.lemma not in lexicon.SPEECH:
        open_ = (above.tag == "VB" and not above.has("aux", ("do",))) or above.dep in ("ccomp", "pcomp")
        return (above, "and") if open_ and not is_negated(above) else (None, "")
    carried = word.dep in SUBJECTS and own_tense(above) in (FUTURE, MODAL)
    carried &= above.lemma in _STAGING or (word.lemma in lexicon.OCCASIONS and own_tense(above) == FUTURE)
    carried |= word.dep in SUBJECTS and bool(setback(word, above))
    return (above, "object") if word.dep == "dobj" or carried else (None, "")
