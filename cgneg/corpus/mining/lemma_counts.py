"""Counting how often each lemma, and each chain of lemmas, occurs under each grade of negation."""

import pickle
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from heapq import nlargest
from itertools import islice
from math import sqrt
from typing import IO, NamedTuple

from cgneg.corpus.mining.association import Contingency, g_squared
from cgneg.corpus.mining.occurrences import UNLICENSED, GradedClause

LOWEST_CUT_OFF, HIGHEST_CUT_OFF = 3, 40  # the highest is Lichte's
LONGEST_CHAIN = 4
MOST_EXTENSIONS = 3  # of one chain; without a bound, a sentence that recurs gives all its subsets
COLLOCATED = 25.0  # the G² that a chain needs; Lichte's 250 is for millions of sentences
CLAUSES_PER_WRITE = 4096

Chain = tuple[str, ...]  # sorted lemmas of one clause; a single lemma is a chain of one


class GradeCounts(NamedTuple):
    """How often something occurs under each grade of negation, in the order of the grades."""

    unlicensed: int = 0
    classic: int = 0
    regular: int = 0
    minimal: int = 0

    @property
    def licensed(self) -> int:
        return self.classic + self.regular + self.minimal

    @property
    def total(self) -> int:
        return self.unlicensed + self.licensed

    @property
    def ratio(self) -> float:
        """The context ratio: the share of the occurrences that are licensed."""
        return self.licensed / self.total

    @property
    def licensed_by_grade(self) -> tuple[int, int, int]:
        return self.classic, self.regular, self.minimal


Profiles = dict[Chain, GradeCounts]


class LemmaCounts(NamedTuple):
    profiles: Profiles  # of each lemma and chain that reaches the cut-off
    overall: GradeCounts  # of all occurrences of all lemmas
    cut_off: int = 1


class _ClausesOnDisk:
    """Clauses that wait in a file, so that they can be read many times in little memory."""

    def __init__(self, clauses: Iterable[GradedClause], file: IO[bytes]) -> None:
        self._file = file
        self._batches = 0
        self.size = 0
        remaining = iter(clauses)
        while batch := list(islice(remaining, CLAUSES_PER_WRITE)):
            pickle.dump(batch, file)
            self._batches += 1
            self.size += len(batch)

    def __iter__(self) -> Iterator[GradedClause]:
        self._file.seek(0)
        for _ in range(self._batches):
            yield from pickle.load(self._file)


def count(
    clauses: Iterable[GradedClause], cut_off: int | None = None, chains: bool = False
) -> LemmaCounts:
    """Count the lemmas that occur `cut_off` times or more, and with `chains` their chains too."""
    if not chains:
        return _count_lemmas(clauses, cut_off)
    with tempfile.TemporaryFile() as file:
        stored = _ClausesOnDisk(clauses, file)
        lemmas = _count_lemmas(stored, cut_off)
        return lemmas._replace(profiles=_with_chains(lemmas, stored))


def _count_lemmas(clauses: Iterable[GradedClause], cut_off: int | None) -> LemmaCounts:
    seen = Counter(lemma_and_grade for clause in clauses for lemma_and_grade in clause.items())
    by_lemma: dict[str, list[int]] = defaultdict(_zero_for_each_grade)
    overall = _zero_for_each_grade()
    for (lemma, grade), times in seen.items():
        by_lemma[lemma][grade] += times
        overall[grade] += times
    cut_off = cut_off or _cut_off_for(sum(overall))
    profiles: Profiles = {
        (lemma,): GradeCounts(*times) for lemma, times in by_lemma.items() if sum(times) >= cut_off
    }
    return LemmaCounts(profiles, GradeCounts(*overall), cut_off)


def _zero_for_each_grade() -> list[int]:
    return list(GradeCounts())


def _cut_off_for(words: int) -> int:
    """Choose a cut-off. Polarity items are rare, so a small text gets a low one."""
    return min(max(round(sqrt(words) / 100), LOWEST_CUT_OFF), HIGHEST_CUT_OFF)


