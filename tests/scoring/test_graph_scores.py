"""`score`, `metrics` and `degrade` on documents small enough to count by eye."""

import pytest
from scored_files import TEXT, by_metric, counts, timelines, timeml

import graphstore
from graphstore.errors import GraphstoreError
from graphstore.model import Corpus, Document, Link

CHAIN = "a BEFORE b, b BEFORE c, c SIMULTANEOUS d"


@pytest.fixture
def gold(tmp_path):
    return timeml(tmp_path / "gold", CHAIN)


@pytest.fixture
def scored(cli, gold, tmp_path):
    return lambda links, *options, **document: cli.rows(
        "score", gold, timeml(tmp_path / "system", links, **document), *options
    )


def test_each_metric(scored):
    rows = by_metric(scored("b AFTER a, a BEFORE c, c BEFORE d"))
    assert {metric: counts(row) for metric, row in rows.items()} == {
        "strict": (1, 3, 1, 3),
        "closure": (3, 4, 3, 6),
        "kernel": (2, 3, 1, 2),
        "minimal": (2, 3, 1, 4),
        "finesse": pytest.approx((3 / 4, 1, (3 + 2 / 13) / 6, 1)),
        "awareness": (2, 3, 1, 3),
    }
    assert rows["awareness"]["signature"] == f"awareness|during:equal|pair:id|v{graphstore.__version__}"


def test_minimal_recall_sees_the_loss_that_the_kernel_does_not(tmp_path):
    gold = timeml(tmp_path / "gold", "a SIMULTANEOUS b, b SIMULTANEOUS c, d INCLUDES t0")
    rows = by_metric(graphstore.score(gold, timeml(tmp_path / "system", "d INCLUDES t0")))
    assert (rows["kernel"]["recall"], counts(rows["minimal"])) == (100, (2, 2, 2, 6))


def test_a_contradiction_costs_precision_in_every_metric_and_is_reported(cli, gold, tmp_path):
    system = timeml(tmp_path / "system", f"{CHAIN}, d BEFORE a, a AFTER d")
    for row in cli.rows("score", gold, system):
        assert row["recall"] == 100 > row["precision"], row
        assert (row["system_inconsistent"], row["system_rejected"], row["gold_rejected"]) == (1, 1, 0)
    assert "inconsistent in 1 of its documents (trek)" in cli("score", gold, system).stderr
    assert {row["f1"] for row in cli.rows("score", system, system)} == {100}


def test_a_missing_document_counts_as_empty_and_an_extra_one_is_announced(cli, gold, tmp_path):
    timeml(gold, CHAIN, name="return")
    system = timeml(timeml(tmp_path / "system", CHAIN), CHAIN, name="stray")
    warnings = cli("score", gold, system).stderr
    assert "counts as empty: return" in warnings and "not scored: stray" in warnings
    rows = cli.rows("score", gold, system, "-m", "awareness", "--per-document")
    assert [(row["document"], counts(row)) for row in rows] == [("return", (0, 0, 0, 3)), ("trek", (3, 3, 3, 3))]
    without = cli.rows("score", gold, system)
    assert cli.rows("score", gold, timeml(system, "", name="return")) == without


def test_a_system_that_says_nothing_scores_nothing(scored):
    for links in ("", "a NONE b, b VAGUE c"):
        assert [(row["system_total"], row["f1"]) for row in scored(links)] == [(0, 0)] * 6


@pytest.mark.parametrize(
    "text",
    [
        "The crew [d loaded] the sledges, [c left] the hut, [b crossed] the ice and [a camped].",
        "The  crew [d loaded] the sledges ,\n[c left] the hut , [b crossed] the ice and [a camped] .",
        "South!\nThe crew [d loaded] the sledges, [c left] the hut, [b crossed the ice] and [a camped].",
    ],
)
def test_nodes_pair_by_span_where_ids_do_not_line_up(scored, text):
    links = "d BEFORE c, c BEFORE b, b SIMULTANEOUS a"
    rows = scored(links, text=text)
    assert {row["f1"] for row in rows} == {100} and "pair:span" in rows[0]["signature"]
    assert by_metric(scored(links, "--pair-by", "id", text=text))["awareness"]["f1"] == 0


def test_an_event_that_the_gold_lacks_does_not_pair_by_its_id(scored):
    text = "The [a crew] loaded the sledges, [x left] the hut, [y crossed] the ice and camped."
    (row,) = scored("a BEFORE x, x BEFORE y", "-m", "strict", text=text)
    assert counts(row) == (1, 2, 1, 3)


def test_the_creation_time_pairs_whatever_its_id(tmp_path):
    gold = timeml(tmp_path / "gold", "a BEFORE t0")
    system = timeml(tmp_path / "system", "x BEFORE t9", text="News. " + TEXT.replace("[a", "[x"), created="t9")
    assert {row["f1"] for row in graphstore.score(gold, system)} == {100}


