"""Where one name ends and the next begins."""

from __future__ import annotations

import re
from itertools import takewhile

from graphstore.extract import lexicon
from graphstore.extract.given_names import PRONOUN_FOR
from graphstore.extract.names import GENERIC, JOINING, is_code
from graphstore.extract.parsing import dictionary
from graphstore.extract.words import Sentence, Word, vocabulary

_BODIES = vocabulary(
    "administration agency authority board bureau center centers centre chamber commission committee council court "
    "department executive institute ministry office school service"
)
_PARTICLES = vocabulary("al ben bin bint da das de del della den der di dos du el ibn la las le los ter van von y")
_FOLK = vocabulary("children fishermen men people seamen women workmen")
_HEADS = vocabulary("Assembly Department Ministry Museum Order Palace Plaza")
_PORTFOLIO = re.compile(r"of the [A-Z][a-z]+")
_OFFICE = re.compile(r"\b(?:Minister|Secretary) (?:of|for)(?:(?: [A-Z]\w+)+ and)?$")
_SCORE = re.compile(r"\d\d?-\d\d?")
_SUFFIXES = vocabulary("area born bound built class elect era free held led like made only run style type wide")
FIRMS = lexicon.LEGAL_FORMS | lexicon.ORGANISATION_NOUNS | (lexicon.TRADES - lexicon.INDEX_WORDS)
FIRMS |= vocabulary(
    "defence defense games laboratories labs leisure logistics media oil petroleum robotics studios ventures"
)


def runs_of(sentence: Sentence, proper: set[Word], known: dict[Word, bool], dated: set[Word]) -> list[list[Word]]:
    runs: list[list[Word]] = []
    for word in sentence:
        last = runs[-1][-1] if runs else None
        run = runs[-1] if last and last.index == word.index - 1 and word.start - last.stop < 4 else None
        if run and (
            known.get(word) is False
            or _is_portfolio(word, sentence)
            or (word not in dated and _continues(word, sentence, proper))
        ):
            run.append(word)
        elif word in known or word in proper:
            if run and _is_office(run, word, sentence):
                runs[-1] = [word]
            elif run and not _parts(run, word, sentence):
                run.append(word)
            else:
                runs.append(_numbered(word, sentence) or [word])
    return runs


def _is_portfolio(word: Word, sentence: Sentence) -> bool:
    """One of the last three words of `Ministry of the Interior`."""
    near = sentence[max(word.index - 3, 0) : word.index]
    spans = (sentence[it.index : it.index + 4] for it in near if it.text in _HEADS)
    return any(
        _PORTFOLIO.fullmatch(" ".join(each.text for each in span[1:]))
        for span in spans
        if span[-1].dep in ("amod", "compound", "pobj")
    )


def _numbered(word: Word, sentence: Sentence) -> list[Word]:
    """`9 de Julio`"""
    words = sentence[max(word.index - 2, 0) : word.index + 1]
    return words if len(words) == 3 and words[0].text.isdecimal() and words[1].text in _PARTICLES else []


def _continues(word: Word, sentence: Sentence, proper: set[Word]) -> bool:
    """Whether a word that starts no name goes on with one: a model number, a hyphen, `of`."""
    if is_code(word.text):
        if _SCORE.fullmatch("".join(each.text for each in sentence[word.index : word.index + 3])):
            return False
        counts = (
            (word.dep == "nummod" or word.head.tag == "CD")
            and word.head.index > word.index
            and word.head.lemma not in lexicon.THING_NOUNS
        )
        return not counts and word.label not in ("MONEY", "PERCENT") and "," not in word.text
    if is_syllable(word, sentence) or (word.text == "Executive" and word.has("det", ("the",))):
        return True
    if word.index + 1 == len(sentence):
        return False
    before, after = sentence[word.index - 1], sentence[word.index + 1]
    if word.text.istitle() and word.is_verb and after in proper and sum(each.text.islower() for each in sentence) > 3:
        return True
    if word.text == '"':  # around a nickname
        marks = [each.text == '"' for each in sentence[max(word.index - 2, 0) : word.index + 3]]
        whole = marks in ([False, False, True, False, True], [True, False, True, False, False])
        return whole and after in proper and "PERSON" in (after.label, before.label)
    if word.text in _PARTICLES and any(each in proper for each in sentence[word.index + 1 : word.index + 3]):
        return after in proper or after.text in _PARTICLES or after.text == "-"
    if (word.lower, word.dep, before.label) == ("'s", "case", "ORG") and before.dep in ("nsubj", "dobj", "pobj"):
        return after.pos in ("ADP", "ADV", "AUX", "VERB")  # it owns nothing, so it is a name such as Lund's
    if word.lower == "'s" and before.lower not in _FOLK:
        return after.text.isdecimal() and len(after.text) == 3 and after.head.tag != "NNS"
    if word.lower in ("'", "'s"):  # the Miners' Union, the People's Party
        return after in proper and (after.lower in FIRMS | _BODIES or word.lower == "'s")
    inside = bool(word.label) and not word.opens and not after.opens and word.label == after.label
    if word.text == "-":
        goes_on = after in proper or is_code(after.text) or is_syllable(after, sentence)
        return (inside or word.stop == after.start) and goes_on
    if word.lower == "and":
        numbered = [each.lower == "'s" or each.tag == "CD" for each in sentence[after.index + 1 : after.index + 3]]
        if numbered == [True, True] and before.head.tag == "NN":
            return True  # the Berg and Lund's 500 index
        return after in proper and _joins_one_name(word, sentence, inside and word.label == "ORG")
    body = word.lower in ("of", "on", "for") and before.lower in _BODIES and not before.text.isupper()
    if body or (
        word.lower in ("in", "without")
        and before.text[-1] == "s"
        and before.has("det", ("the",))
        and not before.under("compound")
    ):
        return after in proper and after.label not in ("GPE", "LOC", "PERSON", "FAC")
    if word.text.istitle() and word.index and before.text.istitle() and after in proper:
        return word.tag in ("NNS", "NNPS")
    return after in proper and (word.text == "&" or (inside and word.lower in JOINING and not _is_home(word, sentence)))


