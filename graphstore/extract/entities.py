"""Making one Entity of what many documents call by one name, or by forms of it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from graphstore.extract import lexicon
from graphstore.extract.given_names import PRONOUN_FOR
from graphstore.extract.names import (
    GENERIC,
    ORGANISATION,
    PERSON,
    PLACE,
    THING,
    Core,
    Gazetteer,
    acronyms,
    core,
    is_code,
)
from graphstore.extract.reports import EXTRACTED, Actor
from graphstore.loaders.extraction import fullest
from graphstore.model import Corpus, Entity, Note, fold

COMMONER = 3  # how many times more documents must use a name for it to absorb a variant
DOMINANT = 0.7  # the share of mentions at which one of several full names takes a short one


def follow(corpus: Corpus, entities: Mapping[str, Iterable[str]]) -> Gazetteer:
    """Make sure that the corpus has these entities, and give all their names."""
    known, followed = _known(corpus), Gazetteer()
    for name, aliases in entities.items():
        key = known.keys.get(core(name), fold(name))
        if (twin := followed.keys.get(core(name), key)) != key:
            corpus.notes.append(Note(f"{name} cannot be told from {corpus.entities[twin].name}, which gets its events"))
        entity = corpus.entities.setdefault(key, Entity(key, name, aliases=[*aliases], props=dict(EXTRACTED)))
        for spelling in (name, *aliases, *entity.aliases):
            followed.add(core(spelling), key)
            followed.keys.setdefault(("".join(core(spelling)),), key)  # also written as one word
    return followed


def _known(corpus: Corpus) -> Gazetteer:
    entities = corpus.entities.values()
    names = [(entity.name, entity.key) for entity in entities]
    return Gazetteer(names + [(alias, entity.key) for entity in entities for alias in entity.aliases])


class Names:
    """Gives every actor the key of its entity. One that the `earlier` parts know keeps the key that it has there."""

    def __init__(self, corpus: Corpus, actors: list[Actor], earlier: Iterable[Corpus]) -> None:
        self._given = corpus.entities
        stored = [
            Actor(core(entity.name), key, entity.category, dict.fromkeys([entity.name, *entity.aliases], 1), [])
            for part in earlier
            for key, entity in part.entities.items()
        ]
        known = _known(corpus)
        for actor in actors:
            actor.key = actor.key or known.keys.get(actor.core)
        groups: dict[Core, list[Actor]] = defaultdict(list)
        for actor in (*stored, *(actor for actor in actors if actor.key is None)):
            groups[actor.core].append(actor)
        _share_keys(groups.values())
        _absorb_variants(groups)
        _absorb_short_forms(groups)
        _absorb_possessives(groups)
        _absorb_unqualified(groups)
        _share_keys(groups.values())
        for name, group in groups.items():
            counts = _spellings(group)
            title = max(counts, key=lambda spelling: (core(spelling) == name, counts[spelling], spelling))
            for actor in group:
                actor.key = actor.key or fold(title)
        self._actors: dict[str | None, list[Actor]] = defaultdict(list)
        for actor in (*stored, *actors):
            self._actors[actor.key].append(actor)
        self._overall = _spellings([*stored, *actors])
        self._surnames = {it.core[-1:] for it in (*stored, *actors) if it.kind == PERSON and len(it.core) > 1}
        self._known: dict[str, tuple[str | None, set[str]]] = {}

    def _category(self, key: str) -> str | None:
        """The tagger often takes a bare surname for a firm or a thing."""
        actors, name = self._actors[key], core(key)
        named = len(name) > 1 and name[0] in PRONOUN_FOR and any(actor.kind == PERSON for actor in actors)
        kind = _kind(actors)
        shared = name in self._surnames and kind in (THING, None)
        return PERSON if shared or (named and GENERIC.isdisjoint(name)) else kind

    def entity(self, key: str, actors: list[Actor]) -> Entity:
        """The entity as the document of these actors knows it."""
        given = self._given.get(key)
        if given and not given.props.get("extracted"):
            return Entity(key, given.name)
        if key not in self._known:
            counts = _spellings(self._actors[key])
            own = {name for name, count in counts.items() if count >= DOMINANT * self._overall[name]}
            longest = len(key.split()) + 1  # more words than that are names that have run together
            own = {name for name in own if len(core(name)) <= max(longest, 3) or counts[name] > 1}
            self._known[key] = self._category(key), {name for name in own if fold(name) not in self._actors}
        kind, aliases = self._known[key]
        used = _spellings(actors)
        name = given.name if given else fullest(key, *used or [key])
        listed = given.aliases if given else []
        return Entity(key, name, kind, sorted({*listed, *aliases.intersection(used)}), dict(EXTRACTED))


def _share_keys(groups: Iterable[list[Actor]]) -> None:
    for group in groups:
        if votes := Counter(actor.key for actor in group if actor.key):
            key = max(sorted(votes), key=votes.__getitem__)
            for actor in group:
                actor.key = actor.key or key


def _absorb_variants(groups: dict[Core, list[Actor]]) -> None:
    """A rare name is a common one if it only adds an `s`, or to a person's name a stray or middle word."""
    sizes = {name: len(group) for name, group in groups.items()}
    people = {name for name, group in groups.items() if len(name) > 1 and _kind(group) == PERSON}
    for name in sorted(groups, key=lambda name: (sizes[name], name)):
        parts = [name[start:] for start in range(1, len(name))] + [name[:2], name[:-1], (name[0], name[-1])]
        parts *= name[-1] not in lexicon.GOVERNMENTS and name[-1] not in lexicon.LANDMARKS
        forms = [(*name[:-1], name[-1].removesuffix("s")), *(part for part in parts if part in people)]
        forms += [(given, *name[1:]) for given in lexicon.GIVEN_NAMES.get(name[0], ()) if name in people]
        best = max(forms, key=lambda form: sizes.get(form, 0) * (form != name and form in groups))
        nickname = len(name) > 1 and best[1:] == name[1:]
        if best != name and best in groups and sizes[best] >= (1 if nickname else COMMONER) * sizes[name]:
            groups[best] += groups.pop(name)


