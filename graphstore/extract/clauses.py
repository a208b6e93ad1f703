"""What a clause leaves to be understood: its subject, its voice, and what its lists and relative pronouns stand for."""

from __future__ import annotations

from itertools import takewhile

from graphstore.extract import lexicon
from graphstore.extract.tense import auxiliaries
from graphstore.extract.words import NOUNS, SUBJECTS, Word, vocabulary

_WHEN = ("DATE", "TIME")
_RESULTING = vocabulary("affect cause come lead prompt result spark trigger")
_JOINTLY = vocabulary("alliance collaboration conjunction cooperation partnership")
_SHARES = vocabulary("all both first governments most several some")
_PLAIN = ("case", "compound", "det", "nummod", "poss", "punct")  # these start no list
RELATIVE = ("WDT", "WP")


def subjects(verb: Word) -> list[Word]:
    """A verb's own subject, or the one that it is understood to share."""
    for _ in range(12):
        if found := _last_run(verb.under(*SUBJECTS)) or _misplaced_subject(verb):
            return [name for noun in found for name in _before_date(noun)]
        above = holder_of(verb) if verb.dep == "pcomp" else verb.head
        if verb.parent is None or verb.under("expl", "csubj") or verb.head.lower == "including" or _is_loose(verb):
            break
        if verb.dep == "pcomp" and above.dep == "dobj" and verb.head.lower == "for":  # blamed the storm for
            above = above.head if above.head.lemma in lexicon.OBJECT_CONTROL else above
        reported = above.dep == "relcl" and above.lemma in lexicon.SPEECH and not above.under("dobj")
        if reported and verb.dep in ("ccomp", "xcomp") and all(it.tag not in RELATIVE for it in above.under(*SUBJECTS)):
            return [above.head]  # the sailor she said had fled
        if verb.dep == "relcl" and above.dep == "attr" and above.head.lemma == "be":
            if above.head.has("nsubj", ("it",)) or not verb.has("aux", ("to",)):
                return [above]
            return subjects(above.head)  # she was the first to land
        if verb.dep in ("relcl", "acl", "amod", "pcomp") and above.pos in NOUNS:
            if not (verb.has("aux", ("to",)) or verb.dep == "pcomp"):
                return [above]
            if owners := above.under("poss") or above.objects_of("between"):  # its plan to build
                return owners
            if verb.head.lower == "of" and above.lemma in ("charge", "count", "suspicion") and above.dep == "pobj":
                return above.head.head.under("nsubjpass") or above.head.head.under("dobj")  # held on suspicion of
            if verb.head.lower == "of":
                break
            above = above.head.head if above.dep == "pobj" else above.head
        elif above.lemma == "call" and verb.has("aux", ("to",)) and (asked := above.objects_of("on", "upon")):
            return asked
        elif verb.dep in ("xcomp", "ccomp", "pcomp", "advcl") and (objects := above.under("dobj")):
            blamed = verb.head.lower in ("from", "of", "for", "with", "into") and above.lemma in lexicon.OBJECT_CONTROL
            if blamed if verb.dep == "pcomp" else verb.tag != "VBG" and above.lemma in lexicon.URGING:
                return objects
        elif verb.dep not in ("xcomp", "advcl", "conj", "pcomp", "acomp", "attr", "dep", "oprd", "prep"):
            break
        verb = above
    return []


def _last_run(nouns: list[Word]) -> list[Word]:
    """Of two subjects that no `and` joins, the first belongs to a heading or a title."""
    return nouns[-1:] if len(nouns) > 1 and all(it.pos == "PROPN" and not it.under("cc") for it in nouns) else nouns


def is_quoted(verb: Word) -> bool:
    """Whether its whole clause is a speaker's words."""
    nouns = subjects(verb) if verb.is_verb else []
    first_person = any(word.text in ("I", "we", "We") for word in nouns)
    return first_person or (verb.quoted and verb.is_verb and all(word.quoted for word in nouns))


def holder_of(word: Word) -> Word:
    """The word to which its preposition belongs, though that is the second of two: `from one and from another`."""
    preposition = word.head
    return (preposition.head if preposition.dep == "conj" and preposition.head.pos == "ADP" else preposition).head


def _is_loose(participle: Word) -> bool:
    """Whether it is said of the whole clause before it, or of any noun there: `, leading to`, `, defined as`."""
    verb = participle.head
    if participle.dep == "acl" and participle.tag == "VBD" and verb.dep == "appos":  # the parse has lost its clause
        return True
    if (participle.dep, participle.tag) == ("advcl", "VBN") and participle.has("mark", ("as",)):
        return True
    marked = participle.under("aux", "auxpass", "mark", "advmod")
    if participle.dep != "advcl" or participle.index < verb.index or marked:
        return False
    full = bool(verb.under("dobj", "ccomp", "attr"))
    if participle.tag == "VBN":
        return full or verb.lemma not in lexicon.UNACCUSATIVE
    return participle.tag == "VBG" and full and participle.lemma in _RESULTING


def _misplaced_subject(verb: Word) -> list[Word]:
    """A main verb must have one, so a name before it is that, whatever the parser calls it."""
    if verb.parent or verb.tag not in ("VBD", "VBZ"):
        return []
    before = [word for word in verb.children if word.index < verb.index]
    loose = [word for word in before if word.dep in ("npadvmod", "dep", "nmod", "compound") and word.pos in NOUNS]
    adjacent = [
        word for each in before for word in each.subtree() if word.index == verb.index - 1 and word.pos == "PROPN"
    ]
    adjacent = [word for word in adjacent if word.dep != "pobj" or word.head.head is verb]
    return [word for word in (*loose, *adjacent) if word.label not in _WHEN][-1:]


