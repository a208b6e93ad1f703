"""Which words name events, and which of those events a TimeLine leaves out."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.factuality import EXCLUSIONS
from graphstore.extract.tense import own_tense
from graphstore.extract.words import Sentence, Word, vocabulary

_PREPOSITION_LIKE = vocabulary("according compared concerning excluding following pending regarding")
_CLITICS = vocabulary("d is m re s ve")
_NAMING = vocabulary("aged called dubbed entitled known named nicknamed titled")
_CAPTIONS = (",left,", "(left)")
_QUALITIES = vocabulary("acting beleaguered embattled misbegotten")
_DEALT = vocabulary("donation fine gift levy loan penalty restriction")
_QUOTING = lexicon.MOVES | {"be"}
_RELATIONAL = vocabulary("associate base include locate relate")


def find_triggers(sentence: Sentence) -> list[list[Word]]:
    """The words of each event mention: a noun, or a verb with the particle that directly follows it."""
    return [
        [word, *(particle for particle in word.under("prt") if _is_part(particle, sentence))]
        for word in sentence
        if not _is_display(word)
        and (_is_event_verb(word, sentence) if word.is_verb else _is_event_noun(word) or _is_way(word, sentence))
    ]


def _is_part(particle: Word, sentence: Sentence) -> bool:
    return particle.index == particle.head.index + 1 and not _is_measured(particle, sentence)


def _is_way(word: Word, sentence: Sentence) -> bool:
    """`It was down 3 percent` has no other word for its move."""
    return word.head.lemma == "be" and word.head.index < word.index and _is_measured(word, sentence)


def _is_measured(way: Word, sentence: Sentence) -> bool:
    """`up 3 percent`, `down by 12 points`, `40 points lower`"""
    if way.lower not in ("down", "higher", "lower", "up"):
        return False
    near = sentence[max(way.index - 3, 0) : way.index + 6]
    moves = way.head.lemma in _QUOTING or way.head.lemma in lexicon.UNACCUSATIVE
    return moves and any(word.lemma in lexicon.MEASURES for word in near)


def _is_display(word: Word) -> bool:
    """Scraped articles carry headlines and buttons: `SHIP SINKS`, `Read more`."""
    bare = word.text.istitle() and word.tag in ("VB", "VBP")
    return word.text.isupper() or (bare and (not word.under("aux") or word.label in ("ORG", "PERSON")))


def _is_event_verb(word: Word, sentence: Sentence) -> bool:
    modifies = word.dep in ("amod", "compound", "prep") and not word.under("nsubj")
    modifies &= not (word.tag == "VBN" and word.has("advmod", ("newly", "recently")))
    if modifies or word.dep in ("aux", "auxpass") or word.lemma == "be" or word.lower.lstrip("'") in _CLITICS:
        return False
    aside = word.dep == "acl" or (word.dep == "advcl" and word.lower != "called" and own_tense(word) is None)
    if aside and word.lower in _NAMING and (word.under("oprd", "dobj") or word.objects_of("after", "as")):
        return False
    beside = word.lower == "left" and "".join(it.text for it in sentence[word.index - 1 : word.index + 2]) in _CAPTIONS
    if beside or (word.lower in _QUALITIES and word.dep != "pcomp" and not word.under("aux", "prep", "advmod")):
        return False  # Berg, left, with acting mayor Lund
    preposition = word.lower in _PREPOSITION_LIKE and own_tense(word) is None
    preposition |= (word.head.lower, word.lower) == ("in", "keeping") and not word.under("dobj")
    if preposition or word.lower in ("co", "pre", "de") or word.lemma in _RELATIONAL:
        return False
    semi_modal = word.lemma == "have" or word.lower == "going"
    return word.text[0].isalpha() and not (semi_modal and word.under("xcomp") and not word.under("dobj"))


def _is_event_noun(word: Word) -> bool:
    heads = word.dep not in ("compound", "amod", "nmod") or word.head.lemma in ("proceeding", "protection")
    if not (word.pos == "NOUN" and word.lower != "leaves" and heads):
        return False
    return word.lemma in lexicon.EVENT_NOUNS or any(side.pos == "PROPN" for side in _other_sides(word))


def _other_sides(noun: Word) -> list[Word]:
    """Some nouns are events only with a party: `a loan to Berg`, `her quarrel with Berg`."""
    if noun.lemma in lexicon.MUTUAL and noun.lemma != "contract":
        return noun.objects_of("between") or (noun.under("poss") and noun.objects_of("with"))
    return [it for it in noun.objects_of("on", "to") if it.label != "DATE"] if noun.lemma in _DEALT else []


def predicate(word: Word) -> str:
    """One name for the verbs and nouns that report the same kind of event."""
    lemma = word.lemma if word.is_verb else lexicon.NOMINALISED.get(word.lemma, word.lemma)
    lemma = " ".join([lemma, *(particle.lower for particle in word.under("prt"))])
    if lemma == "decline" and word.under("xcomp"):
        return "refuse"
    if _is_stopped(word):
        return f"stop {lemma}"
    return "resign" if lemma == "step down" else lexicon.SYNONYMS.get(lemma, lemma)


def event_name(head: Word, text: str) -> str:
    """The words of its mention. `stopped selling` keeps the first, without which it would say the opposite."""
    words = " ".join(text.split())
    return f"{head.head.text} {words}" if _is_stopped(head) else words


def _is_stopped(gerund: Word) -> bool:
    return (gerund.tag, gerund.dep) == ("VBG", "xcomp") and gerund.head.lemma in ("cease", "quit", "stop")


def exclusion(word: Word, factuality: str | None) -> str | None:
    """Why the SemEval guidelines would keep this event off a TimeLine, if they would."""
    if word.pos == "ADJ" and word.lower not in lexicon.WAYS:
        return "adjectival"
    if factuality in EXCLUSIONS:
        return EXCLUSIONS[factuality]
    if not word.is_verb:
        return None
    if (
        word.lemma in lexicon.COGNITIVE
        and not (word.lower == "felt" and word.under("auxpass"))
        and not (word.lemma == "choose" and word.under("dobj"))
    ):
        return "cognitive"
    objects = word.under("dobj")
    if (
        word.lemma in lexicon.GRAMMATICAL
        or (word.lemma == "do" and all(noun.pos != "NOUN" for noun in objects))  # it stands for another verb
        or ((word.lemma in lexicon.ASPECTUAL or (word.lower == "used" and not objects)) and word.under("xcomp"))
        or (word.lemma in ("lead", "prompt") and any(it.has("aux", ("to",)) for it in word.under("ccomp", "xcomp")))
        or (word.lower in ("poised", "set", "slated") and word.under("auxpass") and word.under("xcomp"))
        or (word.lemma == "come" and word.has("nsubj", ("it", "this")) and word.has("prep", ("after", "amid")))
        or (word.lemma == "go" and word.has("prt", ("on",)) and word.under("advcl"))
        or (
            word.lemma in lexicon.LIGHT
            and not word.has("prt", ("away", "over"))
            and any(noun.lemma in lexicon.EVENT_NOUNS for noun in objects)
        )
        or (word.lemma == "take" and word.has("dobj", ("place",)) and word.has("nsubj", lexicon.EVENT_NOUNS))
    ):
        return "grammatical"
    return None
