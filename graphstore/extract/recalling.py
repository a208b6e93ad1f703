"""Words that tell no event of their own: `Norvik ordered a ferry. The order was its first.`, `signed an agreement`."""

from __future__ import annotations

from collections import defaultdict
from itertools import takewhile

from graphstore.extract.anchors import STATED
from graphstore.extract.reports import Report
from graphstore.extract.words import Word, vocabulary

REACH = 10  # sentences

# The other events that these nouns may recall.
_WIDER = {"deal": ("buy", "merge", "order", "sell"), "buy": ("order",), "sell": ("buy",), "depart": ("resign",)}
_WIDER |= {"transaction": _WIDER["deal"], "withdraw": ("pull out",)}
_CARRIED = {
    verb: vocabulary(nouns)
    for verbs, nouns in (
        ("conclude reach seal sign strike", "accord agreement deal settlement"),
        ("hold", "consultation discussion meeting negotiation summit talk"),
        ("launch open", "inquiry investigation negotiation probe talk"),
        ("file lodge", "appeal complaint lawsuit suit"),
    )
    for verb in verbs.split()
}
_OTHER = ("another", "first", "last", "next", "original", "previous", "second", "third")


def recall(reports: list[Report], heads: dict[str, Word], assign_all: bool) -> None:
    """Such a noun is a mention of the one recent event of its kind. An annotated one takes its date and parties."""
    _join_carriers({heads[report.mention.ref]: report for report in reports if report.new})
    told: dict[str, list[Report]] = defaultdict(list)
    for report in reports:
        noun = heads[report.mention.ref]
        stated = report.dating and report.dating.basis == STATED
        if _is_bare(noun) and not stated and (earlier := _recalled(noun, told, report.predicate)):
            if report.new and not (report.roles or report.nouns):
                report.recalls, report.dating, report.excluded = earlier.mention.start, None, earlier.excluded
                report.props = earlier.props
            elif assign_all:
                report.roles, report.dating = earlier.roles, earlier.dating or report.dating
        elif report.roles and not (report.excluded and report.noun):
            told[report.predicate].append(report)


def _join_carriers(reports: dict[Word, Report]) -> None:
    """`held talks` is one event, which the noun names and the verb dates."""
    for noun, report in reports.items():
        verb = (
            reports.get(noun.head) if noun.dep == "dobj" and noun.lemma in _CARRIED.get(noun.head.lemma, ()) else None
        )
        if verb and not (noun.under("poss") or noun.has("det", ("the", "this")) or verb.excluded or report.excluded):
            verb.recalls, report.dating = report.mention.start, verb.dating or report.dating


def _recalled(noun: Word, told: dict[str, list[Report]], predicate: str) -> Report | None:
    """The last, unless another near it has other parties."""

    def recent(kind: str) -> list[Report]:
        return list(takewhile(lambda each: noun.sentence - each.wording.sentence <= REACH, reversed(told[kind])))

    sides = 2 if predicate == "deal" else 1
    wider = (each for kind in _WIDER.get(predicate, ()) for each in recent(kind) if len(each.roles) >= sides)
    near = recent(predicate) or list(wider)
    casts = [set(each.roles) for each in near]
    alone = all(cast <= casts[0] or cast >= casts[0] for cast in casts)
    return near[0] if near and alone and near[0].wording.sentence < noun.sentence else None


def _is_bare(noun: Word) -> bool:
    known = noun.tag == "NN" and noun.has("det", ("the", "this")) and not noun.has("amod", _OTHER)
    return known and not any(
        it.dep in ("acl", "compound", "prep", "relcl") or it.label == "NORP" for it in noun.children
    )
