"""Sentences, all invented, of kinds that the parser or a scraper gets wrong."""

import pytest
from articles import VOICES, anchor, corpus_of, event, extracted, mentions, roles

from graphstore.extract import extract
from graphstore.model import Event, Mention


@pytest.mark.parametrize(
    ("text", "word", "value"),
    [
        ("In last years vote, the council approved the plan.", "approved", ("2020", "stated")),
        ("On Monday Berg-Lund painted the strike as a plot.", "painted", ("2021-03-15", "stated")),
        ("Upon the king's death in 2016, Anna Berg expressed her sorrow.", "expressed", ("2016", "stated")),
        ("In a paper published in 2004, Anna Berg wrote that it was safe.", "wrote", ("2004", "stated")),
        ("Anna Berg announced her resignation on Monday.", "announced", ("2021-03-15", "stated")),
        ("Asked in September 2015 about the yard, Anna Berg said that it was fine.", "said", ("2015-09", "inferred")),
        ("Anna Berg said as a candidate that she would stay.", "said", None),
        ("Anna Berg said at the time that she would stay.", "said", None),
        ("Norvik Shipping bought the yard two decades ago.", "bought", ("2001", "inferred")),
        ("Norvik Shipping bought the yard more than 40 years ago.", "bought", ("1981", "inferred")),
        ("Norvik Shipping bought the yard 40 years ago.", "bought", ("1981", "stated")),
        ("The yard reopened on Monday, two days after a storm closed it.", "closed", ("2021-03-13", "inferred")),
        ("The yard reopened on Monday, a week after a storm closed it.", "closed", None),
        ("In his last years Tom Dahl founded a school.", "founded", None),
        ("Norvik Shipping closed its shops on Sundays last year.", "closed", ("2020", "stated")),
        ("Anna Berg found errors in a report published in 2004.", "published", ("2004", "stated")),
        ("The yard was not rebuilt until 2019.", "rebuilt", ("2019", "stated")),
        ("Beginning in late 2014, Anna Berg eased the rules.", "eased", ("2014", "stated")),
        ("Norvik Shipping filed for bankruptcy on Monday.", "bankruptcy", ("2021-03-15", "inferred")),
        ("The council decided on Monday to raise its fees.", "raise", ("2021-03-15", "inferred")),
        ("Anna Berg led the yard from 2009.", "led", ("2009", "stated")),
        ("Norvik Shipping will raise its fares from May 3.", "raise", ("2021-05-03", "stated")),
        ("Norvik Shipping sold the yard two years back.", "sold", None),
        ("Anna Berg wrote in a post shared on Saturday that it was over.", "wrote", ("2021-03-13", "stated")),
        ("Tom Dahl denied it on Sunday and, weeks later, resigned.", "resigned", None),
    ],
)
def test_dates(text, word, value):
    assert anchor(extracted("Prices rose on Tuesday. " + text), word) == value


@pytest.mark.parametrize(
    "when",
    [
        *("long ago", "a generation ago", "two summers ago", "a while back", "a few weeks back", "back then"),
        *("in those days", "in her twenties", "when she was a student", "on Founders' Day"),
        *("after the war", "between the wars", "before the pandemic", "at the height of the crisis", "in wartime"),
        *("by the end of 2015", "no later than 1990", "through the 1990s", "ahead of the 2016 election"),
    ],
)
def test_a_time_that_gives_no_date_keeps_an_event_from_the_day_of_the_news(when):
    assert anchor(extracted(f"Anna Berg sold the yard {when}."), "sold") is None
    later = f"Anna Berg resigned on Tuesday. {when[0].upper()}{when[1:]}, Anna Berg sold the yard."
    assert anchor(extracted(later), "sold") is None


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Anna Berg praised the ships of long ago.", "praised"),
        ("Police fired tear gas at students in Oslo.", "fired"),
        ("Anna Berg resigned after a political crisis.", "resigned"),
        ("Anna Berg moved the election three months back.", "moved"),
    ],
)
def test_words_that_only_look_like_another_time_leave_the_day_of_the_news(text, word):
    assert anchor(extracted(text), word) == ("2021-03-17", "inferred")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The court has given them until 9 a.m. Friday to sign.", ["2021-03-19T09:00"]),
        ("It has had no right to govern since June, when the inquiry began.", ["2020-06"]),
        ("The vote ended last March 14.", ["2021-03-14"]),
        ("The fair is on May eighth.", ["2021-05-08"]),
        ("It will open in 2024, a year earlier than planned.", ["2024", "P1Y"]),
        ("It will open in five months time.", ["2021-08"]),
        ("She ended a weeklong strike.", ["P1W"]),
        ("She was arrested two weekends ago.", ["2021-W09-WE"]),
        ("Shares fell ahead of Thursday's meeting.", ["2021-03-18"]),
        ("The season starts Monday.", ["2021-03-22"]),
        ("She was arrested in April.", ["2020-04"]),
        ("It took 1.5 years, and he served six years and eight months.", ["P1.5Y", "P6Y8M"]),
        ("He left two and a half years ago.", ["2018-09"]),
        ("Prices will rise in the second half of the year.", ["2021-H2"]),
        ("They come every summer, and work on Saturdays.", ["XXXX-SU", "XXXX-WXX-6"]),
        ("It opened at six o'clock in the evening.", ["2021-03-17T18:00"]),
        ("They scored 30 points in the first quarter, and praised the Good Friday Agreement.", []),
        ("Sales of its game rose in the first quarter.", ["2021-Q1"]),
        ("Coverage on March 13 Ad", ["2021-03-13"]),
        ("She told the Sunday Mirror newspaper that they reached the quarter-finals.", []),
    ],
)
def test_times(text, values):
    assert [each.value for each in mentions(extracted(text), "time")] == values


