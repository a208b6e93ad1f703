"""Putting right how the parser hangs names, and the titles and phrases beside them."""

from __future__ import annotations

from itertools import pairwise

from graphstore.extract import lexicon
from graphstore.extract.clauses import is_passive
from graphstore.extract.parsing import dictionary
from graphstore.extract.words import NOUNS, SUBJECTS, Sentence, Word, is_prose, vocabulary

_TONGUES = ("an", "ch", "ese", "ic", "in", "ish")
_LETTERS = vocabulary("CBE KC MBE MEP MP MSP OBE QC")


def restore_possessives(sentences: list[Sentence]) -> None:
    """Scrapers drop apostrophes: where a document also has `Berg`, `Bergs speech` is hers."""
    words = [word for sentence in sentences for word in sentence if word.text[0].isupper()]
    names = {word.text: word.label for word in words if word.pos == "PROPN" and word.label in ("PERSON", "GPE")}
    whole = {word.text for word in words if word.dep in (*SUBJECTS, "dobj", "pobj", "poss")}  # Williams, beside William
    for word in words:
        name = word.text.removesuffix("s")
        apart = names.get(name) == "GPE" or word.head.label == "ORG"
        owned = word.head.pos == "NOUN" or (word.head.pos == "PROPN" and apart)
        modifies = word.dep in ("compound", "nmod", "amod") and owned
        if modifies and name != word.text and name in names and (word.text not in whole or names[name] != "PERSON"):
            word.text, word.lower, word.lemma, word.stop = name, name.lower(), name.lower(), word.stop - 1
            word.dep, word.label = "poss", names[name]
            word.retag("PROPN", "NNP")


def restore_places(sentences: list[Sentence]) -> None:
    """A name that only ever follows `in` is a place's, though the tagger has guessed at a person or a language."""
    words = [word for sentence in sentences for word in sentence if word.pos == "PROPN"]
    others = {word.text for word in words if (word.dep, word.head.lower) != ("pobj", "in") or word.children}
    for word in words:
        guessed = word.label == "PERSON" or (word.label == "LANGUAGE" and not word.lower.endswith(_TONGUES))
        if guessed and word.text not in others and word.head.head.lemma not in (*lexicon.HOLDING, "ally", "find"):
            word.label = "GPE"


def mend_names(sentence: Sentence) -> None:
    first = sentence[0]
    plural = first.lower.endswith("s") or first.lemma in dictionary()
    if first.tag == "NNS" and first.label in ("GPE", "ORG") and not plural:
        first.retag("PROPN", "NNP")
    for before, word in pairwise(sentence):
        if before.is_verb and (name := _stray_object(before, word)):
            name.dep = "dobj"
        elif before.head is word and _is_coined(before, word) and is_prose(sentence):
            before.retag("PROPN", "NNP")
            word.retag("PROPN", "NNP")
        elif _is_split(before, word):
            word.retag("PROPN", "NNP")
            _hand_over(before, word)
            before.hang(word, "compound")
        elif word.text in _LETTERS and before.head is word and before.label == "PERSON" and word.dep != "compound":
            _drop_letters(before, word)
        elif before.dep == "pobj" and before.label == "PERSON" and word.is_verb:
            _part_from_office(before, word)
        elif word.lower == "her" and before.lemma in ("appoint", "elect", "name") and before.is_verb:
            _part_from_title(word, before)
        elif word.head is before and _is_blamed(before) and word.under("pcomp"):
            word.hang(before.head, "prep")


def _stray_object(verb: Word, following: Word) -> Word | None:
    """The name that directly follows a verb with no object, where the parser has made an adverb or a clause of it."""
    name = following if following.head is verb else next((it for it in following.ancestors() if it.head is verb), verb)
    if name.pos != "PROPN" or name.dep not in ("advmod", "ccomp", "dep", "npadvmod") or name.label in ("DATE", "TIME"):
        return None
    transitive = verb.lemma not in lexicon.VOICING and verb.lemma not in lexicon.UNACCUSATIVE and not is_passive(verb)
    return name if transitive and not (verb.under("dobj") or name.under(*SUBJECTS)) else None


def _is_coined(first: Word, last: Word) -> bool:
    """`Norvik Leisure`, which the tagger takes for common nouns"""
    if first.pos == last.pos == "PROPN" or not (last.text.istitle() and first.text.istitle()):
        return False
    nouns = last.pos in NOUNS and (first.dep == "compound" or first.label == last.label == "ORG")
    nouns &= first.pos in (*NOUNS, "ADJ", "ADV") and not first.lower.endswith(("ed", "ing", "time"))
    plain = {first.label, last.label}.isdisjoint(("DATE", "NORP")) and last.lemma not in lexicon.PEOPLE
    return nouns and plain and first.lemma not in dictionary()


def _is_split(given: Word, surname: Word) -> bool:
    """`Anna Bergly`, whose halves the parser has given different parts"""
    loose = surname.dep in ("advmod", "appos", "npadvmod") and surname.text.istitle() and not surname.children
    whole = given.label in ("ORG", "PERSON") and surname.label == given.label and not surname.opens
    return loose and whole and given.dep in (*SUBJECTS, "dobj", "pobj") and surname.head is not given


def _hand_over(word: Word, heir: Word) -> None:
    """Give its place in the parse to another, with all that hangs on it."""
    heir.hang(word.head, word.dep)
    for child in list(word.children):
        child.hang(heir, child.dep)


def _is_blamed(name: Word) -> bool:
    """In `accused Berg of lying`, it hangs the charge on the name."""
    return (name.dep, name.pos) == ("dobj", "PROPN") and name.head.lemma in lexicon.OBJECT_CONTROL


def _drop_letters(name: Word, letters: Word) -> None:
    """In `Anna Berg MP`, it takes the letters for the head."""
    if letters.parent:
        _hand_over(letters, name)
        letters.hang(name, "dep")
        letters.retag("X", "XX")
        letters.label = ""


def _part_from_office(name: Word, verb: Word) -> None:
    """In `Ambassador to Norway Anna Berg said`, she is the ambassador."""
    title = name.head.head
    bodies = [word for word in name.under("compound", "nmod") if word.label in ("GPE", "ORG")]
    if bodies and title.lower in lexicon.PERSON_NOUNS and title.dep in SUBJECTS and title.head in (verb, verb.head):
        for word in name.under("det"):
            word.hang(bodies[-1], "det")
        bodies[-1].hang(name.head, "pobj")
        name.hang(title, "appos")


def _part_from_title(her: Word, verb: Word) -> None:
    """`appointed her minister`, where no name or office follows"""
    title = her.head
    alone = not (
        title.under("appos") or verb.under("oprd", "xcomp") or verb.objects_of("as", "to") or title.objects_of("as")
    )
    if her.dep == "poss" and title.head is verb and title.lower in lexicon.PERSON_NOUNS and alone:
        title.dep = "oprd"
        her.hang(verb, "dobj")
        her.retag("PRON", "PRP")
