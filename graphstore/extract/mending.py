"""Putting right what the parser often gets wrong, before any rule reads it."""

from __future__ import annotations

from itertools import pairwise, takewhile

from graphstore.extract import lexicon
from graphstore.extract.clauses import RELATIVE
from graphstore.extract.name_mending import mend_names, restore_places, restore_possessives
from graphstore.extract.tense import FUTURE, MODAL, PERFECT, PLUPERFECT, PRESENT, own_tense
from graphstore.extract.times.calendar import WEEKDAYS
from graphstore.extract.verb_mending import restore_inversion, restore_main_verb, restore_tags
from graphstore.extract.words import NOUNS, SUBJECTS, Sentence, Word, head_of

_OWNING = {f"{unit}s" for unit in (*WEEKDAYS, "month", "night", "week", "weekend", "year")}
_COUNTING = ("following", "last", "next", "previous", "same")
_OWNED = ("DT", "POS", "PRP$")  # the last years, her last years


def mend(sentences: list[Sentence]) -> None:
    restore_possessives(sentences)
    restore_places(sentences)
    _mark_quotations(sentences)
    for sentence in sentences:
        restore_tags(sentence)
        mend_names(sentence)
        restore_inversion(sentence)
        _restore_dates(sentence)
        restore_main_verb(sentence)
        _restore_main_subject(sentence)
        _rejoin_infinitives(sentence)
        _rejoin_speaker(sentence)
        _date_the_speech(sentence)
        _restore_perfects(sentence)
        _restore_passives(sentence)
        _turn_speakers(sentence)
        _part_relatives(sentence)
        _restore_subjects(sentence)
        _part_appositions(sentence)


def _mark_quotations(sentences: list[Sentence]) -> None:
    """A mark that starts a sentence opens a quotation, and one that ends a sentence closes it."""
    inside = False
    for sentence in sentences:
        for word in sentence:
            if word.text in ('"', "``", "''"):
                after = sentence[word.index + 1 : word.index + 2]
                opens = word.text == "``" or (not word.index and any(each.start == word.stop for each in after))
                inside = opens or (not inside and word.text != "''" and bool(after))
            else:
                word.quoted = inside


def _restore_dates(sentence: Sentence) -> None:
    """`last years vote` and `Fridays talks` have lost an apostrophe, and `On Monday Berg` is no name."""
    for before, word in pairwise(sentence[-1:] + sentence):
        if word.lower in WEEKDAYS and word.dep == "compound" and word.head.dep in SUBJECTS:
            if before.lower == "on" and word.head.pos == "PROPN" and not before.under("pobj"):
                word.hang(before, "pobj")
        elif (word.dep, word.label) == ("appos", "DATE") and before.lower in _COUNTING and word.head.pos == "PROPN":
            if word.clause and word.head.label != "DATE" and word.head.dep in ("dobj", "pobj"):
                word.hang(word.clause, "npadvmod")  # from Berg the next day
        elif word.lower in _OWNING:
            bare = before.lower in ("last", "next", "this") and sentence[before.index - 1].tag not in _OWNED
            nouns = (it for it in takewhile(_is_nominal, sentence[word.index + 1 :]) if it.pos in NOUNS)
            owned = [noun for noun in nouns if not (noun.dep in SUBJECTS and before.lower == "on")]
            if owned and (bare or word.lower[:-1] in WEEKDAYS):
                if word.dep == "pobj" and owned[-1] not in word.ancestors():
                    owned[-1].hang(word.head, "pobj")
                word.hang(owned[-1], "poss")
                word.text, word.lower, word.stop, word.label = word.text[:-1], word.lower[:-1], word.stop - 1, "DATE"
                word.lemma = word.lower


def _is_nominal(word: Word) -> bool:
    return word.label != "DATE" and (word.pos in (*NOUNS, "ADJ") or word.dep == "amod")


def _restore_main_subject(sentence: Sentence) -> None:
    """It loses the subject of `Norvik, long a rival, said`, and of `..., chairman Anna Berg said.`"""
    for verb in (word for word in sentence[2:] if word.is_verb and not word.under(*SUBJECTS, "csubj", "expl")):
        before = sentence[min(each.index for each in (verb, *verb.under("aux", "auxpass"))) - 1]
        if verb.parent is None and before.text == "," and own_tense(verb) and not sentence[before.index - 1].quoted:
            names = (it for it, mark in pairwise(sentence[: before.index + 1]) if mark.text == "," and _may_lead(it))
            subject = next(names, None)
        else:
            speaks = verb.tag == "VBD" and verb.lemma in lexicon.SPEECH and verb.dep in ("advcl", "ccomp", "conj")
            subject = before if speaks and before.pos == "PROPN" and before.dep in ("appos", "conj") else None
        if subject:
            subject.hang(verb, "nsubjpass" if verb.under("auxpass") else "nsubj")


def _may_lead(word: Word) -> bool:
    named = word.pos == "PROPN" or (word.text.istitle() and bool(word.under("relcl")))
    return named and word.dep not in ("pobj", "conj") and word.label not in ("DATE", "GPE")


def _rejoin_infinitives(sentence: Sentence) -> None:
    """In `needs to sail and land`, the parser hangs `land` on `needs`, whose form it does not have."""
    last = None
    for word in (each for each in sentence if each.tag == "VB"):
        stray = word.dep == "conj" and word.head.tag != "VB" and not word.under(*SUBJECTS)
        if word.under("aux"):
            last = word
        elif stray and last and word.head in last.ancestors():
            word.hang(last, "conj")