def _is_home(word: Word, sentence: Sentence) -> bool:
    """`Anna Berg of Oslo`, but not `Joan of Arc`"""
    name = sentence[word.index - 2 : word.index] if word.lower == "of" and word.index > 1 else []
    return bool(name) and (name[0].lower in PRONOUN_FOR or all(each.label == "PERSON" for each in name))


def is_syllable(word: Word, sentence: Sentence) -> bool:
    """The end of `Park Min-ho`, but not of `New York-born`."""
    if word.index < 3 or not word.text.islower() or len(word.text) > 5 or word.lower in _SUFFIXES:
        return False
    family, first, hyphen = sentence[word.index - 3 : word.index]
    tight = hyphen.text == "-" and first.stop + 1 == word.start and not word.lower.endswith("ed")
    return tight and len(first.text) <= 5 and family.text.istitle() and first.text.istitle() and first.label != "GPE"


def _joins_one_name(conjunction: Word, sentence: Sentence, labelled: bool) -> bool:
    """`the Food and Drink Council` and `the Office of Ports and Canals`, but not `Norvik and Halden Marine`."""
    before = sentence[conjunction.index - 1]
    first = sentence[before.index - 1].lower == "the" and before.dep == "nmod" and before.head.lower in _BODIES
    if (before.lower in FIRMS and not first and before.head.lower not in ("for", "of")) or before.lower in _BODIES:
        return False
    if labelled and before.lower.endswith(("ation", "rights")) and before.lower not in FIRMS:
        return True  # Navigation and Ports
    if before.dep == "nmod" and before.head.pos == "PROPN" and before.head.lower in _BODIES:
        return before.label not in ("PERSON", "GPE") and (labelled or before.head.has("det", ("the",)))
    start = max((word.index for word in sentence[: conjunction.index] if word.opens), default=0)
    left = {word.lower for word in sentence[start : conjunction.index]}
    rest = takewhile(lambda word: word.label and not word.opens, sentence[conjunction.index + 1 :])
    apart = left & {",", "and"} or any(word.lower in FIRMS - {"industry"} for word in rest)
    return labelled and not apart and bool(left & {"of", "for"} and left & _BODIES)


def _is_office(run: list[Word], word: Word, sentence: Sentence) -> bool:
    """`Minister of Trade and Ports Ulla Berg`"""
    if not _OFFICE.search(" ".join(each.text for each in sentence[max(run[0].index - 5, 0) : run[0].index])):
        return False
    last, first = (each.lower.removesuffix("s") in dictionary() for each in (run[-1], word))
    return last and (word.lower in PRONOUN_FOR or not first) and run[-1].lower not in PRONOUN_FOR


def _parts(run: list[Word], word: Word, sentence: Sentence) -> bool:
    """Whether one name ends and another starts between two proper nouns."""
    before = run[-1]
    if before.dep == "poss" and before.pos == "PROPN":  # its apostrophe is lost
        return True
    if len(run) > 1 and word.text in (run[0].text, before.text) and before.text != "&":  # a caption and its text
        return True
    if len(run) > 1 and before.label == "PERSON" and before.text.istitle() and word.text.isupper():
        return len(word.text) > 1 and not set(word.text) <= set("IVX.") and word.text.isalpha()  # a credit or dateline
    after = sentence[word.index + 1 : word.index + 2]
    closed = before.lower in GENERIC or (before.lower.endswith("s") and before.label == "ORG")
    if closed and len(run) > 1 and word.lower in PRONOUN_FOR and after and after[0].pos == "PROPN":
        return True  # Harbour News Anna Berg
    if not word.opens or before.lower in (*JOINING, *_PARTICLES, "and") or is_code(word.text):
        return False
    full_name = word.label == "PERSON" and any(each.label == "PERSON" and each.text != "-" for each in after)
    if run[0].lower in PRONOUN_FOR and len(run) < 3 and before.head in (word, word.head) and before.dep == "compound":
        return False  # Anna Maria Berg
    ended = before.label in ("GPE", "NORP") or (before.label == "PERSON" and len(run) > 1)
    return full_name or ended or before.dep not in ("compound", "nmod", "amod", "nummod", "case")
