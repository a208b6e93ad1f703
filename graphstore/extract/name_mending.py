"""Putting right how the parser hangs names, and the titles and phrases beside them."""

from __future__ import annotations

from itertools import pairwise

from graphstore.extract import lexicon
from graphstore.extract.words import SUBJECTS, Sentence, Word, vocabulary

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


def mend_names(sentence: Sentence) -> None:
    for before, word in pairwise(sentence):
        if word.text in _LETTERS and before.head is word and before.label == "PERSON" and word.dep != "compound":
            _drop_letters(before, word)
        elif before.dep == "pobj" and before.label == "PERSON" and word.is_verb:
            _part_from_office(before, word)
        elif word.lower == "her" and before.lemma in ("appoint", "elect", "name") and before.is_verb:
            _part_from_title(word, before)
        elif word.head is before and _is_blamed(before) and word.under("pcomp"):
            word.hang(before.head, "prep")


def _is_blamed(name: Word) -> bool:
    """In `accused Berg of lying`, it hangs the charge on the name."""
    return (name.dep, name.pos) == ("dobj", "PROPN") and name.head.lemma in lexicon.OBJECT_CONTROL


def _drop_letters(name: Word, letters: Word) -> None:
    """In `Anna Berg MP`, it takes the letters for the head."""
    if letters.parent:
        name.hang(letters.parent, letters.dep)
        for word in list(letters.children):
            word.hang(name, word.dep)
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
