"""Wrongs that a text lays at someone's door only in another's words: `prosecutors said that he stole it`."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.clauses import agents_of
from graphstore.extract.tense import FUTURE, own_tense
from graphstore.extract.words import SUBJECTS, Word, vocabulary

_COURTS = vocabulary("court inquest inquiry juror jurors jury magistrate trial tribunal")

_PLOTS = vocabulary(
    "deceive fabricate foment incite interfere manipulate meddle mislead orchestrate provoke sabotage stir torture"
)
_CRIMES = vocabulary(
    "abduct abuse assault blackmail bribe bully cheat collude conspire deceive defraud embezzle extort falsify grope "
    "harass kidnap launder misappropriate mislead molest murder plagiarise plagiarize poison rape rig rob smuggle "
    "stab steal strangle swindle torture"
)
_VIOLENCE = vocabulary("attack beat hit kill punch shoot threaten")
_WRONGS = _PLOTS | vocabulary(
    "abuse attack betray brutalize cause cheat commit crush deny deprive destroy exploit fail finance fund harass hide "
    "ignore impose intimidate jail kill lie murder oppress persecute punish repress rob silence starve steal stifle "
    "strangle suppress terrorize threaten undermine use violate wage"
)
_SPOILS = vocabulary("bribe crime fraud kickback perjury treason")
_POLICE = vocabulary("authority detective deputy investigator officer police sheriff witness")
_PROSECUTORS = vocabulary("plaintiff prosecution prosecutor")
# What is on the record, whoever tells it.
_PROCEDURE = lexicon.SPEECH | vocabulary("agree appeal appear confess cooperate die face file plead serve surrender")


def is_charge(verb: Word, source: Word | None) -> bool:
    """`source` is whoever is reported as saying it."""
    if not verb.is_verb or not (source or verb.quoted or verb.dep in ("ccomp", "conj")):
        return False
    agents = agents_of(verb)
    if any(it.label == "GPE" or it.lemma in lexicon.GOVERNMENTS or it.lemma == "authority" for it in agents):
        reported = verb.lemma in _PLOTS and verb.dep == "ccomp" and verb.head.lemma == "say"
        reported &= verb.lemma != "stir" or bool(verb.under("prt"))
        if reported or (verb.quoted and verb.lemma in _WRONGS):
            return True
    named = any(it.pos == "PROPN" or it.under("appos") for it in agents)
    pronoun = any(it.lower in ("he", "she") for it in agents)
    if not (named or pronoun) or own_tense(verb) == FUTURE:
        return False
    roles = {each.lemma for each in (source, *source.under("compound", "appos"))} if source else set()
    if roles & _PROSECUTORS or _is_testimony(verb):
        return verb.lemma not in _PROCEDURE
    crime = verb.lemma in _CRIMES or verb.lower == "lied" or verb.has("dobj", _SPOILS)
    if roles & _POLICE:
        return crime or (verb.lemma in _VIOLENCE and (pronoun or any(it.label == "PERSON" for it in agents)))
    confesses = pronoun and not verb.quoted and source and (source.pos == "PRON" or source.label == "PERSON")
    return crime and bool(source or verb.quoted) and not (confesses or roles & _COURTS or "judge" in roles)


def _is_testimony(verb: Word) -> bool:
    """`the court heard`, `jurors were told`"""
    while verb.dep == "conj":
        verb = verb.head
    above = verb.head
    hears = (above.lemma == "hear" or (above.lemma == "tell" and above.under("auxpass"))) and verb.dep == "ccomp"
    return bool(hears) and any(noun.lemma in _COURTS for noun in above.under(*SUBJECTS))
