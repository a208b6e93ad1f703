"""A sentence as the patterns see it, with `_` for each word that only looks like part of a date."""

from __future__ import annotations

import re
from bisect import bisect_right
from itertools import accumulate, pairwise

from graphstore.extract import lexicon
from graphstore.extract.times.calendar import WEEKDAYS
from graphstore.extract.times.dates import NUMERIC
from graphstore.extract.words import Sentence, Word, vocabulary
from graphstore.temporal.written import MONTHS, month_number

_NUMERIC = re.compile(rf"(?<![\w/.-])(?:{NUMERIC})(?![\w/-]|\.\d)")
_NUMBERED = vocabulary(
    "# apartment article bill box build bus cabin chapter code decree edition error exit extension flight form gate "
    "highway item line lot model no no. number order page paragraph patent platform port resolution room route rule "
    "section serial squadron suite ticket train unit version"
)
_MEASURED = vocabulary(
    "acre calorie cc degree dollar euro foot ft gram hectare kg kilometer kilometre km lb litre m megawatt meter metre "
    "mile people percent point pound rpm ton tonne vote word yard yen %"
)
_UNITS = vocabulary("day hour minute month second week year")
_IN_TITLES = vocabulary("daily minutes monthly noon now spring today week weekly")
_SEASONAL = vocabulary("autumn summer winter")
_PAPERS = vocabulary("express herald independent mail mirror post telegraph times")
_STREETS = vocabulary("avenue boulevard drive lane road street")


class Line:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self._units = _units(sentence)
        forms = [
            (_form(unit[0], sentence) if len(unit) == 1 else "".join(word.lower for word in unit)) + " "
            for unit in self._units
        ]
        self.text, self._starts = "".join(forms), [0, *accumulate(map(len, forms))]

    def words(self, start: int, stop: int) -> list[Word]:
        units = self._units[bisect_right(self._starts, start) - 1 : bisect_right(self._starts, stop - 1)]
        return [word for unit in units for word in unit]


def _units(sentence: Sentence) -> list[list[Word]]:
    """A numeric date is one unit, however it was tokenised. A hyphen is none, but between numbers or months."""
    units: list[list[Word]] = []
    reached = 0
    for at, word in enumerate(sentence):
        if word.start < reached:
            units[-1].append(word)
        elif word.text != "-":
            units.append([word])
            if word.text[0].isdigit() and not (
                at and sentence[at - 1].stop == word.start and sentence[at - 1].text == "-"
            ):
                run = "".join(
                    each.lower.rjust(each.stop - last.stop) for last, each in pairwise(sentence[at : at + 10])
                )
                if found := _NUMERIC.match(word.lower + run):
                    reached = word.start + found.end()
        elif 0 < at < len(sentence) - 1 and all(_is_end(sentence[at + side]) for side in (-1, 1)):
            units.append([word])
    return units


def _is_end(word: Word) -> bool:
    return word.text[0].isdigit() or word.lower in MONTHS


def _form(word: Word, sentence: Sentence) -> str:
    lower = word.lower
    if word.text[0].isdigit():
        return "_" if lower.isdecimal() and len(lower) in (3, 4) and _counts(word, sentence) else lower
    if word.text in ("ad", "Ad", "independence"):
        return "_"
    if word.text.islower():
        early = lower == "hours" and _neighbours(word, sentence)[0].lower in ("early", "small")
        if early or lower in ("may", "march", "mar") or (lower in ("fall", "spring", "last") and word.is_verb):
            return "_"
    elif month_number(lower) or lower in WEEKDAYS:
        return "_" if _is_name(word, sentence) else lower
    elif (word.index and word.pos == "PROPN" and lower in _IN_TITLES) or (
        word.index and lower in _SEASONAL and word.dep == "compound" and word.head.text.istitle()
    ):
        return "_"
    return lower if lower == "-" or "-" not in lower else lower.replace("-", " ").strip() or "_"


def _neighbours(word: Word, sentence: Sentence) -> tuple[Word, Word]:
    return sentence[max(word.index - 1, 0)], sentence[min(word.index + 1, len(sentence) - 1)]


def _is_name(word: Word, sentence: Sentence) -> bool:
    """`May Okoro`, `Mrs May`, `April said`, `the Sunday Herald`"""
    last, following = _neighbours(word, sentence)
    if last.text[0].isdigit() or following.text[0].isdigit() or following.lower == "day":
        return False
    if word.tag == "MD" or (word.label == "PERSON" and word.dep != "pobj" and word.lower not in WEEKDAYS):
        return True
    named = word.dep == "compound" and word.head.pos == "PROPN" and following.text.istitle()
    if word.lower in WEEKDAYS:
        paper = last.lower == "the" and following.pos == "PROPN" and following.lower in _PAPERS
        paper |= [each.text for each in sentence[word.index - 2 : word.index + 1]] == ["Mail", "on", "Sunday"]
        return paper or (named and (word.label in ("ORG", "WORK_OF_ART") or last.lower == "the"))
    if named and word.label in ("FAC", "ORG") and last.lower == "at":
        return True
    if last.label and last.label == word.label != "DATE" and last.text.istitle():  # the Long March
        return True
    if word.lower == "march" and following.lower in ("for", "of", "on") and last.pos != "ADP":
        return not any(
            each.lower in ("last", "next", "this", "that") or each.text.isdecimal()
            for each in sentence[word.index + 2 :][:1]
        )
    if word.lower not in ("april", "may", "june", "august", "jan"):
        return False
    titled = last.lower.rstrip(".") in lexicon.HONORIFICS or (last.label == "PERSON" and last.head is word)
    acts = word.dep == "nsubj" and word.head.lemma in lexicon.SPEECH
    return titled or acts or (named and last.pos != "ADP")


def _counts(number: Word, sentence: Sentence) -> bool:
    """Whether a number that could be a year is an amount, or says which flight or room."""
    last, following = _neighbours(number, sentence)
    if month_number(last.lower) or following.lower.replace(".", "") in ("bc", "bce", "ad", "ce"):
        return False
    if len(number.text) == 3 and following.lemma in _UNITS:
        return False
    if last.tag == "$" or following.lemma in _MEASURED or following.lower in _MEASURED:
        return True
    if last.lower in _NUMBERED or any(word.lower in _STREETS for word in sentence[number.index + 2 :][:1]):
        return last.pos != "VERB" and last.lower != "the"
    if last.lower in ("ad", "a.d.", "year", "years"):
        return False
    if {last.lower, following.lower} & {"x", "×"}:
        return True
    if following.lower in ("-", "to", "and", ".", ",") and last.tag != "$":
        return number.label == "MONEY"
    modifies = number.dep in ("nummod", "compound") and number.head.index > number.index
    if len(number.text) == 3:
        return modifies or number.label == "MONEY"
    counted = modifies and number.head.tag == "NNS" and not number.head.under("det", "poss")
    counted &= number.label != "DATE" or last.is_verb or last.dep == "prt"
    return counted or number.label in ("MONEY", "QUANTITY")
