"""What a reader would be wrong to quote: a charge as a fact, a deal that fell through, a life's acts as news."""

import random
from datetime import date

import pytest
from articles import anchor, corpus_of, event, extracted, roles

NEWS = "Norvik Shipping fell on Monday. It was a long day. It was a cold day. It was a wet day. "


@pytest.mark.parametrize(
    ("text", "word", "factuality"),
    [
        ("Peter Holm stole £40,000 from Norvik Shipping, a court heard.", "stole", "alleged"),
        ("Jurors were told that Peter Holm followed Anna Berg in March.", "followed", "alleged"),
        ("Prosecutors said Peter Holm hid $2 million from Norvik Shipping.", "hid", "alleged"),
        ("Prosecutors said Peter Holm pleaded guilty.", "pleaded", None),
        ("Police said Peter Holm shot Anna Berg on Monday.", "shot", "alleged"),
        ("Police said Anna Berg was stabbed on Monday.", "stabbed", None),
        ("Police said Peter Holm was arrested on Monday.", "arrested", None),
        ("According to prosecutors, Peter Holm bribed Anna Berg.", "bribed", "alleged"),
        ('"Peter Holm took bribes and lied to parliament," Anna Berg said.', "lied", "alleged"),
        ('"The regime murdered Anna Berg," Ida Lund said.', "murdered", "alleged"),
        ("Peter Holm said he stole the boat.", "stole", None),
        ("Peter Holm stole the boat.", "stole", None),
        ("Anna Berg said, without providing evidence, that Peter Holm sold the boat.", "sold", "alleged"),
        ("Rumours spread that Anna Berg had left Norvik Shipping.", "left", "alleged"),
        ("Norvik Shipping abandoned its merger with Halden Marine on Monday.", "merger", "denied"),
        ("Norvik Shipping's takeover of Halden Marine fell through.", "takeover", "denied"),
        ("Norvik Shipping walked away from its takeover of Halden Marine.", "takeover", "denied"),
        ("Iceland abandoned its siege of Oslo.", "siege", None),
        ("Anna Berg sued to block Norvik's acquisition of Halden Marine.", "acquisition", "possible"),
        ("Norvik Shipping postponed the launch of its ferry.", "launch", "planned"),
        ("Norvik Shipping decided to close Halden Marine.", "close", "planned"),
        ("Norvik Shipping announced plans to close Halden Marine.", "close", "planned"),
        ("Norvik Shipping is poised to buy Halden Marine.", "buy", "planned"),
        ("Ridgeway Bank will rescue Compton Homes provided that creditors accept losses.", "rescue", "conditional"),
        ("Norvik Shipping would later merge with Halden Marine.", "merge", None),
        ("Norvik Shipping said it would later merge with Halden Marine.", "merge", "planned"),
        ("Corvane Motors will close two plants and cut 6,000 jobs.", "cut", "planned"),
        ("Tessler Industries paid $8 million to settle the case in 2012.", "settle", None),
        ("Should Paula Hendricks sack Nigel Osei, the union will call a strike.", "sack", "conditional"),
        ("According to unverified reports, Iceland sent ships to Norway.", "sent", "alleged"),
        ("Norvik Shipping dismissed as untrue reports that it had sacked Anna Berg.", "sacked", "denied"),
        ("Anna Berg will have to prove herself.", "prove", "possible"),
        ("Crowds marched in support of Iceland's intervention.", "intervention", "possible"),
        ("Iceland complained that Norway blocked its ships.", "blocked", "alleged"),
        ("Arnstead Capital will buy Pollard Gyms, subject to regulatory approval.", "buy", "conditional"),
        ("In the event that Dorvenia annexes Lissaria, trade will halt.", "annexes", "conditional"),
        ("Alistair Groom has repeatedly denied misleading Fenwood Capital.", "misleading", "denied"),
        ("Anna Berg would go on to win the prize.", "win", None),
        ("Anna Berg beat Ida Holm to win the title on Sunday.", "win", None),
    ],
)
def test_status(text, word, factuality):
    assert event(extracted(text), word).props.get("factuality") == factuality


