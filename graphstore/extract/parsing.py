"""From a Document to parsed sentences, keeping the sentences that it has."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from graphstore.errors import GraphstoreError, extra
from graphstore.extract.boilerplate import without_boilerplate
from graphstore.extract.words import Sentence, Word, vocabulary
from graphstore.model import Document

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

MODEL = "en_core_web_sm"
PASSAGE = 3000  # characters parsed at once, which bounds memory and the length of a sentence
WRAPPED = 120  # text with no longer line is taken to be wrapped, so that a line end is no paragraph break

_PLAIN = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "\u00a0": " "})
# The tokeniser is quadratic in an unbroken run of characters, and no word is this long. Surrogates crash it.
_NOT_WORDS = re.compile(r"\S{100,}|[\ud800-\udfff]")
_RANGE_DASH = re.compile(r"(?<=\d)[–—](?=\w)|(?<=\w)–(?=\d)|(?<=\d )–(?= \d)")  # the tokeniser splits only at hyphens
_CLOSING = vocabulary(", . ; : ? ! ) ] % ' 's n't 're 've 'll")
# The tokeniser splits `3G` and `co-founded`.
_WHOLE = re.compile(r"\b(?:\d+[A-Z]{1,2}|(?:co|re)-[a-z]{2,}ed|re-election)\b")
_SPLIT_CLITIC = re.compile(r"n ' t\b|' (?:s|re|ve|ll|d|m)\b")
_LETTERS = re.compile(r"[^\W\d_]+")
_ENGLISH = vocabulary(
    "the of and to that with for from by at it its he she his her they their we you this has have had were are be "
    "been will would not which who said after but is on was in"
)
_FOREIGN = vocabulary(
    "el la los las del que y por una para con se le les des du et est une dans pour qui der das und ist nicht mit "
    "den ein eine zu il di che della per è het een en niet de os não um uma em och att på det się nie w na ve bir "
    "yang dan"
)


@cache
def pipeline() -> Language:
    with extra("text"):
        import spacy
    try:
        return spacy.load(MODEL)
    except OSError as error:
        raise GraphstoreError(f"spaCy's English model is missing: run python -m spacy download {MODEL}") from error


@cache
def dictionary() -> frozenset[str]:
    """The model's list of English nouns, in lower case. It has well-known places and people, but few firms."""
    return frozenset(pipeline().get_pipe("lemmatizer").lookups.get_table("lemma_index")["noun"])  # type: ignore[attr-defined]


def is_english(text: str) -> bool:
    """Judged by script and function words. A text too short to tell counts as English.

    >>> is_english("Fram sails north"), is_english("El barco salió del puerto por la mañana")
    (True, False)
    """
    words = _LETTERS.findall(text[:20_000].lower())
    letters = "".join(words)
    if 2 * sum(letter > "\u024f" for letter in letters) > len(letters):
        return False
    english, foreign = sum(word in _ENGLISH for word in words), sum(word in _FOREIGN for word in words)
    return foreign <= max(english, 2) and (len(words) < 50 or english >= 0.04 * len(words))


def is_foreign(sentence: Sentence) -> bool:
    """A quotation in another language, whose words the parser would take for names and verbs."""
    words = {word.lower for word in sentence if word.text.islower() and (word.tag, word.label) != ("NNP", "PERSON")}
    return len(words & _FOREIGN) > 1 and words.isdisjoint(_ENGLISH) and "a" not in words


