"""What pronouns and phrases such as `the company` stand for."""

from __future__ import annotations

from collections.abc import Callable

from graphstore.extract import lexicon
from graphstore.extract.candidates import acts, is_expletive, may_be_person
from graphstore.extract.clauses import antecedent, members, subjects
from graphstore.extract.definites import Definites
from graphstore.extract.descriptions import described, employer
from graphstore.extract.kinds import kind_of_noun
from graphstore.extract.names import ORGANISATION, PERSON, PLACE, THING
from graphstore.extract.referents import Referent
from graphstore.extract.salience import Salience
from graphstore.extract.speakers import SOMEONE, ends_quotation, last_source, last_speaker
from graphstore.extract.words import SUBJECTS, Sentence, Word, lead_of, vocabulary

_PRONOUNS = {
    form: forms.split()[0]
    for forms in ("he him his himself", "she her herself", "it its itself", "they them their", "i me my", "we us our")
    for form in forms.split()
}
_ENDS = ("assassination", "death", "funeral")  # whose these are is not the one who acts after them
_JUDGING = vocabulary("blame blast condemn congratulate criticise criticize praise slam")
_DONE_TO_FIRMS = vocabulary("acquire annex buy fine invade nationalise nationalize rescue sanction sue")
_BODIES = (ORGANISATION, PLACE, THING, None)


def _is_someone(noun: Word) -> bool:
    """`a sailor who`, `his mother`"""
    kin = noun.lemma in lexicon.GENDERS and noun.dep not in ("appos", "attr", "compound")
    return kin or any(clause.has("nsubj", ("who",)) for clause in noun.under("relcl"))


