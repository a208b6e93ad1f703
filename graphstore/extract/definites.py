"""What a phrase with `the` stands for: `the company`, `the Danish group`, `both firms`, `the government`."""

from __future__ import annotations

from collections import defaultdict

from graphstore.extract import lexicon
from graphstore.extract.candidates import is_foreign, is_of, is_people_of
from graphstore.extract.kinds import family, kind_of_noun, traits
from graphstore.extract.names import ORGANISATION, PERSON, PLACE, THING
from graphstore.extract.referents import Referent
from graphstore.extract.salience import Salience
from graphstore.extract.words import SUBJECTS, Sentence, Word, vocabulary

_CONTRASTING = vocabulary("another first former last next only original other previous rival same second third")
# These stand only for what has been called so.
_PARTICULAR = vocabulary(
    "association business charity club commission committee concern consortium council department engine exchange "
    "federation line magazine ministry newspaper party product program programme regulator series service state system "
    "team union university"
)
_ANY = vocabulary(
    "brand computer device line machine model product program programme prototype series system vehicle version"
)
_FIRMS = vocabulary("company firm group")
_TRADES = vocabulary("airline automaker bank broadcaster miner retailer utility")
_RULERS = lexicon.GOVERNMENTS - {"administration"}  # an article often names the last one, and means the next
_ISLANDS = vocabulary("barbados cuba cyprus greenland iceland jamaica madagascar malta mauritius singapore taiwan")
_ISLANDS |= {"puerto rico", "sri lanka"}
_COUNTS = {"both": 2, "two": 2, "three": 3, "four": 4}
FAR, NEAR = 12, 5  # sentences
# What it counts for to have been called so, and to have the phrase's traits or others.
CALLED, ALIKE, UNLIKE = 12, 4, 0.1


def _is_several(noun: Word, kind: str | None) -> bool:
    """Others than those with names: `dozens of firms`, `a man and a woman`."""
    if noun.pos != "NOUN" or noun.has("det", ("both", "the")) or noun.under("appos"):
        return False
    if kind:
        return noun.tag == "NNS" and noun.lemma in _FIRMS and noun.dep in ("dobj", "pobj") and not noun.under("nummod")
    return noun.lemma in lexicon.PEOPLE and any(each.pos == "NOUN" for each in noun.under("conj"))


