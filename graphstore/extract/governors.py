"""What a word says of the event that completes it: `denied selling`, `hopes to sell`, `the claim that`."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.clauses import is_passive
from graphstore.extract.gerunds import gerund_doubt
from graphstore.extract.modality import Status, agent_of, is_negated, speaker_of
from graphstore.extract.setbacks import SCRAPPING, setback
from graphstore.extract.tense import (
    FUTURE,
    MODAL,
    PAST,
    PERFECT,
    PRESENT,
    PROSPECTIVE,
    own_tense,
    tense,
)
from graphstore.extract.words import Word, vocabulary
from graphstore.model import ALLEGED, DENIED, PLANNED, POSSIBLE

CLAIMING = vocabulary(
    "accuse allege argue assert assume believe boast charge claim complain contend fear guess hint imply insinuate "
    "insist maintain presume pretend purport reckon rumor rumour speculate suggest suppose surmise suspect theorize "
    "think"
)
CLAIMS = vocabulary(
    "accusation allegation assertion belief charge claim count fear gossip idea notion report rumor rumour speculation "
    "suggestion suspicion theory"
)
CHARGING = {
    "of": vocabulary("accuse suspect") | CLAIMS - {"fear", "idea", "report"},
    "with": vocabulary("charge"),
    "for": vocabulary("arrest blame charge detain indict investigate investigation prosecute sue trial try want"),
}
# As passives: is said to.
_HEARSAY = vocabulary("allege believe claim consider report repute rumor rumour say suspect think understand")
_DENYING = vocabulary("contest debunk deny dismiss disprove dispute doubt rebut refute reject retract")
UNTRUE = vocabulary("baseless false fabrication hoax impossible lie myth unfounded untrue")
EVIDENCE = vocabulary("case correct evidence indication proof sign true truth")
_UNSURE = vocabulary(
    "chance conceivable doubtful likely plausible possibility possible probable risk uncertain unclear unlikely"
)
_FORESEEING = vocabulary("demand dream expect forecast hope imagine joke predict wish worry")
_ARRIVING = lexicon.MOVES | vocabulary("appear gather meet return take travel use visit")
# What these govern in the infinitive takes place if they do.
_ENTAILING = lexicon.ASPECTUAL | vocabulary(
    "bother cause compel convince dare drive elect enough first force fortunate glad happy have help honor honour last "
    "lead lucky make oblige opt persuade please pleased prompt proud prove quick race rush scramble slow turn use"
)
_CONTRACTS = ("agreement", "contract", "deal")
_SLOW = vocabulary("acquire build buy close merge sell shut")  # so not done by the time that the decision is told
_UNVEILING = vocabulary("announce approve confirm disclose outline reveal unveil")
_FORGOING = vocabulary("abandon block break end from lose oppose refuse reject terminate veto")
_LEAVING_OPEN = vocabulary("advise appear invite order seem tell warn")
_SEEKING = {
    "for": vocabulary("appeal argue call demand hope lobby press push"),
    "of": vocabulary("danger favor favour possibility prospect risk support threat"),
}
_ACCUSERS = vocabulary("complaint critic detractor indictment lawsuit opponent rumor rumour suit")
_SPREADING = vocabulary("abound circulate emerge grow mount persist spread surface swirl")
_FALSELY = vocabulary("erroneously falsely incorrectly mistakenly wrongly")
_CALLED_OFF = SCRAPPING | vocabulary("abandon acquit clear halt postpone prohibit rule stop")


def governed(word: Word, above: Word, link: str) -> Status:
    lemma = above.lemma
    said = [each.lemma for each in above.under("acomp", "attr")] if lemma == "be" else []
    denies = link in ("that", "to") or (link == "object" and lemma == "deny")
    if lemma in _DENYING and denies and above.is_verb:
        if above.dep == "conj" and above.head.lemma == "confirm" and not above.head.has("cc", ("and", "but")):
            return Status(POSSIBLE)  # would neither confirm nor deny
        return Status() if is_negated(above) else Status(DENIED, agent_of(above))
    if link == "that":
        untrue = UNTRUE.intersection(said) or (lemma in UNTRUE and word.has("mark", ("that",)))
        if lemma in lexicon.SPEECH and above.has("advmod", _FALSELY):
            return Status(DENIED)
        if untrue or (EVIDENCE.intersection([lemma, *said]) and _is_unsupported(above)):
            return Status(DENIED, speaker_of(above))
        if _UNSURE.intersection([lemma, *said]) or lemma in _FORESEEING or above.lower == "convinced":
            return Status(POSSIBLE, agent_of(above))
        if lemma in ("appear", "seem") and above.has("nsubj", ("it",)):
            return Status(POSSIBLE)
        if lemma in _HEARSAY - {"report"} and above.has("nsubjpass", ("it",)):  # it is understood that
            return Status(ALLEGED)
        if lemma in ("ensure", "sure") and tense(above) != PAST and (lemma != "sure" or above.head.lemma == "make"):
            return Status(POSSIBLE)
    claims = lemma in (CLAIMING if above.is_verb else CLAIMS) and link in ("that", "to")
    claims |= link == "that" and (_lacks_evidence(above) or (lemma in _SPREADING and above.has("nsubj", CLAIMS)))
    hearsay = link == "to" and lemma in _HEARSAY and above.is_verb and is_passive(above)
    if claims or hearsay or lemma in CHARGING.get(link, ()) or (lemma == "allege" and link == "object"):
        return claimed(above)
    told = link == "that" and lemma in ("have", "say", "state") and own_tense(word) != FUTURE
    if told and any(map(is_accuser, above.under("nsubj"))):
        return Status(ALLEGED, agent_of(above))
    if link == "that":
        return Status(source=agent_of(above) if lemma in lexicon.SPEECH and above.is_verb else None)
    if link == "and":
        return Status()
    if doubt := setback(word, above):
        return Status(doubt)
    if lemma in lexicon.PREVENTED and link in ("to", "object", "from", "without", "on"):
        return Status(DENIED) if link != "object" or lemma != "decline" else Status()
    eager = above.lower == "forward" or (lemma == "look" and above.has("advmod", ("forward",)))
    if link == "to" and (eager or any(it.has("advmod", ("too",)) for it in (above, *above.under("acomp")))):
        return Status(POSSIBLE)  # looks forward to, is too slow to
    if word.tag == "VBG" and (doubt := gerund_doubt(word, above, link)):
        return Status(doubt)
    if link == "to" and lemma in ("have", "be") and "yet" in (each.lower for each in above.children + word.children):
        return Status(DENIED)
    if lemma in _SEEKING.get(link, ()) and not word.is_verb:
        return Status(POSSIBLE)
    if link == "to" and lemma == "have" and word.dep == "xcomp" and own_tense(above) in (PRESENT, FUTURE, MODAL):
        return Status(POSSIBLE)  # has to
    if link == "to" and above.lower == "got" and above.under("aux") and word.dep == "xcomp":
        return Status(POSSIBLE)
    if link == "to" and lemma == "decide" and (own_tense(above) == PERFECT or word.lemma in _SLOW):
        return Status(PLANNED)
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
    if (lemma in _CALLED_OFF and link in ("from", "of")) or (link == "object" and lemma in SCRAPPING):
        return Status(DENIED)
    if lemma in lexicon.UNREALISED and (word.is_verb or (above.is_verb and link in ("to", "object", "for"))):
        return Status(POSSIBLE)
    if link == "to" and (lemma, word.lemma) == ("pay", "settle"):
        return Status()
    if link == "to" and is_outcome(word) and (lemma not in PROSPECTIVE or lemma == "go") and above.lower != "going":
        return Status()
    if link == "to" and word.dep in ("advcl", "acl", "relcl") and lemma not in PROSPECTIVE and not _is_fulfilled(above):
        return Status(POSSIBLE)  # a purpose
    ahead = link == "to" and word.has("aux", ("to",)) and (lemma in PROSPECTIVE or lemma in ("be", "about"))
    if ahead and lemma == "go" and above.has("prt", ("on",)) and (own_tense(above) == PAST or not above.under("aux")):
        return Status()
    if ahead and lemma in ("set", "go", "prepare") and word.dep == "advcl" and above.under("dobj", "prt"):
        return Status(POSSIBLE)  # set up a firm to sell them
    if ahead and (lemma, word.lower) == ("be", "blame"):
        return Status(POSSIBLE)
    if ahead and not above.under("acomp", "attr") and not word.has("aux", ("have",)):
        return Status(None if above.lower in ("went", "gone") else PLANNED)
    return Status(POSSIBLE if _is_unsettled(word, above, link) else None)


def _lacks_evidence(speech: Word) -> bool:
    """`said without evidence`, `said without offering any proof`"""
    lacking = (it for each in speech.under("prep") if each.lower == "without" for it in each.under("pobj", "pcomp"))
    return any(it.lemma in EVIDENCE or it.has("dobj", EVIDENCE) for it in lacking)


def is_accuser(source: Word) -> bool:
    return source.lemma in _ACCUSERS or any(it.lower in ("unconfirmed", "unverified") for it in source.children)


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
    """`plans to`, `announced plans to` and `said that it planned to`, but not `had planned to` or `was due to`."""
    if plan.dep == "dobj":
        return plan.head.lemma in _UNVEILING and own_tense(plan.head) in (PAST, PERFECT, PRESENT)
    verb = plan.head if plan.dep == "acomp" else plan
    return own_tense(verb) == PRESENT or (own_tense(verb) == PAST and speaker_of(verb, reporting=True) is not None)


def is_outcome(verb: Word) -> bool:
    """`to close at 1,899` says where a price got to, wherever the parser hangs it."""
    level = any(noun.tag == "CD" or noun.under("nummod") for noun in verb.objects_of("at"))
    return level and verb.lemma in ("close", "end", "finish", "settle", "stand", "trade") and verb.head.lemma != "be"


def _is_fulfilled(above: Word) -> bool:
    """Whether an infinitive after it tells what then happened: `fell to close at`, `was the first to sail`."""
    moves = above.lemma in lexicon.UNACCUSATIVE or above.lemma in _ARRIVING
    moves |= above.lemma in ("beat", "defeat", "edge", "outlast", "overcome") and own_tense(above) == PAST
    over = tense(above) != PRESENT or above.lemma in lexicon.UNACCUSATIVE
    return (moves and above.is_verb and over) or above.lower == "first" or above.has("amod", ("first", "last", "only"))


def _is_unsupported(word: Word) -> bool:
    """`not true`, `no evidence`, `found no sign`"""
    return is_negated(word) or word.head.lower == "without" or (word.dep in ("dobj", "attr") and is_negated(word.head))


def claimed(claim: Word) -> Status:
    """What is claimed is denied if the claim is: `rejected reports that`."""
    verb = claim.head
    if not claim.is_verb and claim.dep in ("dobj", "nsubjpass") and verb.lemma in _DENYING:
        return Status(DENIED, agent_of(verb))
    if claim.has("amod", UNTRUE):
        return Status(DENIED, agent_of(claim.clause) if claim.clause and claim.clause.lemma in _DENYING else None)
    if claim.dep == "nsubj" and any(each.lemma in UNTRUE for each in verb.under("acomp", "attr")):
        return Status(ALLEGED if is_negated(verb) else DENIED, speaker_of(verb))
    return Status(ALLEGED, agent_of(claim))
