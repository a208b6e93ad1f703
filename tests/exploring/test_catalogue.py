"""The named queries, against plain Python and between the engines."""

import random
import re
from collections import defaultdict
from datetime import date, timedelta
from itertools import combinations, pairwise
from unittest.mock import ANY

import networkx
import pandas
import pytest
from plain_answers import Plain

from graphstore.model import Anchor, Corpus, Document, Entity, Event, Link, Mention, Participant
from graphstore.queries.catalogue import WORKED_OUT, catalogue

EVERYTHING = 100_000


def _invented():
    """Hubs, vague dates, undated events, and a StoryLine that is long beside a small limit."""
    chance = random.Random(3)
    names = [f"N{number}" for number in range(70)]
    rows = [
        {
            "id": f"e{number}",
            "event": chance.choice(["met", "summoned", "sum up"]),
            "participants": "; ".join(set(chance.choices(names, [1 / (n + 2) for n in range(70)], k=2))),
            "date": str(date(1911, 11, 1) + timedelta(chance.randrange(90)))[: chance.choice([10, 10, 10, 7, 4, 0])],
        }
        for number in range(170)
    ]
    return pandas.DataFrame(rows)


def _questions(plain):
    chance = random.Random(1)
    busiest = [row[0] for row in plain.hubs()[:25]]
    entities = busiest[:2] + chance.sample(sorted(plain.network), 5)
    linked = sorted(uid for uid, degree in plain.links.degree if degree)
    events = chance.sample(sorted(plain.links), 5) + chance.sample(linked, min(3, len(linked)))
    days = sorted(event["earliest"] for event in plain.told if event["earliest"])
    for name in ("hubs", "bridges", "retold", "active", "by-month"):
        yield name, {}
    for name in ("active", "by-month"):
        yield name, {"since": days[len(days) // 3], "until": days[-len(days) // 3]}
    for name in ("partners", "actions", "storyline", "across-corpora"):
        yield from ((name, {"entity": entity}) for entity in entities)
    for name in ("before", "after", "sentences"):
        yield from ((name, {"event": event}) for event in [*events, *(row[4] for row in plain.retold()[:1])])
    pairs = [chance.sample(busiest, 2) for _ in range(5)] + chance.sample(sorted(plain.network.edges), 3)
    for name in ("shared-events", "actions", "chain"):
        yield from ((name, {"entity": entity, "other": other}) for entity, other in pairs)
    yield from (("search", {"word": word}) for word in ("POLE", "steve jobs", "sum", "ole", "11", "("))


def _check_forward_chains(plain, stores):
    chance, by_length = random.Random(2), defaultdict(list)
    members = sorted(max(networkx.connected_components(plain.network), key=len))
    for pair in (chance.sample(members, 2) for _ in range(250)):
        by_length[plain.forward_steps(*pair)].append(pair)
    assert {0, 1, 2, 3} <= by_length.keys()
    events = {event["uid"]: event for event in plain.told}
    for length, (entity, other) in ((length, pair) for length, pairs in by_length.items() for pair in pairs[:4]):
        rows, *others = (store.query("forward-chain", entity=entity, other=other) for store in stores)
        assert all(rows == same for same in others)
        assert len(rows) == length, (entity, other)
        if rows:
            assert [*rows.column("source"), other] == [entity, *rows.column("target")]
            assert all({row["source"], row["target"]} <= set(events[row["uid"]]["cast"]) for row in rows)
            assert all(plain.leads(events[a], events[b]) for a, b in pairwise(rows.column("uid")))


@pytest.mark.parametrize("source", ["demo", "meantime", "invented"])
def test_every_query_agrees_with_plain_python(store, source, request):
    # Whole rows are compared in order, so the two engines give the same.
    if source == "demo":
        store.demo()
    elif source == "meantime":
        store.load(next((request.getfixturevalue("corpora") / "meantime").glob("*.zip")), corpus=source)
    else:
        store.load(_invented(), corpus=source)
    plain, answered = Plain(store, source), {"lookalikes", "causes", "effects", "parts", "forward-chain"}
    for name, parameters in _questions(plain):
        expected = getattr(plain, name.replace("-", "_"))(**parameters)
        for limit in (EVERYTHING, 3) if "limit" in catalogue()[name].parameters else (None,):
            rows = store.query(name, parameters, limit=limit)
            assert [tuple(row.values()) for row in rows] == expected[:limit], (name, parameters, limit)
        answered |= {name} if expected else set()
    _check_forward_chains(plain, [store])
    assert set(catalogue()) - answered == ({"retold", "sentences"} if source == "invented" else set())


def test_the_engines_choose_the_same_of_equal_forward_chains(both):
    for store in both:
        store.load(_invented(), corpus="invented")
    _check_forward_chains(Plain(both[0], "invented"), both)


def test_a_forward_chain_takes_up_to_six_steps_and_never_goes_back(store):
    rows = [{"event": "met", "participants": f"N{n}; N{n + 1}", "date": f"190{n}"} for n in range(7)]
    store.load(pandas.DataFrame(rows), corpus="relay")
    assert store.query("forward-chain", entity="N0", other="N6").column("target") == [f"N{n}" for n in range(1, 7)]
    assert store.query("forward-chain", entity="N2", other="N0") == []
    assert len(store.query("chain", entity="N7", other="N0")) == 7


def _meetings(pairs, **more):
    return pandas.DataFrame([{"event": "met", "participants": "; ".join(pair), **more} for pair in pairs])


@pytest.mark.parametrize(("layers", "width"), [(1, 199), (1, 300), (3, 7), (24, 5)])
def test_of_very_many_equal_chains_the_first_by_name_is_taken(store, layers, width):
    chance = random.Random(5)
    levels = [["A"], *([f"M{n:03}-{layer}" for n in range(width)] for layer in range(layers)), ["Z"]]
    pairs = [
        (a, b) for near, far in pairwise(levels) for a in near for b in far if layers == 1 or chance.random() < 0.8
    ]
    pairs += [("A", "Aside"), ("Z", "Beyond"), (levels[1][0], levels[1][1])]
    store.load(_meetings(chance.sample(pairs, len(pairs))), corpus="ladder")
    network = networkx.Graph(pairs)
    expected, away = ["A"], networkx.shortest_path_length(network, "Z")
    while expected[-1] != "Z":
        expected.append(min(network[expected[-1]], key=lambda name: (away[name], name)))
    rows = store.query("chain", entity="A", other="Z", timeout=20)
    assert [tuple(row.values()) for row in rows] == [(n, *pair, 1) for n, pair in enumerate(pairwise(expected), 1)]


@pytest.mark.parametrize("divided", [False, True])
def test_search_goes_through_a_long_text(store, divided):
    lines = [f"Ida sailed to {'the fjord' if n % 3 else 'Eidfjord'} {n:05}." for n in range(20_000)]
    spans = [found.span() for found in re.finditer(".+", "\n".join(lines))]
    store.load(Corpus("log", {"log": Document("log", text="\n".join(lines), sentences=spans if divided else [])}))
    found = store.query("search", word="FJORD", limit=300)
    assert found.column("text") == [line for line in lines if " fjord" in line][:300]
    assert store.query("search", word="19999").column("sentence") == [19_999 if divided else None]


def test_order_that_rests_on_an_inferred_link_is_marked(store):
    rungs = [(f"{side}{n}", f"{other}{n + 1}") for n in range(40) for side in "lr" for other in "lr"]
    links = [Link(a, b, "BEFORE") for a, b in [*rungs, ("l40", "sail"), ("land", "rest")]]
    links.append(Link("sail", "land", "BEFORE", props={"basis": "inferred"}))
    keys = sorted({end for link in links for end in (link.source, link.target)})
    log = Document("log", mentions=[Mention(key, "event", key, (key,)) for key in keys], links=links)
    store.load(Corpus("log", {"log": log}, events={key: Event(key, key) for key in keys}))

    def guessed(query, event):
        rows = store.query(query, event=f"log/event/{event}")
        assert set(rows.column("evidence")) <= {"links", "inferred links"}
        return {row["event"] for row in rows if row["evidence"] == "inferred links"}

    marked = "MATCH (a)-[:BEFORE {basis: 'inferred'}]->(b) RETURN a.name AS a, b.name AS b"
    assert store.query(marked) == [{"a": "sail", "b": "land"}]
    assert guessed("after", "l0") == {"land", "rest"}
    assert guessed("before", "rest") == set(keys) - {"r40", "land", "rest"}
    store.edit("relate", "log/event/sail", "log/event/land", "BEFORE")
    assert not store.query(marked)
    assert not guessed("after", "l0")


def test_before_and_after_go_on_before_the_year_one_and_mark_guesses(store):
    anchors = [Anchor("BC0300"), Anchor("BC0044-03-15"), Anchor("0800"), Anchor("0900", props={"basis": "inferred"})]
    store.load(
        Corpus("old", events={key: Event(key, key, anchors=[a]) for key, a in zip("abcd", anchors, strict=True)})
    )
    found = [(row["event"], row["evidence"]) for row in store.query("after", event="a")]
    assert found == [("b", "dates"), ("c", "dates"), ("d", "inferred dates")]
    assert store.query("before", event="c").column("event") == ["b", "a"]
    assert store.query("before", event="b").column("event") == ["a"]
    assert store.query("before", event="c").column("latest") == ["BC0044-03-15", "BC0300-12-31"]


def test_periods_and_forward_chains_go_on_before_the_year_one(store):
    days = ["BC0801-02-29", "BC0401-12-31", "BC0400-01", "BC0044", "BC0001-12-31", "0001-01-01", "0004-06-26"]
    rows = [{"event": "met", "participants": f"N{n}; N{n + 1}", "date": day} for n, day in enumerate(days)]
    rows.append({"event": "ruled", "participants": "N7; Livia", "date": "27 BC", "end": "AD 14"})
    store.load(pandas.DataFrame(rows), corpus="rome")
    assert store.query("by-month").column("month") == [day[:-3] for day in days[:2]] + [
        "BC0400-01",
        *(day[:-3] for day in days[4:]),
    ]
    assert store.query("by-month", since="400 BC", until="1 BC").column("month") == ["BC0400-01", "BC0001-12"]
    active = {row["entity"]: (row["events"], row["earliest"], row["latest"]) for row in store.query("active")}
    assert active["N1"] == (2, "BC0801-02-29", "BC0401-12-31")
    assert active["N5"] == (2, "BC0001-12-31", date(1, 1, 1))
    assert active["N7"] == (2, "BC0027-01-01", date(14, 12, 31))
    assert store.query("active", since="44 BC", until="1 BC").column("entity") == ["N4", "N3", "N5"]
    assert store.query("active", since="0001").column("entity") == ["N6", "N5", "N7"]
    assert store.query("forward-chain", entity="N0", other="N2").column("earliest") == days[:2]
    assert store.query("forward-chain", entity="N1", other="N7").column("target") == [f"N{n}" for n in range(2, 8)]
    for entity, other in [("N2", "N0"), ("N6", "N4"), ("N6", "Livia")]:
        assert store.query("forward-chain", entity=entity, other=other) == []


def test_values_and_crowds_are_no_step_of_a_chain(store):
    casts = {"paid": ["A", "$5"], "got": ["$5", "B"], "met": ["A", "C"], "saw": ["B", "D"]}
    casts["signed"] = ["A", "B", "C", *(f"N{n}" for n in range(48))]
    events = {
        key: Event(key, key, [Participant(name) for name in cast], [Anchor(f"190{n}")])
        for n, (key, cast) in enumerate(casts.items())
    }
    entities = {name: Entity(name, name, "VALUE" if "$" in name else None) for cast in casts.values() for name in cast}
    store.load(Corpus("crowd", events=events, entities=entities))
    assert [store.query(name, entity="A", other="B") for name in ("chain", "forward-chain")] == [[], []]
    assert store.query("shared-events", entity="A", other="B").column("event") == ["signed"]
    for column in ("position", "participants", "uid"):
        assert store.query("storyline", entity="A").column(column) == store.storyline("A").column(column)


def test_an_empty_answer_says_what_was_looked_for(cli, tmp_path):
    db = tmp_path / "demo.db"
    cli("--db", db, "demo")
    said = cli("--db", db, "query", "forward-chain", "-P", "entity=Nansen", "-P", "other=John Alcock").stderr
    assert "Nothing found" in said
    assert "up to 6 steps" in said


def test_bridges_tell_apart_names_that_contain_each_other(store):
    names = ["a", "b", "a|b", "a%7Cb", "a%257Cb", "|a", "b|", "%", "ab"]
    pairs = random.Random(4).sample(list(combinations(names, 2)), 20)
    events = {f"e{n}": Event(f"e{n}", "met", [Participant(name) for name in pair]) for n, pair in enumerate(pairs)}
    store.load(Corpus("marks", events=events, entities={name: Entity(name, name) for name in names}))
    expected = Plain(store, "marks").bridges()
    assert {"a|b", "a%7Cb"} <= {row[0] for row in expected}
    assert [tuple(row.values()) for row in store.query("bridges")] == expected
    assert store.query(catalogue()["bridges"].text, corpus="marks") == store.query("bridges")


def test_each_file_runs_as_it_stands(store):
    store.demo()
    for query in catalogue().values():
        rows = store.query(query.text)
        assert rows or query.name == "lookalikes", query.name  # the demo has none
        assert all(map(str.isidentifier, rows.columns))
        assert set(re.findall(r"\$(\w+)", query.cypher)) - set(WORKED_OUT) == set(query.parameters)


def test_what_the_embedded_engine_runs_in_two_steps_gives_the_rows_of_the_file(embedded):
    embedded.load(_invented(), corpus="invented")
    values = {"corpus": "invented", "limit": 5, "entity": "N0", "event": "invented/event/e1"}
    for name in ("before", "after", "storyline"):
        own = {key: values[key] for key in catalogue()[name].parameters}
        assert len(rows := embedded.query(name, own)) == 5
        assert embedded.query(catalogue()[name].text, own) == [row | {"basis": ANY, "factuality": None} for row in rows]


def test_the_storyline_is_that_of_the_command(store):
    store.demo()
    for entity in ("Roald Amundsen", "Glenn Curtiss"):
        rows = store.query("storyline", entity=entity)
        for column in ("position", "participants", "uid"):
            assert rows.column(column) == store.storyline(entity).column(column)


def test_a_corpus_without_events_gives_no_rows_and_no_warning(store, caplog):
    store.load(pandas.DataFrame({"id": ["d"], "text": ["Nothing happened. 🧊 Ice stayed."]}), corpus="quiet")
    caplog.clear()
    for name in ("hubs", "bridges", "retold", "active", "by-month"):
        assert store.query(name) == []
    assert store.query("search", word="ice").column("text")[0].endswith("🧊 Ice stayed.")
    assert caplog.messages == []


def test_queries_on_entities_events_and_periods_start_from_an_index(both):
    def operators(plan):
        yield plan["operatorType"], plan["args"].get("Details")
        for child in plan.get("children", ()):
            yield from operators(child)

    server = both[1]
    # The planner rightly scans a few dozen nodes, so give it thousands, and statistics that know of them.
    days = [str(date(1905, 1, 1) + timedelta(n)) for n in range(3000)]
    rows = [{"event": "met", "participants": f"N{n}; N{n // 10}", "date": day} for n, day in enumerate(days)]
    server.load(pandas.DataFrame(rows), corpus="invented")
    server.query("CALL db.prepareForReplanning()", write=True)
    values = {"corpus": "invented", "entity": "n0", "other": "n1", "event": "", "limit": 100}
    values |= {"since": date(1911, 12, 1), "until": date(1911, 12, 2), **dict.fromkeys(WORKED_OUT, 697_941)}
    with server._db.engine.session() as session:
        for query in catalogue().values():
            if {"entity", "event", "since"} & set(query.parameters):
                used = list(operators(session.run("EXPLAIN " + query.cypher, values).consume().plan))
                assert any("IndexSeek" in operator for operator, _ in used), query.name
                scans = {details for operator, details in used if "Scan" in operator} - {"c:Corpus"}
                assert all("INDEX e:Graphstore(earliest_day)" in each for each in scans), query.name  # only BC events


def test_an_inferred_date_is_marked_wherever_it_is_shown(store):
    cast = [Participant("ida"), Participant("tor")]
    events = {
        "a": Event("a", "met", cast, [Anchor("1900", props={"basis": "inferred"})]),
        "b": Event("b", "left", cast, [Anchor("1901")]),
    }
    store.load(Corpus("c", events=events, entities={key: Entity(key, key.title()) for key in ("ida", "tor")}))
    assert store.query("shared-events", entity="Ida", other="Tor").column("basis") == ["inferred", "stated"]
    assert store.query("actions", entity="Ida").column("basis") == ["inferred", "stated"]
    assert store.query("storyline", entity="Ida").column("basis") == ["inferred", "stated"]
    assert store.query("forward-chain", entity="Ida", other="Tor").column("basis") == ["inferred"]
    assert store.query("before", event="left").column("basis") == ["inferred"]
    assert "basis" not in store.query("after", event="met").columns
