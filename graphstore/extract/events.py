"""Making one Event of the reports, in any document, of the same happening."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from graphstore.extract import lexicon
from graphstore.extract.accounts import Account, Accounts
from graphstore.extract.anchors import NEWS_DAYS, STATED, Dating
from graphstore.extract.likeness import Comparison, likelihoods
from graphstore.extract.merging import Merger, is_daily
from graphstore.extract.times.calendar import day_of, is_near
from graphstore.extract.words import vocabulary
from graphstore.model import CORE_ROLES
from graphstore.temporal.timex import FOREVER, day_numbers

LIKELY = 0.33  # the mean likelihood at which two groups of accounts are one event
# The model learnt from mentions of an article's main events. Among all the others, fewer that look alike are the same.
DOUBT = 0.6
SAME_WORDS = 0.6  # how alike two sentences must be for what is said in them to be one statement
MOST_RECALLED = 500  # of one party's like events, which bounds the work

_RARE = lexicon.UNREPEATABLE | vocabulary("appoint buy hire merge sell")  # hardly twice a year for the same parties
_COMMON = vocabulary("call come continue do get give go have include make move show talk use")


def give_keys(accounts: list[Account], new: Sequence[Accounts], earlier: Sequence[Accounts], taken: set[str]) -> None:
    """Give every account the key of its event. Only those in `new` may share one, with each other or the `earlier`."""
    for group in _coreferent(earlier, new).groups():
        key = group.key or _unused(min(each.own for each in group.accounts), taken)
        for account in group.accounts:
            account.key = account.key or key
    for account in accounts:
        account.key = account.key or _unused(account.own, taken)


def _unused(key: str, taken: set[str]) -> str:
    """An event's key outlives the article from which it was made, whose name another may take."""
    while key in taken:
        key += "+"
    return key


def best_dating(datings: Iterable[Dating | None]) -> Dating | None:
    """Stated before inferred, then the one that most agree with, then the most precise, then the earliest."""
    found = [dating for dating in datings if dating]
    votes = Counter(dating.value for dating in found)

    def rank(dating: Dating) -> tuple[bool, int, int]:
        support = sum(votes[value] for value in {dating.value, dating.value[:7], dating.value[:4]})
        return dating.basis == STATED, support, len(dating.value)

    return max(sorted(found, key=lambda dating: dating.value), key=rank, default=None)


def _coreferent(earlier: Sequence[Accounts], new: Sequence[Accounts]) -> Merger:
    accounts = [account for each in (*earlier, *new) for account in each.accounts]
    _backdate(accounts)
    merger = Merger()
    keyed: dict[str, list[Account]] = defaultdict(list)
    for account in accounts:
        keyed[account.key].append(account)
    for key, known in keyed.items():
        if key and len(known) > 1:
            merger.gather(known, regardless=True)
    for alike in _alike(accounts):
        if len(alike) > 1 and not all(each.key for each in alike):
            merger.gather(alike)
    written = {account: each.day for each in (*earlier, *new) for account in each.accounts}
    merger.link(_likely(Comparison(earlier, new), written), LIKELY)
    for pair in _recalled(accounts, written):
        merger.gather(pair)
    for group in merger.groups():
        _undate_retold(group.accounts, written)
    return merger


def _likely(comparison: Comparison, written: dict[Account, int | None]) -> Iterator[tuple[Account, Account, float]]:
    for pairs, features, sentences in comparison.features():
        found = likelihoods(features)
        kept = found > 0.02
        for (a, b), likelihood, alike in zip(*(each[kept].tolist() for each in (pairs, found, sentences)), strict=True):
            one, other = comparison.accounts[a], comparison.accounts[b]
            if any(is_daily(each) and not each.dating for each in (one, other)):
                continue
            repeated = alike > SAME_WORDS and one.document != other.document
            if repeated or (one.central and other.central and not _is_in_passing(one, other)):
                yield one, other, likelihood
            elif _may_be_one(one, other) and not (_is_later(one, other, written) or _is_later(other, one, written)):
                yield one, other, likelihood * DOUBT


