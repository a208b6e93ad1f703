"""What of a found event is sure enough for a TimeLine. Elsewhere the parse misleads about as often as not."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from graphstore.extract import lexicon
from graphstore.extract.anchors import STATED, Dating
from graphstore.extract.clauses import holder_of, is_passive, is_quoted, subjects
from graphstore.extract.names import ORGANISATION, PERSON, PLACE, THING
from graphstore.extract.obliques import WHERE
from graphstore.extract.roles import arguments
from graphstore.extract.tense import PERFECT, PRESENT, auxiliaries, own_tense
from graphstore.extract.words import NOUNS, SUBJECTS, Sentence, Word, vocabulary

KindOf: TypeAlias = Callable[[Word], str | None]

FAR = 12  # words between a verb and its object

# As participles these tell what a clause brings about or holds, and not what its subject did.
_ENSUING = vocabulary(
    "allow begin bring cause create dash draw earn enable feature force fuel give include involve lead leave let make "
    "mark mean prompt put raise range reflect result set show span spark start trigger underscore worsen"
)
_DOING = vocabulary("begin create earn force put raise set start")  # unless that is a firm
_STATES = vocabulary(
    "appear belong border boast concern consist contain depend deserve embody entail equal feature lack owe rank "
    "rely represent resemble stem"
)
_CONSTITUTED = vocabulary("back compose control head lead make oppose own rule run task")  # as passives: is run by
_HABITUAL = vocabulary("always generally habitually normally often routinely traditionally usually")
_FEELING = vocabulary("admire back favor favour oppose respect see stand support trust value view")
_HOLDING_ON = _FEELING | vocabulary("control face have own")
# These name a state of affairs or a manner more often than something that happened.
_VAGUE = vocabulary(
    "act action appearance assistance attempt broadcast change commitment crisis demand effort initiative involvement "
    "move placement response revolution struggle transition use violation violence"
)
_OF_PRODUCTS = vocabulary("crash debut delivery development flight launch order production recall release sale test")
_ACTIVE = lexicon.UNACCUSATIVE | lexicon.VOICING | lexicon.INTRANSITIVE
_STRIKING = vocabulary(
    "attack batter besiege bomb capture devastate fall flood hit invade liberate occupy ravage retake rock seize shake "
    "shell storm strike"
)
_TRANSFERS = vocabulary("award buy deliver donate give grant hand lease lend pay present sell send steal transfer")
_PAUSES = (",", ":", "-LRB-")  # the tags of commas, dashes and brackets
_MEANS = vocabulary("after before by following in on since upon when while with without")


def sure_roles(
    trigger: Word, roles: list[tuple[str, Word]], sentence: Sentence, kind_of: KindOf, business: bool
) -> list[tuple[str, Word]]:
    """The roles that can be relied on. There are none if one that cannot leaves the rest misleading."""
    if trigger.is_verb:
        sure = _is_clause(trigger, sentence) if own_tense(trigger) else _is_attached(trigger, sentence, kind_of)
    else:
        roles = [(role, word) for role, word in roles if _is_its_own(trigger, role, word, kind_of)]
        sure = _is_happening(trigger, roles, kind_of)
    if is_quoted(trigger if trigger.is_verb else trigger.clause or trigger):
        named = all(word.pos == "PROPN" for _, word in roles)
        sure &= (named or trigger.dep in ("ROOT", "ccomp")) and bool(own_tense(trigger))
        sure &= all(word.pos != "PRON" or word.lower in ("i", "me", "we") for _, word in roles)
    if trigger.dep == "relcl" and trigger.has("nsubj", ("that", "which")):  # nobody is a `which`
        sure &= all(kind_of(word) != PERSON for _, word in roles if word.index < trigger.index)
    unknown = [noun for noun in subjects(trigger) if noun.lower in ("he", "she", "i", "we") and kind_of(noun) is None]
    sure &= not (trigger.is_verb and unknown)
    sure &= all(word.text not in ("Our", "our", "us") for _, word in roles)
    pronouns = {each.lower for each in trigger.under("nsubj", "dobj")}
    sure &= pronouns not in ({"he", "him"}, {"she", "her"})  # either could be either
    if not any(role in ("ARG0", "ARG1") for role, _ in roles):
        roles = [(role, word) for role, word in roles if role == WHERE or _is_addressed(trigger, word, kind_of)]
    return roles if sure and (business or _is_plausible(trigger, roles, kind_of)) else []


def _is_plausible(trigger: Word, roles: list[tuple[str, Word]], kind_of: KindOf) -> bool:
    """Outside business news these are mostly misread: a thing that acts, a far object, a place with no one acting."""
    agents, themes = ([word for role, word in roles if role == wanted] for wanted in ("ARG0", "ARG1"))
    if any(kind_of(word) == THING and word.pos == "PROPN" and not word.under("det", "nummod") for word in agents):
        return False
    if any(word.index - trigger.index > FAR for word in themes[:1]):
        return False
    noun = trigger.head
    if noun in themes and noun.head.lower in ("at", "in", "of") and kind_of(noun) != PERSON:
        return trigger.dep != "acl"  # a meeting at the Town Hall, chaired by Berg
    befalls = trigger.under("auxpass") or trigger.lemma in _STRIKING
    return bool(agents or befalls or not themes) or any(kind_of(word) != PLACE for word in themes)


def is_standing(verb: Word, dating: Dating | None, kind_of: KindOf, in_past: bool, brief: bool) -> bool:
    """Whether it says how things are, as the simple present does in a text told `in_past`.

    In a `brief` article, a product's traits and what a firm does are news all the same.
    """
    if not verb.is_verb:  # a noun is as the verb that carries it
        carried = verb.dep == "dobj" and verb.head.lemma in lexicon.CARRIERS and not verb.under("poss")
        return carried and is_standing(verb.head, dating, kind_of, in_past, brief)
    kinds = [kind_of(noun) for _, noun in arguments(verb)] if brief else []
    if THING in kinds:
        return False
    lasting = verb.dep != "advcl" and own_tense(verb) in (None, PRESENT, PERFECT)
    if verb.lemma in _CONSTITUTED and lasting and is_passive(verb):
        return verb.lemma != "make" or bool(verb.under("prt"))
    if own_tense(verb) == PERFECT and (verb.has("advmod", ("long",)) or any(map(_is_ages, verb.objects_of("for")))):
        return verb.lemma not in lexicon.VOICING
    if verb.lower in ("focused", "invested") and verb.under("auxpass") and not verb.under("agent"):
        return True
    if verb.has("advmod", _HABITUAL) or (verb.lower == "involved" and verb.dep == "acl"):
        return True
    if verb.lemma in ("experience", "see") and any(kind_of(noun) == PLACE for noun in subjects(verb)):
        return True
    if verb.lemma == "show" and verb.has("nsubj", ("footage", "image", "photo", "picture", "video")):
        return True
    if verb.lemma in _STATES and not (verb.lemma == "appear" and verb.under("prep") and not verb.under("oprd")):
        return True
    if kinds[:1] == [ORGANISATION] and verb.lemma not in _FEELING:
        return False
    if verb.lemma == "have" or (verb.lemma in _HOLDING_ON and (verb.dep == "ccomp" or own_tense(verb) == PRESENT)):
        return not verb.under("prt") and not any(noun.lemma in lexicon.MUTUAL for noun in verb.under("dobj"))
    simple = own_tense(verb) == PRESENT and all(each.tag != "VBG" for each in (verb, *auxiliaries(verb)))
    dated = dating and dating.basis == STATED
    told = verb.lemma in lexicon.SPEECH or (verb.lemma in lexicon.VOICING and verb.under("dobj", "ccomp", "xcomp"))
    return simple and not dated and (verb.dep == "relcl" or (in_past and not told))


def _is_ages(noun: Word) -> bool:
    return noun.lower in ("centuries", "decades", "years") and not noun.under("nummod")


def _is_clause(verb: Word, sentence: Sentence) -> bool:
    """Whether a verb with tense stands where the parse says that it does."""
    own = verb.under(*SUBJECTS)
    if verb.tag in ("VBZ", "VBP") and not _is_finished(sentence) and verb.sentence:  # a heading or a link
        return False
    if verb.tag == "VBP" and any(noun.tag in ("NN", "NNP") and not noun.under("conj") for noun in own):
        return False  # a noun: Berg's pay
    if verb.dep == "conj" and not own:
        between = sentence[verb.head.index + 1 : verb.index]
        rivals = [word for word in between if word.under(*SUBJECTS) and word.tag == verb.tag and not word.quoted]
        joins = [word.index for word in between if word.pos == "CCONJ" and word.head is verb.head]
        first = sentence[joins[-1] + 1] if joins else verb
        lost = first.pos in (*NOUNS, "DET", "PRON") and first.label != "DATE"  # its own subject, misparsed
        single = all(noun.tag in ("NN", "NNP") and not noun.under("conj") for noun in subjects(verb))
        lost |= single and any(each.lower in ("are", "were") for each in verb.under("aux", "auxpass"))
        either = verb.tag == "VBD" and verb.head.under("auxpass") and not verb.under("dobj", "ccomp", "xcomp", "acomp")
        lost |= bool(either) and verb.lower.endswith("ed") and verb.lemma not in _ACTIVE
        lost |= any(word.lower == "if" and not word.quoted for word in between)
        lost |= any(word.dep == "advcl" for word in rivals)
        return verb.head.is_verb and not (lost or _is_astray(verb, sentence))
    embedded = verb.dep in ("ccomp", "conj", "advcl", "relcl", "pcomp", "acl")
    return verb.dep in ("ROOT", "parataxis") or (embedded and bool(own or verb.lemma in lexicon.SPEECH))


def _is_astray(verb: Word, sentence: Sentence) -> bool:
    """Whether a verb that is joined to another has nothing to join it, or goes better with one in between."""
    start = min(word.index for word in (verb, *verb.under("aux", "auxpass", "neg")))
    while start > 1 and sentence[start - 1].pos == "ADV":
        start -= 1
    if sentence[start - 1].pos in NOUNS and sentence[start - 1].label != "DATE":
        return True
    between = [it for it in sentence[verb.head.index + 1 : start] if it.is_verb and it.dep != "conj" and not it.quoted]
    bare = verb.lower.endswith("ed") and not verb.under("aux", "dobj", "ccomp", "xcomp", "acomp")
    passive = bare and verb.lemma not in _ACTIVE - {"threaten"} and any(it.under("auxpass") for it in between)
    relatives = {own_tense(it) for it in between if it.dep == "relcl"}
    return passive or own_tense(verb) in relatives - {own_tense(verb.head)}


def _is_finished(sentence: Sentence) -> bool:
    return sentence[-1].pos == "PUNCT" or sentence[-1].quoted


def _is_attached(verb: Word, sentence: Sentence, kind_of: KindOf) -> bool:
    """Whether the subject of an infinitive or participle is known, and nothing else stands nearer to it."""
    above, passive = verb.head, is_passive(verb)
    if verb.parent is None:
        return verb.tag == "VBN" or (verb.has("aux", ("to",)) and not _is_finished(sentence))
    if verb.dep in ("acl", "amod", "relcl") and not verb.has("aux", ("to",)):
        placed = verb.objects_of("in", "on", "at") and (above.pos == "PROPN" or above.dep == "appos")
        born = verb.lower == "born" and above.label == "PERSON"
        aside = (
            verb.tag == "VBG" and above.pos == "PROPN" and sentence[verb.index - 1].text == "," and above.dep == "nsubj"
        )
        return aside or (passive and bool(verb.objects_of("by") or placed or verb.dep == "amod" or born))
    if not any(kind_of(noun) is not None and (noun.pos, noun.dep) != ("PRON", "dobj") for noun in subjects(verb)):
        return False
    if verb.tag == "VB" and not auxiliaries(verb) and above.lemma not in ("help", "let", "make", "see"):
        return False
    if verb.under(*SUBJECTS):  # with it closing higher, saw it sink
        return (verb.dep in ("advcl", "ccomp") or above.lower == "with") and not verb.has("mark", ("for",))
    amounts = (*verb.under("dobj", "npadvmod"), *verb.objects_of("at", "to"))
    moves = verb.lemma in lexicon.MOVES or verb.lemma in lexicon.UNACCUSATIVE
    if moves and any(each.tag == "CD" or each.under("nummod") for each in amounts):
        return True  # a price's move
    holder = holder_of(verb) if verb.dep == "pcomp" else above
    between = [word for word in sentence[holder.index + 1 : verb.index] if word.head is not verb or not word.is_verb]
    rivals = [word for word in between if word.is_verb and (word.under(*SUBJECTS) or passive) and not word.quoted]
    if rivals and not (verb.lemma in lexicon.SPEECH and holder.lemma in lexicon.VOICING and rivals[0].dep == "ccomp"):
        return False
    if verb.dep == "conj":
        return verb.tag == above.tag and bool(own_tense(above) or _is_attached(above, sentence, kind_of))
    if verb.dep == "pcomp":
        governed = holder.lemma in lexicon.OBJECT_CONTROL or holder.head.lemma in lexicon.OBJECT_CONTROL
        governed |= holder.lemma in ("charge", "count", "guilty", "suspicion")
        if not governed and above.lower in ("for", "in") and any(it.pos == "PROPN" for it in between):
            return False  # lashed out at Berg for leaving
        return governed or (holder.is_verb and (above.lower in _MEANS or not holder.under("dobj")))
    if verb.has("aux", ("to",)):
        return verb.dep in ("acl", "advcl", "relcl", "xcomp")
    if verb.dep == "advcl":
        marked = any(word.index < verb.index for word in verb.under("mark", "advmod"))
        set_off = marked or not between or any(word.tag in _PAUSES for word in between[-2:])
        outer = above.dep in ("ROOT", "ccomp", "conj") or marked or verb.lemma in lexicon.VOICING
        deed = verb.lemma not in _ENSUING or (verb.lemma in _DOING and ORGANISATION in map(kind_of, subjects(verb)))
        return bool(set_off and outer and deed)
    return verb.dep == "xcomp" and not passive and len(between) < 2 and above.lemma != "say"


def _is_happening(noun: Word, roles: list[tuple[str, Word]], kind_of: KindOf) -> bool:
    """A noun needs its agent, unless it befalls someone or something."""
    if noun.lower in lexicon.WAYS:
        return True
    idiom = noun.lemma == "rise" and noun.head.lemma == "give"
    if (
        idiom
        or noun.lemma in _VAGUE
        or noun.dep not in (*SUBJECTS, "dobj", "pobj", "conj", "attr", "appos", "compound")
    ):
        return False
    verb = lexicon.NOMINALISED.get(noun.lemma, noun.lemma)
    befalls = noun.dep == "dobj" and any(word in subjects(noun.head) for _, word in roles)
    befalls |= noun.lemma in lexicon.SUFFERED | lexicon.CHANGES or verb in lexicon.UNACCUSATIVE | lexicon.UNREPEATABLE
    befalls |= any(word in noun.objects_of("of") and kind_of(word) != PLACE for _, word in roles)
    befalls |= any(_is_investigated(noun, word) for _, word in roles)
    return befalls or any(role == "ARG0" or kind_of(word) == THING for role, word in roles)


def _is_investigated(noun: Word, party: Word) -> bool:
    return noun.lemma in ("inquiry", "investigation", "probe") and party.head.lower == "into"


def _is_its_own(noun: Word, role: str, word: Word, kind_of: KindOf) -> bool:
    """A name before a noun may be its topic, its cause or its place. Only a product's is surely what it befell."""
    if kind_of(word) == THING and noun.lemma in _OF_PRODUCTS:
        return True
    modifier = word.head if word.dep == "conj" and word.index < noun.index else word
    loose = (role == "ARG1" and noun.lemma not in lexicon.CHANGES) or noun.lemma in ("meeting", "summit")
    return not (loose and modifier.dep in ("compound", "nmod") and modifier.index < noun.index)


def _is_addressed(trigger: Word, word: Word, kind_of: KindOf) -> bool:
    """A counterpart with no other party: `a sailor told Berg`, `the crew sold it to Norvik`."""
    if not trigger.is_verb:
        return _is_investigated(trigger, word)
    while word.dep == "conj":
        word = word.head
    given = word.head.head is trigger and word.head.index > trigger.index and word.head.lower in ("to", "from")
    if word.head.lower in ("against", "between") and word.pos == "PROPN" and kind_of(word) in (PERSON, PLACE):
        return True
    passes = trigger.under("dobj") or trigger.lemma in lexicon.VOICING or word.tag == "CD"
    passes = passes or (trigger.under("nsubjpass") and trigger.lemma in _TRANSFERS)
    return word.head is trigger or bool(given and passes and kind_of(word) != PLACE)
