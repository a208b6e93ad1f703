"""What a sentence shows of when its clauses happened, short of a date: another time, or a day's move in a price."""

from __future__ import annotations

import re
from itertools import takewhile

from graphstore.extract import lexicon
from graphstore.extract.anchors import NEWS_DAYS, calendar_value, is_ahead
from graphstore.extract.given_names import PRONOUN_FOR
from graphstore.extract.tense import own_tense
from graphstore.extract.times import Time
from graphstore.extract.times.calendar import Moment, is_near
from graphstore.extract.unread import SPANS, bygone, says_when
from graphstore.extract.words import Sentence, Word, head_of, vocabulary
from graphstore.temporal.timex import FOREVER, day_numbers

MOVING = lexicon.UNACCUSATIVE | lexicon.MOVES | lexicon.CHANGES

_SESSION = vocabulary("afternoon bell close lunchtime midday morning noon point")
_OCCASIONS = lexicon.OCCASIONS | {"occasion"}
_LIMITS = ("ahead", "later", "up")
_DEICTIC = ("last", "next", "the", "this")
_TRADING = vocabulary("average close index market session share stock trade trading")


class Cues:
    def __init__(self, sentence: Sentence, times: list[Time], today: Moment | None, written: str | None) -> None:
        self._sentence, self._times, self._today, self._written = sentence, times, today, written
        last_month = (day_numbers(written)[0] or 0) - 31
        old = (time for time in times if time.dates and (day_numbers(time.value)[1] or FOREVER) < last_month)
        self._old = [head_of(time.words) for time in old]
        dating = (time for time in times if time.dates or time.type == "TIME" or self._is_record(time))
        self._read = {word for time in dating for word in time.words}
        self._bygone = bygone(sentence, self._read)

    def has_unread_date(self, word: Word) -> bool:
        """Whether its clause says when, in words that give no value: `on Founders' Day`, `as a child`."""
        return word in self._bygone or self.is_days_before(word) or says_when(word, self._read) or self._is_bound(word)

    def _is_bound(self, verb: Word) -> bool:
        """`ran it through the 1990s` and `had it by 2015`, but not `rose from 2019`"""
        if not (self._old and verb.is_verb) or verb.lemma in MOVING:
            return False
        nouns = verb.objects_of("amid", "by", "from", "through")
        nouns += [noun for it in verb.children if it.lower in _LIMITS for noun in it.objects_of("of", "than", "to")]
        nouns += [year for noun in nouns if noun.head.lower in ("amid", "of") for year in noun.under("nummod")]
        return any(head in nouns for head in self._old)

    def is_introduced_by_date(self, person: Word) -> bool:
        """`Berg, who took over in 2019,` starts a summary of the years since."""
        clauses = [it for it in person.under("relcl") if it.has("nsubj", ("who",))]
        return any(head.clause in clauses for head in self._old)

    def names_date_before(self, verb: Word) -> bool:
        """`In 2015 they hid it; she sued` has moved on from the last sentence's date."""
        heads = (head_of(time.words) for time in self._times if time.dates and time.words[0].index < verb.index)
        return any(head.clause and head.clause.dep in ("ccomp", "ROOT") and head.clause is not verb for head in heads)

    def is_timed(self, verb: Word) -> bool:
        """Whether it is placed by another event: `before the vote`, `when she left`, `in the wake of the fire`."""
        phrases = [*verb.under("prep"), *(each for noun in verb.under("dobj") for each in noun.under("prep"))]
        if any(each.lower == "before" for each in phrases):
            return True
        after = any(it.has("pobj", ("aftermath", "wake")) or it.has("advmod", ("long", "soon")) for it in phrases)
        if (after or verb.has("advmod", ("ahead", "later"))) and not (
            verb.lemma in lexicon.VOICING or self.is_move(verb)
        ):
            return True
        return any(
            each.has("mark", ("when", "before"))
            or each.has("advmod", ("when",))
            or (each.has("mark", ("after",)) and each.under("advmod", "npadvmod"))
            or (each.has("mark", ("as", "while")) and self.is_elsewhen(each))
            for each in verb.under("advcl")
        )

    def is_days_before(self, word: Word) -> bool:
        """`a week after it sank`"""
        spans = (gap for gap in self._gaps(word) if gap.lemma in SPANS)
        return any(self._sentence[span.index - 1].lower not in _DEICTIC for span in spans)

    def days_before(self, word: Word) -> int | None:
        """How many, if it says exactly: `two days after it sank`."""
        gaps = self._gaps(word)
        exact = (time for time in self._times if len(time.words) == 2 and time.words[0].dep != "quantmod")
        values = (time.value for time in exact if time.words[-1] in gaps)
        return next((int(found[1]) for value in values if (found := re.fullmatch(r"P(\d)D", value))), None)

    def _gaps(self, word: Word) -> list[Word]:
        signals = [word.head] if word.dep in ("pcomp", "pobj") else word.under("mark")
        return [self._sentence[each.index - 1] for each in signals if each.lower == "after" and each.index > 1]

    def is_elsewhen(self, verb: Word, strictly: bool = True) -> bool:
        """Whether its clause names a time that is not the news's, other than to compare: `the lowest in years`."""
        for time in self._times:
            head = head_of(time.words)
            above = head.below_verb()
            clause = (above[-1] if above else head).head
            compares = self._is_record(time) or any(
                it.lower in ("since", "than") or _is_superlative(it) for it in above
            )
            now = time.value in ("PRESENT_REF", "FUTURE_REF") or time.type == "TIME" or time.value.startswith("PT")
            now |= head.lemma in ("day", "session") and head.head.lower in ("for", "throughout") and not strictly
            now |= (time.type != "DATE" or head.dep == "dobj") and not strictly
            now |= time.type == "DURATION" and head.dep in ("amod", "compound", "nmod")  # a five-year deal
            now |= any(it.lemma in ("estimate", "forecast", "outlook", "target") and it.dep == "dobj" for it in above)
            near = is_near(time.value, self._today, NEWS_DAYS) or is_ahead(time.value, self._written)
            below = strictly and own_tense(clause) is None and (clause.dep == "prep" or verb in clause.ancestors())
            own = clause is verb or below
            if own and not (compares or now or near):
                return True
        return False

    def is_long_ago(self, speech: Word) -> bool:
        """`she said, speaking at a fair in 1986`, `she said on that occasion`"""
        occasions = speech.objects_of("at", "during", "in", "on")
        if any(it.has("det", ("that",)) and it.lemma in _OCCASIONS for it in occasions):
            return True
        aside = (head.clause for head in self._old)
        return any(
            verb and verb.head is speech and verb.dep == "advcl" and verb.lemma in lexicon.VOICING for verb in aside
        )

    def follows_old_date(self, verb: Word) -> bool:
        """`On winning in 1959, he said`, but not `Berg, who won in 1959, said`."""
        for time in self._times:
            head = head_of(time.words)
            old = time.dates and day_numbers(time.value)[0] and not is_ahead(time.value, self._written)
            if old and head.index < verb.index and not (head.quoted or is_near(time.value, self._today, NEWS_DAYS)):
                path = list(takewhile(lambda word: word is not verb, head.ancestors()))
                if path and path[-1].head is verb and path[-1].dep in ("prep", "advcl"):
                    return True
        return False

    def _is_record(self, time: Time) -> bool:
        """`its lowest level in a year`"""
        start = time.words[0].index
        before = self._sentence[max(start - 9, 0) : start]
        return time.type == "DURATION" and "in" in (word.lower for word in before) and any(map(_is_superlative, before))

    def day_in_clause(self, verb: Word) -> str | None:
        """`on Monday`, where the parser hangs it on some noun after the verb."""
        for time in self._times:
            head = head_of(time.words)
            own = next((above for above in head.ancestors() if own_tense(above) or above.dep == "advcl"), None) is verb
            on = "on" in (head.head.lower, self._sentence[time.words[0].index - 1].lower)
            if own and on and is_near(time.value, self._today, NEWS_DAYS):
                return calendar_value(time.value, self._today)
        return None

    def is_move(self, verb: Word) -> bool:
        """A price or an index is reported for the day, and so is what moved it."""
        for noun in verb.under("nsubj"):
            if noun.lower in ("he", "she", "i") or (noun.label == "PERSON" and noun.has("compound", PRONOUN_FOR)):
                return False
        way = any(word.lower in lexicon.WAYS for word in verb.children)
        level = any(it.lemma in lexicon.CHANGES for it in (*verb.under("dobj"), *verb.objects_of("to", "at", "with")))
        if verb.lemma in lexicon.UNACCUSATIVE or verb.lemma in lexicon.MOVES:
            return way or level or self.has_figures(verb)
        return (level or (way and verb.lemma == "be")) and self.has_figures(verb)

    def is_price(self, word: Word) -> bool:
        """Whether it tells a move, in any form, and the sentence gives its points or percentage."""
        moving = word.lemma in MOVING or word.lower in lexicon.WAYS
        lemmas = {each.lemma for each in self._sentence}
        points = any(each.lemma == "point" and each.under("nummod") for each in self._sentence)
        return moving and (points or bool(lemmas & lexicon.MEASURES and lemmas & _TRADING and self.is_move(word)))

    def names_another_time(self) -> bool:
        """Other than the start of a record: `its lowest since May`."""
        return any(
            time.dates
            and time.value != "PRESENT_REF"
            and not is_near(time.value, self._today, 1)
            and not any(word.lower in ("since", "from", "than") for word in head_of(time.words).ancestors())
            for time in self._times
        )

    def is_market(self, verb: Word) -> bool:
        """Whether its sentence tells of another move as well."""
        return any(each.is_verb and self.is_move(each) for each in verb.ancestors())

    def is_running(self, verb: Word) -> bool:
        """`By noon it had lost 12 points` is of the day, though in the pluperfect."""
        hours = any(time.type == "TIME" for time in self._times)
        return self.is_move(verb) and (hours or any(noun.lemma in _SESSION for noun in verb.objects_of("at", "by")))

    def has_figures(self, verb: Word) -> bool:
        return any(it.tag == "CD" and it.label != "DATE" and it.lower != "one" for it in self._sentence[verb.index :])


def _is_superlative(word: Word) -> bool:
    words = (word, *word.under("amod", "compound"))
    return any(each.tag == "JJS" or each.lower in ("first", "record") for each in words)
