"""A line that tells an event by itself: its clause as written, less asides, and with names in place of pronouns.

Words are left out only where the text sets them off, so that a wrong parse may shorten a line but seldom garbles it.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import takewhile
from operator import attrgetter

from graphstore.extract import lexicon
from graphstore.extract.clauses import RELATIVE, antecedent, holder_of, subjects
from graphstore.extract.modality import CONDITIONS, is_condition
from graphstore.extract.tense import MODAL, auxiliaries, own_tense
from graphstore.extract.words import SUBJECTS, Sentence, Word, vocabulary
from graphstore.model import ALLEGED, CONDITIONAL, DENIED, POSSIBLE

LONGEST = 140  # characters
_FAR = 16  # words, over which a line would end before it reached its event

_ASIDES = vocabulary("acl advcl advmod appos intj npadvmod parataxis prep relcl")
_LOOSE = _ASIDES | {"conj"}
_BREAKS = vocabulary(", ; ( [ -- — – ...")
_QUOTES = vocabulary("\" `` '' `")
_UNTOLD = _QUOTES | {")", "]"}  # a bracket is closed only if it has been opened
_CLOSING = vocabulary(", ; : . ? ! 's n't % 're 've 'll 'm 'd")
_CONNECTIVES = vocabulary("also earlier however later meanwhile")
_FIRST_PERSON = vocabulary("i me my our us we")


class Summaries:
    """`names` has the full name for each word that is part of a name, or stands for one."""

    def __init__(self, names: Mapping[Word, str]) -> None:
        self._names = names

    def of(
        self, event: Word, sentence: Sentence, parties: Collection[Word], factuality: str | None, source: Word | None
    ) -> str:
        top = _top(event, parties)
        line = _Line(self._names, sentence, top, [event, *parties]).text()
        negated = any(word.under("neg") or word.has("det", ("no",)) for word in (event, top))
        hedged = own_tense(top) == MODAL or (top is not event and event.dep != "advcl")
        if factuality in (ALLEGED, CONDITIONAL) or (factuality == DENIED and not (negated or hedged)):
            by = f" by {self.phrase(source, sentence)}" if source and factuality != CONDITIONAL and top is event else ""
            line += f" ({factuality}{by if 2 * len(by) < LONGEST else ''})"
        elif factuality == POSSIBLE and not hedged:
            line += f" ({factuality})"
        return line[:1].upper() + line[1:] if line[:2].islower() else line

    def phrase(self, word: Word, sentence: Sentence) -> str:
        return _Line(self._names, sentence, noun := antecedent(word), [noun]).text()


class _Line:
    """Tells the clause or phrase under `top`, and keeps the `wanted` words."""

    def __init__(self, names: Mapping[Word, str], sentence: Sentence, top: Word, wanted: list[Word]) -> None:
        self._names, self._sentence, self._top = names, sentence, top
        nouns = map(antecedent, subjects(top)[:1] if top.is_verb else [])  # `Berg, a sailor who won` is told of Berg
        self._subjects = [it.head if it.dep == "appos" and it not in names and it.head in names else it for it in nouns]
        self._parties = {*wanted, *self._subjects}
        self._needed = {word for each in wanted for word in (each, *each.ancestors())}
        self._event = wanted[0]
        self._marks: dict[Word, str] = {}  # the colon or comma that is put before a word

    def text(self) -> str:
        words = self._clause() if self._top.is_verb else self._trimmed(self._kept(self._top))
        speaks = bool(words) and words[0].lower in _FIRST_PERSON and words[0].pos == "PRON" and words[0] in self._names
        line, last, stop = f"{self._names[words[0]]}: " if speaks else "", None, 0
        unsaid = {self._names[word] for word in self._parties if word in self._names}
        for word in words:
            text = self._spelling(word, line, unsaid)
            unsaid.discard(self._names.get(word, ""))
            if last and text != word.text and text == self._names.get(last) and last.pos == "PROPN":
                continue
            mark = "" if line.endswith((",", ":")) else self._marks.get(word, "")
            if last and last.pos == word.pos == "PROPN" and self._names.get(last) != self._names.get(word):
                mark = mark or "," * any(it.text == "," for it in self._sentence[last.index : word.index])
            gap = "" if not last else mark + " " * (bool(mark) or not _is_joined(last, word))
            stop = len(line) if word.pos in ("ADP", "CCONJ", "SCONJ") or word.text in _BREAKS else stop
            if len(line + gap + text) >= LONGEST:
                return (line[:stop] if 2 * stop > LONGEST else line or text[: LONGEST - 1]).rstrip(",;:") + "…"
            line, last = line + gap + text, word
            following = self._sentence[word.index + 1 : word.index + 4] if "(" in line or "[" in line else ()
            for each in takewhile(lambda it: not it.text.isalnum(), following):
                line += each.text * (each.text in ")]" and sum(map(line.count, "([")) > sum(map(line.count, ")]")))
        return line

    def _spelling(self, word: Word, line: str, unsaid: set[str]) -> str:
        name = self._names.get(word)
        if word.pos == "PRON":
            if not name or name not in unsaid or word.lower in _FIRST_PERSON:
                return word.text
            return name + "'s" * (word.tag == "PRP$")
        text = name if name and self._is_renamed(word) else word.text
        text = word.lower if line and word.is_verb and not word.index else text
        return text + "'s" * (word.dep == "poss" and word.pos == "PROPN" and not word.under("case"))

    def _is_renamed(self, word: Word) -> bool:
        """A party is given its full name in place of a description or a part of it. An abbreviation or board stays."""
        name = self._names.get(word) if word in self._parties and word.lemma != "board" else None
        return bool(name and not (word.text.isupper() and word.text not in name))

    def _clause(self) -> list[Word]:
        verb = self._top
        subject = self._trimmed([word for noun in self._subjects for word in self._kept(noun, until=verb)])
        helpers = auxiliaries(verb)
        shared = [each for word in helpers if word.head is not verb for each in (word, *word.head.under("neg"))]
        shared += [verb.head] * (bool(shared) and verb.head.lower in ("be", "been") and verb.tag == "VBN")
        own = {word for noun in verb.under(*SUBJECTS) for word in noun.subtree()}
        before = [it.subtree()[0].index for it in verb.under("aux", "auxpass", "neg", "expl", "csubj", "preconj")]
        start = max((word.index + 1 for word in own if word.index < verb.index), default=verb.index - 1)
        before += [it.subtree()[0].index for it in verb.under("advmod") if it.index >= start and it.tag != "WRB"]
        first = min([verb.index, *before]) if subject or verb.parent else 0
        rest = [word for word in self._kept(verb) if word.index >= first and word not in own]
        said = self._said_before(min(word.index for word in (verb, *own)))
        if said:
            self._marks[said[0]] = ":"
        elif verb.dep == "advcl" and not (own or own_tense(verb)):
            self._marks |= dict.fromkeys(rest[:1], ",")
        elif verb.lemma in lexicon.SPEECH and (verb.lemma == "tell" or not verb.under("dobj")):
            clauses = [it for it in verb.under("ccomp") if it.index > verb.index and own_tense(it)]
            within = {word for it in clauses[:1] for word in it.subtree()}
            opening = self._trimmed([word for word in rest if word in within])[:1]
            self._marks |= {word: ":" for word in opening if word.pos not in ("AUX", "SCONJ", "VERB")}
        return subject + list(dict.fromkeys(shared)) + self._trimmed(rest) + said

    def _said_before(self, start: int) -> list[Word]:
        """What was said, if it stands before or around its speaker."""
        verb = self._top
        fronted = [word for clause in verb.under("ccomp") if clause.index < start for word in clause.subtree()]
        after = self._sentence[verb.index + 1 :]
        quoted = any(word.text in _QUOTES for word in self._sentence[max(start - 2, 0) : start])
        closes = start > 4 and (quoted or self._sentence[start - 1].text == ",")  # ..., Berg said on Monday.
        closes &= verb.lemma in lexicon.SPEECH and all(it.label == "DATE" or it.pos in ("ADP", "PUNCT") for it in after)
        inserted = verb.dep == "parataxis" or ((quoted or closes) and not verb.under("ccomp", "xcomp"))
        voiced = verb.lemma in (lexicon.VOICING if quoted else lexicon.SPEECH)
        voiced &= verb.dep in ("ROOT", "parataxis") or (closes and not verb.quoted)
        follows = any(clause.index > verb.index for clause in verb.under("ccomp")) or self._event.clause is verb
        if follows or not (voiced and (fronted or inserted)):
            return []
        first = min(word.index for word in fronted) if fronted and verb.parent else 0
        stop = max(word.index for word in verb.subtree()) + 1 if verb.dep == "parataxis" else len(self._sentence)
        return self._trimmed(self._sentence[first:start]) + self._trimmed(self._sentence[stop:])

    def _kept(self, head: Word, until: Word | None = None) -> list[Word]:
        """Its words in order. Nothing follows a clause that is left out, as the parse may have cut that short."""
        words, end, stops = [head], len(self._sentence), {until, *until.ancestors()} if until else ()
        reach = max(word.index for word in (head, *self._needed))
        for word in words:
            for child in word.children:
                if not (child.is_verb and child in stops) and not self._is_left_out(child):
                    words.append(child)
                elif child.is_verb and child.index > reach and word.is_verb:
                    end = min(end, child.index)
        return sorted((word for word in words if word.index < end), key=attrgetter("index"))

    def _is_left_out(self, word: Word) -> bool:
        head = word.head
        if head in self._parties and self._is_renamed(head):  # its titles, and the rest of its name
            follows = word.index > head.index
            article = word.dep == "det" and head.text in self._names[head] and not head.under("amod")
            counted = word.dep == "nummod" and word not in self._names and (head.lower[-1] == "s" or follows)
            listed = word.dep in ("cc", "conj", "neg", "preconj") or (word.text == "," and follows)
            other = word in self._needed and (word in self._names or word.dep != "appos" or word not in self._parties)
            part = self._names.get(word) == self._names[head] and not word.under("conj")
            return part or not (article or counted or listed or other or word.dep == "case")
        if word.dep not in _LOOSE and word.lower not in _CONNECTIVES:
            return False
        if word in self._needed or is_condition(word) or word.lower in CONDITIONS:
            return head is self._top and word.index < head.index and word.dep in _ASIDES
        main = head is self._top or (head.is_verb and head in self._needed)
        if main and ((word.lower in _CONNECTIVES and not word.under("prep")) or _is_date(word)):
            return True
        if word.index < head.index or not (word.dep in _ASIDES or (main and word.dep == "conj")):
            return False
        first = word.subtree()[0]
        before = self._sentence[first.index - 1]
        set_off = first.text in _BREAKS or before.text in _BREAKS
        if word.dep == "conj":
            return word.index - head.index > 2 and (set_off or before.pos in ("CCONJ", "PUNCT"))
        complements = head.under("dobj", "prep", "attr", "xcomp", "ccomp")
        closes = bool(complements) and complements[-1].index < word.index and first.pos == "SCONJ"
        return set_off or (main and word.dep == "advcl" and closes and bool(own_tense(word)))

    def _trimmed(self, words: list[Word]) -> list[Word]:
        """Without quotation marks, and the marks and conjunctions of what is left out."""
        present = {word.index for word in words}

        def is_loose(word: Word) -> bool:
            if word.text not in _BREAKS or word.index + 1 not in present:
                return word.text in _BREAKS
            goes_on = word.head.under("conj") or self._sentence[word.index + 1].pos == "DET"
            return word.index - 1 not in present and not (word.text == "," and goes_on and not word.head.is_verb)

        words = [word for word in words if word.text not in _UNTOLD and not is_loose(word)]
        while words and (words[-1].pos == "CCONJ" or (words[-1].pos == "PUNCT" and words[-1].text != "%")):
            words.pop()
        return words[next((place for place, word in enumerate(words) if word.pos != "PUNCT"), len(words)) :]


def _is_joined(last: Word, word: Word) -> bool:
    hyphen = "-" in (last.text, word.text) and "HYPH" in (last.tag, word.tag) and word.index == last.index + 1
    return last.stop == word.start or word.lower in _CLOSING or word.tag == "POS" or hyphen or last.text in "$(["


def _is_date(word: Word) -> bool:
    nouns = word.under("pobj") if word.lower in ("at", "in", "on") else [word] * (word.dep in ("advmod", "npadvmod"))
    return any(noun.label in ("DATE", "TIME") and not noun.under("conj", "prep", "relcl") for noun in nouns)


def _top(event: Word, parties: Collection[Word]) -> Word:
    """The word from which to tell it: `agreed to buy`, `imposed sanctions`, `the ship that she built`."""
    top = event
    if not event.is_verb:
        within = all(event in party.ancestors() for party in parties)
        carried = event.dep in ("dobj", *SUBJECTS) and event.head.lemma in lexicon.LIGHT | lexicon.CARRIERS
        clause, told = event.clause or event, event.under("prep", "poss") and not carried
        fronted = any(event.index < noun.index and noun not in event.ancestors() for noun in clause.under(*SUBJECTS))
        top = event if (within and (fronted or told)) or event.index - clause.index > _FAR else clause
    while top.is_verb and top.parent and own_tense(top) is None:
        above = holder_of(top) if top.dep == "pcomp" else top.head
        aim = top.dep == "pcomp" or (top.dep == "acl" and top.has("aux", ("to",)))  # lost a contract to build
        above = above.head if aim and above.dep == "dobj" else above
        follows = (aim or top.dep in ("advcl", "ccomp", "xcomp")) and 0 < top.index - above.index < _FAR
        if not (above.is_verb and follows) or (top.dep == "advcl" and top.under(*SUBJECTS)):
            break
        top = above
    own = top.under(*SUBJECTS)
    if own and top.clause and any(word.text == "what" and word.index < own[0].index for word in top.subtree()):
        return top.clause  # condemned what she called a lie
    gap = top.dep == "relcl" and any(noun.tag not in RELATIVE and not noun.under("poss") for noun in own)
    whole = [it for it in top.under("dobj", "attr") if it.index > top.index]
    whole += [it for it in top.under("ccomp") if any(noun.tag not in RELATIVE for noun in it.under(*SUBJECTS))]
    whole += [it for it in top.children if it.tag == "WRB" or it.dep == "mark"]
    return top.head if gap and not whole else top
