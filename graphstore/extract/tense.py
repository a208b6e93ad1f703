"""The tense of a clause, read from its verb and auxiliaries."""

from __future__ import annotations

from graphstore.extract import lexicon
from graphstore.extract.words import SUBJECTS, Word, vocabulary

PAST, PLUPERFECT, PERFECT, PRESENT, FUTURE, MODAL = "past", "pluperfect", "perfect", "present", "future", "modal"

# What follows these in the infinitive has yet to happen.
PROSPECTIVE = vocabulary(
    "aim agree due expect forecast go hope intend likely plan pledge poise prepare project promise propose schedule "
    "seek set slate threaten vow want"
)
_SIMPLE = {"VBD": PAST, "VBZ": PRESENT, "VBP": PRESENT}
_OPENING = vocabulary("begin end expire kick open resume start")
_DEALING = vocabulary("acquire buy merge pay purchase sell settle take")
_POSTPONING = vocabulary("adjourn defer delay extend move postpone push put remand reschedule suspend")


def auxiliaries(verb: Word) -> list[Word]:
    """A verb's own, or those that it shares with the verb to which it is joined: `has built and sold`."""
    while not (found := verb.under("aux", "auxpass")):
        if verb.dep != "conj" or verb.tag in ("VBZ", "VBD") or verb.under(*SUBJECTS) or not verb.head.is_verb:
            break
        verb = verb.head
    return found


def own_tense(verb: Word) -> str | None:
    """None for a noun, an infinitive or a bare participle."""
    if not verb.is_verb:
        return None
    for first in auxiliaries(verb):
        if first.tag in ("MD", "VBD", "VBZ", "VBP"):
            break
    else:
        finite = verb.tag == "VBN" and (verb.under("nsubj") or (verb.dep == "conj" and verb.head.tag == "VBD"))
        return PAST if finite else _SIMPLE.get(verb.tag)
    if first.tag == "MD":
        return FUTURE if first.lower in ("will", "shall", "'ll", "wo") else PAST if _is_foretold(verb, first) else MODAL
    if first.lemma in ("have", "'ve"):
        return PLUPERFECT if first.tag == "VBD" else PERFECT
    return PAST if first.tag == "VBD" else PRESENT


def _is_foretold(verb: Word, modal: Word) -> bool:
    """`would later win` and `would go on to win` tell what did happen."""
    if modal.lower != "would" or modal.head.dep not in ("ROOT", "relcl") or verb.quoted or verb.has("aux", ("have",)):
        return False
    later = any(it.lower == "later" and it.index == modal.index + 1 for it in modal.head.children)
    goes_on = verb.lemma == "go" and verb.has("prt", ("on",))
    return (later or goes_on) and not any(it.has("mark", ("if",)) for it in verb.under("advcl"))


def tense(word: Word) -> str | None:
    """The tense of the nearest clause that holds the word."""
    for verb in (word, *word.ancestors()):
        if found := own_tense(verb):
            return found
        prospective = verb.head.lemma in PROSPECTIVE or verb.dep in ("relcl", "acl") or verb.head.lemma == "be"
        if prospective and verb.has("aux", ("to",)):
            return FUTURE
    return None


def dates_its_verb(word: Word) -> bool:
    """`sails in May`, but not `is tried for the raid in May`, wherever the parser hangs that."""
    verb = word.head.head if word.head.lower in ("in", "on") else word.head
    causes = [it for above in (verb, *verb.under("dobj")) for it in above.objects_of("for", "over")]
    return verb.is_verb and not any(verb.index < it.index < word.index for it in causes)


def is_bargain(verb: Word) -> bool:
    """In `agreed to buy it in May`, the date is the agreement's, unless that has its own."""
    above = verb.head
    agreed = verb.dep == "xcomp" and above.lower in ("agreed", "offered") and own_tense(above) == PAST
    return agreed and verb.lemma in _DEALING and not is_dated(above)


def is_dated(verb: Word) -> bool:
    return any(word.label == "DATE" for word in (*verb.children, *verb.objects_of("in", "on")))


def direction(word: Word) -> int:
    """Whether a date at this word lies behind (-1) or ahead (1) of the time of writing, or 0 if nothing says."""
    while word.dep in ("appos", "npadvmod") and word.head.label == "TIME":  # until 9 a.m. Tuesday
        word = word.head
    if word.head.lower == "since":
        return -1
    found, governor = tense(word), word.clause or word
    if is_bargain(governor) and word.head.lower in ("in", "on"):
        return -1
    participle = (governor.tag, governor.dep) == ("VBN", "acl") and not governor.under("aux")
    if participle and dates_its_verb(word) and governor.lemma not in PROSPECTIVE:
        return -1  # the order issued Monday
    if any(own_tense(it) == FUTURE and it.has("advmod", ("when",)) for it in word.under("relcl")):
        return 1
    if found in (FUTURE, MODAL):
        named = word.dep in ("compound", "nmod", "poss") and word.lower.endswith("day")  # will appeal Monday's ruling
        return int(not named)
    if governor.lemma in ("schedule", "slate", "expect", "plan", "set") and word.head.lower == "for":
        return 1
    forward = governor.lemma == "bring" and any(each.lower == "forward" for each in governor.children)
    if (forward or governor.lemma in _POSTPONING) and word.head.lower in ("until", "till", "to", "for"):
        return 1
    booked = governor.lemma in ("plan", "schedule") and governor.under("dobj") and word.index > governor.index + 1
    if found != PAST and (booked or (governor.lemma in ("give", "have") and word.head.lower == "until")):
        return 1  # has scheduled a vote Thursday, has given them until Tuesday
    phrase = [above.lower for above in word.below_verb()]
    day = any(each.lower.endswith("day") for each in (word, *word.under("compound")))
    if "ahead" in phrase or (day and (governor.lemma == "await" or word.head.lower == "for")):
        return 1 if found != PAST else 0 if day else -1
    if word.head.lower in ("until", "through"):
        return 0
    if word.head.lower != "to" and {word.head.lower, word.head.head.lower} & {"due", "payable", "effective"}:
        return 1
    simple = found == PRESENT and governor.tag in ("VBZ", "VBP") and governor.dep == "ROOT"
    if simple and governor.lemma not in (*lexicon.SPEECH, "be", "have"):
        return int(day and (word.head.lower == "on" or governor.lemma in _OPENING))  # the board meets on Monday
    return -1 if found in (PAST, PLUPERFECT, PERFECT) else 0
