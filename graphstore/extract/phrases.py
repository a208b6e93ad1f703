"""Roles where the source annotates entities and amounts, whose bounds are surer than the parse."""

from __future__ import annotations

from graphstore.extract.words import Word, vocabulary

CIRCUMSTANCE = "ARGM-OTHER"

_OUTSIDE = vocabulary("according after before despite following including like")


def with_phrases(
    trigger: Word, filled: list[tuple[str, Word]], phrases: dict[Word, list[Word]], events: set[Word]
) -> list[tuple[str, Word]]:
    """`phrases` are those of the sentence, by their heads. `events` are the words of the annotated events."""
    phrases = {head: words for head, words in phrases.items() if trigger not in words}

    def whole(word: Word) -> Word:
        return word if word in phrases else next((head for head, words in phrases.items() if word in words), word)

    filled = [(role, whole(word)) for role, word in filled]
    parts = {word for _, head in filled for word in phrases.get(head, ()) if word is not head}
    filled = [(role, word) for role, word in filled if word not in parts and (word in phrases or word not in events)]
    roles = {role for role, word in filled if word in phrases}
    more = []
    if "ARG0" not in roles:
        more += [("ARG0", head) for head, words in phrases.items() if words[-1].index == trigger.index - 1][-1:]
    if "ARG1" not in roles and not trigger.under("ccomp", "xcomp"):
        more += [("ARG1", head) for head, words in phrases.items() if words[0].index == trigger.index + 1][-1:]
    direct = (member for word in trigger.under("dobj", "attr", "npadvmod") for member in word.conjuncts())
    more += [
        ("ARG1" if head.dep != "npadvmod" else "ARG2", head)
        for head in map(whole, direct)
        if head in phrases and head not in parts
    ]
    for preposition in trigger.under("prep") if trigger.is_verb else ():
        objects = preposition.under("pobj") if preposition.lower not in _OUTSIDE else []
        more += [(CIRCUMSTANCE, head) for head in map(whole, objects) if head in phrases]
    taken = {word for _, word in filled}
    return filled + [(role, word) for role, word in more if word not in taken]
