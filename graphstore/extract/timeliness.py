"""Whether a clause that states no date is part of the day's news."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from graphstore.extract import lexicon
from graphstore.extract.anchors import PERIODS
from graphstore.extract.clauses import is_passive, is_quoted, subjects
from graphstore.extract.cues import Cues
from graphstore.extract.descriptions import employer
from graphstore.extract.names import ORGANISATION, PERSON, PLACE, THING
from graphstore.extract.news_day import OPENING
from graphstore.extract.referents import Referent
from graphstore.extract.roles import arguments
from graphstore.extract.scene import Scene
from graphstore.extract.tense import PAST, PERFECT, own_tense
from graphstore.extract.words import SUBJECTS, Sentence, Word, vocabulary

ACCOUNTS = vocabulary("billion earning earnings income loss million net profit revenue sale")
# A life's events and a year's results are seldom of the day on which they are told.
_BACKGROUND = vocabulary(
    "bear become build design earn found graduate grow have live marry own seek serve spend study use work"
)


class Style(NamedTuple):
    brief: bool  # it tells of one day. Any other article gathers up several, so it gives a day only on evidence
    plain: bool  # it is short and quotes little
    bulletin: bool  # it is so short that its own speakers are all of the day
    business: bool


class Timeliness:
    """For the clauses of one sentence."""

    def __init__(
        self, sentence: Sentence, referents: Mapping[Word, Referent], scene: Scene, cues: Cues, style: Style
    ) -> None:
        self._sentence, self._referents, self._scene, self._cues, self._style = sentence, referents, scene, cues, style

    def actors(self, verb: Word) -> list[Referent]:
        nouns = subjects(verb) or [word for role, word in arguments(verb) if role == "ARG0"]
        return [self._referents[noun] for noun in nouns if noun in self._referents]

    def parties(self, event: Word) -> list[Referent]:
        return [self._referents[word] for _, word in arguments(event) if word in self._referents]

    def is_fresh(self, verb: Word) -> bool:
        """Whether a present perfect breaks news, and does not sum up the past."""
        spans = (
            verb.has("prep", ("since",))
            or verb.has("mark", ("since",))
            or any(noun.lemma in PERIODS for noun in verb.objects_of("over", "for"))
        )
        spans |= not self._scene.lead and any(map(self._cues.is_introduced_by_date, subjects(verb)))
        goes_on = verb.tag == "VBG"
        fresh = goes_on or verb.has("advmod", ("just",)) or self._scene.told < OPENING or self._cues.is_move(verb)
        if not fresh and (self._style.business or any(who.is_firm for who in self.actors(verb))):
            fresh = verb.lemma in lexicon.SPEECH or self.is_of_the_day(verb)
        return (verb.dep != "relcl" or goes_on) and not spans and fresh

    def keeps_the_day(self, verb: Word) -> bool:
        """Whether the article as a whole gives it a day. Even a brief one quotes outsiders from other days."""
        actors, said = self.actors(verb), own_tense(verb) == PAST and verb.lemma in lexicon.VOICING
        own = self._style.business or (bool(actors) and self._scene.first.issuperset(actors))
        if self._style.bulletin and said and own and not is_passive(verb):
            return True
        if self._scene.guessed and not self._style.business:
            return self._style.plain and (self._scene.lead or self._cues.is_move(verb))
        if self._scene.lead or self._cues.is_move(verb):
            return True
        firm = any(who.kind in (ORGANISATION, THING) and who in self._scene.first for who in actors)
        if not (self._style.plain or said or firm):
            return False
        vague = self._scene.guessed or not self._style.plain or own_tense(verb) == PERFECT
        staff = any(employer(noun, self._referents) in self._scene.first for noun in verb.under("nsubj"))
        outsiders = {it.kind for it in actors if it.kind == PLACE or not (staff or it in self._scene.first)}
        rulers = any(who.core and who.core[-1] in lexicon.GOVERNMENTS for who in actors)
        public = rulers or PLACE in outsiders or PERSON in outsiders
        apart = vague and public if self._style.business else bool(outsiders)
        return self._style.brief and not (apart and self._scene.told >= OPENING)

    def is_retold(self, verb: Word) -> bool:
        """Speech that someone else recalls, or whose own clause points to another time."""
        inside = verb.dep == "ccomp" and verb.head.lemma in lexicon.SPEECH and verb.index > verb.head.index
        aside = inside or verb.dep in ("relcl", "advcl") or self._cues.is_elsewhen(verb, strictly=False)
        of_the_day = self._scene.lead or (self._style.brief and (self._style.business or verb.dep != "relcl"))
        return is_quoted(verb) or self._cues.is_long_ago(verb) or (aside and not of_the_day)

    def is_of_the_day(self, verb: Word) -> bool:
        """A main clause about a named party, with nothing in or before it that points to another time."""
        named = set(self.parties(verb))
        accounts = self._scene.results and any(word.lemma in ACCOUNTS for word in self._sentence)
        if is_quoted(verb) and not self._cues.is_move(verb):  # a speaker recalls any time
            return False
        quoted = named or (self._cues.has_figures(verb) and not self._scene.results)
        if self._cues.is_move(verb) and quoted and not accounts:
            return not self._cues.is_elsewhen(verb, strictly=False)
        main = verb.parent is None or verb.dep in ("ccomp", "conj")
        lasting = verb.lemma in _BACKGROUND or (verb.lemma in lexicon.COGNITIVE and verb.lemma not in lexicon.DECIDING)
        figures = (word for word in self._sentence[verb.index :] if word.tag == "CD" and word.label != "DATE")
        results = (
            self._scene.results and verb.lemma not in lexicon.CARRIERS and any(it.clause is verb for it in figures)
        )
        turns = self._style.business and self._scene.cast and named.isdisjoint(self._scene.cast)  # to someone else
        goes_on = self._scene.adrift and any(noun.pos == "PRON" for noun in verb.under(*SUBJECTS))
        away = (self._scene.away or goes_on) and not turns
        further = verb.has("advmod", ("also",)) and named <= self._scene.first  # the news goes on
        timed = self._scene.told >= OPENING and self._cues.is_timed(verb)
        elsewhen = away or timed or self._cues.is_elsewhen(verb, strictly=not further)
        return main and bool(named) and not (elsewhen or lasting or results)
