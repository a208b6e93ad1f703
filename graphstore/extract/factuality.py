"""Whether the text asserts an event, and if it does not, who says what of it."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from graphstore.extract import lexicon
from graphstore.extract.clauses import holder_of, is_passive, subjects
from graphstore.extract.modality import (
    ALLEGED,
    CONDITIONAL,
    DENIED,
    HEDGES,
    PLANNED,
    POSSIBLE,
    agent_of,
    is_negated,
    modality,
    speaker_of,
)
from graphstore.extract.tense import (
    FUTURE,
    MODAL,
    PAST,
    PRESENT,
    PROSPECTIVE,
    own_tense,
    tense,
)
from graphstore.extract.words import SUBJECTS, Sentence, Word, vocabulary

EXCLUSIONS = {DENIED: "counterfactual", ALLEGED: "uncertain", CONDITIONAL: "uncertain", POSSIBLE: "uncertain"}

_CLAIMING = vocabulary(
    "accuse allege argue assert assume believe boast charge claim contend fear insinuate insist maintain presume "
    "pretend purport reckon rumor rumour speculate suggest suppose suspect think"
)
_CLAIMS = vocabulary(
    "accusation allegation assertion belief charge claim count fear gossip idea notion report rumor rumour speculation "
    "suggestion suspicion theory"
)
_CHARGING = {
    "of": vocabulary("accuse suspect") | _CLAIMS - {"fear", "idea", "report"},
    "with": vocabulary("charge"),
    "for": vocabulary("arrest blame charge detain indict investigate investigation prosecute sue trial try want"),
}
_HEARSAY = vocabulary(
    "allege believe claim consider report repute rumor rumour say suspect think understand"
)  # is said to
_DENYING = vocabulary("contest debunk deny dismiss disprove dispute doubt rebut refute reject retract")
_UNTRUE = vocabulary("baseless false fabrication hoax lie myth unfounded untrue")
_EVIDENCE = vocabulary("case correct evidence indication proof sign true truth")
_UNSURE = vocabulary("chance doubtful likely possibility possible probable risk uncertain unclear unlikely")
_ARRIVING = lexicon.MOVES | vocabulary("appear gather meet return take travel use visit")
_STAGING = lexicon.LIGHT | lexicon.CARRIERS | vocabulary("come delay deliver follow happen occur postpone")
# What these govern in the infinitive takes place if they do.
_ENTAILING = lexicon.ASPECTUAL | vocabulary(
    "bother cause compel convince dare drive elect enough first force fortunate glad happy have help honor honour last "
    "lead lucky make oblige opt persuade please pleased prompt proud prove quick race rush scramble slow turn use"
)
_CONTRACTS = ("agreement", "contract", "deal")
_FORGOING = vocabulary("abandon block break end from lose oppose refuse reject terminate veto")
_LEAVING_OPEN = vocabulary("advise appear invite order seem tell warn")
_WEIGHING = dict.fromkeys(("to", "object"), vocabulary("contemplate explore favor favour mull study weigh"))
_WEIGHING |= dict.fromkeys(("at", "into"), vocabulary("look"))
_WRONGS = vocabulary(
    "abuse attack betray brutalize cause cheat commit crush deceive deny deprive destroy exploit fabricate fail fund "
    "finance harass hide ignore impose incite interfere intimidate jail kill lie manipulate mislead murder oppress "
    "orchestrate persecute provoke punish repress rob sabotage silence starve steal stifle strangle suppress terrorize "
    "threaten torture undermine use violate wage"
)
_CRITICS = vocabulary("critic detractor opponent")
_SCRAPPING = vocabulary("cancel scrap thwart")
_CALLED_OFF = _SCRAPPING | vocabulary("abandon acquit clear halt postpone prohibit rule stop")


class Status(NamedTuple):
    """`factuality` is None for what is asserted. `source` heads the name of whoever says so."""

    factuality: str | None = None
    source: Word | None = None


def status(event: Word, sentence: Sentence) -> Status:
    """The first doubt on the way up from the event through the clauses that it completes."""
    found = _by_parse(event)
    if found.factuality is None and _is_charge(event):
        return Status(ALLEGED, found.source)
    return found if found.factuality in EXCLUSIONS else _by_order(event, sentence) or found


def _is_charge(verb: Word) -> bool:
    """A wrong that only the words of a quotation lay at the door of a country or its rulers is a claim."""
    if not (verb.quoted and verb.is_verb and verb.lemma in _WRONGS):
        return False
    agents = verb.objects_of("by") if is_passive(verb) else subjects(verb)
    return any(it.label == "GPE" or it.lemma in lexicon.GOVERNMENTS or it.lemma == "authority" for it in agents)


def _by_order(event: Word, sentence: Sentence) -> Status | None:
    """The cues that hold by their place in the sentence, where the parse has gone wrong."""
    lead = sentence[: event.index]
    opens = sentence[0].lower in ("if", "unless", "should") or (sentence[0].lower == "had" and sentence[0].dep == "aux")
    if opens and not any(word.text == "," for word in lead):
        return Status(CONDITIONAL)
    if sentence[-1].text == "?" and [each.dep for each in event.under("aux", "nsubj")][:2] == ["aux", "nsubj"]:
        return Status(POSSIBLE)
    if event.is_verb and any(a.lower == "allege" and not a.is_verb and b.lower == "that" for a, b in pairwise(lead)):
        return Status(ALLEGED)
    if event.is_verb and not own_tense(event) and (event.quoted or event.lemma not in lexicon.VOICING):
        charge = next((word for word in reversed(lead) if own_tense(word) and word.lemma in _CHARGING["of"]), None)
        if charge and not any(word.dep in ("ROOT", "conj") and own_tense(word) for word in lead[charge.index + 1 :]):
            return _claim(charge)  # accused them of lying, using it to cheat
    doubts = [word for word in sentence if word.is_verb and (word.lemma in _CLAIMING or word.lemma == "deny")]
    for verb in doubts if event.is_verb else ():
        introduces = verb.index < event.index and verb.head is event and event.has("mark", ("that",))
        commas = [word.index for word in sentence[event.index : verb.index] if word.text == ","]
        closes = event.parent is None and commas and verb.index == len(sentence) - 2 and verb.index - commas[-1] < 5
        if introduces or (closes and verb.tag in ("VBZ", "VBD", "VBP") and verb.dep not in ("relcl", "advcl", "conj")):
            return Status(DENIED if verb.lemma == "deny" else ALLEGED, agent_of(verb))
    return None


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
        owned = word.dep == "dobj" and any(each.pos == "PROPN" for each in word.under("poss"))
        if owned and above.lemma not in _STAGING:
            found = _governed(word, above, link)  # `will lift Berg's sanctions` takes those for granted
            return found if found.factuality else Status(source=source)
        if (found := _governed(word, above, link)).factuality == PLANNED:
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
    """Whether it happens only if its governor does: `by selling`, `will say so in a speech`."""
    if word.is_verb:
        return preposition in ("by", "in", "including", "on") or (preposition, own_tense(above)) == ("before", FUTURE)
    ahead = word.lemma in lexicon.OCCASIONS and own_tense(above) == FUTURE
    return preposition == "in" and (ahead or above.lemma in ("engage", "participate"))


def _parenthesis(word: Word) -> Status:
    """`, she claimed,` and `according to her`"""
    for aside in word.under("parataxis", "prep"):
        if aside.lemma in _CLAIMING and aside.dep == "parataxis":
            return Status(ALLEGED, agent_of(aside))
        if aside.lower == "according" and (sources := aside.objects_of("to")):
            source = sources[0]
            doubtful = source.lemma in _CLAIMS - {"report"} or source.lemma in ("complaint", "indictment", "lawsuit")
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
            above = above.head.head if above.head.head.lemma in _CLAIMS else above  # the claim by Berg that
        content = word.dep in ("acl", "relcl") and above.lemma in _CLAIMS | _EVIDENCE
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
    return (above, "object") if word.dep == "dobj" or carried else (None, "")


def _governed(word: Word, above: Word, link: str) -> Status:
    lemma = above.lemma
    said = [each.lemma for each in above.under("acomp", "attr")] if lemma == "be" else []
    denies = link in ("that", "to") or (link == "object" and lemma == "deny")
    if lemma in _DENYING and denies and above.is_verb:
        return Status() if is_negated(above) else Status(DENIED, agent_of(above))
    if link == "that":
        if _UNTRUE.intersection(said) or (_EVIDENCE.intersection([lemma, *said]) and _is_unsupported(above)):
            return Status(DENIED, speaker_of(above))
        if _UNSURE.intersection([lemma, *said]) or lemma in ("expect", "hope", "predict", "forecast", "wish", "demand"):
            return Status(POSSIBLE, agent_of(above))
        if lemma in ("appear", "seem") and above.has("nsubj", ("it",)):
            return Status(POSSIBLE)
        if lemma in _HEARSAY - {"report"} and above.has("nsubjpass", ("it",)):  # it is understood that
            return Status(ALLEGED)
        if lemma in ("ensure", "sure") and tense(above) != PAST and (lemma != "sure" or above.head.lemma == "make"):
            return Status(POSSIBLE)
    claims = lemma in (_CLAIMING if above.is_verb else _CLAIMS) and link in ("that", "to")
    claims |= link == "that" and any(noun.lemma in _EVIDENCE for noun in above.objects_of("without"))
    hearsay = link == "to" and lemma in _HEARSAY and above.is_verb and is_passive(above)
    if claims or hearsay or lemma in _CHARGING.get(link, ()) or (lemma == "allege" and link == "object"):
        return _claim(above)
    if (link, lemma) == ("that", "say") and above.has("nsubj", _CRITICS) and own_tense(word) != FUTURE:
        return Status(ALLEGED, agent_of(above))
    if link == "that":
        return Status(source=agent_of(above) if lemma in lexicon.SPEECH and above.is_verb else None)
    if link == "and":
        return Status()
    if lemma in lexicon.PREVENTED and link in ("to", "object", "from", "without", "on"):
        return Status(DENIED) if link != "object" or lemma != "decline" else Status()
    eager = above.lower == "forward" or (lemma == "look" and above.has("advmod", ("forward",)))
    if link == "to" and (eager or any(it.has("advmod", ("too",)) for it in (above, *above.under("acomp")))):
        return Status(POSSIBLE)  # looks forward to, is too slow to
    if word.tag == "VBG" and lemma in _WEIGHING.get(link, ()):
        return Status(POSSIBLE)
    if link == "to" and lemma in ("have", "be") and "yet" in (each.lower for each in above.children + word.children):
        return Status(DENIED)
    if link == "for" and lemma in ("call", "demand") and not word.is_verb:
        return Status(POSSIBLE)
    if link == "to" and lemma == "have" and word.dep == "xcomp" and own_tense(above) in (PRESENT, MODAL):
        return Status(POSSIBLE)  # has to
    if link == "to" and above.lower == "got" and above.under("aux") and word.dep == "xcomp":
        return Status(POSSIBLE)
    if link == "to" and (lemma in lexicon.DECIDING or lemma in ("cause", "force")):
        return Status()
    bound = lemma in ("award", "reach", "sign", "win") and above.has("dobj", _CONTRACTS)
    bound |= lemma in _CONTRACTS and above.head.lemma not in _FORGOING
    if link == "to" and (bound or (lemma == "vote" and above.is_verb)) and word.has("aux", ("to",)):
        return Status(PLANNED)
    if link == "to" and lemma in ("due", "plan") and word.is_verb and word.has("aux", ("to",)):
        return Status(PLANNED if _is_current(above) else POSSIBLE)
    if link == "to" and lemma in _LEAVING_OPEN and word.dep != "advcl":
        return Status(POSSIBLE)
    if (lemma in _CALLED_OFF and link in ("from", "of")) or (link == "object" and lemma in _SCRAPPING):
        return Status(DENIED)
    if lemma in lexicon.UNREALISED and (word.is_verb or (above.is_verb and link in ("to", "object", "for"))):
        return Status(POSSIBLE)
    if link == "to" and is_outcome(word) and (lemma not in PROSPECTIVE or lemma == "go") and above.lower != "going":
        return Status()
    if link == "to" and word.dep in ("advcl", "acl", "relcl") and lemma not in PROSPECTIVE and not _is_fulfilled(above):
        return Status(POSSIBLE)  # a purpose
    ahead = link == "to" and word.has("aux", ("to",)) and (lemma in PROSPECTIVE or lemma in ("be", "about"))
    if ahead and lemma in ("set", "go", "prepare") and word.dep == "advcl" and above.under("dobj", "prt"):
        return Status(POSSIBLE)  # set up a firm to sell them
    if ahead and (lemma, word.lower) == ("be", "blame"):
        return Status(POSSIBLE)
    if ahead and not above.under("acomp", "attr") and not word.has("aux", ("have",)):
        return Status(PLANNED if above.lower not in ("went", "gone") else None)
    return Status(POSSIBLE if _is_unsettled(word, above, link) else None)


def _is_unsettled(word: Word, above: Word, link: str) -> bool:
    """Whether the words that bring in a verb without tense leave open if it happens: `is eager to`, `thoughts of`."""
    if word.dep == "pcomp":
        thought = link == "of" and (not above.is_verb or above.lemma in ("dream", "talk", "warn"))
        thought &= above.lemma not in ("guilty", "process", "result")
        aim = (link == "on" and word.index > above.index) or above.lower in ("committed", "interest", "interested")
        return own_tense(word) is None and (thought or link in ("about", "against", "toward", "towards") or aim)
    if word.dep != "xcomp" or not word.has("aux", ("to",)) or above.lemma in lexicon.SPEECH:
        return False
    words = {above.lemma, *(each.lemma for each in above.under("acomp", "attr"))}
    return words.isdisjoint(_ENTAILING) and not _is_fulfilled(above)


def _is_current(plan: Word) -> bool:
    """`plans to`, `is due to` and `said that it planned to`, but not `had planned to` or `was due to`."""
    verb = plan.head if plan.dep == "acomp" else plan
    return own_tense(verb) == PRESENT or (own_tense(verb) == PAST and speaker_of(verb, reporting=True) is not None)


def is_outcome(verb: Word) -> bool:
    """`to close at 1,899` says where a price got to, wherever the parser hangs it."""
    level = any(noun.tag == "CD" or noun.under("nummod") for noun in verb.objects_of("at"))
    return level and verb.lemma in ("close", "end", "finish", "settle", "stand", "trade") and verb.head.lemma != "be"


def _is_fulfilled(above: Word) -> bool:
    """Whether an infinitive after it tells what then happened: `fell to close at`, `was the first to sail`."""
    moves = above.lemma in lexicon.UNACCUSATIVE or above.lemma in _ARRIVING
    over = tense(above) != PRESENT or above.lemma in lexicon.UNACCUSATIVE
    return (moves and above.is_verb and over) or above.lower == "first" or above.has("amod", ("first", "last", "only"))


def _is_unsupported(word: Word) -> bool:
    """`not true`, `no evidence`, `found no sign`"""
    return is_negated(word) or word.head.lower == "without" or (word.dep in ("dobj", "attr") and is_negated(word.head))


def _claim(claim: Word) -> Status:
    """What is claimed is denied if the claim is: `rejected reports that`."""
    verb = claim.head
    if not claim.is_verb and claim.dep in ("dobj", "nsubjpass") and verb.lemma in _DENYING:
        return Status(DENIED, agent_of(verb))
    if claim.dep == "nsubj" and any(each.lemma in _UNTRUE for each in verb.under("acomp", "attr")):
        return Status(ALLEGED if is_negated(verb) else DENIED, speaker_of(verb))
    return Status(ALLEGED, agent_of(claim))