def parse(document: Document) -> list[Sentence]:
    """The sentences that have words. `Word.sentence` counts the document's own sentences, if it has any."""
    text = _NOT_WORDS.sub(lambda found: " " * len(found[0]), document.text.translate(_PLAIN))
    text = _RANGE_DASH.sub("-", text)
    text, breaks = without_boilerplate(written := text)
    spans = document.sentences or _paragraphs(written, breaks)
    if document.tokenised:
        text = _SPLIT_CLITIC.sub(lambda found: found[0].replace(" ", "").rjust(len(found[0])), text)
    given = bool(document.sentences)
    passages = (
        _tokens(text, start, stop, number if given else None)
        for number, span in enumerate(spans)
        for start, stop in _passages(text, *span)
    )
    sentences: list[Sentence] = []
    # Batches never span documents, so that a parse does not depend on what else is in the corpus.
    for parsed, (offsets, number) in pipeline().pipe(passages, as_tuples=True, batch_size=48):
        for span in parsed.sents:
            place = len(sentences) if number is None else number
            words = [
                Word(
                    token.text,
                    token.lower_,
                    token.lemma_.lower(),
                    token.pos_,
                    token.tag_,
                    token.dep_,
                    token.ent_type_,
                    token.ent_iob == 3,
                    offsets[token.i],
                    offsets[token.i] + len(token),
                    index,
                    place,
                )
                for index, token in enumerate(span)
            ]
            for word, token in zip(words, span, strict=True):
                if (head := words[token.head.i - span.start]) is not word:
                    word.parent = head
                    head.children.append(word)
            sentences.append(words)
    return sentences


def _paragraphs(text: str, known: list[int]) -> list[tuple[int, int]]:
    width = max(map(len, text.split("\n")))
    # In wrapped text an indent starts a paragraph, and a short line such as a headline or a date ends one.
    single = rf"\n(?=[ \t]+\S)|^.{{1,{width // 2 + 1}}}\n(?=[A-Z])" if width <= WRAPPED else r"\n(?=[^\sa-z])"
    breaks = re.finditer(rf"\n\s*\n|{single}", text, re.MULTILINE)
    return list(pairwise(sorted({0, *known, *(found.end() for found in breaks), len(text)})))


def _passages(text: str, start: int, stop: int) -> Iterator[tuple[int, int]]:
    """Cut a long paragraph after a sentence if possible, otherwise after a word."""
    while stop - start > PASSAGE:
        window = text[start : start + PASSAGE]
        found = re.match(r'.*[a-z]{3}[.?!]"?\s', window, re.DOTALL) or re.match(r".*\s", window, re.DOTALL)
        cut = start + (found.end() if found else PASSAGE)
        yield start, cut
        start = cut
    yield start, stop


def _tokens(text: str, start: int, stop: int, number: int | None) -> tuple[Doc, tuple[list[int], int | None]]:
    """A passage without its white space, on which the parser stumbles, and where each token starts."""
    from spacy.tokens import Doc

    nlp = pipeline()
    written = nlp.make_doc(text[start:stop])
    if wholes := [found.span() for found in _WHOLE.finditer(text[start:stop])]:
        with written.retokenize() as retokeniser:
            for span in filter(None, (written.char_span(*whole) for whole in wholes)):
                retokeniser.merge(span)
    tokens = [token for token in written if not token.is_space]
    starts: list[bool | int | None] | None = None if number is None else [index == 0 for index in range(len(tokens))]
    words = [token.text for token in tokens]
    spaces = [text[(end := start + token.idx + len(token)) : end + 1].isspace() for token in tokens]
    passage = Doc(nlp.vocab, words, _as_printed(words, spaces), sent_starts=starts)
    for token, original in zip(passage, tokens, strict=True):
        token.norm_ = original.norm_
    return passage, ([start + token.idx for token in tokens], number)


def _as_printed(words: list[str], spaces: list[bool]) -> list[bool]:
    """Close the gaps that tokenised text has around punctuation: the model reads spacing, and never saw those."""
    quoting = False
    for index, word in enumerate(words):
        quoting ^= word == '"'
        if word in ("(", "[", "$") or (word == '"' and quoting and spaces[index - 1]):
            spaces[index] = False
        elif index and (word in _CLOSING or (word == '"' and spaces[index])):
            spaces[index - 1] = False
    return spaces
