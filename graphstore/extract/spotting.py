"""Finding the names in a document's sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator

from graphstore.extract import lexicon
from graphstore.extract.given_names import PRONOUN_FOR
from graphstore.extract.known_names import defined_names, spelled
from graphstore.extract.name_bounds import FIRMS, is_syllable, runs_of
from graphstore.extract.names import (
    GENERIC,
    KINDS,
    ORGANISATION,
    PERSON,
    PLACE,
    THING,
    Gazetteer,
    Name,
    core,
    is_code,
)
from graphstore.extract.parsing import dictionary
from graphstore.extract.words import SUBJECTS, Sentence, Word, head_of, is_prose, vocabulary
from graphstore.stories.subjects import STOP_WORDS

_TITLES = lexicon.HONORIFICS | lexicon.PERSON_NOUNS - {"general", "king", "head", "man", "pope", "singer"}
_RANKS = vocabulary("acting assistant deputy elect ex financial foreign former general operating prime senior vice")
_ABSTRACT = ("dom", "age", "ness", "ment", "tion", "ity", "ship")
_PAIRING = ("both", "either", "neither")
_CONTRACTIONS = vocabulary("Heres Hes Id Ill Im Ive Shes Thats Theres Theyre Weve Whats")  # as scrapers leave them
_DESCRIBING = vocabulary(
    "airline automaker carmaker carrier competitor fellow insurer lender manufacturer parent partner planemaker "
    "regulator retailer rival subsidiary supplier"
)


def find_names(sentences: list[Sentence], followed: Gazetteer, dated: set[Word]) -> list[Name]:
    """Runs of proper nouns without their titles, and whatever spells a name that is followed."""
    words = [word for sentence in sentences for word in sentence]
    written = {word.text for word in words}
    proper = {word for word in words if word not in dated and _is_proper(word)}
    # The tagger misses a name that is also a common word, above all at the start of a sentence.
    headings = [each for each in sentences if each[-1].text != "." and not (each[0].sentence and is_prose(each))]
    prose = proper.difference(*headings)
    sure = {word.text for word in prose if word.pos == "PROPN" and _is_clear(word)}
    common = written - {text.lower() for text in sure}
    common |= {word.lower for word in words if _is_nationality(word)}
    listed = {word for word in words if word.index and word.text.istitle() and word.lower in followed.by_word}
    proper |= {word for word in words if (word.text in sure or word in listed) and _may_be_proper(word)}
    proper |= {word for each in sentences for word in _before_names(each, proper)}
    inner = {word.text for sentence in sentences for word in sentence[1:]}
    proper -= {word for word in proper if _is_common(word, written, inner)}
    small = {form for word in words if word.text.islower() for form in (word.lower, word.lemma)}
    for sentence in (each for each in headings if not is_prose(each)):  # Berg Quits Firm
        proper -= {it for it in sentence if {it.lower, it.lower.removesuffix("s")} & small and it.text not in sure}
    people = {word.text for word in proper if word.label == "PERSON" and not word.text.endswith("s")}
    leaders = [word for word in proper if word.text in people and word.dep == "compound"]
    proper |= {  # the Berg administration is not Berg
        word.head for word in leaders if word.head.lower in lexicon.GOVERNMENTS and word.head.index == word.index + 1
    }
    proper -= {word for word in proper if _is_dateline(word, written)}
    proper -= {each[0] for each in sentences if len(each) > 1 and _is_run_in(each[0], each[1], inner)}
    defined = Gazetteer((name, "") for sentence in sentences for name in defined_names(sentence))
    names = (
        _name(run, sentence, followed)
        for sentence in sentences
        for run in runs_of(sentence, proper, spelled(sentence, defined) | spelled(sentence, followed), dated)
        if len(run) <= 12 and not _is_cited(run, sentence) and not _is_seat(run)
    )
    return [name for name in names if not followed.by_word.keys().isdisjoint(name.core) or _is_name(name, sure, common)]


def _before_names(sentence: Sentence, proper: set[Word]) -> Iterator[Word]:
    """The tagger takes the start of `the Green Fields Trust` for common words, in spite of their capitals."""
    for noun in (word for word in sentence[2:-1] if word.tag == "NNS" and word.text.istitle()):
        first, _, last = sentence[noun.index - 1 : noun.index + 2]
        adjective = first.text.istitle() and first.tag == "JJ" and first.label != "NORP"
        if adjective and last in proper and is_prose(sentence):
            yield from (first, noun)


def _is_run_in(first: Word, second: Word, inner: set[str]) -> bool:
    """A heading or a common word before a name: `VIOLENCE Berg said`, `Others Berg met`, `Video Anna Berg posted`."""
    if first.text in inner or first.lower in PRONOUN_FOR:
        return False
    noun, small = first.lower in dictionary(), first.lower.removesuffix("s") in STOP_WORDS
    if first.text.isupper() and len(first.text) > 4:
        return noun or small
    # Many a given name is also a noun.
    return second.opens and second.label == "PERSON" and (small or (noun and second.lower in PRONOUN_FOR))


def _is_dateline(word: Word, written: set[str]) -> bool:
    """`OSLO Hundreds marched`, where the scraper has lost the dash."""
    shouted = not word.index and word.text.isupper() and word.text.isalpha() and len(word.text) > 3
    return shouted and word.text.title() in written and not (word.dep in SUBJECTS and word.head.index == 1)


def _is_proper(word: Word) -> bool:
    if word.text.islower() or not word.text[0].isalpha() or {*"/#"} & {*word.text} or word.lower.rstrip(".") in _TITLES:
        return False
    if not word.index and (word.dep == "advmod" or word.label == "ORDINAL"):
        return False
    if (
        word.text in _CONTRACTIONS
        or "," in word.text
        or word.lower.rstrip(".") in ("governments", "hundreds", "reps", "sens", "thousands")
    ):
        return False
    if word.label in ("DATE", "TIME", "MONEY", "QUANTITY", "LANGUAGE") or (word.label == "NORP" and word.tag != "NNP"):
        return False
    marked = word.label in KINDS or (len(word.text) > 2 and not word.text[1:].islower())
    return word.pos == "PROPN" or (marked and word.pos in ("NOUN", "ADJ", "X", "NUM"))


def _is_common(word: Word, written: set[str], inner: set[str]) -> bool:
    """A word that the document writes small, and that only heads a sentence here: `Video Berg posted shows`."""
    trade = word.lower.endswith(("er", "ian", "ist", "or")) and word.lower not in PRONOUN_FOR
    titles = any(each.index == word.index + 1 and each.lower in PRONOUN_FOR for each in word.head.children)
    if not word.index and (word.lower in _DESCRIBING or (trade and titles)) and word.text not in inner:
        return True  # Baker Anna Berg
    if titles and word.lower.endswith(("cian", "ist")) and word.lower in dictionary():
        return True  # Pianist Anna Berg, wherever it stands
    if word.lower not in written or not word.text.istitle():
        return False
    if word.tag in ("NNS", "NNPS") and word.dep == "nsubj" and not word.label and not word.under("det", "compound"):
        return True
    return not word.index and word.text not in inner and word.dep == "compound" and word.head.label == "PERSON"


def _is_cited(run: list[Word], sentence: Sentence) -> bool:
    """A hashtag, an agency's credit, or a word that is shouted."""
    before = sentence[run[0].index - 1].text if run[0].index else ""
    shouted = any(above.lemma in ("caption", "chant", "cry", "shout", "yell") for above in run[0].ancestors())
    return before == "#" or (before, run[0].index) == ("(", 1) or (before == '"' and shouted)