class Resolver:
    """Reads a document once from the start, and then says what each head word refers to."""

    def __init__(self, sentences: list[Sentence], named: dict[Word, Referent], business: bool) -> None:
        self.referents = dict(named)
        self.plurals: dict[Word, list[Word]] = {}  # for `they` or `the two firms`, where each was last mentioned
        self._named, self._business = named, business
        self._heads = {name.head for referent in set(named.values()) for name in referent.names}
        self._salience = Salience(self.referents, lead_of(sentences))
        self._recent = self._salience.recent
        self._definites = Definites(sentences, named, self._salience, business)
        self._speaker: Word | None = None
        self._quoting: Referent | None = None  # whoever was last quoted
        self._sentence: Sentence = []
        self._couple: list[Word] = []
        waiting: list[Word] = []  # `I` and `we` in a quotation that has yet to say whose it is
        for sentence in sentences:
            self._last, self._sentence = self._sentence, sentence
            speech = [word for word in sentence if word.lemma in lexicon.SPEECH and word.is_verb]
            speech = [word for word in speech if not word.quoted] or speech * (not waiting)
            speakers = [noun for verb in speech for noun in verb.under("nsubj") if noun.lower not in ("i", "we")]
            self._speaker = speakers[0] if speakers else self._speaker
            for word in sentence:
                if word.pos in ("NOUN", "PROPN", "PRON", "NUM") or word in named:
                    self._read(word)
            for verb in (word for word in sentence if word.lemma in ("marry", "wed")):
                both = [*subjects(verb), *verb.under("dobj"), *verb.objects_of("to")]
                self._couple = both if len(both) == 2 and all(it in self.referents for it in both) else []
            if speakers and any(word.quoted for word in sentence):
                self._quoting = self.referents.get(speakers[0])
            own = [word for word in sentence if _PRONOUNS.get(word.lower) in ("i", "we") and word.pos == "PRON"]
            waiting += [word for word in own if speakers or word.quoted]
            if speakers or not sentence[-1].quoted or sentence is sentences[-1]:
                self.referents |= {word: found for word in waiting if (found := self._quoted(word))}
                waiting = []

    def _read(self, word: Word) -> None:
        if word in self._named:
            if word not in self._heads and word.head in self._named:
                return
            found: Referent | None = self._named[word]
            for other in word.under("appos"):  # the new Zeppelin, LZ 4
                if other in self._named and self._named[other].key and self._named[word].kind == THING:
                    found = found if self._named[word].key else self._named[other]
        elif self._read_couple(word):
            return
        elif word.pos == "PRON":
            found = None if self._read_list(word) else self._pronoun(word)
        else:
            found = described(word, self._named, self._definites.places) or self._predicated(word)
            found = found or (None if self._read_counted(word) else self._definites.one(word))
        self._definites.note(word, found)
        if found:
            self.referents[word] = found
            self._salience.add(word, found)
        elif word.tag == "NN" and _is_someone(word):
            self._recent.append((word, Referent((word.lemma,), kind=SOMEONE, gender=lexicon.GENDERS.get(word.lemma))))
        elif word.pos == "NOUN" and word.dep in (*SUBJECTS, "dobj"):  # a rival for `it` and `they`
            kind = "plural" if word.tag == "NNS" else "common"
            speaks = word.head.lemma in ("say", "tell") and word.lemma.endswith(("er", "or", "ist", "ent", "an"))
            speaks |= word.head.lemma == "say" and word.index > word.head.index  # said the concierge
            if kind == "common" and word.dep in SUBJECTS and (speaks or word.lemma in lexicon.PEOPLE):
                kind = SOMEONE
            self._recent.append((word, Referent((word.lemma,), kind=kind, gender=lexicon.GENDERS.get(word.lemma))))

    def _read_list(self, pronoun: Word) -> bool:
        """`they` repeats a subject that lists names, in a clause above or the last sentence, unless others fit too."""
        if pronoun.lower != "they" or pronoun.dep not in SUBJECTS or pronoun.quoted:
            return False
        above = [noun for verb in pronoun.head.ancestors() if verb.is_verb for noun in subjects(verb)]
        last = [noun for verb in self._last if verb.parent is None and pronoun.index < 3 for noun in subjects(verb)]
        before = self._sentence[: pronoun.index] + ([] if above else self._last)
        for noun in (above or last)[:1]:
            listed = self.plurals.get(noun) or members(noun)
            kinds = [self.referents[each].kind for each in listed if each in self.referents]
            others = (each for each in before if each not in listed and each.label != "DATE")
            rivals = any(
                it.tag == "NNS" or it.lower == "police" or (it.tag, it.dep) == ("NNP", "conj") for it in others
            )
            if len(kinds) == len(listed) > 1 and (above or PLACE not in kinds):
                self.plurals[pronoun] = [] if rivals else listed
        return pronoun in self.plurals

    def _read_counted(self, noun: Word) -> bool:
        if found := self._definites.several(noun):
            last = {referent: word for word, referent in self._recent}
            self.plurals[noun] = [last[referent] for referent in found]
        return found is not None

    def _predicated(self, noun: Word) -> Referent | None:
        """`Berg, a sailor who`, `Norvik is a yard that`"""
        qualified = noun.under("relcl", "acl") and noun.under("det", "poss") and noun.tag == "NN"
        if noun.dep == "appos" and (kind_of_noun(noun.lemma) or qualified):
            after_place = (noun.head.label, noun.head.dep) == ("GPE", "pobj")
            if after_place and (noun.lemma in lexicon.PEOPLE or _is_someone(noun)):  # In Oslo, a man who
                return None
            return self.referents.get(noun.head)
        holders = subjects(noun.head) if (noun.dep, noun.head.lemma) == ("attr", "be") and qualified else []
        return self._named.get(holders[0]) if holders and kind_of_noun(noun.lemma) else None

    def _pronoun(self, word: Word) -> Referent | None:
        pronoun = _PRONOUNS.get(word.lower)
        if pronoun and word.lower.endswith("self"):
            verb = word.clause or word
            return next((self.referents.get(noun) for noun in subjects(verb)), None)
        if pronoun in ("he", "she"):
            cited = word.index > 1 and self._sentence[word.index - 2].quoted and not word.quoted
            speaks = word.dep == "nsubj" and (word.head.lemma in lexicon.SPEECH or cited)
            if speaks and (quoted := last_speaker(word, pronoun, self._sentence, self._recent, self._quoting)):
                return None if quoted.kind == SOMEONE else quoted
            if word.head.dep == "ccomp" and word.head.head.lemma in lexicon.SPEECH and not word.quoted:
                sayers = [antecedent(noun) for noun in word.head.head.under("nsubj") if noun.lower != "it"]
                if any(noun.tag == "NN" and noun not in self.referents for noun in sayers):  # a sailor who said he
                    return None
            kinds: tuple[str | None, ...] = (PERSON, SOMEONE)
            speaker = self.referents.get(self._speaker) if self._speaker else None

            def fits(each: Referent) -> bool:
                if word.quoted and each is speaker:  # who would say `I`
                    return False
                return each.gender in (None, pronoun) and (each.kind in kinds or (each.kind is None and acts(each)))

            found = self._bound(word, lambda each: each.kind in (*kinds, None) or may_be_person(each))
            if not found and word.dep == "poss" and self._is_subjects_own(word):
                return None
            if not found or found.gender not in (None, pronoun):
                found = self._topic(word, fits) or self._salience.likeliest(word, fits, reach=4, close=0.7)
            found = found or (None if word.quoted else self._salience.likeliest(word, may_be_person, reach=2))
            if found:
                found.kind = found.kind if found.kind in (None, SOMEONE) else PERSON
                found.gender = found.gender or pronoun
            return None if found and found.kind == SOMEONE else found
        if pronoun not in ("it", "they") or is_expletive(word):
            return None
        if pronoun == "it" and word.dep == "nsubj" and word.head.lemma in lexicon.SPEECH:
            source = last_source(word, self._recent, reach=4 if ends_quotation(word.head) else int(not word.index))
            if source or ends_quotation(word.head):
                return source if source and source.kind in _BODIES and not source.gender else None
        plurals = (each for each in self._sentence[: word.index] if each.tag in ("NNS", "NNPS"))
        if pronoun == "they" and any(each not in self._named for each in plurals):
            return None  # it is those people, and no body
        kinds = (ORGANISATION, "plural") if pronoun == "they" else (ORGANISATION, THING, PLACE, None, "common")
        if word.dep in ("dobj", "pobj") or (word.dep == "nsubj" and not word.head.is_verb):  # seldom the main firm
            kinds = (THING, "plural" if pronoun == "they" else "common")
        found = self._bound(word, lambda referent: referent.kind in kinds)
        opens = word.index and self._sentence[word.index - 1].text in ('"', "``")  # it means what the speaker had said
        if not found and pronoun == "it" and not opens:  # `they` is more often some people than the body last named
            found = self._topic(word, lambda referent: referent.kind in kinds) if word.head.lemma != "be" else None
            found = found if found and found.kind in kinds else None
            found = found or self._salience.likeliest(word, lambda referent: referent.kind in kinds, reach=1)
        if not found and (word.lower, word.dep) == ("it", "dobj") and word.head.lemma in _DONE_TO_FIRMS:
            found = self._salience.likeliest(word, lambda each: each.kind in (ORGANISATION, PLACE), reach=1, close=0.5)
        corporate = self._business or word.head.lemma in lexicon.SPEECH or word.head.lemma in lexicon.CARRIERS
        if not found and pronoun == "they" and not word.quoted and corporate:
            found = self._topic(word, lambda referent: referent.kind in kinds)
            found = found if found and found.kind == ORGANISATION else None
        return found if found and found.kind not in ("plural", "common") and not found.gender else None

    def _is_subjects_own(self, pronoun: Word) -> bool:
        """Whether `his` goes with a subject that could be a person, though we do not know which."""
        nouns = next((subjects(verb) for verb in pronoun.ancestors() if verb.is_verb), [])
        nouns = [noun for noun in nouns if not noun.under("conj") and (noun.pos == "PROPN" or not noun.under("appos"))]
        return any(noun.lemma in lexicon.PEOPLE or (noun.tag == "NNP" and not noun.under("det")) for noun in nouns)

    def _topic(self, pronoun: Word, fits: Callable[[Referent], bool]) -> Referent | None:
        """A subject that no one in its own sentence could be goes on from the main subject of the last."""
        for word, referent in reversed(self._recent) if pronoun.dep in SUBJECTS else ():
            subject = word.head if word.dep == "appos" else word
            if word.sentence < pronoun.sentence - 1 or (word.sentence == pronoun.sentence and fits(referent)):
                break
            main = word.sentence < pronoun.sentence and subject.dep in SUBJECTS and self._is_main(subject.head, pronoun)
            if main and word.quoted <= pronoun.quoted and (fits(referent) or may_be_person(referent)):
                return referent
        return None

    def _is_main(self, verb: Word, pronoun: Word) -> bool:
        """After `The storm hit Oslo, the police said`, `it` is the storm. A firm that is cited is still the topic."""
        root = verb.head if verb.dep == "ccomp" else verb
        cited = root.parent is None and root.lemma in lexicon.SPEECH and ends_quotation(root)
        if cited and pronoun.lower == "it" and not self._business and pronoun.head.lemma not in lexicon.VOICING:
            return verb is not root
        return verb.parent is None

    def _read_couple(self, noun: Word) -> bool:
        """`the couple` are the last who married, and so are `they` in the next sentence."""
        if not self._couple or noun.dep not in SUBJECTS:
            return False
        follows = noun.lower == "they" and noun.sentence == self._couple[-1].sentence + 1 and noun.index < 4
        if follows or (noun.lower == "couple" and noun.has("det", ("the",))):
            self.plurals[noun] = self._couple
        return noun in self.plurals

    def _bound(self, pronoun: Word, fits: Callable[[Referent], bool]) -> Referent | None:
        """The subject of a clause above, which a subject or possessive pronoun usually repeats."""
        ended = pronoun.head.lemma in _ENDS and pronoun.head.head.lower in ("after", "following", "upon")
        if pronoun.dep not in (*SUBJECTS, "poss") or ended:
            return None
        above = [noun for verb in pronoun.ancestors() if verb.is_verb for noun in subjects(verb)]
        above = [noun for noun in above if not (pronoun.head.dep == "relcl" and pronoun.head.head is noun)]
        reason = pronoun.head.head if pronoun.dep == "poss" else pronoun  # blamed it for its delay
        verb = reason.head.head if reason.head.dep == "dobj" else reason.head
        if reason.lower == "for" and verb.under("dobj"):
            above = verb.under("dobj") if verb.lemma in lexicon.OBJECT_CONTROL else above
        if pronoun.head.has("mark", ("after", "because")) and pronoun.head.head.lemma in _JUDGING:
            above = pronoun.head.head.under("dobj") or above  # Berg praised Dahl after he won
        earlier = [found for word, found in reversed(self._recent) if word in above]
        ahead = above[:1] if pronoun.dep == "poss" else above[1:2] * (pronoun.head.dep == "advcl" and pronoun.index < 4)
        # Although it lost, Norvik ...
        later = [self._named.get(word) or described(word, self._named, self._definites.places) for word in ahead]
        return next((found for found in (*earlier, *later) if found and fits(found)), None)

    def _quoted(self, pronoun: Word) -> Referent | None:
        """`I` is whoever speaks, and `we` the organisation for which they do."""
        if self._speaker is None:
            return None
        speaker = self.referents.get(self._speaker)
        if _PRONOUNS[pronoun.lower] == "i":
            return speaker if speaker and speaker.kind == PERSON else None
        if speaker and speaker.kind == ORGANISATION:
            return speaker
        return employer(self._speaker, self.referents)
