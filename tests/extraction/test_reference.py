"""Short names, descriptions and pronouns, where the tagger is wrong about what a name is."""

import pytest
from articles import VOICES, anchor, event, extracted, mentions, roles

BOTH = {"ARG0 Norvik Shipping", "ARG0 Halden Marine"}
RIVALS = "The Norwegian shipbuilder Norvik Shipping sued the Danish firm Halden Marine. Halden Marine lost its yard. "


@pytest.mark.parametrize(
    ("text", "word", "parties"),
    [
        (
            "Varenne Transport built a train. Varenne hired Anna Berg.",
            "hired",
            {"ARG0 Varenne Transport", "ARG1 Anna Berg"},
        ),
        ("Campbell Soup Company made a loss. Campbell closed two plants.", "closed", {"ARG0 Campbell Soup Company"}),
        ("China Airlines made a loss. China closed two airports.", "closed", {"ARG0 China"}),
        (
            "United States Steel Corporation made a loss. U.S. Steel closed a mill.",
            "closed",
            {"ARG0 United States Steel Corporation"},
        ),
        ("Institut Lavoreux S.A. made a bid. Lavoreux closed a plant.", "closed", {"ARG0 Institut Lavoreux S.A."}),
        ("Norvik Shipping made a loss. The shipbuilder closed a yard.", "closed", {"ARG0 Norvik Shipping"}),
        (RIVALS + "The Norwegian company paid its lawyers.", "paid", {"ARG0 Norvik Shipping"}),
        (RIVALS + "The two companies signed a truce.", "signed", BOTH),
        (
            "Norvik Shipping closed a yard, the Oslo Herald reported. The newspaper blamed the banks.",
            "blamed",
            {"ARG0 Oslo Herald"},
        ),
        ("Norvik Shipping closed a yard. The newspaper blamed the banks.", "blamed", set()),
        (
            "The Seamen's Federation met Norvik Shipping. The union called a strike.",
            "called",
            {"ARG0 Seamen's Federation"},
        ),
        (
            "Anna Berg, an accountant who joined Norvik Shipping in 1999, resigned.",
            "joined",
            {"ARG0 Anna Berg", "ARG1 Norvik Shipping"},
        ),
        ("Sen. Anna Berg attacked the bill. The senator left the chamber.", "left", {"ARG0 Anna Berg"}),
        ("Tom Hall spoke to his mother, and she left the town.", "left", set()),
        ("Norvik Shipping hired not Anna Berg but Tom Dahl.", "hired", {"ARG0 Norvik Shipping", "ARG1 Tom Dahl"}),
        (
            "Norvik Shipping sold Halden Marine along with Bergen Cargo.",
            "sold",
            {"ARG0 Norvik Shipping", "ARG1 Halden Marine", "ARG1 Bergen Cargo"},
        ),
        ("Anna Berg went to Oslo.", "went", {"ARG0 Anna Berg", "PLACE Oslo"}),
        ("Iceland's protests ended.", "protests", set()),
        ("A storm struck Iceland on Saturday.", "struck", {"ARG1 Iceland"}),
        ("Anna Berg was elected in 2010 and retired in 2015.", "retired", {"ARG0 Anna Berg"}),
        ("Norvik Post bought Halden Marine. The company paid $7 billion.", "paid", {"ARG0 Norvik Post"}),
        ("The FBI and Europol raided dozens of firms. The companies denied it.", "denied", set()),
        ("Anna Berg and Tom Dahl arrested a man and a woman. The two escaped.", "escaped", set()),
        ("Norvik Shipping raised wages. Its largest supplier protested.", "protested", set()),
        ("Berg's spokesman denied it. Berg said she would visit Oslo.", "visit", {"ARG0 Berg", "PLACE Oslo"}),
        ("In Iceland, a man who had travelled to Oslo has been placed in isolation.", "travelled", {"PLACE Oslo"}),
        ("Yemen's President Lundby fled to Oslo.", "fled", {"ARG0 Lundby", "PLACE Oslo"}),
        ("Paris Lund visited Paris. Paris banned the march.", "banned", {"ARG0 Paris"}),
        ("The Ministry of the Interior banned the march.", "banned", {"ARG0 Ministry of the Interior"}),
    ],
)
def test_parties(text, word, parties):
    assert roles(extracted(text), word) == parties


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('"It is over," said Ana Maria Lund, a professor.', {"Ana Maria Lund"}),
        ("Tor Valde praised Ida Brenn. Valde left.", {"Tor Valde", "Ida Brenn"}),
        ("Oslo (CNN) Anna Berg resigned.", {"Anna Berg"}),
        ("OSLO (Reuters) -Anna Berg resigned.", {"Anna Berg"}),
        ('"We are tired," Pianist Anna Berg said.', {"Anna Berg"}),
        ("The FBI, CIA, NSA, DEA and IRS met.", {"FBI", "CIA", "NSA", "DEA", "IRS"}),
    ],
)
def test_names_take_in_no_stray_word(text, names):
    assert {entity.name for entity in extracted(text).entities.values()} == names