def test_a_feature_that_recalls_old_years_is_no_history():
    text = (
        "The boats lie idle. The town has lost its fleet. Its crews are leaving. The yard has closed. "
        "Shops are failing. The fleet halved in 1974, 1983, 1987, 1991 and 1994. It was worst in 1980. "
        "Thousands left. The last crew sailed on February 25. "
    )
    assert anchor(extracted(text + VOICES), "sailed") == ("2021-02-25", "stated")


@pytest.mark.parametrize(
    ("text", "word", "parties"),
    [
        (
            "Anna Berg blamed last month's protests on Halden Marine.",
            "blamed",
            {"ARG0 Anna Berg", "ARG2 Halden Marine"},
        ),
        ('"Why did you leave?" asked Anna Berg.', "asked", {"ARG0 Anna Berg"}),
        ("Will Hansen praised the crew.", "praised", {"ARG0 Will Hansen"}),
        ("Anna Berg called the letter from Halden Marine absurd.", "called", {"ARG0 Anna Berg"}),
        ("Anna Berg told Norvik news agency that it was over.", "told", {"ARG0 Anna Berg", "ARG2 Norvik"}),
        ("The Harbour Ministry revealed the death.", "death", set()),
        ("Tom Dahl slammed Peter Lund after he accused the mayor.", "accused", {"ARG0 Peter Lund"}),
        ('Tom Dahl said no. Peter Lund went on television: "It is over," he added.', "added", {"ARG0 Peter Lund"}),
        ("Norvik Shipping (NVK.O) fired Anna Berg.", "fired", {"ARG0 Norvik Shipping", "ARG1 Anna Berg"}),
        ("Mayor Tom Dahl of Union City resigned.", "resigned", {"ARG0 Tom Dahl"}),
        ("Minister of Trade and Foreign Investment Anna Berg resigned.", "resigned", {"ARG0 Anna Berg"}),
        ("Some NGOs, like Harbour Watch, have made lists.", "made", {"ARG0 Harbour Watch"}),
        ("Tom Dahl led Norvik Shipping until his death in 1990.", "death", {"ARG1 Tom Dahl"}),
        ("The EPA -- America's regulator -- fined Norvik Shipping.", "fined", {"ARG0 EPA", "ARG1 Norvik Shipping"}),
        ("Anna Berg, the head of the Harbour Research Center, who resigned, spoke.", "resigned", {"ARG0 Anna Berg"}),
        ("Norvik rose by 3 percent and Halden Marine by 2 percent.", "rose", {"ARG1 Norvik", "ARG1 Halden Marine"}),
        ('The crowd chanted "Viva Berg".', "chanted", set()),
        ("Anna Berg testified before Congress.", "testified", {"ARG0 Anna Berg", "ARG2 Congress"}),
        ("The EPA opened an inquiry into Norvik Shipping.", "inquiry", {"ARG0 EPA", "ARG2 Norvik Shipping"}),
        ("Anna Berg committed $4 million to Iceland.", "committed", {"ARG0 Anna Berg", "ARG2 Iceland"}),
    ],
)
def test_parties(text, word, parties):
    assert roles(extracted(text), word) == parties


def test_what_follows_a_quotation_is_not_always_its_speaker():
    found = roles(extracted('Anna Berg called it "a disgrace," criticised Halden Marine and resigned.'), "criticised")
    assert "ARG1 Halden Marine" in found


def test_a_listed_name_is_a_firm_that_they_can_stand_for():
    text = "Corvane has been losing market share and sales. They cut production and prices."
    assert roles(extracted(text, entities=["Corvane"]), "cut") == {"ARG0 Corvane"}


def test_a_body_of_one_country_is_not_its_namesake_in_another():
    home = "The Norwegian Labour Party won in Norway. Norway is calm."
    corpus = extracted(home, home, "The Labour Party met in Norway.", "The Labour Party lost in Ireland.")
    assert roles(corpus, "met") == {"ARG0 Norwegian Labour Party", "PLACE Norway"}
    assert roles(corpus, "lost") == {"ARG0 Labour Party", "PLACE Ireland"}


