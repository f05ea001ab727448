"""Candidate polarity items: lemmas and lemma chains that keep to negative contexts (Lichte)."""

import pickle
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import nlargest
from itertools import islice
from math import sqrt
from operator import itemgetter
from typing import NamedTuple

from cgneg.corpus.mining.association import (
    Contingency,
    chi_squared,
    deviance_ratio,
    g_squared,
    z_scores,
)
from cgneg.corpus.mining.occurrences import CLASSIC, MINIMAL, REGULAR, UNLICENSED, Clause

GRADES = CLASSIC, REGULAR, MINIMAL
SIGNIFICANT, VERY_SIGNIFICANT = 1.96, 2.58
LONGEST_CHAIN = 4
BRANCHES = 3  # extensions of one chain; a sentence that recurs would give all its subsets
COLLOCATED = 25.0  # G²; Lichte's 250 is for a corpus of millions of sentences
SPILL = 4096  # clauses that are written to disk at a time
# An item shuns a grade that it should have met this often, if it met it this much less.
EVIDENCE, RARELY = 5, 0.2

Chain = tuple[str, ...]  # sorted lemmas of one clause; a single lemma is a chain of one
Profile = list[int]  # occurrences by grade, the unlicensed ones first
Profiles = dict[Chain, Profile]
Passes = Callable[[], Iterator[Clause]]


class LemmaCounts(NamedTuple):
    profiles: Profiles  # of what reaches the cut-off
    overall: Profile  # of all occurrences of all lemmas
    cut_off: int = 1


class Candidate(NamedTuple):
    chain: Chain
    profile: Profile
    contingency: Contingency
    z: float
    deviances: tuple[float, ...]  # for classic, regular and minimal negation
    signs: tuple[str, ...]  # how significant each of those is: --, -, o, + or ++
    strength: str


MEASURES: Mapping[str, Callable[[Contingency], float]] = {
    "ratio": lambda c: c.ratio,
    "chi2": lambda c: chi_squared(c.table),
    "g2": lambda c: g_squared(c.table),
    "chi2-relative": lambda c: chi_squared(c.table) / c.word,
    "g2-relative": lambda c: g_squared(c.table) / c.word,
}


def count(
    clauses: Iterable[Clause], cut_off: int | None = None, chains: bool = False
) -> LemmaCounts:
    """Chains take further passes, for which the clauses wait on disk."""
    if not chains:
        return _lemmas(clauses, cut_off)
    with tempfile.TemporaryFile() as file:
        given, batches, total = iter(clauses), 0, 0
        while batch := list(islice(given, SPILL)):
            pickle.dump(batch, file)
            batches, total = batches + 1, total + len(batch)

        def again() -> Iterator[Clause]:
            file.seek(0)
            for _ in range(batches):
                yield from pickle.load(file)

        counts = _lemmas(again(), cut_off)
        known, seeds = counts.profiles, dict(counts.profiles)
        while seeds and len(next(iter(seeds))) < LONGEST_CHAIN:
            seeds = _tested(_extensions(seeds, known, again, counts.cut_off), seeds, known, total)
            known.update(seeds)
            for chain, own in seeds.items():  # a chain that occurs only inside a longer one goes
                for part, _ in _parts(chain):
                    if part[1:] and sum(known.get(part, ())) == sum(own):
                        del known[part]
        return counts


def _lemmas(clauses: Iterable[Clause], cut_off: int | None) -> LemmaCounts:
    seen = Counter(pair for clause in clauses for pair in clause.items())
    profiles: Profiles = defaultdict(lambda: [0] * 4)
    overall = [0] * 4
    for (lemma, grade), times in seen.items():
        profiles[lemma,][grade] += times
        overall[grade] += times
    least = cut_off or _cut_off(sum(overall))
    return LemmaCounts({c: own for c, own in profiles.items() if sum(own) >= least}, overall, least)


def _cut_off(occurrences: int) -> int:
    """Items are rare, so a small text needs a low one; from 16 million words it is Lichte's 40."""
    return min(max(round(sqrt(occurrences) / 100), 3), 40)


