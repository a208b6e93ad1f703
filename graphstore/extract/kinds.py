"""Whether a name is that of a person, a body, a place or a thing. How the text uses it outweighs the tagger's label."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from graphstore.extract import lexicon
from graphstore.extract.given_names import PRONOUN_FOR
from graphstore.extract.names import GENERIC, ORGANISATION, PERSON, PLACE, THING, Core, Name, is_code
from graphstore.extract.parsing import dictionary
from graphstore.extract.words import SUBJECTS, Word, vocabulary

_NOUN_KINDS = (
    dict.fromkeys(lexicon.THING_NOUNS, THING)
    | dict.fromkeys(lexicon.PLACE_NOUNS, PLACE)
    | dict.fromkeys(lexicon.PERSON_NOUNS, PERSON)
    | dict.fromkeys(lexicon.ORGANISATION_NOUNS, ORGANISATION)
)
_FAMILIES = {
    noun: nouns.split()[0]
    for nouns in (
        "airline air airlines airways carrier",
        "bank banco bancorp banque lender thrift",
        "chip processor",
        "index average benchmark composite gauge industrials",
        "minister secretary",
        "newspaper daily gazette herald journal paper post time",
        "phone handset smartphone",
        "plane aeroplane aircraft airliner airplane jet jetliner jumbo superjumbo",
        "rocket launcher",
        "senator sen.",
        "ship ferry freighter liner tanker vessel",
        "union federation",
        "vehicle car sedan truck",
        "works factory mill plant station",
    )
    for noun in nouns.split()
}
_OFFICES = vocabulary("boss ceo chairman chairwoman executive founder shareholder spokesman spokeswoman")
_CALLINGS = ("body", "deal", "decision", "dress", "homem", "king", "match", "pace", "peace", "play", "trouble")
_LOCATING = vocabulary("across around in inside near outside throughout")
_BEFORE = ("compound", "nmod")
SURE, LIKELY = 100, 10  # votes, where the tagger's label has one or two for each word


def kind_of_noun(noun: str) -> str | None:
    """
    >>> kind_of_noun("trainmaker"), kind_of_noun("ship"), kind_of_noun("idea")
    ('ORGANIZATION', 'PRODUCT', None)
    """
    trade = noun.endswith(("maker", "builder")) and noun not in lexicon.PERSON_NOUNS and not noun.startswith(_CALLINGS)
    return ORGANISATION if trade else _NOUN_KINDS.get(noun)


def family(noun: str) -> str:
    """One word for the nouns that may take turns."""
    return "union" if noun.endswith("worker") else _FAMILIES.get(noun, noun)


def is_located(mentions: list[Name]) -> bool:
    """Whether something happens there, or it never acts. The tagger takes many an unknown word for a place."""
    heads = [name.head for name in mentions]
    acts = any(head.dep in (*SUBJECTS, "poss") for head in heads)
    return not acts or len(mentions[0].core) > 1 or mentions[0].words[0].text.isupper() or any(map(_is_setting, heads))


def _is_setting(word: Word) -> bool:
    owned = word.head.head.lemma in lexicon.HOLDING or word.head.head.has("dobj", lexicon.HOLDING)
    visited = (word.dep, word.head.lemma) == ("dobj", "visit")
    return visited or (word.dep == "pobj" and word.head.lower in _LOCATING and not owned)


def kind_of_names(core: Core, names: list[Name]) -> str | None:
    votes: Counter[str] = Counter()
    for name in names:
        for kind, weight in _signs(name):
            votes[kind] += weight
    heads = [name for name in names if name.head.dep not in _BEFORE and name.head.sentence]
    heads = heads or [name for name in names if name.head.dep not in _BEFORE]
    if len(core) == 1 and heads and all(name.definite and not name.words[0].text.isupper() for name in heads):
        speaks = any(name.head.dep == "nsubj" and name.head.head.lemma in lexicon.SPEECH for name in heads)
        votes[ORGANISATION if speaks else THING] += votes[ORGANISATION] + votes[PERSON] + 1
    if _goes_by_surname(core, names):
        votes[PERSON] += votes.total()
    return max(votes, key=votes.__getitem__, default=None)


def _signs(name: Name) -> Iterator[tuple[str, int]]:
    head = name.head
    if name.kind:
        yield name.kind, SURE if name.complete else len(name.words) * (1 if head.dep in _BEFORE else 2)
    office = head.dep in (*_BEFORE, "poss") and head.head.lemma in _OFFICES and head.head.text.islower()
    office &= head.dep != "poss" or not head.head.lemma.startswith(("boss", "spokes"))
    neuter = any(each.has("nsubj", ("which",)) for each in head.under("relcl"))
    neuter |= (office or _speaks_as_it(head)) and name.core[0] not in PRONOUN_FOR
    if name.kind in (PERSON, None) and neuter:
        yield THING if name.definite and not office else ORGANISATION, LIKELY
    plural = head.tag == "NNPS" and len(name.core) > 1 and name.core[-1][:-1] in dictionary()
    if name.kind == PERSON and plural and name.core[0] not in PRONOUN_FOR and name.core[0] not in dictionary():
        yield ORGANISATION, 5  # Norvik Brewers
    for noun in _descriptions(name):
        if kind := kind_of_noun(noun.lemma):
            titled = noun.text.istitle() and noun.dep == "compound" and name.kind == kind == PERSON
            beside = noun.index == name.words[0].index - 1 or noun.dep not in _BEFORE
            yield kind, SURE if titled else LIKELY if beside else 3


def _speaks_as_it(head: Word) -> bool:
    """`Berg said that it would sell ships`"""
    reported = [each for each in head.head.under("ccomp") if head.dep == "nsubj" and each.index > head.index]
    return any(it.has("nsubj", ("it",)) and it.lemma != "be" and it.under("dobj") and not it.quoted for it in reported)


def _goes_by_surname(core: Core, names: list[Name]) -> bool:
    """Only a person speaks under the last word of a name, with no article."""
    plain = 1 < len(core) < 5 and GENERIC.isdisjoint(core) and not any(map(is_code, core))
    return (
        plain
        and not any(name.complete for name in names)
        and any(
            name.core == core[-1:] and not name.definite and name.head.head.lemma in lexicon.SPEECH for name in names
        )
    )


def _descriptions(name: Name) -> list[Word]:
    """`the yard Norvik`, `Norvik, a yard,` and `Norvik is a yard`"""
    head = name.head
    nouns = [word for word in head.under("appos", *_BEFORE) if word not in name.words]
    if head.dep == "appos":
        nouns.append(head.head)
    if head.dep == "nsubj" and head.head.lemma == "be":
        nouns += head.head.under("attr")
    return nouns


def called(name: Name, kind: str | None) -> tuple[set[str], set[str]]:
    """The nouns by which this mention lets the text refer to it later, and the words that go with them."""
    head, core, found = name.head, name.core, _descriptions(name)
    past = kind == PERSON and any(word.has("amod", ("former", "late", "then")) for word in (head, *found))
    if head.dep in _BEFORE and head.head.lemma in lexicon.THING_NOUNS and (head.head.tag == "NN" or kind == THING):
        found.append(head.head)
    nouns = {word.lemma for word in found} | {core[-1] if core[-1] in _FAMILIES else core[-1].removesuffix("s")}
    if "of" in core[1:-1]:
        nouns.add(core[core.index("of") - 1])
    elif core[1:] and core[0] == "bank":
        nouns.add("bank")
    nouns -= {"state"} if core[-1] == "states" else set()
    nouns -= {"president"} if past else set()  # `the president` is the one in office
    return set(map(family, nouns)), {trait for word in (head, *found) for trait in traits(word)} - set(core)


def traits(noun: Word) -> set[str]:
    """The starts of the words that qualify it, so that `Norway's` and `Norwegian` are alike."""
    words = noun.under("amod", "poss", *_BEFORE) + [each for each in noun.objects_of("of") if each.label == "GPE"]
    words += [each for word in words for each in word.under("amod", "npadvmod", *_BEFORE)]
    return {word.lower[:4] for word in words if word.pos != "PRON" and word.lower != "based"}