def _is_seat(run: list[Word]) -> bool:
    """A legislator's party and state: `R-Ohio`."""
    return bool(re.match(r"[DIR]-[A-Z][A-Za-z.]", "".join(word.text for word in run)))


def _is_clear(word: Word) -> bool:
    """Whether a proper noun does not owe its capital to its place."""
    first = word.dep == "compound" and word.head.lower in FIRMS and word.head.pos == "PROPN" and word.label == "ORG"
    inflected = word.lower.endswith(("s", "ing")) and not re.search("(?<!vir)us$", word.lower)
    subject = word.dep == "nsubj" and word.tag == "NNP" and not inflected
    return bool(word.index) or first or subject


def _is_nationality(word: Word) -> bool:
    bare = (
        word.tag == "NNP" and word.dep in ("nsubj", "dobj", "pobj", "conj", "appos") and not word.under("det", "amod")
    )
    return word.label == "NORP" and not (bare and not re.search("(?:(?<!st)an|ese|ish|ch|i|ic|s)$", word.lower))


def _may_be_proper(word: Word) -> bool:
    return word.label != "DATE" and (word.pos in ("NOUN", "ADJ") or word.dep in ("nsubj", "compound", "poss"))


def _is_name(name: Name, sure: set[str], common: set[str]) -> bool:
    """Not a rank, a nationality, a shouted headline, or a word that has a capital only to start its sentence."""
    first, *rest = name.words
    if (
        name.head.tag in ("NNPS", "NNS")
        and name.head.lower.endswith(("ans", "ists"))
        and name.head.label in ("NORP", "")
    ):
        return False
    if rest and rest[-1].lower in ("day", "eve", "revolution", "war", "week", "year") and name.kind != PERSON:
        return False
    if not rest:
        unit = first.text.removesuffix("s").isupper() and any(
            word.index == first.index - 1 for word in first.under("nummod")
        )
        unit |= first.text.isupper() and first.text.isalpha() and first.has("det", ("a", "an"))  # an NGO
        plain = unit or first.lower in _RANKS or first.lower in GENERIC or first.lower in common or len(first.text) < 2
        plain |= bool(re.fullmatch("[A-Z]{3,}s", first.text)) and first.text[:-1] not in sure  # NGOs
        plain |= name.complete or first.lower.removesuffix("s") in _TITLES
        plain |= first.lower in ("government", "many", "others", "police", "regime")
        plain |= first.lower.endswith(_ABSTRACT) and len(first.text) > 6 and (not first.label or first.text not in sure)
        opens = not first.index and first.text not in sure
        plain |= opens and (first.tag in ("NNS", "NNPS") or first.has("prep", ("of",)))
        marked = first.label or first.text in sure or not first.text[1:].islower() or is_code(first.text)
        return bool(name.core and marked and not plain)
    if name.head.has("det", ("a", "an")) and (name.head.lower in lexicon.PEOPLE or first.label == "NORP"):
        return False  # a Harbour Police Officer, an Irish-American
    if rest[-1].text.isdecimal() and first.label not in KINDS and not name.definite:  # Table 4
        return False
    if len(rest) > 1 and all(word.text.isupper() and word.text.isalpha() for word in name.words):
        return False
    return name.head.dep != "compound" or not all(word in _RANKS or word in GENERIC for word in name.core)