@pytest.mark.parametrize(
    ("text", "word", "value"),
    [
        ("Norvik Shipping will close its yard in December.", "close", "2021-12"),
        ("Norvik Shipping, founded in 1997, renewed its licence in January, it said today.", "renewed", "2021-01"),
        ("Anna Berg will attend the September summit.", "summit", "2021-09"),
        ("Anna Berg was forced to resign on Monday.", "forced", "2021-03-15"),
        ("Speaking in Oslo on Monday, Anna Berg praised the crew.", "praised", "2021-03-15"),
        (
            'The port is shut. It is quiet. Anna Berg said in January that she would go. "I am tired," Berg added.',
            "added",
            "2021-01",
        ),
        ("The port is shut. It is quiet. It is cold. It is dark. Iceland has criticised Norway.", "criticised", None),
    ],
)
def test_dates(text, word, value):
    assert (anchor(extracted(text), word) or [None])[0] == value


@pytest.mark.parametrize(
    ("text", "word", "factuality"),
    [
        ('"Iceland has starved our people," Anna Berg said.', "starved", "alleged"),
        ('"Iceland won the cup in 2014," Anna Berg said.', "won", None),
        ("Anna Berg's speech will focus on the harbour.", "speech", "planned"),
        ("Critics say Anna Berg gave away too much.", "gave", "alleged"),
        ("Anna Berg is exploring selling her boat.", "selling", "possible"),
        ("Norvik Shipping called off its purchase of Halden Marine.", "purchase", "denied"),
        ("Prosecutors said Tom Dahl pleaded guilty.", "pleaded", None),
        ("Women could not vote until Congress passed the law in 1919.", "passed", None),
        ("It is understood that Anna Berg fled to Oslo.", "fled", "alleged"),
        ("Anna Berg is looking forward to buying a boat.", "buying", "possible"),
        ("The crew made demands for the removal of Anna Berg.", "removal", "possible"),
        ("Anna Berg will speak when she visits Oslo in May.", "visits", "planned"),
        ("Anna Berg was the first to reach the pole.", "reach", None),
    ],
)
def test_factuality(text, word, factuality):
    assert event(extracted(text), word).props.get("factuality") == factuality


@pytest.mark.parametrize("text", ["She won at the Winter Olympics.", "He told the biggest daily in the land."])
def test_a_name_or_a_newspaper_is_no_time(text):
    assert mentions(extracted(text), "time") == []


def test_the_date_of_a_crime_does_not_move_to_its_coming_trial():
    corpus = extracted("Tom Dahl will stand trial for the attack on January 6.")
    assert [each.value for each in mentions(corpus, "time")] == ["2021-01-06"]


def test_a_party_has_one_role_in_an_event_that_two_articles_put_differently():
    corpus = extracted("Anna Berg arrived in Oslo on Monday.", "Anna Berg's arrival in Oslo on Monday pleased them.")
    assert event(corpus, "arrival") is event(corpus, "arrived")
    assert roles(corpus, "arrived") == {"ARG0 Anna Berg", "PLACE Oslo"}


def test_a_surname_that_two_people_share_is_a_person():
    corpus = extracted("Anna Lundby met Tom Lundby.", "The Lundby family is rich. The last Lundby sold the yard.")
    assert {entity.name: entity.category for entity in corpus.entities.values()}["Lundby"] == "PERSON"


def test_a_speaker_after_the_quotation_is_its_subject():
    corpus = extracted('"Its time for the board to step down," tweeted Anna Berg.')
    assert roles(corpus, "tweeted") == {"ARG0 Anna Berg"}
    assert event(corpus, "tweeted").props["summary"].startswith("Anna Berg tweeted: Its time")


def test_a_long_article_that_names_no_day_gives_its_lead_the_month():
    assert anchor(extracted("Anna Berg told the Oslo Herald of her plans. " + VOICES), "told") == (
        "2021-03",
        "inferred",
    )
