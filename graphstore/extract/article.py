"""Everything that can be read from one document alone. This is the part that runs on other cores."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from operator import itemgetter

from graphstore.extract import parsing
from graphstore.extract.accounts import Wording, stems, wording
from graphstore.extract.anchors import STATED, Dating, attachments, calendar_value
from graphstore.extract.business import is_business
from graphstore.extract.coreference import Resolver
from graphstore.extract.factuality import status
from graphstore.extract.mending import mend
from graphstore.extract.modality import Status
from graphstore.extract.names import KINDS, Gazetteer
from graphstore.extract.narrative import Narrative
from graphstore.extract.obliques import WHERE, all_arguments
from graphstore.extract.order import is_ordered, is_sequel, place, stated_order
from graphstore.extract.phrases import with_phrases
from graphstore.extract.recalling import recall
from graphstore.extract.referents import Referent, group
from graphstore.extract.reports import EXTRACTED, Actor, Article, Report
from graphstore.extract.roles import headline_arguments
from graphstore.extract.spotting import find_names
from graphstore.extract.summary import Summaries
from graphstore.extract.sureness import is_standing, sure_roles
from graphstore.extract.tense import PAST, PRESENT, own_tense
from graphstore.extract.times import Time, Times
from graphstore.extract.times.calendar import day_of
from graphstore.extract.triggers import event_name, exclusion, find_triggers, predicate
from graphstore.extract.words import NOUNS, Sentence, Word, head_of, is_prose
from graphstore.model import CORE_ROLES, PLANNED, Document, Link, Mention, Properties
from graphstore.stories.subjects import profile

_STATED = EXTRACTED | {"basis": STATED}


def read_article(document: Document, followed: Gazetteer, assign_all: bool) -> Article:
    return _Reader(document, followed, assign_all).article()


def _noun_of(phrase: list[Word]) -> Word:
    """Its head, though the parser may have hung the phrase's preposition or bracket beside it."""
    tops = [word for word in phrase if word.parent not in phrase and word.pos in (*NOUNS, "PRON", "NUM")]
    filling = [word for word in tops if word.dep not in ("compound", "nmod", "nummod", "poss")]
    return filling[0] if filling else head_of(tops or phrase)


