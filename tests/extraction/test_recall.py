"""Parties, names and days that are said in a roundabout way, and summaries in the text's own words."""

import pytest
from articles import VOICES, anchor, event, extracted, mentions, roles

BOTH = {"ARG0 Norvik Shipping", "ARG0 Halden Marine"}
LEAD = "Norvik Shipping closed its yard on Tuesday. "


@pytest.mark.parametrize(
    ("text", "word", "parties"),
    [
        ("Norvik Shipping and Halden Marine said they had agreed on a price.", "agreed", BOTH),
        ("Norvik Shipping, along with Halden Marine, won the contract.", "won", BOTH),
        ("Norvik Shipping, together with its partner Halden Marine, built the ship.", "built", BOTH),
        ("Norvik Shipping, in partnership with Halden Marine, won the contract.", "won", BOTH),
        ("Insurer Axel and car group Peugeot also declined.", "declined", {"ARG1 Axel", "ARG1 Peugeot"}),
        (
            "The merger of Norvik Shipping and Halden Marine was completed.",
            "merger",
            {"ARG1 Norvik Shipping", "ARG1 Halden Marine"},
        ),
        ("A meeting took place between Anna Berg and Tom Dahl.", "meeting", {"ARG0 Anna Berg", "ARG0 Tom Dahl"}),
        ("The US fined Anna Berg.", "fined", {"ARG0 US", "ARG1 Anna Berg"}),
        ("Anna Berg and Tom Hall sued the police. They had arrested a sailor.", "arrested", set()),
        ("Siemens and Alstom hired Anna Berg and Tom Hall because they had designed a train.", "designed", set()),
        ("Tom Hall won the race, not Anna Berg.", "won", {"ARG0 Tom Hall"}),
        ("Tom Hall sued Anna Berg, but not Maria Lopez.", "sued", {"ARG0 Tom Hall", "ARG1 Anna Berg"}),
        ("Liverpool beat Chelsea 2-1 on Sunday.", "beat", {"ARG0 Liverpool", "ARG1 Chelsea"}),
        (
            "The Chilean government closed the port. Chile was tense. Peru was calm. The government paid.",
            "paid",
            set(),
        ),
        ("America was calm. Cuba supported oppressive Latin American regimes.", "supported", {"ARG0 Cuba"}),
        (
            "Raul Ortega became president after his brother Daniel Ortega, who was still ailing, announced on 19 "
            "February 2008 that he would not stand again.",
            "announced",
            {"ARG0 Daniel Ortega"},
        ),
        ("The board of Norvik Shipping met on Monday.", "met", {"ARG0 Norvik Shipping"}),
        ("The Chilean government closed the port. Chile was tense. The government paid.", "paid", {"ARG0 Chile"}),
        ("Norvik Air (NVA) will fly to Oslo. NVA said it was pleased.", "said", {"ARG0 Norvik Air"}),
        (
            "Fuji Television Network was in talks. Fuji declined to comment.",
            "declined",
            {"ARG0 Fuji Television Network"},
        ),
        ("The Bureau for Ports and Canals (BPC) protested.", "protested", {"ARG0 Bureau for Ports and Canals"}),
        ("Anna Berg sued Dahl & Dahl on Monday.", "sued", {"ARG0 Anna Berg", "ARG1 Dahl & Dahl"}),
        ('Norvik Shipping said it was sorry. "Halden Marine is right," it added.', "added", {"ARG0 Norvik Shipping"}),
        ("Anna Berg attacked the embargo, which she said contributed to the hunger.", "contributed", set()),
        ("Norvik on the alert While rivals cut prices, Anna Berg responded.", "responded", {"ARG0 Anna Berg"}),
        (
            "Switzerland's second largest bank, Credit Suisse, reported on Wednesday a better-than-expected rise in "
            "its third-quarter figures, with net profit up 42 percent.",
            "reported",
            {"ARG0 Credit Suisse"},
        ),
    ],
)
def test_parties(text, word, parties):
    assert roles(extracted(text), word) == parties


def test_a_maker_is_not_its_model():
    corpus = extracted("Qantas chose the new Boeing 787. Both Boeing and Airbus offered discounts.")
    assert roles(corpus, "offered") == {"ARG0 Boeing", "ARG0 Airbus"}