def test_two_files_of_one_text_pair_whatever_they_are_called(scored):
    assert {row["f1"] for row in scored(CHAIN, name="output")} == {100}


def test_mistakes_come_with_their_words(scored):
    rows = scored("a BEFORE b, c BEFORE b, c SIMULTANEOUS d", "--mistakes")
    assert [tuple(row.values()) for row in rows] == [
        ("trek", "awareness", "missed", "b", "BEFORE", "c", "AFTER", "left", "crossed"),
        ("trek", "awareness", "wrong", "c", "BEFORE", "b", "AFTER", "crossed", "left"),
    ]


@pytest.mark.parametrize("metric", ["strict", "closure", "kernel", "minimal", "awareness"])
def test_mistakes_are_the_unmatched_items(scored, metric):
    links = "b AFTER a, a BEFORE c, c BEFORE d, d BEFORE a"
    (row,) = scored(links, "-m", metric)
    kinds = [mistake["mistake"] for mistake in scored(links, "-m", metric, "--mistakes")]
    assert kinds.count("missed") == row["gold_total"] - row["gold_matched"]
    assert kinds.count("wrong") == row["system_total"] - row["system_matched"]


def corpus(*documents):
    """Documents of two links, of which so many are as in the gold."""
    links = [
        [Link("a", "b", "BEFORE" if right else "AFTER"), Link("c", "d", "BEFORE" if right > 1 else "AFTER")]
        for right in documents
    ]
    return Corpus(documents={f"d{place}": Document(f"d{place}", links=own) for place, own in enumerate(links)})


def test_bootstrap_intervals_are_seeded_and_as_wide_as_theory_says():
    gold, system = corpus(*[2] * 400), corpus(*[0, 2] * 200)
    (row,) = graphstore.score(gold, system, "awareness", bootstrap=4000)
    margin = 1.96 * 50 / 400**0.5
    assert (row["f1_low"], row["f1"], row["f1_high"]) == pytest.approx((50 - margin, 50, 50 + margin), abs=0.4)
    assert "bootstrap:4000|seed:0" in row["signature"]
    again = [graphstore.score(gold, system, "awareness", bootstrap=20, seed=seed)[0]["f1_low"] for seed in (1, 1, 2)]
    assert again[0] == again[1] != again[2]


def test_the_paired_test_sees_a_small_steady_gain_and_no_other():
    gold, weaker = corpus(*[2] * 100), corpus(*[0, 2] * 50)
    (steady,) = graphstore.score(gold, corpus(*[1, 2] * 10, *[0, 2] * 40), "strict", against=weaker)
    assert (steady["f1"], steady["against_f1"], steady["difference"]) == pytest.approx((55, 50, 5))
    assert steady["f1_low"] < 50 and steady["difference_low"] > 0 and steady["p_value"] < 0.01
    (erratic,) = graphstore.score(gold, corpus(*[2, 1] * 10, *[2, 0] * 40), "strict", against=weaker)
    assert erratic["difference"] == pytest.approx(5) and erratic["p_value"] > 0.3
    assert graphstore.score(gold, weaker, "strict", against=weaker)[0]["p_value"] == 1


def test_mismatched_input_gives_one_clear_line(cli, gold, tmp_path):
    lines = timelines(tmp_path / "lines", {"Fram": [(1, "1910", "1-1-sailed")]})
    other_text = "Nobody [a knew] why it [b rained] so long in June."
    assert "the gold has TLINKs, and the system has TimeLines" in cli.error("score", gold, lines)
    assert "the gold has TimeLines, and the system has TLINKs" in cli.error("score", lines, gold)
    assert "no event on any TimeLine" in cli.error("score", lines, gold, "--metric", "timeline")
    assert "no TimeLines" in cli.error("score", gold, gold, "-m", "timeline")
    assert "no TLINKs" in cli.error("score", lines, lines, "-m", "kernel")
    assert "no StoryLines" in cli.error("score", lines, lines, "-m", "storyline")
    assert "no TLINKs and no TimeLines" in cli.error("score", timeml(tmp_path / "bare", ""), gold)
    assert "no document in common" in cli.error("score", gold, timeml(tmp_path / "x", CHAIN, "other", other_text))
    renumbered = timeml(tmp_path / "y", "a BEFORE b", text=other_text)
    assert "--pair-by id" in cli.error("score", gold, renumbered)
    assert "common text" in cli.error("score", gold, renumbered, "--pair-by", "span")
    assert "'BEFORE|AFTER' is not a convex" in cli.error("score", gold, timeml(tmp_path / "z", "a BEFORE|AFTER b"))
    assert "for totals" in cli.error("score", gold, gold, "--bootstrap", 10, "--per-document")
    cli("score", gold, status=2)
    with pytest.raises(GraphstoreError, match="unknown metric 'bleu'"):
        graphstore.score(gold, gold, "bleu")


