"""Whom `he said` or `it added` stands for, after what was said."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.candidates import acts, may_be_person
from graphstore.extract.names import PERSON, PLACE
from graphstore.extract.referents import Referent
from graphstore.extract.salience import Recent
from graphstore.extract.tense import PERFECT, PLUPERFECT, own_tense
from graphstore.extract.words import Sentence, Word

SOMEONE = "someone"  # the kind of a person who is given no name


def ends_quotation(speech: Word) -> bool:
    """Whether it follows what was said."""
    return any(clause.index < speech.index for clause in speech.under("ccomp"))


def last_speaker(
    pronoun: Word, gender: str, sentence: Sentence, recent: Recent, quoting: Referent | None
) -> Referent | None:
    """After a quotation, `he said` is whoever spoke or acted last, and nobody whom the quotation names."""
    resumes = pronoun.index > 2 and sentence[pronoun.index - 1].text in ('"', "''")
    if not (resumes or ends_quotation(pronoun.head) or pronoun.head.dep == "parataxis"):
        return None
    colon = next((it.index for it in sentence[: pronoun.index] if it.text == ":" and not it.quoted), 0)
    for word, referent in reversed(recent):
        spoke = word.dep == "nsubj" and word.head.lemma in lexicon.SPEECH and word.sentence < pronoun.sentence
        spoke |= word.dep == "appos" and word.head.dep == "nsubj" and word.head.head.lemma in lexicon.SPEECH
        subject = word.head if word.dep == "appos" else word
        spoke |= subject.dep == "nsubj" and not (subject.head.parent or word.quoted) and referent.kind == PERSON
        spoke |= subject.dep == "nsubj" and word.sentence == pronoun.sentence and word.index < colon
        human = referent.kind in (PERSON, SOMEONE) or (not referent.kind and acts(referent)) or may_be_person(referent)
        if (
            spoke
            and not human
            and referent.kind != PLACE
            and referent.names
            and acts(referent)
            and not referent.is_public
        ):
            return Referent((), kind=SOMEONE)  # whom the tagger takes for a firm or a thing
        if spoke and human and pronoun.sentence - word.sentence <= 8:
            recalled = own_tense(subject.head) in (PERFECT, PLUPERFECT) and quoting not in (None, referent)
            fitting = referent if referent.gender in (None, gender) else None
            return Referent((), kind=SOMEONE) if recalled else fitting
    return None


def last_source(pronoun: Word, recent: Recent, reach: int) -> Referent | None:
    """`..., it added` is whatever spoke last, and nothing that its words name."""
    for word, referent in reversed(recent):
        subject = word.head if word.dep == "appos" else word
        if subject.dep == "nsubj" and subject.head.lemma in lexicon.SPEECH and word.sentence < pronoun.sentence:
            human = referent.kind in (PERSON, SOMEONE)
            return referent if pronoun.sentence - word.sentence <= reach and not human else None
    return None
