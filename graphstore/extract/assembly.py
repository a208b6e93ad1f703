"""Making a part of each article that was read: what it says, wherever the corpus does not say already."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import structs

from graphstore.extract import accounts, revision
from graphstore.extract.accounts import Account, Accounts
from graphstore.extract.anchors import INFERRED
from graphstore.extract.annotation import Annotation
from graphstore.extract.entities import Names
from graphstore.extract.events import best_dating, give_keys
from graphstore.extract.factuality import EXCLUSIONS
from graphstore.extract.order import inferred_order
from graphstore.extract.reports import EXTRACTED, Actor, Article, Report
from graphstore.model import CORE_ROLES, PLANNED, Anchor, Corpus, Document, Event, Link, Mention, Participant
from graphstore.temporal.timex import day_numbers


def assemble(
    corpus: Corpus,
    articles: dict[str, Article],
    followed: set[str],
    earlier: Sequence[Corpus],
    previous: Mapping[str, Corpus],
) -> list[Corpus]:
    """With entities that are `followed`, no other gains a role. The articles are used up."""
    annotation = Annotation(corpus)
    names = Names(
        corpus, [actor for each in articles.values() for actor in each.actors], [*earlier, *previous.values()]
    )
    told: dict[str, list[tuple[Account, list[Report]]]] = {}
    for name, article in articles.items():
        kept = revision.give_refs(article, corpus.documents[name], previous.get(name))
        told[name] = _accounts(article, kept)
    new = {name: _open(corpus, annotation, articles[name], found) for name, found in told.items()}
    taken = {key for part in earlier for key in part.events} - corpus.events.keys()
    every = [account for found in told.values() for account, _ in found]
    give_keys(every, [new[name] for name in sorted(new)], [accounts.of(part) for part in earlier], taken)
    for found in told.values():
        keys = {reports[0].mention.start: account.key for account, reports in found}
        for account, (report, *_) in found:
            account.key = account.key if report.recalls is None else keys[report.recalls]
    parts, ordered = [], {key for part in earlier for key in part.events}
    datings, roles = _datings(earlier, every), _roles(earlier, every)
    for name, article in articles.items():
        part = _part(corpus, annotation, article, told[name], followed, roles)
        if name not in annotation.linked:
            part.documents[name].links += _inferred_links(article, told[name], datings, new[name].day, ordered)
        _add_entities(part, article.actors, names)
        accounts.keep(part, new[name])
        parts.append(part)
    annotation.withdraw_contradictions(parts, earlier)
    return parts


def _accounts(article: Article, kept: dict[str, str]) -> list[tuple[Account, list[Report]]]:
    """One for each event of the article: a new mention is an event, and annotated ones may share theirs."""
    reports: dict[str, list[Report]] = defaultdict(list)
    for report in article.reports:
        for key in [f"{article.name}#{report.mention.ref}"] if report.new else report.mention.targets:
            reports[key].append(report)
    return [
        (
            Account(
                kept.get(found[0].mention.ref, ""),
                key,
                article.name,
                found[0].noun,
                found[0].predicate,
                frozenset((role, article.actors[index].key or "") for each in found for role, index in each.roles),
                frozenset(found[0].nouns.items()),
                best_dating(report.dating for report in found),
                found[0].wording,
                frozenset((role, article.actors[index].key or "") for role, index in found[0].named),
                article.selective,
                found[0].props.get("factuality") == PLANNED,
            ),
            found,
        )
        for key, found in reports.items()
    ]


def _open(
    corpus: Corpus, annotation: Annotation, article: Article, told: list[tuple[Account, list[Report]]]
) -> Accounts:
    """A mention that was found, with no party and no other filler, says too little to be recognised again."""
    free = [
        account
        for account, reports in told
        if account.own not in annotation.settled
        and not (_excluded(corpus, account, reports) or reports[0].recalls is not None)
        and (not reports[0].new or account.roles or account.nouns)
    ]
    sentences = {str(each.wording.sentence): article.stems[each.wording.sentence] for each in free}
    return Accounts(article.profile, day_numbers(corpus.documents[article.name].date)[0], sentences, free)


def _datings(earlier: Sequence[Corpus], every: list[Account]) -> dict[str, tuple[int, int]]:
    """The first and last day of each event, by its most precise date."""
    values = [(key, each.value) for part in earlier for key, event in part.events.items() for each in event.anchors]
    values += [(account.key, account.dating.value) for account in every if account.dating]
    days = ((key, day_numbers(value)) for key, value in sorted(values, key=lambda pair: len(pair[1])))
    return {key: (first, last) for key, (first, last) in days if first is not None and last is not None}


def _roles(earlier: Sequence[Corpus], every: list[Account]) -> dict[tuple[str, str], str]:
    """An entity's one role in an event: that which is stored, or else the first by name that any account gives."""
    found = sorted(((role, account.key, entity) for account in every for role, entity in account.roles), reverse=True)
    stored = ((key, each) for part in earlier for key, event in part.events.items() for each in event.participants)
    roles = {(key, entity): role for role, key, entity in found}
    return roles | {(key, each.entity): each.role for key, each in stored if each.role}