class Definites:
    def __init__(
        self, sentences: list[Sentence], named: dict[Word, Referent], salience: Salience, business: bool
    ) -> None:
        self._named, self._salience, self._business = named, salience, business
        self._sentences = {sentence[0].sentence: sentence for sentence in sentences}
        self._particular = _PARTICULAR if business else _PARTICULAR | {"group"}
        self.places = [each for each in dict.fromkeys(named.values()) if each.kind == PLACE and len(each.core) == 1]
        peoples = {word.lower for sentence in sentences for word in sentence if word.label == "NORP"}
        self._peoples = {word[:4] for word in peoples}
        self._nations = {each for each in self.places if any(is_people_of(word, each) for word in peoples)}
        self._ministers = {word.lemma for word, each in named.items() if "minister" in each.nouns}
        self._governments: dict[str, set[Referent | None]] = defaultdict(set)  # by their noun; None has no name

    def note(self, noun: Word, found: Referent | None) -> None:
        if noun.lower in _RULERS and (found or any(it.label in ("GPE", "NORP") for it in noun.children)):
            self._governments[noun.lower].add(found)

    def several(self, noun: Word) -> list[Referent] | None:
        """`both firms`, `the three indices`, `the two`. None for a phrase that counts no known ones."""
        counts = [count for each in (noun, *noun.under("det", "nummod")) if (count := _COUNTS.get(each.lower))]
        kind = ORGANISATION if noun.lower == "sides" else kind_of_noun(noun.lemma) if noun.tag == "NNS" else None
        alone = noun.lower in _COUNTS and noun.dep in SUBJECTS
        known = noun.has("det", ("all", "both", "the")) and not noun.under("appos", "prep", "compound")
        if not (known and (kind or alone) and (counts or kind == ORGANISATION)):
            return None
        if not (kind and counts) and any(_is_several(it, kind) for it in self._sentences.get(noun.sentence - 1, ())):
            return []
        if alone:
            kind = next((it.kind for word, it in reversed(self._salience.recent) if word.dep in SUBJECTS), None)

        def fit(each: Referent) -> float:
            return bool(each.names) and each.kind == kind and self._fit(noun, each)

        counted = counts and kind in (ORGANISATION, THING) and not alone
        reach, close = (NEAR, 0.75) if counted else (2 if counts else 1, 0)
        return self._salience.foremost(noun, fit, reach, counts[0] if counts else 2, close)

    def one(self, noun: Word) -> Referent | None:
        if noun.lower in _RULERS:
            return self._government(noun)
        kind, called = kind_of_noun(noun.lemma), family(noun.lemma)
        if not self._is_known(noun, kind):
            return None
        if kind == PERSON:
            return self._person(noun, called)
        likeliest = self._salience.likeliest
        if kind == PLACE and noun.lemma in ("country", "nation"):
            if self._nations:
                return likeliest(noun, lambda each: each in self._nations or called in each.nouns, NEAR, close=0.3)
            return likeliest(noun, lambda each: each.kind == PLACE, NEAR)
        if noun.lemma == "island":
            return likeliest(noun, lambda each: called in each.nouns or " ".join(each.core) in _ISLANDS, FAR, close=0.2)
        if not self._business and called.startswith("organi"):  # only the one that has just acted
            acting = {it for word, it in self._salience.recent if word.dep in SUBJECTS and not word.quoted}
            acting = {each for each in acting if each.kind == ORGANISATION and not each.is_public}
            return likeliest(noun, lambda each: called in each.nouns or each in acting, 1, close=0.2)
        if kind in (None, PLACE) or called in self._particular or noun.has("amod", ("central",)):
            return likeliest(noun, lambda each: called in each.nouns and each.kind != PERSON, FAR, close=0.2)
        if not self._business and any(it.pos == "NOUN" for it in noun.under("compound")):  # the train company
            return likeliest(noun, lambda each: bool(traits(noun) & each.traits) and self._fit(noun, each), FAR)
        return likeliest(noun, lambda each: self._fit(noun, each), FAR if kind == ORGANISATION else NEAR + 3)

    def _is_known(self, noun: Word, kind: str | None) -> bool:
        """Whether the phrase takes it as known, and does not itself say which one it is."""
        if (noun.tag == "NNS" and kind != THING) or noun.dep in ("compound", "attr", "appos") or noun.objects_of("of"):
            return False
        if not kind and (noun.lemma in lexicon.EVENT_NOUNS or noun.dep not in SUBJECTS or noun.under("prep")):
            return False
        ranked = kind == ORGANISATION and noun.dep == "nsubj" and any(it.tag == "JJS" for it in noun.under("amod"))
        ranked &= not any(owner.pos == "PRON" for owner in noun.under("poss"))
        if not (ranked or (noun.has("det", ("the", "this")) and not noun.has("amod", _CONTRASTING))):
            return False
        defined = any({"WDT", "WP"}.isdisjoint(who.tag for who in each.under("nsubj")) for each in noun.under("relcl"))
        defined |= any(it.children for it in noun.under("acl"))  # the model imposed on them
        if kind != ORGANISATION and defined:
            return False
        names = (self._named[word] for word in noun.under("compound", "nmod") if word in self._named)
        return kind == PERSON or all(each.kind == PLACE for each in names)

    def _fit(self, noun: Word, referent: Referent) -> float:
        kind, called, own = kind_of_noun(noun.lemma) or referent.kind, family(noun.lemma), traits(noun)
        fit = {None: 0.4 * (kind == ORGANISATION), kind: 1}.get(referent.kind, 0)
        if called in _FIRMS:
            fit *= not referent.is_public
        elif called in referent.nouns and referent.kind != PERSON:
            fit += CALLED if kind == ORGANISATION else 3
        elif kind == THING and called not in _ANY:  # a rocket is not the satellite
            fit *= not any(kind_of_noun(each) == THING for each in referent.nouns - _ANY)
        elif called in _TRADES and referent.nouns & _TRADES:  # a bank is not the retailer
            fit = 0
        elif kind == ORGANISATION and referent.is_public:
            fit *= CALLED if called == "agency" else called.startswith("organi")
        foreign = own & self._peoples and referent.traits & self._peoples
        return fit * (ALIKE if own & referent.traits else UNLIKE if foreign else 1)

    def _person(self, title: Word, called: str) -> Referent | None:
        likeliest, qualities = self._salience.likeliest, title.under("amod")
        if any(word.label != "NORP" and not word.text[0].isdigit() for word in qualities):
            return None  # the interim president need not be the president
        if any(word.label != "GPE" and word.lemma not in _FIRMS for word in title.under("compound", "nmod")):
            return likeliest(title, lambda each: called in each.nouns and traits(title) <= each.traits, FAR, close=0.2)
        if any(word.label == "GPE" for word in title.under("compound")):
            return likeliest(title, lambda each: called in each.nouns and is_of(each, title), FAR)
        if peoples := [word for word in qualities if word.label == "NORP"]:
            return likeliest(title, lambda each: called in each.nouns and not is_foreign(each, peoples[0]), FAR)
        return likeliest(title, lambda each: called in each.nouns, FAR, close=0.2)

    def _government(self, noun: Word) -> Referent | None:
        """`the government` is the one that has been named, if there is only one and no other place is in view."""
        bare = noun.has("det", ("the",)) and not noun.under("amod", "compound", "prep") and noun.dep in SUBJECTS
        bare &= not (noun.head.dep == "ccomp" and noun.head.head.has("nsubj", self._ministers))  # it is their own
        known = self._governments.get(noun.lower, ()) if bare and not noun.quoted else ()
        recent = self._salience.recent if known else ()
        near = {it for word, it in recent if it.kind == PLACE and noun.sentence - word.sentence < 2}
        return next((it for it in near or known if known == {it} and it and it.kind != PERSON), None)
