"""PropBank's ARG0 (who acts) and ARG1 (what is affected), read from the dependency parse."""

from __future__ import annotations

from collections.abc import Container
from itertools import takewhile

from graphstore.extract import lexicon
from graphstore.extract.clauses import RELATIVE, antecedent, companions, is_passive, members, subjects
from graphstore.extract.words import SUBJECTS, Sentence, Word, vocabulary

_AIMED = vocabulary("assault attack crackdown effect embargo impact inquiry investigation raid sanction tariff")
_AUTHORED = vocabulary("approve bid blockade decide embargo intervene offer propose refuse request sanction tariff")
# The verbs whose subject goes through the event that their preposition brings in.
_ENTERING: dict[str, tuple[str, ...]] = dict.fromkeys(
    vocabulary("apply due file head ready schedule set slate"), ("for",)
)
_ENTERING |= dict.fromkeys(vocabulary("emerge recover withdraw"), ("from",))
_ENTERING |= dict.fromkeys(vocabulary("engage enter fall go involve participate"), ("in", "into"))
# The subject of these is the agent of the event that is their object, and the subject of those is its theme.
_CONDUCTING = lexicon.LIGHT.union(
    lexicon.CARRIERS,
    vocabulary(
        "abandon bring conclude continue delay disclose finalise finalize finish forge halt have levy open "
        "plan postpone record resume reveal seal show slap strike submit suspend tighten withdraw"
    ),
)
_UNDERGOING = vocabulary("avoid endure escape experience face get receive survive undergo")
_PARTING = vocabulary("acquire arrest buy charge detain dismiss fire sell")  # `along with` adds to their objects
_GOING = vocabulary("arrive come go land move return")  # what a person does, where it only happens to a price
_SOMEONE = vocabulary("he i she we who")
_SETTINGS = vocabulary("DATE FAC GPE LOC TIME")
_GETTING = vocabulary("get land receive secure win")
# A name before one of these nouns says whose it is.
_GATHERINGS = vocabulary("conference demonstration meeting protest summit vote")  # unless it is a place
_STAGED = lexicon.MUTUAL | _GATHERINGS | vocabulary("campaign effort probe response ruling")
_MOVING = lexicon.UNACCUSATIVE | lexicon.MOVES | {"be"}


def arguments(trigger: Word) -> list[tuple[str, Word]]:
    """Each core role with the head word of a phrase that fills it. `A and B` fill it twice."""
    agents, themes = _of_verb(trigger) if trigger.is_verb else _of_noun(trigger)
    return [
        (role, conjunct)
        for role, heads in (("ARG0", agents), ("ARG1", themes))
        for head in heads
        for conjunct in members(antecedent(head))
        if not (head.tag == "PRP" and conjunct.index > head.index + 5)  # him as head of A and B
        if conjunct is not trigger and not head.index < trigger.index < conjunct.index  # A, which sank, and B
        if not (
            trigger.dep == "relcl" and trigger.tag == "VBZ" and _is_followed(conjunct, head)
        )  # A and B, which sails
    ]


def _is_followed(conjunct: Word, pronoun: Word) -> bool:
    return pronoun.tag in RELATIVE and any(each.index < pronoun.index for each in conjunct.under("conj"))


def headline_arguments(trigger: Word, headline: Sentence, named: Container[Word]) -> list[tuple[str, Word]]:
    """The parser takes a headline's verb in -s for a noun, so its roles are read from the order of words."""
    if (trigger.is_verb and trigger.under(*SUBJECTS)) or not trigger.lower.endswith("s") or trigger is headline[-1]:
        return []
    heads = [word for word in headline if word in named and word is not trigger]
    first = takewhile(lambda word: word.index < trigger.index and word.pos != "ADP", headline)
    agents = [word for word in takewhile(lambda word: word.pos == "PROPN" or word in heads, first) if word in heads]
    after = takewhile(lambda word: word.pos not in ("ADP", "PUNCT"), headline[trigger.index + 1 :])
    return [("ARG0", word) for word in agents[-1:]] + [("ARG1", word) for word in after if word in heads][-1:]