@pytest.mark.parametrize(
    ("text", "word", "value"),
    [
        ("Norvik Shipping agreed to buy Halden Marine in January.", "agreed", "2021-01"),
        ("Norvik Shipping agreed to buy Halden Marine in January.", "buy", None),
        ("Norvik Shipping agreed to buy Halden Marine in 2023.", "buy", "2023"),
        ("Norvik Shipping agreed on Monday to buy Halden Marine in June.", "buy", "2021-06"),
        ("Anna Berg agreed to step down in June.", "step down", "2021-06"),
        ("Norvik Shipping delayed the opening of its yard until 2025.", "opening", "2025"),
        ("Norvik Shipping delayed the opening of its yard until 2025.", "delayed", "2021-03-17"),
        ("Norvik Shipping would later merge with Halden Marine.", "merge", None),
        ("Anna Berg has led Norvik Shipping since 2015 and has cut 400 jobs.", "cut", None),
        ("Anna Berg resigned on Monday after it emerged that she approved a loan.", "approved", None),
        ("Anna Berg, the chemist, died on Monday. She was 91. Berg won the Wolf Prize.", "won", None),
        ("Anna Berg, the Norwegian chemist, has died aged 91.", "died", "2021-03-17"),
        ("Norvik Shipping fell on Monday. Anna Berg, who took over in 2019, has sold Halden Marine.", "sold", None),
        ("Siemens bought Norvik for $2.4 billion five years ago.", "bought", "2016"),
        ("Siemens cancelled an order for ten engines in November.", "cancelled", "2020-11"),
        ("Stocks fell for a sixth day on Tuesday.", "fell", "2021-03-16"),
        ("Norvik laid off 90 workers in January and got a loan from Bancomext the following month.", "got", "2021-02"),
        ("Norvik opened the yard in 1966 and spent $350 million modernising it four years ago.", "spent", "2017"),
        ("Norvik closed the works in 2016 and sold the business to Siemens the next spring.", "sold", "2017"),
        ("Tessler Industries paid $8 million to settle the case in 2012.", "paid", "2012"),
        ("The first was due in May 2017, but Norvik halted work for six weeks.", "halted", None),
        ("Anna Berg tried to travel to Iceland in 2003.", "tried", "2003"),
        ("Elsewhere in Monday's press conference, Berg made the claim that it was late.", "made", "2021-03-15"),
        ("They said that last year's re-election of Berg was invalid.", "re-election", "2020"),
        (NEWS + "Norvik sold Corvale to Siemens.", "sold", "2021-03-15"),
        (NEWS + "In 2015, Norvik bought Halden. The yard was small. Norvik sold Corvale to Siemens.", "sold", None),
        (NEWS + "Norvik sold Corvale over the holidays.", "sold", None),
        (NEWS + "Norvik sold Corvale in a previous round.", "sold", None),
        (NEWS + "Norvik sold Corvale ahead of the election.", "sold", None),
        (NEWS + "Norvik sold Corvale in the wake of the crash.", "sold", None),
        (NEWS + "Norvik later sold Corvale.", "sold", None),
        (NEWS + "Norvik famously sold Corvale.", "sold", None),
        (NEWS + "Norvik beat Corvale at the last Olympics.", "beat", None),
    ],
)
def test_date(text, word, value):
    found = anchor(extracted(text), word)
    assert (found and found[0]) == value