def _rejoin_speaker(sentence: Sentence) -> None:
    """In `said that it will sail, and hired a crew` and `..., adding that`, it hangs the last verb on `sail`."""
    for word in sentence:
        said = word.head
        if said.dep != "ccomp" or word.quoted or word.under(*SUBJECTS, "aux", "auxpass") or word.index < said.index:
            continue
        voiced = word.lemma in lexicon.VOICING and said.head.lemma in lexicon.VOICING and said.head.index < said.index
        mute = not any(noun.pos in ("PROPN", "PRON") for noun in said.under("nsubj"))
        if (word.tag, word.dep, said.head.tag) == ("VBD", "conj", "VBD"):
            contrast = (
                word.lemma in lexicon.SPEECH or said.has("cc", ("but",)) or own_tense(said) in (PERFECT, PLUPERFECT)
            )
            if own_tense(said) in (PRESENT, FUTURE, MODAL) or (voiced and (mute or contrast)):
                word.hang(said.head, "conj")
        elif (word.tag, word.dep) == ("VBG", "advcl") and voiced and (mute or word.lemma in ("add", "note")):
            word.hang(said.head, "advcl")


def _date_the_speech(sentence: Sentence) -> None:
    """In `said last week "it is over"`, it hangs the date on what follows, as in `posted Friday net losses`."""
    for verb, first in pairwise(sentence):
        dated = first.lower in ("in", "on") and any(each.label == "DATE" for each in first.under("pobj"))
        if dated and verb.tag == "VBD" and verb.lemma in lexicon.SPEECH and first.head in verb.under("ccomp"):
            first.hang(verb, "prep")
        if (verb.lemma in lexicon.SPEECH or first.lower.endswith("day")) and (verb.tag, first.label) == ("VBD", "DATE"):
            date = head_of(list(takewhile(lambda word: word.label == "DATE", sentence[first.index :])))
            loose = date.dep == "npadvmod" or (date.dep in ("compound", "nmod") and date.lower.endswith("day"))
            if loose and date.head.index > date.index:
                date.hang(verb, "npadvmod")


def _restore_perfects(sentence: Sentence) -> None:
    """It reads `she's asked for help` as a passive, and the `'d` of `she'd asked` as `would`."""
    for word in sentence:
        if word.lower == "'d" and word.head.tag == "VBN" and word.head.under("aux", "auxpass") == [word]:
            word.tag, word.lower, word.lemma = "VBD", "had", "have"
        if word.lower in ("'s", "s") and word.dep == "auxpass" and word.head.lemma in lexicon.VOICING | {"have"}:
            word.dep, word.lemma = "aux", "have"
            for subject in word.head.under("nsubjpass"):
                subject.dep = "nsubj"


def _restore_passives(sentence: Sentence) -> None:
    """It reads `when asked why, she said` as her asking."""
    for word in sentence:
        if word.lower in ("asked", "pressed") and word.dep == "advcl" and not word.under(*SUBJECTS, "aux"):
            word.retag("VERB", "VBN")
            for question in word.under("ccomp"):
                question.dep = "advcl"


def _turn_speakers(sentence: Sentence) -> None:
    """In `"It is over," said Berg`, it takes the speaker for an object, or what was said for the subject."""
    for verb in (word for word in sentence if word.lemma in lexicon.VOICING and word.tag in ("VBD", "VBN", "VBZ")):
        marks = "".join(word.text for word in sentence[max(verb.index - 2, 0) : verb.index]).replace("''", '"')
        closed = marks in (',"', '",', '?"', '!"') or (not verb.index and verb.text.islower())
        closed = closed and all(word.quoted or not word.is_verb for word in sentence[: verb.index])
        if verb.quoted or not (closed or (verb.lemma == "say" and marks.endswith((",", '"')))):
            continue
        told = [noun for noun in verb.under(*SUBJECTS) if noun.quoted]
        others = [it for it in verb.under("dobj", "dep", "attr", "npadvmod") if it.label != "DATE" and not it.quoted]
        speakers = [noun for noun in verb.under(*SUBJECTS) if not noun.quoted]
        if speakers := speakers or others:
            speakers[0].dep = "nsubj"
            for noun in told:
                noun.dep = "ccomp"


def _part_relatives(sentence: Sentence) -> None:
    """In `a sailor who the police said had fled`, it gives both subjects to `said`, or the police to `fled`."""
    for verb in sentence:
        if verb.dep == "relcl" and verb.lemma in lexicon.VOICING | lexicon.COGNITIVE and verb.under("nsubj"):
            clauses = verb.under("ccomp") if verb.under("cc") else verb.under("ccomp", "conj")
            told = [it for it in clauses if it.index > verb.index and own_tense(it) and not it.under(*SUBJECTS, "expl")]
            if told and any(noun.tag not in RELATIVE for noun in verb.under("nsubj")):
                for pronoun in [word for word in verb.children if word.tag in RELATIVE]:
                    pronoun.hang(told[0], "nsubjpass" if told[0].under("auxpass") else "nsubj")
                told[0].dep = "ccomp"


def _restore_subjects(sentence: Sentence) -> None:
    """In `won after Berg, who was ill, withdrew`, it makes Berg the object of `after`."""
    for verb in (it for it in sentence if it.dep == "advcl" and it.tag == "VBD" and not it.under(*SUBJECTS, "mark")):
        for noun in verb.head.objects_of("after", "before", "since", "until"):
            if verb.head.index < noun.index < verb.index and noun.under("appos", "relcl"):
                noun.head.hang(verb, "mark")
                noun.hang(verb, "nsubj")


def _part_appositions(sentence: Sentence) -> None:
    """In `Berg signed the bill, a step that`, it may take the step for Berg, on the other side of her verb."""
    for word in sentence:
        if word.dep == "appos" and word.head.dep in SUBJECTS and word.head.index < word.head.head.index < word.index:
            word.hang(word.head.head, "dep")
