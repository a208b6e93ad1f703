"""Finding the verbs that the parser has taken for other words, and the clauses that it has lost with them."""

from __future__ import annotations

from itertools import takewhile

from graphstore.extract import lexicon
from graphstore.extract.tense import FUTURE, MODAL, own_tense
from graphstore.extract.words import NOUNS, SUBJECTS, Sentence, Word, vocabulary

_UNCHANGING = vocabulary("beat bet bid cost cut forecast hit hurt let put quit set shed shut split spread")


def restore_tags(sentence: Sentence) -> None:
    """It takes the `cut` of `Berg cut it` for an infinitive, and the `ships` of `sold 30 Fram ships` for a verb."""
    for word in sentence:
        if word.tag == "VBZ" and word.dep in ("dobj", "pobj") and word.under("compound", "nummod"):
            word.retag("NOUN", "NNS")
        elif word.tag == "MD" and word.text.istitle() and word.head.tag in ("VBD", "VBZ") and word.label == "PERSON":
            word.retag("PROPN", "NNP")  # Will Berg sailed
            word.hang(next(iter(word.head.under(*SUBJECTS)), word.head), "compound")
        elif word.lower in _UNCHANGING and (word.tag, word.dep, word.head.tag) == ("VBD", "conj", "VB"):
            if word.head.has("aux", ("will", "would")) and not word.under(*SUBJECTS):  # will close it and cut jobs
                word.tag = "VB"
        elif (word.tag, word.dep) == ("VBG", "dobj") and not word.under("det", "poss"):
            word.dep = "xcomp"
        elif word.tag == "NNS" and word.dep == "advcl" and word.under("mark") and word.under("nsubj"):
            word.retag("VERB", "VBZ")
        elif (word.tag, word.dep, word.head.pos) == ("VBG", "amod", "PROPN") and word.head.dep == "dobj":
            if (verb := sentence[word.index - 1]).lemma in ("admit", "deny"):  # denied misleading Berg
                name = word.head
                word.hang(verb, "xcomp")
                name.hang(word, "dobj")
        elif word.tag == "JJ" and word.lower.endswith("ed") and word.under("nsubj") and word.under("dobj"):
            word.retag("VERB", "VBD")
        elif word.tag in ("VB", "VBP") and not word.under("aux", "auxpass"):
            single = word.parent is None and any(it.tag == "NNP" and not it.under("conj") for it in word.under("nsubj"))
            joined = (word.dep, word.head.tag) == ("conj", "VBD") and not word.head.under("xcomp")
            if (single or joined) and (word.lower in _UNCHANGING or word.lower.endswith(("ed", "ote"))):
                word.tag = "VBD"


def restore_inversion(sentence: Sentence) -> None:
    """In `Should Anna Berg sack Tor Lund, ...` and `At no point did Berg contact Lund`, the verb joins the names."""
    aux = next((word for word in sentence[:4] if word.text in ("Should", "did")), None)
    if aux is None or sentence[-1].text != "." or (aux.text == "did" and (aux.parent or aux.under("dobj", "neg"))):
        return
    subject = _capitals(sentence[aux.index + 1 :])
    verb = sentence[aux.index + len(subject) + 1]
    theme = _capitals(sentence[verb.index + 1 :])
    ahead = (word for word in sentence[verb.index :] if own_tense(word) in (FUTURE, MODAL))
    main = verb if aux.text == "did" else next(ahead, None)
    if not (subject and theme and main and verb.pos == "NOUN"):
        return
    _make_root(main)
    verb.retag("VERB", "VB")
    if main is not verb:
        verb.hang(main, "advcl")
    aux.hang(verb, "aux")
    for word in list(aux.children):
        word.hang(verb, word.dep)
    for name, dep in ((subject, "nsubj"), (theme, "dobj")):
        for word in reversed(name):
            word.retag("PROPN", "NNP")
            word.hang(*((verb, dep) if word is name[-1] else (name[-1], "compound")))
    for word in sentence:
        if word.parent is None and word is not main:
            word.hang(main, "dep")


def _capitals(words: list[Word]) -> list[Word]:
    return list(takewhile(lambda word: word.text[0].isupper(), words))


def restore_main_verb(sentence: Sentence) -> None:
    """It reads `The largest yard, Norvik, reported a loss.` as a noun with a participle."""
    root = next(word for word in sentence if word.parent is None)
    if root.pos not in NOUNS or sentence[-1].text != "." or any(own_tense(it) for it in root.under("ccomp", "conj")):
        return
    if verb := next((it for it in root.under("amod") if it.tag == "VBD" and it.under("nsubj")), None):  # Berg told them
        _make_root(verb)
        root.hang(verb, "dobj")
    elif verb := _taken_for_adjective(root, sentence):
        name = verb.head
        _make_root(verb)
        verb.retag("VERB", "VBD")
        name.hang(verb, "dobj")
        root.hang(verb, "nsubj")
    elif verb := _taken_for_participle(root, sentence):
        _make_root(verb)
        verb.tag = "VBD"
        root.hang(verb, "nsubj")


def _taken_for_adjective(root: Word, sentence: Sentence) -> Word | None:
    """The verb of `Berg, 54, married Lund.`"""
    if root.pos != "PROPN" or not root.under("appos") or any(word.tag in ("VBD", "VBZ", "VBP") for word in sentence):
        return None
    words = (it for it in sentence if it.dep == "amod" and (it.head.dep, it.head.pos) == ("appos", "PROPN"))
    return next((it for it in words if it.lower.endswith("ed") and sentence[it.index - 1].text == ","), None)


def _taken_for_participle(root: Word, sentence: Sentence) -> Word | None:
    participles = [each for noun in (root, *root.under("appos")) for each in noun.under("acl")]
    if not participles:
        return None
    verb = participles[-1]
    joins = root.pos == "PROPN" and verb.lemma in lexicon.PREPOSITIONAL["with"] and verb.objects_of("with")
    active = joins or verb.under("dobj", "ccomp") or sentence[verb.index - 1].text == ","
    return verb if verb.tag in ("VBD", "VBN") and active and not verb.under("aux", "agent", *SUBJECTS) else None


def _make_root(verb: Word) -> None:
    if verb.parent:
        verb.parent.children.remove(verb)
    verb.parent, verb.dep = None, "ROOT"