def _inferred_links(
    article: Article,
    told: list[tuple[Account, list[Report]]],
    days: dict[str, tuple[int, int]],
    today: int | None,
    ordered: set[str],
) -> list[Link]:
    """An event that was found is ordered only in its first article, so that no chain of guesses runs through many."""
    verbs = [
        (account.key, report.place, report)
        for account, reports in told
        for report in reports
        if report.place and account.key not in ordered and not (report.new and (report.excluded or not report.roles))
    ]
    verbs.sort(key=lambda verb: (verb[2].mention.start or 0, verb[2].mention.ref, verb[0]))
    ordered.update(account.key for account, reports in told if reports[0].new)
    stated = {frozenset((link.source, link.target)) for link in article.links}
    refs = [report.mention.ref for _, _, report in verbs]

    def would_date(earlier: str, key: str, later: Report) -> bool:
        """Whether a guess at their order would be all that says from when the later can have happened."""
        if not later.new or key in days or earlier not in days:
            return False
        if later.props.get("factuality") == PLANNED:
            return today is None or days[earlier][0] < today
        return not later.sequel

    return [
        Link(refs[a], refs[b], "START_BEFORE", props=EXTRACTED | {"basis": INFERRED})
        for a, b in inferred_order([verb[:2] for verb in verbs], days, today)
        if frozenset((refs[a], refs[b])) not in stated and not would_date(verbs[a][0], verbs[b][0], verbs[b][2])
    ]


def _excluded(corpus: Corpus, account: Account, reports: list[Report]) -> str | None:
    return reports[0].excluded if reports[0].new else corpus.events[account.own].excluded


def _part(
    corpus: Corpus,
    annotation: Annotation,
    article: Article,
    told: list[tuple[Account, list[Report]]],
    followed: set[str],
    roles: dict[tuple[str, str], str],
) -> Corpus:
    source = corpus.documents[article.name]
    added = Document(article.name, sentences=[] if source.sentences else article.sentences)
    added.links = [] if article.name in annotation.linked else article.links
    added.mentions = [
        time if time.props.get("extracted") else Mention(time.ref, "time", value=time.value) for time in article.times
    ]
    part = Corpus(article.name, {article.name: added})
    groups: dict[str, list[tuple[Account, list[Report]]]] = defaultdict(list)
    for account, reports in told:
        groups[account.key].append((account, reports))
        if reports[0].new:
            reports[0].mention.targets = (account.key,)
            added.mentions.append(reports[0].mention)
    moved = {account.own: account.key for account, reports in told if not reports[0].new and account.key != account.own}
    for mention in source.mentions if moved else ():
        if mention.kind in ("event", "instance") and not moved.keys().isdisjoint(mention.targets):
            targets = tuple(dict.fromkeys(moved.get(key, key) for key in mention.targets))
            added.mentions.append(Mention(mention.ref, mention.kind, targets=targets))
    for key, group in groups.items():
        first, (report, *_) = min(group, key=lambda pair: _vagueness(pair[1][0]))
        if report.new:
            event = Event(key, report.name, excluded=report.excluded, props=EXTRACTED | report.props)
        else:
            event = Event(key, corpus.events[first.own].name, excluded=corpus.events[first.own].excluded)
        if report.new or not corpus.events[first.own].participants:
            parties = {entity for account, _ in group for _, entity in account.roles}
            pairs = sorted((roles[key, entity], entity) for entity in parties if not followed or entity in followed)
            # An annotated event stays as it is, so what the text does not assert is kept off TimeLines by its parties.
            off = not report.new and all(
                each.props.get("factuality") in EXCLUSIONS for _, found in group for each in found
            )
            event.participants = [_participant(entity, role, off) for role, entity in pairs]
        if (dating := best_dating(account.dating for account, _ in group)) and first.own not in annotation.dated:
            props = EXTRACTED | {"basis": dating.basis, "rule": dating.rule}
            event.anchors = [Anchor(dating.value, dating.relation, props)]
        if report.new or event.participants or event.anchors or key in moved.values():
            part.events[key] = event
    return part


def _vagueness(report: Report) -> tuple[bool, ...]:
    return report.recalls is not None, "factuality" in report.props, report.noun


def _participant(entity: str, role: str, off: bool) -> Participant:
    core = False if off and role in CORE_ROLES else True if role == "ARG2" and not off else None
    return Participant(entity, role, props=dict(EXTRACTED), core=core)


def _add_entities(part: Corpus, actors: list[Actor], names: Names) -> None:
    used = {participant.entity for event in part.events.values() for participant in event.participants}
    by_key: dict[str, list[Actor]] = defaultdict(list)
    for actor in actors:
        if actor.key in used:
            by_key[actor.key].append(actor)
            part.documents[part.name].mentions += [
                structs.replace(mention, targets=(actor.key,)) for mention in actor.mentions
            ]
    part.entities = {key: names.entity(key, found) for key, found in by_key.items()}
