"""Whether an article is business news, which mostly tells of one day, from one source, and of few parties."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.words import Word, vocabulary

SHARE = 0.016  # of its words, at least

_TERMS = lexicon.THING_NOUNS - vocabulary("exchange line player program programme service system") | vocabulary(
    "acquisition airline bank bankruptcy brand business ceo company contract customer earnings firm industry investor "
    "maker manufacturer market merger price production profit revenue sale share shareholder stake stock trading user"
)
_FIRMS = lexicon.TRADES | lexicon.LEGAL_FORMS


def is_business(words: list[Word]) -> bool:
    return sum(map(_is_term, words)) >= SHARE * len(words)


def _is_term(word: Word) -> bool:
    amount = word.opens and word.label in ("MONEY", "PERCENT", "PRODUCT")
    return amount or word.lemma in _TERMS or (word.text.istitle() and word.lower.rstrip(".") in _FIRMS)
