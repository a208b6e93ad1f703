"""The name that a phrase itself holds, where its head is a common noun."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from graphstore.extract import lexicon
from graphstore.extract.candidates import is_people_of
from graphstore.extract.clauses import is_excepted
from graphstore.extract.kinds import kind_of_noun
from graphstore.extract.names import ORGANISATION, PERSON, PLACE, THING, is_code
from graphstore.extract.referents import Referent
from graphstore.extract.words import SUBJECTS, Word, vocabulary

Named: TypeAlias = Mapping[Word, Referent]

_PARTITIVE = vocabulary("edition fleet generation iteration lineup model one prototype range variant version")
_BODIES = vocabulary(
    "agency bank conglomerate corporation daily magazine movement network newspaper organisation organization outlet "
    "union"
)
_STATES = lexicon.GOVERNMENTS - {"administration"} | {"authority"}
_SPEAKING_FOR = vocabulary(
    "ceo cfo chairman chairwoman chief director executive head manager officer president spokesman spokesperson "
    "spokeswoman"
)


def described(noun: Word, named: Named, places: list[Referent]) -> Referent | None:
    """`the explorer, Nansen`, `the Fram schooner`, `a version of it`."""
    for other in noun.under("appos"):
        if other in named and (noun.tag != "NNS" or other.under("conj")) and not is_excepted(other):
            return named[other]
    for inner in noun.objects_of("of", "for", "at"):  # the captain of the Fram, Otto Sverdrup
        for other in inner.under("appos"):
            kind = THING if noun.lemma in _PARTITIVE else kind_of_noun(noun.lemma) or ""
            if other in named and named[other].kind == kind:
                return named[other]
    for model in noun.under("compound") if noun.tag == "NNS" and noun.under("nummod") else ():  # 20 N38 widebodies
        if model in named and is_code(model.text) and noun.lemma not in lexicon.EVENT_NOUNS:
            return named[model]
    if noun.lemma in lexicon.THING_NOUNS:
        index = noun.lemma in ("average", "composite", "index")
        before = noun.under("compound", "nmod", "nummod", "amod")
        before = [each for word in before for each in (*word.under("compound") * (index and word not in named), word)]
        for other in reversed(before):
            found = named.get(other)
            if found and (found.kind in (THING, None) or noun.lemma in found.core or (index and found.kind != PLACE)):
                return found
    bodies = noun.objects_of("of") + noun.under("poss", "compound") if noun.lemma == "board" else []
    for body in noun.under("compound", "nmod") if noun.lemma in _BODIES and _is_particular(noun) else bodies:
        if body in named and named[body].kind not in (PERSON, PLACE):  # the Norvik news agency, its board
            return named[body]
    for leader in noun.under("poss") if noun.lemma in lexicon.GOVERNMENTS else ():  # Berg's administration
        name = (leader.lower, noun.lemma)
        if found := next((each for each in named.values() if each.core == name), None):
            return found
    if noun.lemma in _STATES and (state := _state(noun, named, places)):
        return state
    if noun.lemma in _PARTITIVE or (noun.lemma in lexicon.GOVERNMENTS and noun.head.lower in ("against", "on", "with")):
        return next((named[other] for other in noun.objects_of("of") if other in named), None)
    return None


def _is_particular(noun: Word) -> bool:
    bare = noun.dep in (*SUBJECTS, "dobj") and noun.tag != "NNS" and not noun.under("det", "poss")
    return bare or noun.has("det", ("the",))


def _state(noun: Word, named: Named, places: list[Referent]) -> Referent | None:
    """`the government of Iceland` and `the Icelandic government` act for the country, if the document names it."""
    for word in (*noun.under("amod", "compound", "poss"), *noun.objects_of("of")):
        if word in named and named[word].kind == PLACE:
            return named[word]
        for place in places if word.label == "NORP" and not word.under("amod") else ():  # but not: Latin American
            if is_people_of(word.lower, place):
                return place
    return None


def employer(speaker: Word, referents: Named) -> Referent | None:
    """The organisation for which a chief or a spokesperson speaks."""
    person = referents.get(speaker)
    phrases = [speaker, *(name.head for name in (person.names if person else ()))]
    for phrase in phrases[:4] if not person or person.nouns & _SPEAKING_FOR else ():
        for title in (phrase, *phrase.under("appos", "compound"), *[phrase.head] * (phrase.dep == "appos")):
            for word in (*title.under("compound", "poss", "nmod"), *title.objects_of("of", "for", "at")):
                if (body := referents.get(word)) and body.kind == ORGANISATION:
                    return body
    return None
