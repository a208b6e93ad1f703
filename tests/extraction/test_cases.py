"""Tables of invented sentences, model-labelled. Each row is one document."""

import csv
import re
from pathlib import Path

from articles import extracted, mentions

# The parser mistakes the verb, or a given name for no part of the name.
MISPARSED = {
    "Unless Corvane Bank repays Lidden Trust, the deal will fail.",
    "Rosalind Pike never met Adam Thackeray.",
    "The attack on Westmark by Ostrovia shocked diplomats.",
}


def cases(name):
    tables = (Path(__file__).with_name(f"{start}{name}.tsv").read_text("utf-8") for start in ("", "more_"))
    return [row for table in tables for row in csv.DictReader(table.splitlines(), delimiter="\t")]


def test_dates():
    rows, wrong = cases("dates"), []
    corpus = extracted(*((row["written"], row["text"]) for row in rows))
    for row, document in zip(rows, corpus.documents.values(), strict=True):
        start, stop = re.search(rf"(?<!\w){re.escape(row['expression'])}(?!\w)", row["text"]).span()
        times = [each for each in document.mentions if each.kind == "time" and each.start < stop and start < each.stop]
        if ({each.value for each in times} or {"none"}) != {row["value"]}:
            wrong.append((row["text"], [each.value for each in times]))
    assert wrong == []


def _is_right(row):
    corpus = extracted(row["text"], date="2022-06-15")
    found = [each for each in mentions(corpus, "event") if each.text.split()[0] == row["event"]]
    if not found:
        return False
    event = corpus.events[found[0].targets[0]]
    wanted = {(pair.split(": ")[1], not pair.startswith("place")) for pair in row["participants"].split("; ")}
    return (
        {(corpus.entities[each.entity].name, each.is_core()) for each in event.participants} == wanted
        and event.props.get("factuality") == {"fact": None, "future": "planned"}.get(row["status"], row["status"])
        and (event.excluded is None) == (row["status"] in ("fact", "future"))
        and (row["status"] != "future" or all(each.value > "2022-06-15" for each in event.anchors))
    )


def test_roles_and_factuality():
    assert {row["text"] for row in cases("roles") if not _is_right(row)} == MISPARSED
