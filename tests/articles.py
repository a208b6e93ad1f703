"""Extracting from a few sentences, and reading the result back."""

from graphstore.extract import extract
from graphstore.model import Corpus, Document

WEDNESDAY = "2021-03-17"
FIRST = "Norvik Shipping bought Halden Marine on Monday. The company also hired Anna Berg."
SECOND = "Anna Berg resigned yesterday. She criticised Norvik Shipping after it sold Halden Marine."
SPANISH = "El barco salió del puerto por la mañana y los marineros saludaron a las familias que esperaban."
TIMEML = """<TimeML><DOCID>deal</DOCID>
<DCT><TIMEX3 tid="t0" type="DATE" functionInDocument="CREATION_TIME" value="2021-03-17">March 17</TIMEX3></DCT>
<TEXT>Norvik Shipping <EVENT eid="e1" eiid="ei1">bought</EVENT> Halden Marine and raised prices.
Anna Berg <EVENT eid="e2" eiid="ei2">praised</EVENT> Halden Marine.
The <EVENT eid="e3" eiid="ei3">party</EVENT> in <TIMEX3 tid="t1" type="DATE" value="1998">1998</TIMEX3> was loud.
</TEXT>{}</TimeML>"""

VOICES = '"The town has been quiet all winter and the boats are in," a fisherman added. ' * 20  # make a feature


def corpus_of(*texts, date=WEDNESDAY):
    """Each text is a string or `(date, string)`."""
    dated = [(date, text) if isinstance(text, str) else text for text in texts]
    return Corpus("news", {f"d{n}": Document(f"d{n}", text=text, date=day) for n, (day, text) in enumerate(dated)})


def extracted(*texts, date=WEDNESDAY, **options):
    return extract(corpus_of(*texts, date=date), workers=1, **options)


def mentions(corpus, kind):
    return [each for document in corpus.documents.values() for each in document.mentions if each.kind == kind]


def event(corpus, words):
    (key,) = {mention.targets[0] for mention in mentions(corpus, "event") if mention.text == words}
    return corpus.events[key]


def roles(corpus, words):
    return {f"{each.role} {corpus.entities[each.entity].name}" for each in event(corpus, words).participants}


def anchor(corpus, words):
    anchors = event(corpus, words).anchors
    return (anchors[0].value, anchors[0].props["basis"]) if anchors else None