def _of_verb(verb: Word) -> tuple[list[Word], list[Word]]:
    subject = subjects(verb)
    alone = is_passive(verb) or not verb.under("dobj", "ccomp")  # so that a companion can only be the subject's
    subject += [it for it in companions(verb) if subject and (alone or subject[0].index < it.index < verb.index)]
    said = [each for each in verb.under("ccomp") if each.quoted or verb.lemma in lexicon.SPEECH]
    inverted = verb.tag == "VBD" and any(each.index < verb.index for each in said)
    if not subject and (inverted or verb.lemma == "say"):  # "...," said Nansen
        return verb.under("dobj", "dep", "attr", "npadvmod"), []
    if is_passive(verb) or (verb.dep == "amod" and verb.tag != "VBG" and not verb.under("nsubj")):
        below = [each for phrase in verb.under("prep") for each in phrase.under("pobj", "pcomp")]
        strays = [noun for each in below for noun in each.objects_of("by") if each.is_verb and noun.pos == "PROPN"]
        strays += [it for noun in verb.under("dobj") for it in noun.objects_of("by")]  # was given a prize by
        return verb.objects_of("by") or strays, subject
    objects = verb.under("dobj")
    objects += [it for it in companions(verb) if objects and it.index > objects[0].index and verb.lemma in _PARTING]
    if verb.lemma in ("chant", "say", "shout"):  # a name after it starts what was said
        objects = [noun for noun in objects if noun.pos != "PROPN"]
    elif not objects:
        objects = [noun for it in verb.under("conj") if it.index - verb.index <= 2 for noun in it.under("dobj")]
    if verb.lemma in lexicon.STATIVE:
        return [], subject or verb.under("attr")
    aims = [each for each in verb.under("xcomp", "advcl") if each.index == verb.index + 2]
    wilful = verb.under("xcomp") if verb.lemma in lexicon.PREVENTED else verb.lemma == "move" and aims
    goes = verb.lemma in _GOING and any(it.label == "PERSON" or it.lower in _SOMEONE for it in subject)
    if verb.lemma in lexicon.UNACCUSATIVE and not (wilful or goes) and all(map(_is_amount, objects)):
        return [], subject + _likewise(verb)
    for preposition, verbs in lexicon.PREPOSITIONAL.items():
        if not objects and verb.lemma in verbs:
            objects = verb.objects_of(preposition)
    if not objects and verb.dep == "relcl" and verb.under("nsubj") and not verb.under("ccomp", "xcomp", "advmod"):
        own = all(antecedent(noun) is noun and not noun.has("poss", ("whose",)) for noun in subject)
        objects = [verb.head] if own else []  # the ship he built
    for clause in verb.under("ccomp") + [each for each in verb.under("advcl") if _is_demanded(each)]:
        if verb.lemma != "say" and (clause.has("aux", ("to",)) or not clause.is_verb):  # forced them to sell
            objects = [*objects, *clause.under("nsubj")]
    return subject, objects


def _likewise(verb: Word) -> list[Word]:
    """Those that moved as its subject did: `A rose by 3%, B by 2% and C by 1%`."""
    after = list(takewhile(lambda word: not word.is_verb, (it for it in verb.subtree() if it.index > verb.index)))
    runs = zip(after, after[1:], after[2:], strict=False)
    names = [name for name, by, size in runs if name.text[0].isalnum() and (by.lower, size.tag) == ("by", "CD")]
    return [name for name in names if name.pos in ("NUM", "PROPN") and any(map(_is_amount, after[: after.index(name)]))]


def _is_demanded(clause: Word) -> bool:
    return clause.has("mark", ("for",)) and clause.head.lemma in ("appeal", "ask", "call", "press", "push", "wait")


def _is_amount(word: Word) -> bool:
    return word.lemma in lexicon.MEASURES or word.tag == "CD"


