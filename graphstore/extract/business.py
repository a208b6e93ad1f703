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
    terms = sum(map(_is_term, words))
    shares = sum(word.opens and word.label == "PERCENT" for word in words)  # a poll has those too
    return terms + min(shares, 2 * terms) >= SHARE * len(words)


def _is_term(word: Word) -> bool:
    amount = word.opens and word.label in ("MONEY", "PRODUCT")
    return amount or word.lemma in _TERMS or (word.text.istitle() and word.lower.rstrip(".") in _FIRMS)