class _Reader:
    def __init__(self, document: Document, followed: Gazetteer, assign_all: bool) -> None:
        self.document, self.assign_all, self.followed = document, assign_all, followed
        self.keys = set(followed.keys.values())
        self.sentences = parsing.parse(document)
        mend(self.sentences)
        self.words = [word for sentence in self.sentences for word in sentence]
        forms = Counter(own_tense(word) for word in self.words if word.parent is None and not word.quoted)
        self.in_past = 3 * forms[PAST] > forms[PRESENT] + 1  # whether it is told in the past tense
        self.business = is_business(self.words)
        self.lands = {word.lower[:3] for word in self.words if word.label in ("GPE", "NORP")}
        self.starts = [word.start for word in self.words]
        self.taken = {mention.ref for mention in document.mentions}
        self.numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
        self.today = day_of(document.date)
        self.reading = Times(self.sentences, self.today)
        self.spellings: dict[Referent, str] = {}
        self.actors: dict[Referent, int] = {}
        self.fillers: dict[Referent, dict[Word, None]] = defaultdict(dict)
        self.covered = {word for _, words in self.annotated("entity") for word in words}
        self.phrases: dict[int, dict[Word, list[Word]]] = defaultdict(dict)  # annotated, by sentence and head
        self.happenings = {word for _, words in self.annotated("event") for word in words}
        self.places: list[Word] = []  # where followed entities are mentioned

    def article(self) -> Article:
        times, new_times = self.times()
        dated = {word for time in times for word in time.words if time.dates or time.type == "TIME"}
        names = find_names(self.sentences, self.followed, dated)
        named = group(names, self.followed, self.business)
        referents = self.referents(named)
        events = self.events(named)
        attached = attachments(times, set(events), self.today)
        written = None if self.is_history(attached) else self.document.date
        narrative = Narrative(attached, list(times), written, self.today, referents, self.sentences, self.business)
        self.brief = narrative.style.brief
        self.names = {word: name for word, each in referents.items() if (name := self.name(each, word))}
        self.summaries = Summaries(self.names)
        reports, order, unplaced = [], [], set()
        for sentence in self.sentences:
            heads = [word for word in sentence if word in events]
            self.sentence = sentence
            statuses = {head: status(head, sentence) for head in heads}
            doubted = {head: Status() for head in heads if self.assign_all and statuses[head].factuality != PLANNED}
            datings = narrative.read(sentence, statuses | doubted)
            statuses |= {
                it: Status(PLANNED, statuses[it].source)
                for it in heads
                if not statuses[it].factuality and narrative.is_ahead(datings[it])
            }
            unplaced |= {head for head in heads if statuses[head].factuality == PLANNED and not datings[head]}
            for head in heads:
                reports += [self.report(head, each, datings[head], statuses[head], referents) for each in events[head]]
            order += stated_order(heads)
        recall(reports, {each.ref: head for head, mentions in events.items() for each in mentions}, self.assign_all)
        links = [
            Link(mention.ref, times[time].ref, relation, props=dict(_STATED))
            for head, relation, time in attached
            for mention in events.get(head, ())
            if not time.guess
            and not (
                head in unplaced and relation in ("IS_INCLUDED", "BEGUN_BY") and calendar_value(time.value, self.today)
            )
        ]
        links += [Link(events[a][0].ref, events[b][0].ref, relation, props=dict(_STATED)) for a, relation, b in order]
        spans = self.document.sentences or [(sentence[0].start, sentence[-1].stop) for sentence in self.sentences]
        actors = [self.actor(referent) for referent in self.actors]
        told = {sentence[0].sentence: stems(sentence) for sentence in self.sentences}
        about = profile(self.document.title, self.document.text)
        selective = self.is_selective(events)
        return Article(self.document.name, spans, new_times, actors, reports, links, selective, about, told)

    def annotated(self, kind: str) -> list[tuple[Mention, list[Word]]]:
        """The document's own mentions, each with its words in the sentence where it starts."""
        found = []
        for mention in self.document.mentions:
            if mention.kind == kind and mention.start is not None and mention.stop is not None:
                first = max(bisect_right(self.starts, mention.start) - 1, 0)
                within = self.words[first : bisect_left(self.starts, mention.stop)]
                words = [word for word in within if word.stop > mention.start]
                words = [word for word in words if word.sentence == words[0].sentence]
                if words := [word for word in words if word.text in mention.text] or words:  # it may have gaps
                    found.append((mention, words))
        return found

    def mention(self, kind: str, words: list[Word]) -> Mention:
        text, start, stop = self.document.text, words[0].start, words[-1].stop
        if self.document.tokenised and kind == "event":  # ids are made of the source's tokens, which may be longer
            while start and not text[start - 1].isspace():
                start -= 1
            while stop < len(text) and not text[stop].isspace():
                stop += 1
        letter = {"event": "e", "time": "t", "entity": "n"}[kind]
        ref = next(ref for number in self.numbers[kind] if (ref := f"{letter}{number}") not in self.taken)
        return Mention(ref, kind, text[start:stop], (), None, words[0].sentence, start, stop, dict(EXTRACTED))

    def times(self) -> tuple[dict[Time, Mention], list[Mention]]:
        given = self.annotated("time")
        times = {
            Time(words, mention.value, "", mention.props.get("source_type") not in ("DURATION", "SET")): mention
            for mention, words in given
            if mention.value
        }
        complete = any(mention.value != self.document.date for mention in times.values())  # so it gains only values
        covered, new = {word: mention for mention, words in given for word in words}, []
        for time in self.reading.found:
            own = next((covered[word] for word in time.words if word in covered), None)
            if own is None and not complete:
                mention = self.mention("time", time.words)
                mention.props["source_type"] = time.type
            elif own and not own.value:
                mention = own
            else:
                continue
            mention.value, times[time] = time.value, mention
            new.append(mention)
        return times, new

    def referents(self, named: dict[Word, Referent]) -> dict[Word, Referent]:
        """Where the document says what a phrase refers to, that holds."""
        mentions = sorted((*self.annotated("value"), *self.annotated("entity")), key=lambda pair: len(pair[1]))
        given = {_noun_of(words): mention.targets[0] for mention, words in mentions if mention.targets}
        for mention, words in mentions:
            if mention.targets:
                self.phrases[words[0].sentence][_noun_of(words)] = words
        for head, key in given.items():
            if head in named and named[head].key is None:
                named[head].key = key
        resolver = Resolver(self.sentences, named, self.business)
        referents = resolver.referents
        self.plurals = {noun: both for noun, both in resolver.plurals.items() if noun not in given}
        annotated = {key: Referent((), key) for key in given.values()}
        for head, key in given.items():
            if head not in referents or referents[head].key not in self.keys | {key}:
                referents[head] = annotated[key]
        self.places = [word for word in self.words if word in referents and referents[word].key in self.keys]
        return referents

    def events(self, named: dict[Word, Referent]) -> dict[Word, list[Mention]]:
        events: dict[Word, list[Mention]] = {}
        if self.assign_all or any(mention.kind == "event" for mention in self.document.mentions):
            annotated = list(self.annotated("event"))
            single = {words[0] for _, words in annotated if len(words) == 1}
            for mention, words in annotated:
                if len(single.intersection(words)) < 2:  # or else it only gathers those, as `built ... sold` does
                    events.setdefault(head_of(words), []).append(mention)
            return events
        reached = 0
        for sentence in self.sentences[self.has_headline() :]:
            for words in find_triggers(sentence) if not parsing.is_foreign(sentence) else ():
                if words[0] not in named and words[0].start >= reached:
                    events[words[0]] = [mention := self.mention("event", words)]
                    reached = mention.stop or 0
        return events

    def has_headline(self) -> bool:
        """A headline repeats the lead in a grammar of its own, so its events are left to the lead."""
        if len(self.sentences) < 2:
            return False
        first: Sentence = self.sentences[0]
        return self.document.text[first[0].start : first[-1].stop] == self.document.title and first[-1].text != "."

    def is_selective(self, events: dict[Word, list[Mention]]) -> bool:
        """Whether the source picks out the article's main events. An entity's events are not those."""
        if self.assign_all or self.taken.isdisjoint(each.ref for mentions in events.values() for each in mentions):
            return False
        marked = {word.sentence for word in events}
        return len(marked) <= 5 or 2 * len(events) < sum(len(find_triggers(each)) for each in self.sentences)

    def is_history(self, attached: list[tuple[Word, str, Time]]) -> bool:
        """A year that is only mentioned in passing does not make one."""
        told = any(word.is_verb and word.dep not in ("relcl", "acl") for word, _, _ in attached)
        return self.reading.history and told

    def is_named(self, role: str, word: Word) -> bool:
        whole = word.pos == "PROPN" and word.dep not in ("compound", "nmod")
        return whole and role != WHERE and is_prose(self.sentence)

    def is_headline(self, word: Word) -> bool:
        return word.sentence == self.sentences[0][0].sentence and word in self.sentences[0] and self.has_headline()

    def name(self, referent: Referent, word: Word) -> str | None:
        """The fullest name of what a word stands for, unless it only heads a phrase that holds the name."""
        holds = word.pos == "NOUN" and not (word.label or word.under("appos") or word.has("det", ("the", "this")))
        if not referent.names or (holds and not any(word in name.words for name in referent.names)):
            return None
        if referent not in self.spellings:
            uses = Counter(name.core for name in referent.names if len(name.core) > 1)
            words = max(referent.names, key=lambda name: (uses[name.core], len(name.words))).words
            self.spellings[referent] = " ".join(self.document.text[words[0].start : words[-1].stop].split())
        return self.spellings[referent]

    def report(
        self, head: Word, mention: Mention, dating: Dating | None, said: Status, referents: dict[Word, Referent]
    ) -> Report:
        def kind_of(word: Word) -> str | None:
            return referents[word].kind or KINDS.get(word.label, "") if word in referents else None

        filled = [(role, it) for role, word in all_arguments(head, kind_of) for it in self.plurals.get(word, [word])]
        if self.is_headline(head) and not any(word in referents for role, word in filled if role == "ARG0"):
            filled = headline_arguments(head, self.sentences[0], referents) or filled
        if phrases := self.phrases.get(head.sentence):
            filled = with_phrases(head, filled, phrases, self.happenings)
        roles = [(role, word) for role, word in filled if referents.get(word) not in (None, referents.get(head))]
        if mention.ref not in self.taken:
            roles = sure_roles(head, roles, self.sentence, kind_of, self.business)
        if self.assign_all and not any(referents[word].key in self.keys for role, word in roles if role in CORE_ROLES):
            roles = self.nearest(head, filled) + roles
        for _, word in roles:
            self.actors.setdefault(referents[word], len(self.actors))
            self.fillers[referents[word]][word] = None
        first_roles = {self.actors[referents[word]]: role for role, word in sorted(roles, key=itemgetter(0))[::-1]}
        nouns = {role: word.lemma for role, word in reversed(filled) if word not in referents and role in CORE_ROLES}
        excluded = None if self.assign_all else exclusion(head, said.factuality)
        if not (excluded or mention.ref in self.taken) and is_standing(head, dating, kind_of, self.in_past, self.brief):
            excluded = "stative"
        props: Properties = {}
        if mention.ref not in self.taken:
            props["summary"] = self.summaries.of(head, self.sentence, [word for _, word in roles], *said)
            props |= {"attributed_to": self.summaries.phrase(said.source, self.sentence)} if said.source else {}
        props |= {"factuality": said.factuality} if said.factuality and not self.assign_all else {}
        if mention.ref in self.taken or (not excluded and (roles or nouns)):
            put = wording(head, mention.text, self.sentence, filled, self.names)
        else:  # it is never compared
            put = Wording(head.lemma, mention.text, head.sentence)
        return Report(
            mention,
            mention.ref not in self.taken,
            event_name(head, mention.text),
            predicate(head),
            not head.is_verb,
            [(role, actor) for actor, role in first_roles.items()],
            [(role, self.actors[referents[word]]) for role, word in roles if self.is_named(role, word)],
            nouns,
            dating,
            excluded,
            place(head) if is_ordered(head) else None,
            is_sequel(head),
            put,
            props,
        )

    def nearest(self, head: Word, filled: list[tuple[str, Word]]) -> list[tuple[str, Word]]:
        """The followed entity that is fewest steps away in the parse, or else the last one mentioned."""
        path = {word: steps for steps, word in enumerate((head, *head.ancestors()))}

        def distance(word: Word) -> tuple[int, int]:
            meetings = (steps + path[above] for steps, above in enumerate((word, *word.ancestors())) if above in path)
            return next(meetings, 100 + 100 * (word.start > head.start)), abs(word.start - head.start)

        role = "ARG1" if any(role == "ARG0" for role, _ in filled) or not head.is_verb else "ARG0"
        at = bisect_left(self.places, head.start, key=lambda word: word.start)
        near = self.places[max(at - 20, 0) : at + 20]
        return [(role, min(near, key=distance))] if near else []

    def actor(self, referent: Referent) -> Actor:
        spans = [name.words for name in referent.names]
        spellings = Counter(" ".join(self.document.text[words[0].start : words[-1].stop].split()) for words in spans)
        inside = {word for words in spans for word in words}
        spans += [[word] for word in self.fillers[referent] if word not in inside]
        mentions = [self.mention("entity", words) for words in spans if words[-1] not in self.covered]
        return Actor(referent.core, referent.key, referent.kind, dict(spellings), mentions, self.lands)