def test_a_document_too_large_to_close_is_refused_but_has_an_awareness():
    links = [Link(f"e{event}", f"e{event + 1}", "BEFORE") for event in range(20_000)]
    huge = Corpus(documents={"saga": Document("saga", links=links)})
    with pytest.raises(GraphstoreError, match=r"saga links 20,001 nodes.*--metric awareness"):
        graphstore.score(huge, huge)
    assert graphstore.score(huge, huge, "awareness")[0]["gold_matched"] == 20_000


def test_sizes_leave_out_inconsistent_documents_and_say_so(cli, gold):
    timeml(gold, "a BEFORE b, b BEFORE a", name="loop")
    assert [list(row.values()) for row in cli.rows("metrics", gold, "--per-document")] == [
        ["loop", 0, 2, 2, None, None, None, None, None],
        ["trek", 1, 4, 3, 6, 0, 2, 2, 2],
    ]
    assert list(cli.rows("metrics", gold)[0].values()) == [2, 1, 4, 3, 6, 0, 2, 2, 2]
    assert "1 of 2 documents are inconsistent" in cli("metrics", gold).stderr


def test_degrade_is_seeded_and_each_experiment_does_its_own_damage(cli, gold, tmp_path):
    rows = cli.rows("degrade", gold, "--steps", 3, "--plot", tmp_path / "curves.svg")
    assert rows == cli.rows("degrade", gold, "--steps", 3) != cli.rows("degrade", gold, "--steps", 3, "--seed", 1)
    curve = {}
    for row in rows:
        curve.setdefault((row["experiment"], row["metric"]), []).append((row["precision"], row["recall"]))
    falling = [100, 200 / 3, 100 / 3, 0]
    assert curve["remove", "strict"] == list(zip([100, 100, 100, None], falling, strict=True))
    assert curve["change", "strict"] == list(zip(falling, falling, strict=True))
    assert [precision for precision, _ in curve["vague", "awareness"]] == [100] * 4
    assert curve["vague", "finesse"][-1][1] > curve["remove", "finesse"][-1][1]
    assert "Links made vaguer" in (tmp_path / "curves.svg").read_text()
    distances = cli.rows("degrade", gold, "--steps", 3, "-m", "strict", "--show", "distance")
    assert [row["distance"] for row in distances] == pytest.approx([0] * 4, abs=1e-9)


def test_degrade_refuses_what_it_cannot_do(cli, gold, tmp_path):
    assert "nothing to degrade" in cli.error("degrade", timeml(tmp_path / "loop", "a BEFORE a"))
    assert ".png" in cli.error("degrade", gold, "--plot", tmp_path / "curves.doc")
    assert {row["slope"] for row in cli.rows("degrade", gold, "--show", "growth")} == {None}


def test_the_mistakes_in_a_large_closure_are_found_without_visiting_its_pairs_or_are_refused():
    links = [Link(f"e{number}", f"e{number + 1}", "BEFORE") for number in range(3000)]
    gold, nearly, half = (
        Corpus(documents={"log": Document("log", links=own)}) for own in (links, links[:-1], links[:1500])
    )
    rows = graphstore.score(gold, nearly, "closure", mistakes=True)
    assert sorted(rows.column("source")) == sorted(link.source for link in links)
    assert set(rows.column("target")) == {"e3000"}
    with pytest.raises(GraphstoreError, match="closure finds 3,375,750 mistakes"):
        graphstore.score(gold, half, "closure", mistakes=True)


def test_a_few_documents_prove_no_difference_and_one_gives_no_interval():
    one, three = (
        graphstore.score(corpus(*[2] * n), corpus(*[2] * n), "strict", against=corpus(*[1] * n))[0] for n in (1, 3)
    )
    assert (one["difference"], one["p_value"], one["f1_low"], one["difference_high"]) == (50, 1, None, None)
    assert (three["difference"], three["p_value"]) == (50, 0.25)


@pytest.mark.parametrize("headed", [0, 1])
def test_a_repetitive_text_with_a_headline_pairs_by_span(tmp_path, headed):
    def log(side):  # the sides number their events differently, and every event has the same word
        text = " ".join(f"It [e{number + side} snowed]." for number in range(100))
        links = ",".join(f"e{number + side} BEFORE e{number + side + 1}" for number in range(0, 100, 2))
        return timeml(tmp_path / str(side), links, text=f"Weather log: {text} Signed" if side == headed else text)

    (row,) = graphstore.score(log(0), log(1), "awareness")
    assert (row["f1"], row["gold_total"]) == (100, 50)


def test_degrade_says_when_its_metric_has_nothing_to_count(cli, tmp_path):
    starts = timeml(tmp_path / "starts", "a START_BEFORE b")
    assert "give closure nothing to count" in cli.error("degrade", starts, "-m", "closure")
