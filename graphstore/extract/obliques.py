"""ARG2 (the recipient or counterpart) and PLACE (where), which prepositions bring in."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from graphstore.extract import lexicon
from graphstore.extract.clauses import members, subjects
from graphstore.extract.names import ORGANISATION, PERSON, PLACE, THING
from graphstore.extract.roles import arguments
from graphstore.extract.words import Word, vocabulary

WHERE = "PLACE"

_AMOUNTS = ("MONEY", "PERCENT", "CARDINAL", "QUANTITY")
_LOCATING = vocabulary("across along around at in inside near off outside through throughout within")
_LOCALITIES = vocabulary("airport area district municipality neighborhood neighbourhood port province region suburb")
_TOWARDS = vocabulary("for from into onto to toward towards")
_MOVING = vocabulary(
    "arrive bring come cross depart departure deploy deport drive emigrate escape evacuate expand expedition fall "
    "flee flight fly go head immigrate journey land leave march migrate move push relocate retreat return run rush "
    "sail spread take tour transport travel trip visit voyage walk withdraw"
)
_CARRYING = vocabulary(
    "accept approve attend conclude discuss end finalise finalize forge have join lift negotiate open receive reject "
    "resume seal send settle stage strike tighten"
)
_SUPPORTING = vocabulary("collapse file happen hold impose launch levy occur open place resume slap stall")
_UNREST = vocabulary("demonstration outbreak protest rally riot uprising")
_GOING_TO = vocabulary("cross enter escape flee leave reach tour visit")
# What is aimed `on` or `at` a party, and what one has `in` it.
_AIMED = vocabulary(
    "aim assault attack ban blame blockade bomb call crack crackdown curb declare depend duty embargo fine fire focus "
    "impose inflict lash levy limit penalty pressure raid rely restriction sanction shoot shout slap spy strike tariff "
    "tax war"
)
_SERVING = vocabulary("apologise apologize ask bid build campaign demand develop offer order pay play vote work")
_GIVEN = vocabulary(
    "agreement aid appeal call condolence delivery demand message offer order payment request response sale support "
    "warning"
)
_DEALING = vocabulary(
    "accept acquire aid borrow buy cede deliver donate export extradite get import lease letter lose obtain provide "
    "purchase receive rent seize ship smuggle steal supply surrender transfer win"
)
_PARTY_AFTER = {
    "before": vocabulary("appear appearance argue testify testimony"),
    "into": vocabulary("absorb inquiry integrate investigation merge probe"),
}
_TELLING = vocabulary("advise allow ask assure inform promise remind warn")
_HANDING = vocabulary(
    "ask award charge commit fine give grant hand lend offer owe pay pledge promise sell send show teach tell"
)


def all_arguments(trigger: Word, kind_of: Callable[[Word], str | None]) -> list[tuple[str, Word]]:
    """Every role of an event with the head word of its filler. `kind_of` says what sort of thing a word names."""
    core = arguments(trigger)
    if trigger.lemma in _GOING_TO:
        places = [word for _, word in core if kind_of(word) == PLACE or (kind_of(word), word.pos) == ("", "PROPN")]
        core = [(WHERE if role == "ARG1" and word in places else role, word) for role, word in core]
    if not trigger.is_verb and trigger.lemma in _UNREST:  # Iceland's protests
        core = [
            (WHERE if role == "ARG0" and word.dep == "poss" and kind_of(word) == PLACE else role, word)
            for role, word in core
        ]
    receivers = [word for word in trigger.under("dative") if word.pos != "ADP"]
    if trigger.lemma in _HANDING and len(objects := trigger.under("dobj")) > 1:
        receivers.append(objects[0])
    if (trigger.lemma in _TELLING and trigger.under("ccomp", "xcomp")) or trigger.lemma == "tell":
        receivers += [word for role, word in core if role == "ARG1" and word.lemma not in ("story", "truth")]
    if trigger.lemma in ("be", "become", "remain", "cost") and subjects(trigger):
        receivers += trigger.under("attr", "dobj")
    moves = trigger.lemma in lexicon.UNACCUSATIVE or trigger.lower in lexicon.WAYS
    if trigger.lemma == "loss" or (moves and not any(role == "ARG0" for role, _ in core)):  # by how much, and to what
        amounts = (*trigger.under("dobj", "npadvmod"), *trigger.objects_of("at", "by", "of"))
        receivers += [word for word in amounts if word.label in _AMOUNTS or word.under("nummod")]
    found = [("ARG2", member) for word in dict.fromkeys(receivers) for member in members(word)]
    found += [pair for pair in core if pair[1] not in receivers]
    acted_on = any(role == "ARG1" for role, _ in found)
    for holder, preposition in _phrases(trigger, kind_of):
        for word in (member for head in preposition.under("pobj") for member in members(head)):
            if word.lemma in _LOCALITIES and preposition.lower in _LOCATING and not kind_of(word):  # in the Fram area
                word = next((it for it in word.under("compound")[-1:] if kind_of(it) in (PLACE, "")), word)
            role = _role(trigger, holder, preposition.lower, kind_of(word))
            if word.pos == "NOUN" and kind_of(word) in ("", THING) and (role == WHERE or holder is not trigger):
                continue
            if word.quoted and not trigger.quoted and (preposition.quoted or preposition.lower == "with"):
                continue
            if preposition.lower == "on" and role == WHERE and word.label == "GPE":  # talks on Iceland
                continue
            role = "ARG2" if word.label in _AMOUNTS and holder is trigger and word.pos != "PROPN" else role
            if role and all(word is not other for _, other in found):
                found.append(("ARG1" if preposition.lower == "against" and not acted_on else role, word))
    return found


def _phrases(trigger: Word, kind_of: Callable[[Word], str | None]) -> Iterator[tuple[Word, Word]]:
    """The prepositions of an event, and those that the parser hangs on its object or on another phrase."""
    carries = trigger.lemma in lexicon.CARRIERS or trigger.lemma in lexicon.LIGHT or trigger.lemma in _CARRYING
    carries |= trigger.lemma == "blame" and not trigger.objects_of("for")
    holders = [trigger, *(word for word in trigger.under("dobj") if carries or word.lemma not in lexicon.EVENT_NOUNS)]
    holders += [noun for word in holders[1:] for noun in word.objects_of("of") if not kind_of(noun)]
    holders += [word for word in trigger.under("advmod", "prt") if word.under("prep")]
    if not trigger.is_verb:  # a meeting held in Oslo
        holders += [verb for verb in trigger.under("acl") if verb.lemma in lexicon.CARRIERS]
    if not trigger.is_verb and trigger.dep in ("nsubj", "nsubjpass", "dobj"):
        verb = trigger.head.lemma
        if verb in lexicon.ASPECTUAL or verb in lexicon.LIGHT or verb in _SUPPORTING:
            holders.append(trigger.head)
    for person in trigger.objects_of("of") if not trigger.is_verb else ():  # the arrest of Berg in Oslo
        yield from ((trigger, each) for each in person.under("prep") if each.lower == "in" and person.label == "PERSON")
    for holder in holders:
        phrases = holder.under("prep", "dative")
        phrases += [each for phrase in phrases if phrase.under("pobj") for each in phrase.under("prep", "conj")]
        for preposition in phrases:  # from one to the other
            fronted = holder is trigger and trigger.is_verb and preposition.index < trigger.index
            if fronted and preposition.lower == "with" and not preposition.under("advmod"):  # but: together with
                continue
            if holder is trigger or not kind_of(holder) or preposition.lower != "from":
                yield holder, preposition
            for noun in preposition.under("pobj") if holder is trigger else ():
                further = noun.under("prep")
                if kind_of(noun) == PLACE and trigger.is_verb:  # flew to Oslo with Berg
                    yield from (
                        (trigger, it) for it in further if it.lower == "with" and PERSON in map(kind_of, it.children)
                    )
                if preposition.lower in ("with", "from", "to") and kind_of(noun):
                    yield from ((trigger, each) for each in further if each.lower in ("in", "to"))
                elif noun.label == "DATE" or noun.label in _AMOUNTS or noun.under("nummod"):
                    yield from ((trigger, each) for each in further if each.lower in ("in", "to", "from", "with"))


def _is_levied(verb: Word) -> bool:
    return verb.lemma in ("introduce", "place", "put", "raise") and verb.has("dobj", _AIMED)


def _role(trigger: Word, holder: Word, preposition: str, kind: str | None) -> str | None:
    lemmas = {trigger.lemma, holder.lemma}
    if preposition == "in" and holder.lemma in lexicon.HOLDING:
        return "ARG2"
    if preposition in _PARTY_AFTER and lemmas & _PARTY_AFTER[preposition]:
        return "ARG2"
    if preposition in ("on", "upon", "at") and (lemmas & _AIMED or _is_levied(trigger)) and kind != THING:
        return "ARG2"
    voiced = trigger.is_verb and trigger.lemma in lexicon.VOICING
    voiced &= not (trigger.lemma == "conclude" and trigger.under("dobj"))
    if voiced and holder is not trigger:  # what goes with the thing said is no party to the saying
        given = preposition == "to" and holder.lemma in _GIVEN and trigger.lemma != "announce"
        given |= preposition == "with" and trigger.lemma == "discuss"
        given |= preposition == "from" and holder.lemma in ("bid", "offer") and trigger.lemma == "reject"
        return "ARG2" if given or preposition == "against" else None
    if trigger.lemma == "welcome" and preposition == "to":
        return WHERE
    if voiced and kind != PLACE and (preposition == "in" or (preposition == "from" and trigger.lemma not in _SERVING)):
        return None  # a paper, or whom the speaker is with
    if preposition in _LOCATING or (preposition == "on" and kind == PLACE):
        return WHERE if kind == PLACE or (kind != THING and kind != PERSON and preposition != "through") else None
    if (trigger.lemma, preposition) == ("return", "to") and trigger.under("dobj") and holder is trigger:
        return "ARG2"
    moves = trigger.lemma in _MOVING or (holder.lemma in _MOVING and preposition != "for")
    if preposition in _TOWARDS and moves and kind not in (PERSON, ORGANISATION, THING):
        return WHERE
    passed = (preposition == "to" and lemmas & lexicon.VOICING - {"announce"}) or trigger.has("dobj", _GIVEN)
    if preposition in ("to", "from") and kind == PLACE and not (passed or lemmas & (_HANDING | _GIVEN | _DEALING)):
        return WHERE if holder is trigger else None
    if (trigger.lemma, preposition) == ("say", "with"):
        return None
    if (trigger.lemma, preposition) == ("take", "to") and not trigger.under("dobj"):  # took to the radio
        return None
    if preposition in ("with", "against", "between", "alongside", "to", "from", "toward", "towards"):
        return "ARG2"
    return "ARG2" if preposition == "for" and lemmas & _SERVING else None
