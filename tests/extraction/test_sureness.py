"""What extraction leaves open rather than guess, and the misreadings of the parse that it puts right."""

import pytest
from articles import VOICES, anchor, event, extracted, roles

LEAD = "Norvik Shipping closed its yard on Tuesday. "
FEATURE = LEAD + "It was calm on Saturday and wet on Sunday. " + VOICES


@pytest.mark.parametrize(
    ("text", "word", "in_brief", "in_feature"),
    [
        ("Halden Marine said that it was sorry.", "said", "2021-03-16", "2021-03"),
        ("Halden Marine criticised the closure.", "criticised", "2021-03-16", "2021-03"),
        ("Halden Marine has blamed the weather.", "blamed", "2021-03-17", "2021-03"),
        ("Halden Marine sold a ferry.", "sold", "2021-03-16", None),
        ("Anna Berg spoke on Monday. She criticised the closure.", "criticised", "2021-03-15", "2021-03-15"),
        ("Halden Marine fell 3 percent to 41 dollars.", "fell", "2021-03-16", "2021-03-16"),
    ],
)
def test_a_feature_gives_a_day_only_on_evidence(text, word, in_brief, in_feature):
    found = [anchor(extracted(start + text), word) for start in (LEAD, FEATURE)]
    assert found == [value and (value, "inferred") for value in (in_brief, in_feature)]


@pytest.mark.parametrize(("written", "value"), [("2021-03-02", "2021"), ("2021-01-02", None)])
def test_the_days_before_writing_may_lie_in_another_month(written, value):
    corpus = extracted(FEATURE.replace(" on Tuesday", "") + "Anna Berg criticised the closure.", date=written)
    assert anchor(corpus, "criticised") == (value and (value, "inferred"))


@pytest.mark.parametrize(
    ("text", "word", "value"),
    [
        ("After the storm of 1987, Anna Berg said that she would stay.", "said", None),
        ("Anna Berg announced new rules and fired the pilot last year.", "announced", None),
        ('Anna Berg said last week "the yard is safe."', "said", "2021-03"),
        ("Anna Berg said on Thursday that the yard was safe.", "said", "2021-03-18"),
        ("Anna Berg sailed on Thursday.", "sailed", "2021-03-11"),
        ("Halden Marine announced that it had signed a contract.", "signed", "2021-03-16"),
        ("Halden Marine chose a new engine.", "chose", "2021-03-16"),
        ("The Varn index had earlier risen by 40 points.", "risen", "2021-03-16"),
        ("The Varn index was down 80 points.", "down", "2021-03-16"),
        ("The Varn index closed up 2 percent.", "closed", "2021-03-16"),
        ("The Varn index rose 3 points after closing at its highest since 2001.", "closing", "2021-03-16"),
    ],
)
def test_dates(text, word, value):
    found = anchor(extracted("Prices rose on Tuesday. " + text), word)
    assert (found and found[0]) == value


@pytest.mark.parametrize(
    ("text", "word", "parties"),
    [
        ("Anna Berg closed the yard, making it hard to find work.", "making", set()),
        ("Anna Berg closed the yard, saying that it was old.", "saying", {"ARG0 Anna Berg"}),
        ("Iceland's crisis deepened.", "crisis", set()),
        ("Crowds protested against Anna Berg's arrest.", "arrest", {"ARG1 Anna Berg"}),
        ('Tom Dahl left. "He cheated Anna Berg," Eva Moen said.', "cheated", set()),
        ("Anna Berg, whose father emigrated, spoke.", "emigrated", set()),
        ("When asked why she had left, Anna Berg smiled.", "asked", {"ARG1 Anna Berg"}),
        ("Anna Berg said she's asked for help.", "asked", {"ARG0 Anna Berg"}),
        ("Anna Berg reported from Oslo.", "reported", {"ARG0 Anna Berg", "PLACE Oslo"}),
        ("Anna Berg won. The Berg administration raised taxes.", "raised", {"ARG0 Berg administration"}),
        ("Sen. Tom Dahl, R-Ohio, resigned.", "resigned", {"ARG0 Tom Dahl"}),
        ("Anna Berg told the Norvik news agency that it was over.", "told", {"ARG0 Anna Berg", "ARG2 Norvik"}),
        ("The governments of Chile and Peru protested.", "protested", {"ARG0 Chile", "ARG0 Peru"}),
        ("Rival Halden Marine cut its prices.", "cut", {"ARG0 Halden Marine"}),
        (
            "Norvik Shipping sued Halden Marine Inc. last year. The two companies settled on Monday.",
            "settled",
            {"ARG0 Norvik Shipping", "ARG0 Halden Marine Inc."},
        ),
        ("Tom Dahl spoke. A sailor said he had jumped.", "jumped", set()),
        ("President Tom Dahl met President Ola Lund. The president smiled.", "smiled", set()),
    ],
)
def test_parties(text, word, parties):
    assert roles(extracted(text), word) == parties


@pytest.mark.parametrize(
    ("text", "word", "excluded"),
    [
        ("Anna Berg runs a hotel.", "runs", "stative"),
        ("Iceland lacks a navy.", "lacks", "stative"),
        ("Anna Berg is building a hotel.", "building", None),
        ("Anna Berg says that it is over.", "says", None),
        ("Norvik Shipping operates nine ferries.", "operates", None),
        ("Anna Berg was not participating in protests.", "protests", "counterfactual"),
        ("Anna Berg set up a firm to sell boats.", "sell", "uncertain"),
        ("Read this: Will Anna Berg sell the yard?", "sell", "uncertain"),
    ],
)
def test_what_is_no_event_of_a_timeline(text, word, excluded):
    assert event(extracted(LEAD + "The town mourned. " + text), word).excluded == excluded


def test_a_story_told_in_the_present_keeps_its_events():
    assert event(extracted("Anna Berg buys a boat. She meets Tom Dahl. He sinks it."), "meets").excluded is None