def _before_date(subject: Word) -> list[Word]:
    """In `Norvik Tuesday bought it`, the parser takes the day for the head."""
    names = [word for word in subject.under("compound", "nmod") if word.label not in _WHEN]
    return names[-1:] if names and subject.pos == "PROPN" and subject.label in _WHEN else [subject]


def members(head: Word) -> list[Word]:
    """Every phrase of a list, which the parser may also hang on a plural or take for apposition."""
    found = head.conjuncts()
    for word in found:
        if all(child.dep in _PLAIN for child in word.children):
            continue
        hung = word.under("appos", "pobj", "npadvmod")
        listed = [other for other in hung if other.under("conj") or (word.tag, other.pos) == ("NNS", "PROPN")]
        if word.pos == "PROPN":  # the University of Oslo and Nansen
            listed += [other for noun in word.objects_of("of") for other in noun.under("conj")]
            listed += [other for other in word.under("nmod", "amod", "npadvmod") if _starts_list(other)]
        listed += word.objects_of("of") if word.pos == "NUM" or word.lower in _SHARES else []
        listed += word.objects_of("including", "like") if word.tag in ("NNPS", "NNS") else []
        listed += [noun for each in word.under("prep") if each.has("amod", ("such",)) for noun in each.under("pobj")]
        listed += word.objects_of("of") if word.lemma in ("alliance", "consortium") else []
        if any(each.under("cc") or each.dep == "cc" for each in word.children):  # insurer A and carmaker B
            listed += [other for other in word.under("appos") if other.pos == "PROPN" and other.label != "GPE"]
        found += [member for other in listed + companions(word) for member in other.conjuncts() if member not in found]
    if head.under("neg") and head.has("cc", ("but",)):  # not Berg but Dahl
        return found[1:]
    return [word for word in found if word is head or not is_excepted(word)]


def is_excepted(noun: Word) -> bool:
    """`the crew, not Berg`"""
    marks = (each for each in (*noun.children, *noun.head.children) if each.lower == "not")
    return noun.dep in ("appos", "conj") and any(noun.head.index < each.index < noun.index for each in marks)


def companions(word: Word) -> list[Word]:
    """Those that it has `along with` it, or is `in partnership with`."""
    holders = [each for each in word.children if each.lower in ("along", "together")]
    holders += [noun for noun in word.objects_of("in") if noun.lemma in _JOINTLY]
    holders += [word] * any(each.has("advmod", ("along", "together")) for each in word.under("prep"))
    return [noun for holder in holders for noun in holder.objects_of("with")]


def _starts_list(modifier: Word) -> bool:
    head = modifier.head
    comma = any(mark.text == "," and mark.index == modifier.index + 1 for mark in head.under("punct"))
    return modifier.pos == "PROPN" and bool(modifier.under("cc") or (comma and head.under("conj")))


def antecedent(word: Word) -> Word:
    """The noun for which a relative pronoun stands."""
    if word.tag in RELATIVE or word.tag == "WP$" or word.lower == "that":
        clause = next((above for above in word.ancestors() if above.dep == "relcl"), None)
        noun = clause.head if clause else word
        while clause and word.lower == "who" and noun.dep == "pobj" and _is_no_person(noun):
            noun = noun.head.head  # a pilot from Oslo, who
        if word.lower == "that" and (noun.label, noun.dep) == ("PERSON", "pobj") and noun.head.head.pos == "NOUN":
            noun = noun.head.head  # rules by Berg that
        plural = any(it.tag == "VBP" or it.lower == "were" for it in (word.head, *word.head.under("aux", "auxpass")))
        if plural and word.head is clause and word.dep in SUBJECTS and noun.tag in ("NN", "NNP"):
            above = takewhile(lambda each: not each.is_verb and each.dep != "conj", (noun, *noun.ancestors()))
            noun = next((each for each in above if each.tag == "NNS"), noun)  # protests against it that are
        return noun.head if noun.dep in ("appos", "conj") and noun.under("neg") else noun  # it was A, not B, who
    return word


def _is_no_person(noun: Word) -> bool:
    """A team can be a `who`, but not in `Berg, the head of Norvik, who`."""
    above = noun.head.head
    return not above.is_verb and (noun.label in ("DATE", "GPE", "LOC") or (noun.label, above.dep) == ("ORG", "appos"))


def agents_of(verb: Word) -> list[Word]:
    return verb.objects_of("by") if is_passive(verb) else subjects(verb)


def is_passive(verb: Word) -> bool:
    if verb.tag != "VBN" or (verb.under("dobj", "ccomp") and not verb.under("auxpass")):
        return False
    helpers = auxiliaries(verb)
    if verb.dep == "conj" and verb.lemma in lexicon.INTRANSITIVE and not verb.under("auxpass", "agent"):
        return False  # was elected and retired
    if helpers:
        return any(helper.dep == "auxpass" or helper.lemma == "be" for helper in helpers)
    return not verb.under("nsubj") and not (verb.dep == "conj" and verb.head.tag == "VBD")
