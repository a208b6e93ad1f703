"""The time that a story has reached, and who was last seen when."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.anchors import NEWS_DAYS, STATED, Dating
from graphstore.extract.clauses import is_quoted
from graphstore.extract.cues import Cues
from graphstore.extract.referents import Referent
from graphstore.extract.tense import PAST, PLUPERFECT, own_tense
from graphstore.extract.times.calendar import Moment, day_of, is_near
from graphstore.extract.words import Sentence, Word, is_complete
from graphstore.temporal.timex import day_numbers

ANYONE = object()


class Scene:
    """`written` is None for a history. `news` is the recent day that the opening states, if it does."""

    def __init__(self, written: str | None, today: Moment | None, news: str | None, brief: bool) -> None:
        self._written, self._today, self._brief = written, today, brief
        self.news, self.guessed = news or written, news is None
        self.background: dict[object, str] = {}  # for those in the last sentence, its date if that is long past
        self.away = False  # whether the last sentence was about another time
        self._in_the_past = False  # whether it stated an old date, which the next may keep to as well
        self.adrift = False  # whether it told an act in the past that has no date
        self.dead: set[object] = set()  # what they did is not the news, though their death may be
        self.cast: set[object] = set()  # whom it named
        self.first: set[object] = set()  # whom the opening names
        self.days: dict[object, str] = {}  # for each entity, the recent day on which it last acted
        self.spoke: dict[object, int] = {}  # the last sentence in which each was known to act on that day
        self.recalled: dict[object, tuple[int, Dating | None]] = {}  # where each was quoted from another time
        self.session: str | None = None  # the day of the prices that follow, where the opening states none
        self.results = False  # whether a quarter has been named, whose figures may follow
        self.lead = True
        self.told = 0  # sentences since the lead

    def advance(
        self, root: Word, told: Dating | None, stated: bool, who: list[Referent], actors: list[Referent], cues: Cues
    ) -> None:
        """Move on by a sentence's main verb, with its date, its parties and those of them that act."""
        form = own_tense(root)
        if told and stated and is_news(told, self._today):
            self.news = max(self.news or "", told.value)
            self.days |= dict.fromkeys(who, told.value)
            self.session = told.value if self.guessed and (self.told < 3 or cues.is_move(root)) else None
        if told and is_news(told, self._today) and day_of(told.value) and told.rule != "present":
            self.spoke |= dict.fromkeys(actors, root.sentence)
        old = told and told.relation == "IS_INCLUDED" and not is_news(told, self._today)
        past = old and self.is_old(told)
        elsewhen = form == PAST and not told and cues.is_elsewhen(root, strictly=not self._brief)
        stays = self._in_the_past and form == PAST and not told and root.lemma not in lexicon.VOICING
        self._in_the_past = bool(past and stated) and root.lemma not in lexicon.VOICING
        self.away = bool(past or elsewhen or stays or (form == PLUPERFECT and not cues.is_running(root)))
        self.dead.update(who if root.lemma == "die" else ())
        self.adrift = form == PAST and not told and bool(actors) and root.lemma != "be"
        if self._written and (root.lemma in lexicon.SPEECH or root.under("ccomp")):
            if self.away and (not told or told.basis == STATED):
                self.recalled |= dict.fromkeys(who, _resumed(root, told))
            elif told and told.basis == STATED:
                self.recalled = {}
        elif self._written and not self._brief and form in (PAST, PLUPERFECT) and (self.away or not told):
            self.recalled |= dict.fromkeys(who, (root.sentence - 1, None))  # what they say next may be as old
        aside = root.lower in ("born", "established", "founded") or root.quoted
        if told and old and told.rule == "clause" and not (aside or is_quoted(root)):
            # What is told next is seldom of the same day or month, and mostly of the same year.
            year = told.value[: 6 if told.value.startswith("BC") else 4]
            current = self._today and year == str(self._today)[:4]
            self.background = dict.fromkeys(who if self._written else [ANYONE], told.value[:7] if current else year)
        elif not (told and told.rule == "background" and self._written):
            self.background = {}

    def is_old(self, dating: Dating | None) -> bool:
        """Whether it is over before the writing, and is not the news."""
        return bool(dating and not is_news(dating, self._today) and not _reaches(dating.value, self._written))

    def hear(self, speech: Word, speakers: list[Referent], stated: Dating | None, long_ago: bool) -> None:
        """Whoever is quoted from another time goes on from there, though that was in an aside."""
        if long_ago or self.is_old(stated):
            self.recalled |= dict.fromkeys(speakers, _resumed(speech, stated))

    def close(self, sentence: Sentence, cast: set[object]) -> None:
        self.cast = cast
        self.first |= cast if self.told < 2 else set()
        self.told += not self.lead
        self.lead = self.lead and not is_complete(sentence)


def _resumed(speech: Word, dating: Dating | None) -> tuple[int, Dating | None]:
    """Where a speaker was quoted, and the date of what they say next. What follows a written source may be new."""
    return speech.sentence, Dating(dating.value, "background") if dating and speech.lemma != "write" else None


def is_news(dating: Dating, today: Moment | None) -> bool:
    return dating.relation == "IS_INCLUDED" and is_near(dating.value, today, NEWS_DAYS)


def _reaches(value: str, written: str | None) -> bool:
    last, now = day_numbers(value)[1], day_numbers(written)[0]
    return bool(last and now and last >= now)
