"""Running the metrics on two sides."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from graphstore.errors import GraphstoreError
from graphstore.metrics import linked_pairs, pairing, timeline_metric, vocabulary
from graphstore.metrics.annotation import MOST_CLOSED_NODES, MOST_NODES, Annotation
from graphstore.metrics.counts import STORYLINE_PAPER, STORYLINE_PARTS, Findings, Formula, Outcome
from graphstore.metrics.graph_metrics import GRAPH_METRICS, ON_LINKS, Comparison
from graphstore.metrics.plain import Clusters, Pairs
from graphstore.metrics.side import Side
from graphstore.model import Document
from graphstore.progress import progress

BY_REASONING = (*GRAPH_METRICS, "timeline", "storyline")
METRICS = (*BY_REASONING, "labels", "coreference", "spans")
# Each setting's metric, and the values that it takes.
_SETTINGS = {
    "links": ("labels", tuple(vocabulary.LINKS)),
    "pairs": ("labels", linked_pairs.PAIR_KINDS),
    "of": ("coreference", ("events", "entities")),
    "scope": ("coreference", ("within", "across")),
    "match": ("spans", ("exact", "overlap")),
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Measuring:
    """How to compare, whatever is compared."""

    metrics: Sequence[str] = ()
    ordering_only: bool = False
    pair_by: str = "auto"
    links: str | None = None
    pairs: str | None = None
    of: str | None = None
    scope: str | None = None
    singletons: bool = True
    match: str | None = None
    listing: bool = False
    by_document: bool = True

    def implied(self) -> dict[str, str]:
        """The metric that each option in use is a setting of."""
        if self.pair_by not in pairing.PAIRINGS:
            raise GraphstoreError(f"cannot pair nodes by {self.pair_by!r}; the ways are {', '.join(pairing.PAIRINGS)}")
        implied = {"ordering-only": "timeline"} if self.ordering_only else {}
        for option, (metric, values) in _SETTINGS.items():
            if (value := getattr(self, option)) is not None:
                if value not in values:
                    raise GraphstoreError(f"--{option} is one of {', '.join(values)}, not {value!r}")
                implied[option] = metric
        return implied if self.singletons else implied | {"no-singletons": "coreference"}

    def findings(self, gold: Side, system: Side) -> Iterator[Findings]:
        formulas = [formula for metric in self.metrics if metric in BY_REASONING for formula in self._formulas(metric)]
        if formulas:
            yield Findings(list(self._reasoned(gold, system)), formulas)
        if "labels" in self.metrics:
            yield self._labels(gold, system)
        if "coreference" in self.metrics:
            yield self._coreference(gold, system)
        if "spans" in self.metrics:
            from graphstore.metrics import spans

            yield spans.findings(gold.corpus, system.corpus, self.match or "exact")

    def _formulas(self, metric: str) -> list[Formula]:
        if metric == "storyline":
            parts = [Formula(part, (part,)) for part in (*STORYLINE_PARTS, STORYLINE_PAPER)]
            return [Formula(metric, STORYLINE_PARTS), *parts]
        if metric == "timeline":
            return [Formula(metric, (metric,), ("anchors:no" if self.ordering_only else "anchors:yes",))]
        return [Formula(metric, (metric,), ("during:equal", "pair:id"))]

    def _labels(self, gold: Side, system: Side) -> Findings:
        from graphstore.metrics.labels import Labelling  # it imports numpy

        links = self.links or next((each for each in gold.links if each in system.links), None)
        links = links or next(iter(gold.links + system.links), "temporal")
        starts, documents, by_span = False, list[str](), False
        if isinstance(gold.given, Pairs) and isinstance(system.given, Pairs) and not self.pairs:
            ours, theirs = gold.given, system.given
            if ours.unnamed != theirs.unnamed:
                raise GraphstoreError("one side is a list of labels alone, and the other names its pairs")
            if ours.unnamed and len(ours) != len(theirs):
                raise GraphstoreError(f"the gold has {len(ours)} labels, and the system {len(theirs)}")
        else:
            corpora = gold.as_corpus(links), system.as_corpus(links)
            ours, theirs, documents, by_span = linked_pairs.pairs(*corpora, links, self.pairs, self.pair_by)
            starts = links == "temporal" and vocabulary.only_starts(gold.relations)
        if not ours:
            raise GraphstoreError(f"the gold has no {links} links{f' of the kind {self.pairs}' * bool(self.pairs)}")
        scheme = vocabulary.scheme(links, ours.spellings(), theirs.spellings(), starts)
        settings = [f"links:{links}", *[f"labels:{scheme.name}"] * bool(scheme.name), f"pairs:{self.pairs or 'all'}"]
        settings += ["during:equal"] * (scheme.name == "intervals")
        settings.append("pair:span" if by_span else "pair:id")
        found = Labelling(ours, theirs, scheme, documents).findings(tuple(settings), self.by_document, self.listing)
        if self.listing and documents:
            found.outcomes = [linked_pairs.worded(outcome, gold.corpus) for outcome in found.outcomes]
        return found

    def _coreference(self, gold: Side, system: Side) -> Findings:
        from graphstore.metrics import chains  # it imports numpy

        if isinstance(gold.given, Clusters) and isinstance(system.given, Clusters):
            if not gold.given.clusters:
                raise GraphstoreError("the gold has no mentions, which coreference scores")
            chained = chains.of_clusters(gold.given, system.given)
        else:
            of = self.of or chains.usual_kind(gold.corpus)
            chained = chains.of_corpora(gold.as_corpus(of=of), system.as_corpus(of=of), of)
        return chains.findings(chained, self.scope, self.singletons, self.listing)

    def _reasoned(self, gold: Side, system: Side) -> Iterator[Outcome]:
        if metrics := [metric for metric in self.metrics if metric in GRAPH_METRICS]:
            if not gold.has_links:
                raise GraphstoreError(f"the gold has no TLINKs, which {metrics[0]} scores")
            if system.corpus.entities and not system.corpus.documents:
                raise GraphstoreError(f"the system has TimeLines, and {metrics[0]} scores TLINKs")
            pairs = pairing.documents(gold.corpus.documents, system.corpus.documents)
            unrelated: list[str] = []
            with progress("Scoring", len(pairs)) as advance:
                for _, one, other in pairs:
                    yield from self._document(one, other, metrics, unrelated)
                    advance(1)
            if unrelated:
                log.warning("the two sides' links have no event or time in common in %s", pairing.some(unrelated))
        if metrics := [metric for metric in self.metrics if metric in ("timeline", "storyline")]:
            if not gold.mentions:
                raise GraphstoreError(f"the gold has no TimeLines, which {metrics[0]} scores")
            if system.has_links and not system.timelines:
                raise GraphstoreError(f"the system has no event on any TimeLine, and {metrics[0]} scores those")
            if "timeline" in metrics:
                yield from timeline_metric.outcomes(gold.timelines, system.timelines, self.ordering_only, self.listing)
            if "storyline" in metrics:
                yield from self._storylines(gold, system)
            if system.mentions and system.mentions.isdisjoint(gold.mentions):
                log.warning(
                    "the two sides' TimeLines have no mention in common: the gold has %s; the system has %s",
                    *(pairing.some(side.mentions) for side in (gold, system)),
                )

    def _document(
        self, gold: Document, system: Document, metrics: list[str], unrelated: list[str]
    ) -> Iterator[Outcome]:
        gold_links, system_links, by_starts = vocabulary.alike(gold, system)
        ours, theirs = Annotation(gold_links), Annotation(system_links)
        for side in (ours, theirs):
            side.within(MOST_NODES, f"document {gold.name}")
            if not set(metrics).issubset(ON_LINKS):
                side.within(MOST_CLOSED_NODES, f"document {gold.name}", "split it, or use --metric awareness")
        names, by_span = pairing.renaming(gold, system, theirs.nodes, self.pair_by)
        if names:
            theirs = Annotation([(names.get(a, a), names.get(b, b), relation) for a, b, relation in theirs.links])
        if ours.nodes and theirs.nodes and ours.nodes.keys().isdisjoint(theirs.nodes):
            unrelated.append(gold.name)
        comparison = Comparison(ours, theirs)
        words: dict[str, str] = {}
        if self.listing:
            words = {names.get(mention.ref, mention.ref): mention.text for mention in system.mentions}
            words |= {mention.ref: mention.text for mention in gold.mentions}
        for metric in metrics:
            outcome = comparison.outcome(metric, gold.name, self.listing)
            mistakes = [
                mistake._replace(source_text=words.get(mistake.source), target_text=words.get(mistake.target or ""))
                for mistake in outcome.mistakes
            ]
            yield outcome._replace(mistakes=mistakes, by_span=by_span, by_starts=by_starts)

    def _storylines(self, gold: Side, system: Side) -> Iterator[Outcome]:
        from graphstore.metrics import merging, storyline_metric  # they import networkx

        if not gold.stories:
            raise GraphstoreError("the gold has no StoryLines: no two of its entities share an event")
        theirs = merging.stories(system.corpus, timeline_metric.by_gold_file(gold.timelines, system.timelines))
        if not theirs:
            log.warning("the system has no StoryLines: no two of its entities share an event")
        return storyline_metric.outcomes(gold.stories, theirs, self.listing)