def _absorb_short_forms(groups: dict[Core, list[Actor]]) -> None:
    fuller: dict[Core, list[Core]] = defaultdict(list)
    for name, group in groups.items():
        for short in _short_forms(name, group):
            fuller[short].append(name)
    sizes = {name: _spellings(group).total() for name, group in groups.items()}
    for name in sorted(groups, key=lambda name: (len(name), name)):
        if candidates := [other for other in fuller[name] if other in groups]:
            best = max(candidates, key=lambda other: (sizes[other], other))
            stray = len(groups[name]) > COMMONER * len(groups[best]) and _kind(groups[name]) != _kind(groups[best])
            dominant = sizes[best] >= DOMINANT * sum(map(sizes.__getitem__, candidates))
            if dominant and not stray and _may_be(groups[name], name, best):
                groups[best] += groups.pop(name)


def _absorb_possessives(groups: dict[Core, list[Actor]]) -> None:
    """Scraped text often loses its apostrophes."""
    owners: dict[Core, Counter[Core]] = defaultdict(Counter)
    for name, group in groups.items():
        for spelling, count in _spellings(group).items():
            owners[core(spelling)][name] += count
    for name in sorted(name for name in groups if name and name[-1].endswith("s")):
        for owner, count in sorted(owners[(*name[:-1], name[-1][:-1])].items(), key=lambda item: (-item[1], item[0]))[
            :1
        ]:
            if owner != name and owner in groups and count >= COMMONER * _spellings(groups[name]).total():
                groups[owner] += groups.pop(name)


def _absorb_unqualified(groups: dict[Core, list[Actor]]) -> None:
    """A body is also named with its country or its last word left out, where the corpus has no other such body."""
    places = {core(each) for group in groups.values() if _kind(group) == PLACE for each in _spellings(group)}
    stems = {name[0][:4] for name in places if len(name) == 1}
    fuller: dict[Core, list[Core]] = defaultdict(list)
    for name, group in groups.items():
        if len(name) > 1 and _kind(group) == ORGANISATION:
            national = name[0][:4] in stems and name[0].endswith(("an", "ese", "ish", "i", "ic"))
            shorts = [name[size:] for size in (1, 2) if name[:size] in places or (national and size == 1)]
            shorts = [short for short in shorts if len(name) > 2 and " ".join(short) not in GENERIC]
            for short in shorts + [name[:-1]] * (name[-1] in ("department", "ministry")):
                fuller[short].append(name)
    for short in sorted(fuller, key=lambda name: (len(name), name)):
        sizes = {name: len(groups[name]) for name in fuller[short] if name in groups}
        best = max(sorted(sizes), key=sizes.__getitem__, default=())
        if best and _kind(groups.get(short, [])) == ORGANISATION and sizes[best] >= DOMINANT * sum(sizes.values()):
            for actor in groups.pop(short):
                groups[short if _is_abroad(actor, best, short) else best].append(actor)


def _is_abroad(actor: Actor, name: Core, short: Core) -> bool:
    """Whether its document is about other countries than the one that the body's full name has."""
    national = name[-len(short) :] == short and name[0] not in ("uk", "united", "us")  # those have too many names
    return bool(national and actor.lands) and name[0][:3] not in actor.lands


def _spellings(group: list[Actor]) -> Counter[str]:
    spellings: Counter[str] = Counter()
    for actor in group:
        spellings.update(actor.spellings)
    return spellings


def _kind(group: list[Actor]) -> str | None:
    votes = Counter(actor.kind for actor in group if actor.kind)
    return max(sorted(votes), key=votes.__getitem__, default=None)


def _short_forms(name: Core, group: list[Actor]) -> set[Core]:
    """What a document that never gives the full name might say: a surname, an acronym, a firm without its trade."""
    if len(name) < 2:
        return set()
    if _kind(group) == PERSON:
        used = {core(spelling) for spelling in _spellings(group)}
        return ({name[-1:], name[-2:], (name[0], name[-1])} | ({name[:1], name[1:2], name[:2]} & used)) - {name}
    trade = all(word in lexicon.TRADES for word in name[1:])
    used = {core(spelling) for spelling in _spellings(group)}
    models = {short for short in used if len(short) < len(name) and any(map(is_code, short))}
    return (acronyms(name) & used) | models | ({name[:1]} if trade else set())


def _may_be(group: list[Actor], short: Core, long: Core) -> bool:
    if short in acronyms(long):
        return _spellings(group).most_common(1)[0][0].isupper()
    return _kind(group) != PLACE