def _recalled(accounts: list[Account], written: dict[Account, int | None]) -> Iterator[tuple[Account, Account]]:
    """`Norvik, which bought Halden in May` recalls the purchase that was news then, if only one day's fits."""
    stated = [
        (each, each.dating.value, {key for role, key in each.roles if role in CORE_ROLES})
        for each in accounts
        if each.dating and each.dating.basis == STATED and not (each.planned or each.central or is_daily(each))
        if each.predicate not in lexicon.SPEECH and each.predicate not in _COMMON
    ]
    news: dict[tuple[str, str], list[tuple[Account, str, set[str]]]] = defaultdict(list)
    for each, value, parties in stated:
        for key in parties if day_of(value) else ():
            news[each.predicate, key].append((each, value, parties))
    for each, value, parties in stated:
        if parties and (len(value) == 7 or (len(value) == 4 and each.predicate in _RARE)):
            fitting = [
                (day, other)
                for other, day, cast in news[each.predicate, min(parties)][-MOST_RECALLED:]
                if day.startswith(value) and (written[other] or 0) < (written[each] or 0)
                if parties <= cast and (len(parties) > 1 or _shares_theme(each, other))
            ]
            if len({day for day, _ in fitting}) == 1:
                yield fitting[0][1], each


def _shares_theme(one: Account, other: Account) -> bool:
    themes = [set(each.wording.themes.split()) for each in (one, other)]
    return not all(themes) or bool(themes[0] & themes[1])


def _is_later(one: Account, other: Account, written: dict[Account, int | None]) -> bool:
    """Whether one happened after the other was told as a fact."""
    first, told = one.dating and day_numbers(one.dating.value)[0], written[other]
    return bool(first and told and first > told + NEWS_DAYS and not other.planned)


def _undate_retold(accounts: list[Account], written: dict[Account, int | None]) -> None:
    """What an older article has told as a fact is not of the day of a later one's news."""
    told = min((day for each in accounts if not each.planned and (day := written[each])), default=FOREVER)
    for each in accounts:
        if each.dating and each.dating.rule in ("lead", "news") and (day_numbers(each.dating.value)[0] or 0) > told:
            each.dating = None


def _is_in_passing(one: Account, other: Account) -> bool:
    """The model saw no days of writing. News that has one quotes a speaker many times, and recalls like events."""
    return any(each.dating and each.dating.rule in ("news", "present") for each in (one, other))


def _may_be_one(one: Account, other: Account) -> bool:
    """An article seldom tells a thing twice, but it recalls it by a noun. A common verb says too little."""
    if one.predicate in lexicon.SPEECH or one.predicate in _COMMON:
        return False
    recalled = one.wording.sentence != other.wording.sentence and (one.noun or other.noun)
    if one.document == other.document and not recalled:
        return False
    if len({each.noun and each.wording.span != each.wording.lemma for each in (one, other)}) > 1:
        return False  # several orders are not the one that was placed
    strangers = {key for _, key in one.roles}.isdisjoint(key for _, key in other.roles)
    if strangers and (one.roles or other.roles) and one.document != other.document:
        return False
    return _shares_theme(one, other)


def _alike(accounts: list[Account]) -> list[list[Account]]:
    """Those with one predicate, the same participants and the same date, which need no model and no common story.

    What can happen to a thing only once needs no date.
    """
    alike: dict[object, list[Account]] = defaultdict(list)
    for account in accounts:
        themes = frozenset(pair for pair in (account.named if account.central else account.roles) if pair[0] == "ARG1")
        whom = frozenset(pair for pair in account.roles if pair[0] in CORE_ROLES)
        whom = whom if account.predicate in ("resign", "bankruptcy") else themes
        described = len(account.roles) + len(account.nouns) > 1 or themes
        rough = account.dating and account.dating.rule in ("news", "present") and not day_of(account.dating.value)
        if account.predicate in lexicon.UNREPEATABLE and whom:
            alike[account.predicate, frozenset(key for _, key in whom)].append(account)
        elif account.roles and account.dating and described and account.predicate not in lexicon.SPEECH and not rough:
            alike[account.predicate, account.roles, account.nouns, account.dating.value].append(account)
    return list(alike.values())


def _backdate(accounts: list[Account]) -> None:
    """News of what one named party did to another, told without a day, takes the recent day stated elsewhere."""
    stated: dict[object, set[str]] = defaultdict(set)
    pairs = [each for each in accounts if len(each.roles) > 1 and each.predicate not in lexicon.SPEECH]
    for each in pairs:
        if each.dating and each.dating.basis == STATED:
            stated[each.predicate, each.roles, each.nouns].add(each.dating.value)
    for each in pairs:
        if each.dating and each.dating.rule in ("lead", "news"):
            told = day_of(each.dating.value)
            if days := [day for day in stated[each.predicate, each.roles, each.nouns] if is_near(day, told, NEWS_DAYS)]:
                each.dating = Dating(max(days), each.dating.rule)