@pytest.mark.parametrize(
    ("text", "word", "factuality"),
    [
        ("Anna Berg said that she'd even referred to it.", "referred", None),
        ("Anna Berg smiled before going on to say that Tom Dahl had resigned.", "resigned", None),
        ("The ceremony will be on Thursday when Anna Berg meets Tom Dahl.", "meets", "planned"),
        ("Anna Berg went on to say that Tom Dahl had resigned.", "say", None),
        ("Anna Berg is going on to visit Sweden next week.", "visit", "planned"),
        ("Anna Berg argued for Tom Dahl's dismissal.", "dismissal", "possible"),
        ("Ministers say Sweden is stirring up the protests.", "stirring up", "alleged"),
        ("Norvik admitted buying Halden Marine.", "buying", None),
        ("Norvik resumed buying ships.", "buying", None),
        ("Norvik profited from buying Halden Marine.", "buying", None),
        ("Norvik discussed buying Halden Marine.", "buying", "possible"),
        ("Norvik toyed with buying Halden Marine.", "buying", "possible"),
        ("Norvik postponed buying Halden Marine.", "buying", "denied"),
        ("Norvik was dissuaded from buying Halden Marine.", "buying", "denied"),
        ("Norvik neither confirmed nor denied that it bought Halden Marine.", "bought", "possible"),
        ("Rumour has it that Norvik bought Halden Marine.", "bought", "alleged"),
        ("Unverified posts say Norvik bought Halden Marine.", "bought", "alleged"),
        ("Anna Berg wrongly reported that Norvik bought Halden Marine.", "bought", "denied"),
        ("It looks as though Norvik bought Halden Marine.", "bought", "possible"),
        ("Anna Berg has a plan in case Norvik buys Halden Marine.", "buys", "conditional"),
        ("A bomb exploded killing 12 people.", "killing", None),
        ("Anna Berg flew back from meeting Tom Dahl.", "meeting", None),
        ("Norvik confirmed the fire but denied that sailors were killed.", "killed", "denied"),
        ("Police cleared the yard in case it collapsed.", "cleared", None),
        ("Norvik ruled out buying Halden Marine.", "buying", "denied"),
        ("Norvik has not ruled out buying Halden Marine.", "buying", "possible"),
        ("Norvik put off buying Halden Marine.", "buying", "denied"),
        ("Norvik balked at buying Halden Marine.", "buying", "denied"),
        ("Norvik is close to buying Halden Marine.", "buying", "possible"),
        ("Norvik came close to buying Halden Marine.", "buying", "denied"),
        ("The indictment says Norvik bought Halden Marine.", "bought", "alleged"),
        ("It is a myth that Norvik bought Halden Marine.", "bought", "denied"),
        ("Norvik is sorry for the lies that it told.", "told", None),
        ("Imagine that Norvik bought Halden Marine.", "bought", "possible"),
        ("In the event that Norvik buys Halden Marine, jobs will go.", "buys", "conditional"),
    ],
)
def test_factuality(text, word, factuality):
    assert event(extracted(text), word).props.get("factuality") == factuality


@pytest.mark.parametrize(
    "text", ["Anna Berg, left, and Tom Dahl smiled.", "[Read: Norvik says the yard has closed.] Tom Dahl smiled."]
)
def test_captions_and_links_tell_no_event(text):
    assert [each.text for each in mentions(extracted(text), "event")] == ["smiled"]


def test_a_bulletin_gives_its_day_to_its_own_speakers():
    text = "Anna Berg opened the museum. It is small. It is old. It is red. Berg said she was glad. Tom Dahl replied."
    corpus = extracted(text)
    assert [anchor(corpus, word)[0] for word in ("said", "replied")] == ["2021-03-17", "2021-03"]


def test_an_annotated_mention_that_gathers_two_events_has_no_parties_of_its_own():
    corpus = corpus_of("Anna Berg built and sold it.")
    for ref, text, start, stop in [("a", "built", 10, 15), ("b", "sold", 20, 24), ("ab", "built sold", 10, 24)]:
        corpus.events[ref] = Event(ref, text)
        corpus.documents["d0"].mentions.append(Mention(ref, "event", text, (ref,), start=start, stop=stop))
    found = extract(corpus, workers=1)
    assert [roles(found, words) for words in ("built", "built sold")] == [{"ARG0 Anna Berg"}, set()]


def test_the_lead_comes_after_a_headline_and_a_date_line():
    body = "A fire broke out at the yard of Norvik Shipping, the third on Monday. Anna Berg said it was out."
    found = [anchor(extracted(start + body), "said") for start in ("", "Fire at yard\n\nMarch 17, 2021\n\n")]
    assert found == [("2021-03-15", "inferred")] * 2