@pytest.mark.parametrize(
    ("text", "word", "value"),
    [
        ("In a statement released Monday, Norvik Shipping said it was sorry.", "said", "2021-03-15"),
        ("Norvik Shipping chalked up a 69 percent rise in exports last year.", "chalked up", "2020"),
        ("Anna Berg had called the yard old and said that she would sell it.", "said", None),
        ("The Varn 100 index fell 5% to 4,200. It had earlier climbed. It later recovered.", "recovered", "2021-03-17"),
        ("The Varn index rose 3 points on Tuesday, a day after closing at a record.", "closing", "2021-03-15"),
        ("Norvik closed the yard on Tuesday, a day after the union called a strike.", "called", "2021-03-15"),
        ("Now 86 years old, Anna Berg will retire on April 19, 2021.", "retire", "2021-04-19"),
        ("Susan Reed directed After the Wedding in 2006.", "directed", "2006"),
        ("Anna Berg recalled an attack in 2015.", "recalled", "2021-03-17"),
        ("Napoleon signed an agreement to sell Louisiana to the United States in 1803.", "signed", None),
        (LEAD + VOICES + "Norvik Shipping said that it was sorry.", "said", "2021-03-16"),
        (LEAD + VOICES + "Norvik Shipping chairman Anna Berg said that it was old.", "said", "2021-03-16"),
        (LEAD + VOICES + "Professor Tom Dahl said that it was old.", "said", "2021-03"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_dates(text, word, value):
    found = anchor(extracted(text), word)
    assert (found and found[0]) == value


@pytest.mark.parametrize(
    ("text", "word", "factuality"),
    [
        ("Norvik Shipping signed a contract to build six ferries.", "build", "planned"),
        ("Anna Berg did not deny it, nor did she explain the delay.", "explain", "denied"),
        ("Anna Berg is interested in buying the yard.", "buying", "possible"),
        ("Alstom lost a contract to build trams for Oslo.", "build", "possible"),
        ("Tom Hall never met Anna Berg or paid Peter Wood.", "paid", "denied"),
        ("At no time did Tom Hall meet Anna Berg.", "meet", "denied"),
        ("Tom Hall allegedly stole the car and drove to Paris.", "drove", "alleged"),
        ("Anna Berg was reportedly arrested and charged with fraud.", "charged", "alleged"),
        ("Norvik's first flight has provided a fine view.", "flight", None),
    ],
)
def test_status(text, word, factuality):
    assert event(extracted(text), word).props.get("factuality") == factuality


def test_what_was_told_before_is_not_the_news_of_a_later_day():
    text = "Norvik Shipping closed its yard. Anna Berg praised the bold plan of the harbour board for new ferries."
    corpus = extracted(("2021-03-10", text), ("2021-03-17", text))
    assert [each.value for each in event(corpus, "praised").anchors] == ["2021-03-10"]


def test_a_bare_noun_is_the_event_that_it_recalls():
    corpus = extracted("Norvik Shipping ordered a ferry on Monday. The order was its largest. The last order failed.")
    verb, recalled, other = (each.targets for each in mentions(corpus, "event") if each.text.startswith("order"))
    assert verb == recalled != other
    assert (event(corpus, "ordered").name, anchor(corpus, "ordered")) == ("ordered", ("2021-03-15", "stated"))


@pytest.mark.parametrize(
    "text",
    [
        "Russia attacked Kyiv on Monday. Ukraine attacked Belgorod on Tuesday. Joe Biden condemned the attack.",
        "Ukraine attacked Belgorod on Tuesday. The attack on Kyiv killed five people.",
        "Germany invaded Poland in 1939. The Soviet invasion began later.",
    ],
)
def test_a_noun_that_may_be_another_event_stays_apart(text):
    *earlier, noun = (it.targets for it in mentions(extracted(text), "event") if it.text.startswith(("attack", "inva")))
    assert earlier
    assert noun not in earlier


@pytest.mark.parametrize(
    ("text", "word", "summary"),
    [
        ("Anna Berg said the port was no longer safe.", "said", "Anna Berg said: the port was no longer safe"),
        ("The yard, Anna Berg said, had lost money.", "said", "Anna Berg said: The yard had lost money"),
        (
            "Anna Berg, 54, took part in a debate about the port.",
            "took",
            "Anna Berg took part in a debate about the port",
        ),
        ("Anna Berg condemned what she called a lie.", "called", "Anna Berg condemned what she called a lie"),
        (
            "Siemens fired Tom Hall, not Anna Berg, and Peter Wood.",
            "fired",
            "Siemens fired Tom Hall, not Anna Berg, and Peter Wood",
        ),
        (
            "Tom Hall not only sued Anna Berg but also Peter Wood.",
            "sued",
            "Tom Hall not only sued Anna Berg but Peter Wood",
        ),
        ("Tom Hall no longer denies that it sank.", "denies", "Tom Hall no longer denies that it sank"),
        ("Tom Hall rarely, if ever, visited Anna Berg.", "visited", "Tom Hall rarely visited Anna Berg"),
        ("Tom Hall resigned from the board of Siemens.", "resigned", "Tom Hall resigned from the board of Siemens"),
        ("Alstom lost a contract to build trams.", "build", "Alstom lost a contract to build trams"),
        ("Tom Hall starred in When Harry met Sally.", "starred", "Tom Hall starred in When Harry met Sally"),
        ("Liverpool beat Chelsea 2-1 on Sunday.", "beat", "Liverpool beat Chelsea 2-1"),
        (
            "Tom Hall said that Siemens would pay, provided that Alstom agreed.",
            "said",
            "Tom Hall said that Siemens would pay, provided that Alstom agreed",
        ),
        (
            "The United Nations (UN) and the European Union (EU) condemned Syria.",
            "condemned",
            "The United Nations and the European Union (EU) condemned Syria",
        ),
        (
            "Anna Berg, the lawyer who Tom Hall said had forged the will, fled to Spain.",
            "forged",
            "Anna Berg had forged the will",
        ),
        ("Anna Berg apologised in a statement.", "statement", "Anna Berg apologised in a statement"),
        ("Chile, Peru, Spain and Norway protested.", "protested", "Chile, Peru, Spain and Norway protested"),
    ],
)
def test_a_summary_keeps_the_words_that_matter(text, word, summary):
    assert event(extracted(text), word).props["summary"] == summary


def test_a_long_summary_ends_between_phrases():
    summary = event(extracted("Anna Berg sailed" + " to the port of the king" * 9 + "."), "sailed").props["summary"]
    assert len(summary) <= 140
    assert summary.endswith(("port…", "king…"))