@pytest.mark.parametrize(
    ("text", "word", "parties"),
    [
        ("The factory was sold to Siemens in 2019.", "sold", "ARG2 Siemens"),
        ("Prosecutors opened an investigation into Boeing on Monday.", "investigation", "ARG2 Boeing"),
        ("Norvik rejected an offer from Siemens.", "rejected", "ARG0 Norvik; ARG2 Siemens"),
        ("Canada placed tariffs on Vietnam.", "placed", "ARG0 Canada; ARG2 Vietnam"),
        ("Chile concluded a trade agreement with Indonesia.", "agreement", "ARG0 Chile; ARG1 Indonesia"),
        ("Anna Berg (born 14 March 1968) is a Norwegian politician.", "born", "ARG1 Anna Berg"),
        ("Peter Holm married Ida Lund in 1925. They divorced in 1931.", "divorced", "ARG0 Ida Lund; ARG0 Peter Holm"),
        (
            "Anna Berg joined the party. Iceland appointed her finance minister.",
            "appointed",
            "ARG0 Iceland; ARG1 Anna Berg",
        ),
        ("Anna Berg KC told the jury that it was late.", "told", "ARG0 Anna Berg"),
        ("Peter Holm MP criticised Siemens.", "criticised", "ARG0 Peter Holm; ARG1 Siemens"),
        ("Ambassador to the United Nations Anna Berg told reporters that it was late.", "told", "ARG0 Anna Berg"),
        (
            "Hurricane Ida hit Louisiana, the Weather Service said. It killed four people.",
            "killed",
            "ARG0 Hurricane Ida",
        ),
        ("The Federal Reserve raised rates. The Fed also warned banks.", "warned", "ARG0 Federal Reserve"),
        (
            "The Trade Commission sued Amazon. Amazon denied it. The agency fined a bank.",
            "fined",
            "ARG0 Trade Commission",
        ),
        ("Voltara lost $90 million. Ford invested in the company.", "invested", "ARG0 Ford; ARG2 Voltara"),
        ("Harland Steel failed. The Labour government bought the company.", "bought", "ARG1 Harland Steel"),
        ("FBI agents searched Hanwell's headquarters. The company apologised.", "apologised", "ARG0 Hanwell"),
        ("Saltonby Games struggled. Siemens rescued it.", "rescued", "ARG0 Siemens; ARG1 Saltonby Games"),
        ("The Securities and Exchange Commission sued a bank.", "sued", "ARG0 Securities and Exchange Commission"),
        ("Anna Berg left Intel and co-founded Lumera Systems.", "co-founded", "ARG0 Anna Berg; ARG1 Lumera Systems"),
        ("Norvik has been awarded a large contract by Stena Line.", "awarded", "ARG0 Stena Line; ARG1 Norvik"),
        ("Germany returned twenty sculptures to Nigeria.", "returned", "ARG0 Germany; ARG2 Nigeria"),
        ("Poland tightened restrictions on Belarus.", "restrictions", "ARG0 Poland; ARG2 Belarus"),
        ("Belarus denied on Monday that it had attacked Lithuania.", "attacked", "ARG0 Belarus; ARG1 Lithuania"),
        ("Ashcombe Leisure plans to purchase a cinema next year.", "purchase", "ARG0 Ashcombe Leisure"),
        ("Douglas Pemberly dined with Sofia Carvalho.", "dined", "ARG0 Douglas Pemberly; ARG2 Sofia Carvalho"),
        ("A post claimed that Sheila Dunphy bribed Roland Achard.", "bribed", "ARG0 Sheila Dunphy; ARG1 Roland Achard"),
        ("Anna Berg held talks with Ida Lund in Tunis.", "talks", "ARG0 Anna Berg; ARG1 Ida Lund; PLACE Tunis"),
        ("At no point did Cora Lethbridge contact Miles Averne.", "contact", "ARG0 Cora Lethbridge; ARG1 Miles Averne"),
        (
            "Hilary Brandreth, 54, a former aide to Charles Overton, married Piers Lacey.",
            "married",
            "ARG0 Hilary Brandreth; ARG1 Piers Lacey",
        ),
        ("Anna Berg's quarrel with Ida Lund embarrassed the party.", "quarrel", "ARG0 Anna Berg; ARG1 Ida Lund"),
        (
            "Gregory Maule campaigned in Witherby with Denise Okafor.",
            "campaigned",
            "ARG0 Gregory Maule; ARG2 Denise Okafor; PLACE Witherby",
        ),
        ("Anna Berg died in the Arroyo Naranjo municipality.", "died", "ARG1 Anna Berg; PLACE Arroyo Naranjo"),
        ("Moody's also praised Siemens.", "praised", "ARG0 Moody's; ARG1 Siemens"),
        ("Oslo, Norway - The government arrested Anna Berg on Monday.", "arrested", "ARG1 Anna Berg"),
    ],
)
def test_parties(text, word, parties):
    assert roles(extracted(text), word) == set(parties.split("; "))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Iceland has used two currencies for years.", "used"),
        ("Iceland has long benefited from it.", "benefited"),
        ("The video shows Anna Berg.", "shows"),
    ],
)
def test_how_things_stand_is_no_event_of_a_timeline(text, word):
    assert event(extracted(text), word).excluded == "stative"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Norvik Shipping signed an agreement with Siemens on Monday.", "agreement"),
        ("Norvik Shipping filed a lawsuit against Siemens on Monday.", "lawsuit"),
        ("Norvik Shipping made a statement on Monday.", "statement"),
        ("Norvik Shipping stopped selling the heater on Monday.", "stopped selling"),
    ],
)
def test_one_act_is_one_row_that_says_what_happened(embedded, text, name):
    embedded.extract(corpus_of(text), corpus="news", workers=1)
    rows = embedded.timeline("Norvik Shipping", stated=True)
    assert [(row["event"], row["anchor"]) for row in rows] == [(name, "2021-03-15")]


def test_a_guess_at_order_gives_no_date(embedded):
    texts = [
        "Sweden protested today. Iceland left the union in 1991. For decades, Norway subsidised Iceland.",
        "Peter Holm joined Siemens in 1991. Holm later founded Corvale.",
        "Anna Berg said on Monday that she will visit Ida Lund.",
    ]
    embedded.extract(corpus_of(*texts), corpus="news", workers=1)
    bounds = {
        row["event"]: row["earliest"]
        for name in ("Iceland", "Peter Holm", "Anna Berg")
        for row in embedded.timeline(name)
    }
    assert (bounds["subsidised"], bounds["founded"], bounds["visit"]) == (None, date(1991, 1, 1), None)


def test_no_jumble_of_words_breaks_the_mending():
    words = (
        "Should|At no point did|Anna Berg|Will|MP|KC|sack|contact|married|appointed her|minister|to Norway|,|, 54,|"
        "the union will|accused|of lying|Pemberly|the following month|said|in Oslo|Norvik Leisure|and cut jobs"
    )
    chance, pieces = random.Random(3), words.split("|")
    jumbles = [" ".join([chance.choice(pieces[:3]), *chance.choices(pieces, k=6)]) + "." for _ in range(600)]
    corpus = extracted("\n\n".join([NEWS, *jumbles]))
    assert len(corpus.events) > 300