def _of_noun(noun: Word) -> tuple[list[Word], list[Word]]:
    if noun.dep in ("acomp", "oprd") or (noun.pos == "ADJ" and noun.dep == "amod"):  # a state, as annotators mark them
        return [], [noun.head] if noun.dep == "amod" else subjects(noun.head)
    if noun.lower in lexicon.WAYS and noun.dep in ("advmod", "prep", "prt"):
        return [], subjects(noun.head)
    if noun.dep == "compound" and noun.head.dep in ("dobj", "pobj"):  # filed for bankruptcy protection
        return noun.head.under("poss") or _supported(noun.head), noun.under("compound")
    if noun.under(*SUBJECTS, "dobj"):  # a verb that the tagger has missed
        return _of_verb(noun)
    agents, themes = noun.objects_of("by"), noun.objects_of("of", "against")
    if noun.lemma in ("decision", "invitation", "request"):
        agents, themes = agents + noun.objects_of("of"), noun.objects_of("against")
    elif noun.lemma in lexicon.CHANGES:
        themes = [word for word in themes if not _is_amount(word)]
    if noun.lemma in lexicon.MUTUAL:
        above = [noun.head, *noun.head.under("dobj")] if noun.dep in SUBJECTS else []  # took place between
        sides = [side for holder in (noun, *above) for side in holder.objects_of("between")]
        agents, themes = agents + sides, themes + noun.objects_of("with")
    elif noun.lemma in ("bid", "demand", "offer", "order", "request", "statement"):
        sources = noun.objects_of("from")
        goods = noun.objects_of("for") if noun.head.lemma in _GETTING else []
        sources += [source for each in goods for source in each.objects_of("from")]
        holders = (noun, *sources, *[noun.head] * (noun.dep == "dobj"))
        agents, themes = agents + sources, themes + [each for word in holders for each in word.objects_of("for")]
    elif noun.lemma in _AIMED:
        themes += noun.objects_of("on", "into")
    elif noun.lemma in lexicon.UNACCUSATIVE - {"rally"} or noun.lemma in ("cut", "growth", "loss", "reduction"):
        themes += [word for word in noun.objects_of("in", "for") if word.label not in _SETTINGS]
    verb = lexicon.NOMINALISED.get(noun.lemma, noun.lemma)
    last = max((word.index for word in noun.under("cc") if word.index < noun.index), default=-1)
    owners, modifiers = noun.under("poss"), [word for word in noun.under("compound", "nmod") if word.index > last]
    authored = verb in lexicon.SPEECH or verb == "speak" or (verb in _AUTHORED and themes) or noun.lemma in _STAGED
    if authored and not (owners or _supported(noun)):  # the UN embargo on it, a Nansen speech
        labels = ("ORG", "PERSON", "") if noun.lemma in _GATHERINGS else ("GPE", "ORG", "PERSON", "")
        owners = [it for it in modifiers if it.label in labels and it.pos == "PROPN" and it.index == noun.index - 1]
    modifiers = [word for word in modifiers if word.label != "GPE" and word not in owners]
    modifiers = [word for word in modifiers if not (noun.lemma in lexicon.CHANGES and _is_amount(word))]
    staged = noun.dep == "dobj" and noun.head.lemma in ("hold", "make", "organise", "organize", "stage")
    befalls = verb in lexicon.UNACCUSATIVE or verb in lexicon.UNREPEATABLE
    if befalls and verb not in ("move", "resign") and not (themes or staged):
        return agents, owners or modifiers or ([] if verb == "die" else _supported(noun))
    bodies = any(word.label in ("GPE", "ORG") or word.lower == "its" for word in owners)
    suffered = noun.lemma in lexicon.SUFFERED and not bodies
    if (noun.objects_of("by") or (owners and suffered)) and not themes:  # its purchase by the navy, her arrest
        return agents, owners or modifiers
    if noun.dep == "dobj" and noun.head.lemma in _UNDERGOING and not themes:  # it faces a lawsuit from them
        others = [word for word in owners if word.pos != "PRON"]
        return agents + others + noun.objects_of("from"), subjects(noun.head)
    if not (agents or owners):
        agents = _supported(noun)
    return agents + owners, themes or modifiers


def _supported(noun: Word) -> list[Word]:
    """The subject of a verb that only carries the noun: `filed a lawsuit`, `said in a speech`."""
    verb = noun.head
    change = noun.lemma in lexicon.CHANGES
    if change and (noun.dep in ("appos", "npadvmod") or verb.lemma in _UNDERGOING):  # , a fall of 3%
        clause = noun.clause
        return subjects(clause) if clause and (clause is verb or clause.lemma in _MOVING) else []
    if (noun.dep, verb.lemma) == ("dobj", "have") and not (change or noun.lemma in lexicon.MUTUAL | lexicon.OCCASIONS):
        return []
    if noun.dep == "dobj" and (
        verb.lemma in _CONDUCTING or (verb.lemma == "negotiate" and noun.lemma in lexicon.MUTUAL)
    ):
        others = any(each.label not in ("MONEY", "PERCENT", "CARDINAL") for each in noun.objects_of("of"))
        person = any(each.label == "PERSON" or each.lower in ("he", "she") for each in subjects(verb))
        others |= person and noun.lemma not in lexicon.CHANGES
        others |= verb.lemma == "report" and noun.lemma not in (*lexicon.CHANGES, "delivery", "growth", "order", "sale")
        return [] if verb.lemma in ("announce", "report") and others else subjects(verb)
    if noun.dep == "attr" and verb.lemma == "be" and noun.objects_of("of") and noun.has("det", ("a", "an")):
        return subjects(verb)  # it was a breach of
    if noun.dep == "pobj" and verb.lower == "of" and verb.head.lemma in ("period", "round", "series"):
        return verb.head.under("poss")
    if change and noun.dep == "pobj" and verb.lower in ("at", "for", "with"):  # ended with a gain
        clause = verb.head.head if verb.head.dep == "dobj" else verb.head
        return subjects(clause) if clause.lemma in _MOVING and clause.is_verb else []
    if noun.dep == "pobj" and verb.lower in _ENTERING.get(verb.head.lemma, ()):
        return subjects(verb.head)
    during = verb.lower == "during" and not noun.has("det", ("the",))
    occasion = noun.lemma in lexicon.OCCASIONS and (verb.lower == "in" or during)
    occasion |= (verb.head.lemma, verb.lower) == ("be", "in") and noun.lemma in lexicon.MUTUAL
    if noun.dep == "pobj" and (occasion or (verb.head.lemma, verb.lower) == ("be", "on")):
        return subjects(verb.head) if verb.head.is_verb else []
    if noun.dep == "nsubj" or (noun.dep == "pobj" and noun.under("acl")):  # a meeting held by the board
        held = (clause for clause in noun.under("acl") if clause.lemma in lexicon.CARRIERS)
        return [agent for clause in held for agent in clause.objects_of("by")]
    return []
