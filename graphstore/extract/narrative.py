"""When the events of a document happened: as their clauses state, or as tense and the narrative imply."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from graphstore.extract import lexicon
from graphstore.extract.anchors import STATED, Dating, calendar_value
from graphstore.extract.carriers import carrier
from graphstore.extract.clauses import is_passive, subjects
from graphstore.extract.cues import MOVING, Cues
from graphstore.extract.factuality import EXCLUSIONS
from graphstore.extract.modality import Status
from graphstore.extract.names import THING
from graphstore.extract.news_day import APART, BULLETIN, OPENING, is_brief, is_plain, news_day
from graphstore.extract.referents import Referent
from graphstore.extract.scene import ANYONE, Scene, is_news
from graphstore.extract.tense import FUTURE, MODAL, PAST, PERFECT, PLUPERFECT, PRESENT, own_tense, tense
from graphstore.extract.timeliness import ACCOUNTS, Style, Timeliness
from graphstore.extract.times import Time
from graphstore.extract.times.calendar import Moment, day_of
from graphstore.extract.triggers import predicate
from graphstore.extract.words import SUBJECTS, Sentence, Word, lead_of, vocabulary
from graphstore.model import PLANNED
from graphstore.temporal.timex import day_numbers

MOST_DEPTH = 50  # of a parse
GATHERED = 3  # the days before the news from which a feature takes most of what it quotes

_ENTAILING = lexicon.ASPECTUAL | {"compel", "force", "spend", "try"}
_FINDING = vocabulary("admit discover emerge find learn reveal transpire")  # what these bring to light is older
_OUTER = ("ROOT", "conj", "parataxis")
_ELSEWHEN = vocabulary(
    "already always consistently earlier eventually ever famously first formerly frequently generally historically "
    "increasingly initially last long often once originally previously prior recently regularly repeatedly "
    "routinely since sometimes soon subsequently thereafter traditionally twice ultimately usually"
)


def _is_occasion(participle: Word, speech: Word) -> bool:
    """`Speaking in Oslo today, she said`"""
    return participle.lower in ("asked", "interviewed", "speaking") and speech.lemma in lexicon.VOICING


class Narrative:
    """Dates the events of a document sentence by sentence, carrying forward the time that the story has reached.

    `written` is None for a history, which has no news to return to.
    """

    def __init__(
        self,
        attached: list[tuple[Word, str, Time]],
        times: list[Time],
        written: str | None,
        today: Moment | None,
        referents: Mapping[Word, Referent],
        sentences: list[Sentence],
        business: bool,
    ) -> None:
        self._today, self._referents = today, referents
        self._written = calendar_value(written or "", None)
        self._stated: dict[Word, Dating | None] = {}  # None: at a time that no anchor can name
        for word, relation, time in sorted(attached, key=lambda each: each[2].value == "PRESENT_REF"):
            if time.value == "PRESENT_REF" and (own_tense(word) == PAST or not written):
                continue
            value = calendar_value(time.value, today)
            known = self._stated.get(word)
            if known is None or (value and len(value) > len(known.value) and time.value != "PRESENT_REF"):
                anchors = value and relation in ("IS_INCLUDED", "BEGUN_BY")
                self._stated[word] = Dating(value, time.guess or "clause", relation) if value and anchors else None
        self._times: dict[int, list[Time]] = defaultdict(list)
        for time in times:
            self._times[time.words[0].sentence].append(time)
        words, lead = [word for sentence in sentences for word in sentence], lead_of(sentences)
        first = news_day(self._stated, times, today, lead)
        plain = is_plain(words, referents, business)
        brief = is_brief(words, self._stated, times, first, today, plain, lead)
        self.style = Style(brief, plain, brief and len(words) <= BULLETIN, business)
        self._scene = Scene(self._written, today, first, self.style.brief)
        self._indices: set[Referent] = set()  # the things whose price has moved
        self._known: dict[Word, Dating | None] = {}

    def read(self, sentence: Sentence, events: Mapping[Word, Status]) -> dict[Word, Dating | None]:
        self._known = {}
        self._cues = Cues(sentence, self._times[sentence[0].sentence], self._today, self._written)
        self._news = Timeliness(sentence, self._referents, self._scene, self._cues, self.style)
        for time in self._times[sentence[0].sentence]:
            self._scene.results |= "-Q" in time.value or time.value.startswith("FY")
        datings = {it: self._fitting(self._dating(it) or self._of_the_session(it), said) for it, said in events.items()}
        prices = (word for word, dating in datings.items() if dating and self._cues.is_move(word))
        self._indices |= {who for word in prices for who in self._news.parties(word) if who.kind == THING}
        if self._scene.guessed and self._scene.session is None:
            recent = (it.value for it in datings.values() if it and it.basis == STATED and is_news(it, self._today))
            self._scene.session = next(recent, None)
        root = next(word for word in sentence if word.parent is None)
        told = self._dating(root) if own_tense(root) in (PAST, PERFECT) else None
        who = self._news.parties(root)
        for verb in (word for word in events if word.lemma in lexicon.SPEECH and word.is_verb and not word.quoted):
            self._scene.hear(verb, self._news.actors(verb), self._stated.get(verb), self._cues.is_long_ago(verb))
        self._scene.advance(root, told, root in self._stated, who, self._news.actors(root), self._cues)
        self._scene.close(sentence, {self._referents[word] for word in sentence if word in self._referents})
        return datings

    def is_ahead(self, dating: Dating | None) -> bool:
        """Whether it is stated for a time well after the writing, as `when she visits in May` is."""
        first, now = dating and day_numbers(dating.value)[0], day_numbers(self._written)[1]
        return bool(dating and first and now and first > now + 1 and dating.basis == STATED)

    def _fitting(self, dating: Dating | None, said: Status) -> Dating | None:
        """What has yet to happen is dated only as stated, and not in the past."""
        if dating is None or said.factuality not in (PLANNED, *EXCLUSIONS):
            return dating
        last, now = day_numbers(dating.value)[1], day_numbers(str(self._today or self._written))[0]
        if said.factuality == PLANNED and last and now:
            return dating if last > now or (last == now and dating.basis == STATED) else None
        return dating if dating.basis == STATED else None

    def _dating(self, word: Word) -> Dating | None:
        if word in self._stated:
            return self._stated[word]
        if word not in self._known:
            self._known[word] = None
            if sum(1 for _ in word.ancestors()) < MOST_DEPTH:
                self._known[word] = self._counted_back(word) if self._cues.has_unread_date(word) else self._infer(word)
        return self._known[word]

    def _counted_back(self, word: Word) -> Dating | None:
        """`It reopened on Friday, two days after it closed`"""
        days = self._cues.days_before(word)
        later = self._same_as(word.clause) if days and word.clause and own_tense(word.clause) == PAST else None
        day = later and day_of(later.value)
        return Dating(str(day.after(-days)), "neighbour") if day and days else None

    def _of_the_session(self, word: Word) -> Dating | None:
        """However it is put, a price's move is of the day, unless its sentence names another."""
        index = word.lemma in MOVING and bool(self._indices) and not self._indices.isdisjoint(self._news.parties(word))
        priced = (index or self._cues.is_price(word)) and not (self._scene.results or word.has("advmod", ("when",)))
        if not priced or word in self._stated or self._cues.is_days_before(word) or tense(word) in (FUTURE, MODAL):
            return None
        day = self._scene.session or self._scene.news
        return Dating(day, "news") if day and self._written and not self._cues.names_another_time() else None

    def _same_as(self, word: Word | None) -> Dating | None:
        dating = self._dating(word) if word else None
        return dating and Dating(dating.value, "neighbour" if dating.basis == STATED else dating.rule, dating.relation)

    def _infer(self, word: Word) -> Dating | None:
        form, above = own_tense(word), word.head
        modifiers = {
            each.lower
            for each in word.under("advmod", "amod")
            if each.dep != "amod" or each.lower not in ("first", "last")
        }
        if word.lemma not in ("be", "have") and modifiers & _ELSEWHEN and (form, modifiers) != (PRESENT, {"already"}):
            return None
        for other in word.under("xcomp", "conj"):  # began to sell in May, built and sold in May
            shares = other.index - word.index <= 2 if other.dep == "conj" else word.lemma in _ENTAILING
            if shares and self._stated.get(other):
                return self._same_as(other)
        if form is None:
            return self._untensed(word)
        for clause in word.under("advcl") + [it for noun in word.under("nsubj") for it in noun.under("acl")]:
            meanwhile = clause.has("advmod", ("when",)) or clause.has("mark", ("when", "while"))
            meanwhile &= form == PAST == own_tense(clause)
            if (meanwhile or _is_occasion(clause, word)) and self._stated.get(clause):
                return self._same_as(clause)
        since = (began := self._stated.get(above)) and began.relation == "BEGUN_BY" and form != FUTURE
        if word.dep == "conj" and (above.lower == "born" or since):
            return None
        if form == PAST and (word.has("aux", ("would",)) or (word.dep == "ccomp" and above.lemma in _FINDING)):
            return None
        together = word.dep == "conj" or (word.dep == "advcl" and not word.has("mark", APART))
        together &= (
            not word.has("mark", ("after",))
            or (self.style.business and self._scene.told < OPENING)
            or self._cues.is_move(above)
        )
        together &= not (word.dep == "conj" and word.under(*SUBJECTS) and above.has("acomp", ("due",)))
        if together and own_tense(above) == form:
            elsewhen = above in self._stated or self._cues.has_unread_date(above)
            elsewhen = elsewhen or self._cues.is_elsewhen(above, strictly=not self._cues.is_move(above))
            if (dating := self._same_as(above)) or elsewhen or not word.under(*SUBJECTS):
                return dating
        if word.dep == "ccomp" and form in (PAST, PERFECT, PRESENT) and self._stated.get(above):
            if form == PAST and (day := self._cues.day_in_clause(word)):
                return Dating(day, "neighbour")
            fresh = self._scene.told < OPENING and not self._cues.is_elsewhen(word)
            return self._same_as(above) if form == PRESENT or word.tag == "VBG" or fresh else None
        announced = word.dep == "ccomp" and above.lemma in lexicon.SPEECH and self.style.brief
        announced &= self._scene.lead or above.lemma == "announce"
        if form == PLUPERFECT and announced and not self._cues.is_elsewhen(word):  # said that it had signed
            return self._same_as(above)
        recalled = word.dep == "ccomp" and own_tense(above) in (PAST, PLUPERFECT) and not self._dating(above)
        shared = word.dep == "conj" and not word.under("nsubj")
        if shared and word.lemma in lexicon.SPEECH:
            shared = own_tense(above) == PLUPERFECT or self._cues.has_unread_date(above)
        if form == PAST and shared and own_tense(above) in (PERFECT, PLUPERFECT):  # has built ships and sold them
            return self._same_as(above)
        later = word.has("mark", ("after",)) and not self.style.business
        if form == PAST and (later or (recalled and above.lemma in lexicon.SPEECH) or self._is_beside_present(word)):
            return None
        if form == PAST or (form == PLUPERFECT and self._cues.is_running(word)):
            return self._past(word)
        return self._current(word, form) if form in (PRESENT, PERFECT) else None

    def _current(self, verb: Word, form: str) -> Dating | None:
        """For a verb in the present or the present perfect."""
        if form == PERFECT and self._scene.lead and self._scene.news and not verb.has("mark", ("since",)):
            return Dating(self._scene.news, "lead") if self._news.keeps_the_day(verb) else self._lately("lead")
        if (form == PERFECT and not self._news.is_fresh(verb)) or not self._written:
            return None
        said = verb.lemma in lexicon.VOICING and verb.tag != "VBG"
        over = said or (form == PERFECT and verb.tag != "VBG")
        if over and not self._news.keeps_the_day(verb):
            fresh = verb.dep in _OUTER and (said or self._scene.told < OPENING)
            return self._lately("present") if fresh and not self._scene.away else None
        if verb.dep == "advcl" and own_tense(verb.head) in (FUTURE, MODAL):
            return None
        opens = self.style.plain and self._scene.told < (1 if self._scene.guessed else OPENING)
        return Dating(self._written, "present") if self.style.business or opens else self._lately("present")

    def _untensed(self, word: Word) -> Dating | None:
        above = carrier(word, self._cues, self._stated, self._scene.lead)
        if word.dep == "dobj" and above and above.lemma in ("make", "take") and not word.has("det", ("the",)):
            return self._dating(above)  # `took delivery` is one act, whose date is as sure as the verb's
        dating = self._same_as(above)
        moving = word.tag == "VBG" and self._cues.is_move(word) and word.under(*SUBJECTS)  # with it adding 19 points
        past = (moving and tense(word) == PAST) or (word.parent is None and word.tag == "VBN")
        return dating or (self._past(word) if past else None)

    def _is_beside_present(self, verb: Word) -> bool:
        """`backs the bill and cancelled the wall` sums up a record."""
        shared = verb.dep == "conj" and not verb.under(*SUBJECTS) and verb.head.parent is None
        return shared and own_tense(verb.head) == PRESENT and not self._scene.lead

    def _past(self, verb: Word) -> Dating | None:
        recalled = verb.dep == "advcl" and verb.head.dep == "ccomp" and verb.has("advmod", ("when",))
        if recalled or verb.has("mark", ("since",)):
            return None
        if verb.dep == "relcl" and verb.has("advmod", ("where", "when")) and predicate(verb) not in ("bear", "found"):
            scene = verb.clause or verb
            told = scene.lemma in lexicon.SPEECH and verb.index < scene.index  # it is part of what is said
            return self._same_as(verb.clause) if tense(scene) in (PAST, PLUPERFECT) and not told else None
        marks = verb.objects_of("before") if self._cues.is_move(verb) else verb.objects_of("before", "following")
        if not self._scene.lead and any(noun.lemma in lexicon.EVENT_NOUNS for noun in marks):
            return None
        aims = [it for word in (verb, *verb.under("dobj")) for it in word.under("acl", "xcomp") if it.tag == "VB"]
        joined = [self._stated.get(other) for other in verb.under("conj") + aims if not other.under(*SUBJECTS)]
        old = any(map(self._scene.is_old, joined))
        if not self._cues.is_move(verb) and (old or self._cues.follows_old_date(verb)):
            return None
        actors = self._news.actors(verb)
        if self._scene.results and any(noun.lemma in ACCOUNTS for noun in subjects(verb)):  # they are a quarter's
            return None
        firm = self.style.brief and self.style.business and any(who.is_firm for who in actors)
        answers = firm and verb.lemma in lexicon.VOICING and verb.parent is None and not self._cues.is_elsewhen(verb)
        if not (verb.lemma in lexicon.SPEECH or answers) or not self._written:
            clause = verb.head if verb.dep == "conj" and not verb.under(*SUBJECTS) else verb
            priced = self._cues.is_move(verb) and (verb.objects_of("to") or self._cues.is_market(verb))
            aside = clause.dep == "relcl" and not priced
            if aside or predicate(verb) in ("bear", "found"):
                return None
            for who in (*actors, ANYONE):
                if who in self._scene.background and not self._cues.names_date_before(verb):
                    return Dating(self._scene.background[who], "background")
            if not (self._scene.lead or self._news.is_of_the_day(verb)):
                return None
            if self._cues.is_move(verb) and self._scene.session and not self._scene.lead:
                return Dating(self._scene.session, "news")
        reach = 1 if self.style.brief and self.style.business else 4
        for who in actors if verb.lemma in lexicon.SPEECH else ():  # a quotation goes on
            if who in self._scene.recalled and verb.sentence - self._scene.recalled[who][0] <= reach:
                self._scene.recalled[who] = verb.sentence, (dating := self._scene.recalled[who][1])
                return dating
        lived = verb.lemma != "die" and not verb.under("auxpass")
        retold = verb.lemma in lexicon.SPEECH and self._news.is_retold(verb)
        if not self._written or retold or (lived and not self._scene.dead.isdisjoint(actors)):
            return None
        day = self._cues.day_in_clause(verb)
        if not (day or self._news.keeps_the_day(verb)):
            if self._scene.lead:
                return self._lately("lead")
            voiced = (verb.lemma in lexicon.VOICING and not is_passive(verb)) or verb.has("dobj", lexicon.TEXTS)
            goes_on = any(verb.sentence - self._scene.spoke.get(who, -9) <= 3 for who in actors)
            known = not self._scene.guessed or self.style.business or any(who in self._scene.days for who in actors)
            if not (voiced and goes_on and known):
                return self._lately("news") if voiced or goes_on else None
        day = day or next((self._scene.days[who] for who in actors if who in self._scene.days), self._scene.news)
        return Dating(day, "lead" if self._scene.lead else "news") if day else None

    def _lately(self, rule: str) -> Dating | None:
        """The month, or else the year, that holds the days before the news."""
        if not (last := self._written):
            return None
        first = str(news.after(-GATHERED)) if (news := day_of(self._scene.news)) else last
        return next((Dating(last[:size], rule) for size in (7, 4) if first[:size] == last[:size]), None)
