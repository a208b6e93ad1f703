"""Words that say when something happened and give no date, so that it must not take the day of the news."""

from __future__ import annotations

from collections.abc import Container

from graphstore.extract.anchors import PERIODS
from graphstore.extract.tense import PAST, own_tense
from graphstore.extract.words import Sentence, Word, vocabulary

SPANS = ("day", "month", "week", "year")

_WHEN = ("around", "as", "at", "during", "in", "on", "throughout")
_APART = ("from", "of", "than", "versus", "with")  # after these, it dates something else
_STAGES = ("dawn", "eve", "height", "turn")
_LONG_AGO = vocabulary(
    "age boy campaign candidate career century child childhood era girl life millennium outset past "
    "peacetime presidency reign rule teenager tenure term time trail war wartime youth"
)
_YOUNG = vocabulary("boy child girl student teenager")
_AGES = vocabulary("teens twenties thirties forties fifties sixties")
_FORMER = vocabulary("happier past previous")
_UPHEAVALS = vocabulary("crisis pandemic recession revolution war")
_PHRASES = ("at some point", "at the time", "between the wars", "in the past", "in those days", "the middle ages")


def bygone(sentence: Sentence, read: Container[Word]) -> set[Word | None]:
    """The verbs of phrases that can only say when, wherever the parser hangs them. `read` are the words of dates."""
    return {word.clause for word in sentence[1:] if word not in read and _is_bygone(word, sentence)}


def _is_bygone(word: Word, sentence: Sentence) -> bool:
    before = sentence[word.index - 1]
    if word.dep == "pobj":
        phrase = " ".join(each.lower for each in sentence[word.index - 2 : word.index + 1])
        return (phrase in _PHRASES and not word.under("prep")) or (word.text, word.head.lower) == ("Day", "on")
    if word.lower == "ago":
        holders = word.below_verb()
        return not any(it.lower in _APART or it.dep in ("amod", "appos") or it.pos == "ADJ" for it in holders)
    if word.lower in ("before", "later") and word.dep == "advmod":
        return before not in word.ancestors() and before.lemma in (*SPANS, "century", "decade")
    if word.lower == "back" and before.lemma in (*SPANS, "decade", "while"):
        return (word.clause or word).lemma not in ("move", "push", "put", "set")
    return (before.lower, word.lower) == ("back", "then")


def says_when(verb: Word, read: Container[Word]) -> bool:
    """`during the war`, `as a child`, `under the last administration`"""
    if any(noun.lemma in ("administration", "presidency") for noun in verb.objects_of("under")):
        return own_tense(verb) == PAST
    holders = (verb, *(each for each in verb.under("advmod") if each.lower in ("back", "early", "late")))
    phrases = [*verb.under("npadvmod"), *(noun for each in holders for noun in each.objects_of(*_WHEN))]
    phrases += [noun for noun in verb.objects_of("over") if noun.lemma == "holiday"]
    if verb.lemma == "die":  # an obituary gives the age
        phrases = [noun for noun in phrases if noun.lemma != "age" and not (noun.tag == "CD" and len(noun.text) < 4)]
    states = (clause for clause in verb.under("advcl") if clause.lemma == "be" and clause.has("advmod", ("when",)))
    if any(noun.lemma in _YOUNG for clause in states for noun in clause.under("attr")):
        return True
    wholes = [whole for noun in phrases if noun.lemma in _STAGES for whole in noun.objects_of("of")]
    over = [noun for noun in verb.objects_of("after") if noun.lemma == "war" or noun.text.istitle()]
    upheaval = any(noun.lemma in _UPHEAVALS for noun in (*verb.objects_of("before", "during"), *over, *wholes))
    return upheaval or any(each not in read and _is_period(each) for each in phrases + wholes)


def _is_period(word: Word) -> bool:
    labelled = word.label in ("DATE", "EVENT") and word.head.lower != "at"
    named = word.text.istitle() and word.lower in PERIODS
    labelled &= word.lemma not in ("afternoon", "day", "morning", "session") or bool(word.under("amod", "prep"))
    level = word.tag == "CD" and not word.text.isalnum()
    running = word.has("amod", ("consecutive", "straight", "successive"))
    running |= word.lemma in ("minute", "trade", "trading")
    if level or running or (word.lemma == "time" and (word.head.lower == "in" or word.has("amod", ("same",)))):
        return False
    numbered = word.tag == "CD" and word.head.lower in ("in", "on")
    former = word.dep == "pobj" and any(it.lower in _FORMER for it in word.under("amod"))
    former |= word.pos == "PROPN" and word.has("amod", ("last",))
    return former or labelled or named or numbered or word.lemma in _LONG_AGO or word.lower in _AGES