def _extensions(seeds: Profiles, known: Profiles, clauses: Passes, cut_off: int) -> Profiles:
    """The seeds with one more lemma that reach the cut-off.

    Only what is licensed half that often is counted in full, which bounds memory.
    """
    by_first = _indexed(seeds, itemgetter(0))
    licensed: Counter[Chain] = Counter()
    for clause in clauses():
        inside = {lemma for lemma, grade in clause.items() if grade and (lemma,) in known}
        present = (c for lemma in inside for c in by_first.get(lemma, ()) if inside.issuperset(c))
        licensed.update({tuple(sorted((*c, x))) for c in present for x in inside.difference(c)})

    profiles = {chain: [0] * 4 for chain, times in licensed.items() if 2 * times >= cut_off}
    by_rarest = _indexed(profiles, lambda chain: min(chain, key=lambda lemma: sum(known[lemma,])))
    for clause in clauses():
        for lemma in clause.keys() & by_rarest.keys():
            for chain in by_rarest[lemma]:
                if all(map(clause.__contains__, chain)):
                    is_licensed = all(map(clause.__getitem__, chain))
                    profiles[chain][clause[lemma] if is_licensed else UNLICENSED] += 1
    return {chain: own for chain, own in profiles.items() if sum(own) >= cut_off}


def _indexed(chains: Iterable[Chain], key: Callable[[Chain], str]) -> dict[str, list[Chain]]:
    found = defaultdict(list)
    for chain in chains:
        found[key(chain)].append(chain)
    return found


def _tested(longer: Profiles, seeds: Profiles, known: Profiles, clauses: int) -> Profiles:
    """For each seed the strongest collocations, of those that do not lower the context ratio."""
    passed = defaultdict(list)
    for chain, own in longer.items():
        for seed, lemma in _parts(chain):
            if seed in seeds and _ratio(own) >= max(_ratio(seeds[seed]), _ratio(known[lemma,])):
                together = Contingency(sum(own), sum(seeds[seed]), sum(known[lemma,]), clauses)
                if together.attracts and (strength := g_squared(together.table)) >= COLLOCATED:
                    passed[seed].append((strength, chain))
    return {chain: longer[chain] for own in passed.values() for _, chain in nlargest(BRANCHES, own)}


def _parts(chain: Chain) -> Iterator[tuple[Chain, str]]:
    return ((chain[:i] + chain[i + 1 :], lemma) for i, lemma in enumerate(chain))


def _licensed(profile: Profile) -> int:
    return sum(profile) - profile[UNLICENSED]


def _ratio(profile: Profile) -> float:
    return _licensed(profile) / sum(profile)


def ranked(counts: LemmaCounts, measure: str = "ratio") -> list[Candidate]:
    """Best first; the commoner of two equals first. Single lemmas set the norm for z-scores."""
    (chains, profiles), overall = (
        (list(counts.profiles), list(counts.profiles.values())),
        counts.overall,
    )
    single = [own for chain, own in counts.profiles.items() if len(chain) == 1]
    shares = [overall[grade] / (_licensed(overall) or 1) for grade in GRADES]

    def deviances(own: Profile) -> tuple[float, ...]:
        pairs = zip(GRADES, shares, strict=True)
        return tuple(deviance_ratio(own[grade], _licensed(own), share) for grade, share in pairs)

    norm = [deviances(own) for own in single if _licensed(own) >= EVIDENCE]
    ratios = list(map(deviances, profiles))
    by_grade = [z_scores([r[k] for r in ratios], [r[k] for r in norm]) for k in range(len(GRADES))]
    z = z_scores(list(map(_ratio, profiles)), list(map(_ratio, single)))
    candidates = [
        Candidate(
            chain,
            own,
            Contingency(_licensed(own), sum(own), _licensed(overall), sum(overall)),
            z[i],
            ratios[i],
            tuple(_sign(scores[i]) for scores in by_grade),
            _strength(own, shares),
        )
        for i, (chain, own) in enumerate(zip(chains, profiles, strict=True))
    ]

    def rank(candidate: Candidate) -> tuple[float, int, Chain]:
        table = candidate.contingency
        value = MEASURES[measure](table)
        return (
            -value if table.attracts or measure == "ratio" else value,
            -table.word,
            candidate.chain,
        )

    return sorted(candidates, key=rank)


def _sign(z: float) -> str:
    times = (abs(z) >= SIGNIFICANT) + (abs(z) >= VERY_SIGNIFICANT)
    return ("+" if z > 0 else "-") * times or "o"


def _strength(profile: Profile, shares: list[float]) -> str:
    """Zwarts's table, read cautiously: without evidence against it, an item is weak."""
    _, shuns_regular, shuns_minimal = (
        (expected := share * _licensed(profile)) >= EVIDENCE and profile[grade] < RARELY * expected
        for grade, share in zip(GRADES, shares, strict=True)
    )
    return "weak" if not shuns_minimal else "superstrong" if shuns_regular else "strong"
