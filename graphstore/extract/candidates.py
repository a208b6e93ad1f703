"""Whether a pronoun or a title can stand for a referent, or for any at all."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.names import GENERIC, PERSON, PLACE
from graphstore.extract.referents import Referent
from graphstore.extract.words import SUBJECTS, Word


def is_people_of(nationality: str, place: Referent) -> bool:
    stem = place.core[0][: max(len(place.core[0]) - 2, 4)]
    return nationality.startswith(stem) and len(nationality) <= len(stem) + 5


def is_of(person: Referent, title: Word) -> bool:
    """`the US president` is not a president who was introduced with another country, or with none."""
    country = {word.lower.replace(".", "") for word in title.under("compound")}
    before = (word for name in person.names for word in name.head.under("compound", "nmod"))
    return any(each.lower.replace(".", "") in country for word in before for each in (word, *word.children))


def is_foreign(person: Referent, nationality: Word) -> bool:
    """`the Danish king` is not one who was introduced as Swedish."""
    titles = (word for name in person.names for word in (name.head, *name.head.under("compound", "nmod")))
    given = {word.lower[:4] for title in titles for word in title.children if word.label in ("GPE", "NORP")}
    return bool(given) and nationality.lower[:4] not in given


def acts(referent: Referent) -> bool:
    """Whether it is used as a person's name is. A word that only ever opens a sentence may be no name at all."""
    named = any(name.words[0].index or name.head.label == "PERSON" for name in referent.names)
    bare = not any(name.definite or name.words[-1].text.isupper() for name in referent.names)
    return not referent.names or (named and bare and any(name.head.dep in SUBJECTS for name in referent.names))


def may_be_person(referent: Referent) -> bool:
    """Whether only the tagger takes it for something else, as it does with many a name that it has not seen."""
    if not referent.names or referent.kind in (PERSON, PLACE) or referent.nouns & lexicon.ORGANISATION_NOUNS:
        return False
    name = referent.names[0]
    plain = all(word.text.isalpha() and not word.text.isupper() for word in name.words if word.text != "-")
    firm = name.definite or name.complete or GENERIC.intersection(name.core)
    return plain and 2 <= len(name.words) <= 4 and not firm and name.head.dep in SUBJECTS


def is_expletive(it: Word) -> bool:
    """`it is clear that`, `it was announced that`"""
    verb = it.head
    if it.lower != "it" or it.dep not in SUBJECTS:
        return False
    if verb.lemma == "come" and verb.has("advmod", ("when",)):
        return verb.has("prep", ("to",))
    if verb.lemma == "take" and any(each.label == "DATE" for each in verb.under("dobj")):
        return True
    if verb.lemma in ("be", "seem", "appear"):
        return bool(verb.under("ccomp", "xcomp"))
    return it.dep == "nsubjpass" and any(clause.index > verb.index for clause in verb.under("ccomp"))