def _with_chains(lemmas: LemmaCounts, clauses: _ClausesOnDisk) -> Profiles:
    """Grow chains a lemma at a time. The *seeds* are the chains that the last round found."""
    known = dict(lemmas.profiles)
    seeds = lemmas.profiles
    for _ in range(LONGEST_CHAIN - 1):
        if not seeds:
            break
        promising = _often_licensed_extensions(seeds, known, clauses, lemmas.cut_off)
        longer = _count_chains(promising, known, clauses, lemmas.cut_off)
        seeds = _strongest_collocations(longer, seeds, known, clauses.size)
        known.update(seeds)
        _drop_subsumed(seeds, known)
    return known


def _often_licensed_extensions(
    seeds: Profiles, known: Profiles, clauses: Iterable[GradedClause], cut_off: int
) -> list[Chain]:
    """Return the seeds with one more lemma that are licensed at least half the cut-off times.

    Only these are then counted in full, which bounds memory.
    """
    seeds_by_first_lemma = _grouped(seeds, min)
    licensed: Counter[Chain] = Counter()
    for clause in clauses:
        lemmas = {
            lemma for lemma, grade in clause.items() if grade != UNLICENSED and (lemma,) in known
        }
        starting_here = (seed for lemma in lemmas for seed in seeds_by_first_lemma.get(lemma, ()))
        extensions = {
            tuple(sorted((*seed, lemma)))
            for seed in starting_here
            if lemmas.issuperset(seed)
            for lemma in lemmas.difference(seed)
        }
        licensed.update(extensions)
    return [chain for chain, times in licensed.items() if 2 * times >= cut_off]


def _count_chains(
    chains: list[Chain], known: Profiles, clauses: Iterable[GradedClause], cut_off: int
) -> Profiles:
    """Count these chains. One is licensed where all its lemmas are, with its rarest one's grade."""

    def rarest_lemma(chain: Chain) -> str:
        return min(chain, key=lambda lemma: known[lemma,].total)

    by_rarest = _grouped(chains, rarest_lemma)
    times = {chain: _zero_for_each_grade() for chain in chains}
    for clause in clauses:
        for rarest in clause.keys() & by_rarest.keys():
            for chain in by_rarest[rarest]:
                if all(map(clause.__contains__, chain)):
                    is_licensed = all(clause[lemma] != UNLICENSED for lemma in chain)
                    times[chain][clause[rarest] if is_licensed else UNLICENSED] += 1
    return {chain: GradeCounts(*own) for chain, own in times.items() if sum(own) >= cut_off}


def _grouped(chains: Iterable[Chain], key: Callable[[Chain], str]) -> dict[str, list[Chain]]:
    groups = defaultdict(list)
    for chain in chains:
        groups[key(chain)].append(chain)
    return groups


def _strongest_collocations(
    longer: Profiles, seeds: Profiles, known: Profiles, clause_count: int
) -> Profiles:
    """Keep each seed's strongest extensions, of those that do not lower the context ratio."""
    extensions: dict[Chain, list[tuple[float, Chain]]] = defaultdict(list)
    for chain, profile in longer.items():
        for seed, lemma in _splits(chain):
            if seed not in seeds:
                continue
            of_seed, of_lemma = seeds[seed], known[lemma,]
            if profile.ratio < max(of_seed.ratio, of_lemma.ratio):
                continue
            together = Contingency(profile.total, of_seed.total, of_lemma.total, clause_count)
            if together.attracts and (strength := g_squared(together.table)) >= COLLOCATED:
                extensions[seed].append((strength, chain))
    return {
        chain: longer[chain]
        for rivals in extensions.values()
        for _, chain in nlargest(MOST_EXTENSIONS, rivals)
    }


def _drop_subsumed(longer: Profiles, known: Profiles) -> None:
    """Remove from `known` each chain of several lemmas that occurs only inside a longer one."""
    for chain, profile in longer.items():
        for part, _ in _splits(chain):
            if len(part) > 1 and part in known and known[part].total == profile.total:
                del known[part]


def _splits(chain: Chain) -> Iterator[tuple[Chain, str]]:
    """Yield each way to see a chain as a shorter one and a lemma."""
    for i, lemma in enumerate(chain):
        yield chain[:i] + chain[i + 1 :], lemma