def _name(words: list[Word], sentence: Sentence, followed: Gazetteer) -> Name:
    head, spelling = head_of(words), core(" ".join(word.text for word in words))
    plural = spelling and words[-1].text.endswith("s") and spelling[-1] not in followed.by_word
    if plural and spelling[-1][:-1] in followed.by_word:
        spelling = (*spelling[:-1], spelling[-1][:-1])
    owner = any(other.label == "GPE" for word in words for other in word.under("poss"))
    verb = (head.clause or head).lemma  # an index goes by its country, but so does a leader or a firm
    owner &= not head.label or head.dep not in SUBJECTS or verb in lexicon.MOVES or verb in lexicon.UNACCUSATIVE
    definite = owner or any(it.lower not in _PAIRING for word in words for it in word.under("det"))
    definite |= head.head.lemma in ("index", "average")
    before, last = sentence[words[0].index - 1].lower.rstrip("."), words[-1].lower.rstrip(".")
    kind, landmark = KINDS.get(words[-1].label), last in lexicon.LANDMARKS or words[0].lower in lexicon.PLACE_PREFIXES
    if (words[0].index and before in _TITLES) or is_syllable(words[-1], sentence):
        kind = PERSON
    elif last in FIRMS or last in lexicon.GOVERNMENTS:
        kind = ORGANISATION
    elif len(words) > 1 and landmark and "of" not in spelling:
        kind = PLACE
    elif last in lexicon.THING_NOUNS or last in lexicon.INDEX_WORDS or any(map(is_code, spelling)):
        kind = THING
    elif not definite and any(word.text in ("bin", "ibn", "van", "von") for word in words):
        kind = PERSON
    elif len(words) > 1 and words[0].lower in PRONOUN_FOR and head.dep == "nsubj" and not definite:
        kind = ORGANISATION if kind == ORGANISATION else PERSON
    elif kind == PERSON and len(words) == 1 and not definite:
        kind = None  # the tagger's guess at any word that it does not know
    elif (definite and kind in (PERSON, None)) or words[0].text[0].islower():
        kind = THING
    return Name(words, head, spelling, kind, definite)
