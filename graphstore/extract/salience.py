"""Who and what a text has in view, in the manner of Lappin and Leass (1994).

Every mention adds a weight that depends on its grammatical role, and fades with each sentence since.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TypeAlias

from graphstore.extract import lexicon
from graphstore.extract.clauses import antecedent, subjects
from graphstore.extract.names import ORGANISATION, PLACE
from graphstore.extract.referents import Referent
from graphstore.extract.words import SUBJECTS, Word

Fit: TypeAlias = Callable[[Referent], float]
Recent: TypeAlias = deque[tuple[Word, Referent]]  # the latest mentions, in order

FADING, LEAD = 0.35, 0.6
MEMORY = 80  # mentions

_COUNTERPARTS = ("against", "from", "to", "with")
_WEIGHTS = {"nsubj": 3.0, "nsubjpass": 3.0, "dobj": 1.5, "poss": 1.5, "attr": 1.0, "pobj": 1.0}


def _clause_mates(word: Word) -> list[Word]:
    """The other parties of its verb, for which it cannot stand."""
    verb = word.head
    if word.dep == "nsubj" and verb.dep == "relcl":  # the yard, which it bought
        return [verb.head]
    if (word.dep, word.pos) == ("nsubj", "NOUN") and verb.lemma not in ("be", "call", "name", "rename"):
        return [*verb.under("dobj"), *verb.objects_of(*_COUNTERPARTS)]
    if word.dep == "pobj" and word.lower in ("him", "her"):
        verb = verb.head
    elif word.dep == "pobj" and word.pos == "NOUN" and verb.lower in (*_COUNTERPARTS, "in"):
        verb = verb.head.head if verb.head.dep == "dobj" and verb.lower != "in" else verb.head
        if verb.lemma in ("be", "have") or verb.lemma in lexicon.SPEECH:
            return []
    if not (verb.is_verb and word.dep in ("dobj", "pobj")) or word.tag == "NNS":
        return []
    nouns = list(map(antecedent, subjects(verb)))
    return nouns + [it for noun in nouns if noun.lemma in lexicon.GOVERNMENTS for it in noun.under("compound")]


class Salience:
    def __init__(self, referents: dict[Word, Referent], lead: int) -> None:
        self._referents, self._opening = referents, range(lead, lead + 3)
        self.recent: Recent = deque(maxlen=MEMORY)
        self._lead: Referent | None = None  # the first named subject of a main clause

    def add(self, word: Word, referent: Referent) -> None:
        self.recent.append((word, referent))
        if (
            not self._lead
            and referent.names
            and word.dep in SUBJECTS
            and word.head.parent is None
            and word.sentence in self._opening
        ):
            self._lead = referent

    def likeliest(self, word: Word, fit: Fit, reach: int, close: float = 1) -> Referent | None:
        """The best within `reach` sentences, unless a rival has more than the share `close` of its weight."""
        return next(iter(self.foremost(word, fit, reach, 1, close)), None)

    def foremost(self, word: Word, fit: Fit, reach: int, count: int, close: float) -> list[Referent]:
        scores = self._scores(word, fit, reach)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        rivalled = len(ranked) > count and scores[ranked[count]] > close * scores[ranked[count - 1]]
        return [] if len(ranked) < count or rivalled else ranked[:count]

    def _scores(self, word: Word, fit: Fit, reach: int) -> dict[Referent, float]:
        scores: dict[Referent, float] = {}
        attributes = word.dep == "nsubj" and any(each.index < word.index for each in word.head.under("ccomp"))
        attributes &= word.head.lemma in lexicon.SPEECH and word.lower in ("he", "she")
        barred = [self._referents.get(other) for other in _clause_mates(word)]  # that would be `itself`
        for other, referent in self.recent:
            distance = word.sentence - other.sentence
            if attributes and not distance:
                continue
            if distance <= reach and (suits := fit(referent)) and referent not in barred:
                role = other.head if other.dep in ("appos", "conj") else other
                aside = (role.dep, word.dep) == ("pobj", "nsubj") or (
                    referent.kind == PLACE and role.dep not in SUBJECTS
                )
                if word.pos == "PRON" and referent.kind in (PLACE, ORGANISATION) and aside:
                    continue
                if word.pos == "NOUN" and role.dep in ("compound", "poss", "nmod"):  # the firm whose head is speaking
                    role = next((above for above in role.ancestors() if above.dep != "compound"), role)
                weight = _WEIGHTS.get(role.dep, 0.7) * (1.5 if role.head.parent is None else 1)
                weight *= 0.2 if other.quoted and not word.quoted else 1
                scores[referent] = scores.get(referent, 0) + suits * weight * FADING**distance
        if word.pos != "PRON" and self._lead in scores:  # an article keeps returning to what it is about
            scores[self._lead] += LEAD * fit(self._lead)
        return scores
