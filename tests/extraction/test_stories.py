"""`stories` and `--story`."""

import random
from datetime import date

import pandas
import pytest

from graphstore.errors import GraphstoreError

DEAL = "Norvik Shipping bought Halden Marine on Monday for 40 million crowns. "
FIRE = "Petra Lindahl rescued Tomas Reyl from a fire at the Corfell sawmill. "
ARTICLES = pandas.DataFrame(
    [
        ("deal", "2021-03-17", "Norvik buys Halden Marine", DEAL + "Anna Berg praised Norvik Shipping."),
        ("again", "2021-03-18", "Unions uneasy", DEAL + "Dockers in Tromso fear for the crews of Ostvik tugs."),
        ("more", "2021-03-19", "Crowns well spent", DEAL + "Analysts in Bergen liked the modest price."),
        ("fire", "2021-03-20", "Fire at the sawmill", FIRE + "Anna Berg thanked Petra Lindahl."),
        ("burnt", "2021-03-21", "The sawmill burns", FIRE + "Timber smouldered."),
    ],
    columns=["id", "date", "title", "text"],
)


def test_stories_narrow_every_view(store, tmp_path):
    store.extract(ARTICLES, corpus="news")
    deal, fire = store.stories()
    assert list(deal.values())[:5] == [1, "Norvik buys Halden Marine", date(2021, 3, 17), date(2021, 3, 19), 3]
    assert (deal["articles"], deal["entities"]) == (["deal", "again", "more"], 3)
    assert (fire["articles"], fire["entities"]) == (["fire", "burnt"], 3)
    assert len(store.storylines()[0]["entities"]) == 5
    for story in (2, "2", fire["title"].upper(), "burnt", "sawmill"):
        assert store.timeline("Anna Berg", story=story).column("event") == ["thanked"]
    assert store.storylines(story=1).column("entities") == [["Anna Berg", "Halden Marine", "Norvik Shipping"]]
    assert store.storyline("Anna Berg", story=1).column("event") == ["bought", "praised"]
    store.report(tmp_path / "deal.html", story=1)
    page = (tmp_path / "deal.html").read_text()
    assert "--story 1" in page
    assert "Tomas Reyl" not in page


def test_a_story_needs_no_name(cli, tmp_path):
    ARTICLES.to_csv(tmp_path / "news.csv", index=False)
    cli("extract", tmp_path / "news.csv", "--workers", "1")
    assert [row["event"] for row in cli.rows("storyline", "--story", "1")] == ["bought", "praised"]
    cli("storyline", "--story", "1", "--chart", tmp_path / "deal.svg")
    assert "Norvik buys Halden Marine" in (tmp_path / "deal.svg").read_text()
    assert "has no StoryLine" in cli.error("storyline", "--story", "1", "--min-events", "9")
    assert "or --story" in cli("storyline", status=2).stderr


def test_what_is_not_asserted_says_so(store):
    text = "Anna Berg hired Tomas Reyl. Anna Berg did not sue Tomas Reyl. Anna Berg allegedly bribed Tomas Reyl."
    store.extract(pandas.DataFrame({"date": ["2021-03-17"], "text": [text]}), corpus="news")
    assert "factuality" not in store.timeline("Anna Berg").columns
    for view in (store.timeline, store.storyline):
        rows = view("Anna Berg", all_events=True, cite=True)
        assert {row["event"]: row["factuality"] for row in rows} == {
            "hired": None,
            "sue": "denied",
            "bribed": "alleged",
        }
        assert "sue (denied)" in rows.chart().text(80)
        assert "bribed (alleged)" in rows.chart().svg


def test_a_plan_says_so_and_a_citation_names_its_source(store):
    text = "Anna Berg hired Tomas Reyl. Anna Berg will visit Tomas Reyl in May, Norvik Shipping said."
    store.extract(pandas.DataFrame({"date": ["2021-03-17"], "text": [text]}), corpus="news")
    views = store.timeline("Anna Berg"), store.storyline("Anna Berg"), store.query("actions", entity="Anna Berg")
    for rows in (*views, store.query("shared-events", entity="Anna Berg", other="Tomas Reyl")):
        assert {row["event"]: row["factuality"] for row in rows} == {"hired": None, "visit": "planned"}
    assert "visit (planned)" in views[0].chart().text(80)
    assert "factuality" not in store.query("actions", entity="Norvik Shipping").columns
    assert store.timeline("Anna Berg", cite=True).column("attributed_to") == [None, "Norvik Shipping"]


def test_an_event_is_cited_where_its_summary_is_from(store):
    texts = ["Anna Berg will resign.", "Anna Berg resigned on Monday over the fire."]
    store.extract(pandas.DataFrame({"date": ["2021-03-01", "2021-03-17"], "text": texts}), corpus="news")
    assert store.timeline("Anna Berg", cite=True).column("sentence") == [texts[1]]


def test_stories_are_current_and_need_no_extraction(cli, tmp_path):
    ARTICLES.to_csv(tmp_path / "news.csv", index=False)
    cli("load", tmp_path / "news.csv")
    assert [row["documents"] for row in cli.rows("stories")] == [3, 2]
    assert "articles" not in cli("stories", "--format", "table").stdout
    cli("remove", "fire", "burnt")
    assert [row["documents"] for row in cli.rows("stories")] == [3]
    assert "has no story '2'" in cli.error("storylines", "--story", "2")


def test_the_order_and_names_of_articles_play_no_part(embedded):
    chance, found = random.Random(1), set()
    for turn in range(4):
        shuffled = ARTICLES.sample(frac=1, random_state=turn).assign(id=[f"a{n}" for n in chance.sample(range(99), 5)])
        embedded.load(shuffled, corpus=f"c{turn}")
        found.add(tuple((row["title"], row["documents"]) for row in embedded.stories(f"c{turn}")))
    assert len(found) == 1


def test_words_that_several_titles_have_are_refused(embedded):
    embedded.load(ARTICLES, corpus="news")
    with pytest.raises(GraphstoreError, match="2 stories have 'a' in their titles"):
        embedded.storylines(story="a")


def test_events_without_articles_have_no_stories(embedded):
    embedded.load(pandas.DataFrame({"event": ["met"], "participants": ["A; B"]}), corpus="rows")
    assert embedded.stories() == []
