"""The statistics of corpus mining."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from math import log
from statistics import fmean, pstdev
from typing import NamedTuple

CountTable = Sequence[Sequence[int]]


class Contingency(NamedTuple):
    """How often a word and a context occur together, each in all, and how large the text is."""

    both: int
    word: int
    context: int
    total: int

    @property
    def table(self) -> CountTable:
        """The word and all other words, by inside and outside the context."""
        only_word, only_context = self.word - self.both, self.context - self.both
        neither = self.total - self.word - only_context
        return (self.both, only_word), (only_context, neither)

    @property
    def ratio(self) -> float:
        """The share of the word's occurrences that are in the context."""
        return self.both / self.word

    @property
    def attracts(self) -> bool:
        """Whether they meet more often than by chance. χ² and G² ignore the direction."""
        return self.both * self.total > self.word * self.context


def _cells(table: CountTable) -> Iterator[tuple[int, float]]:
    """Yield the observed and the expected count of each cell in which something is expected."""
    column_sums = [sum(column) for column in zip(*table, strict=True)]
    total = sum(column_sums)
    for row in table:
        for observed, column_sum in zip(row, column_sums, strict=True):
            if product := sum(row) * column_sum:
                yield observed, product / total


def chi_squared(table: CountTable) -> float:
    """Return Pearson's χ² for the independence of rows and columns."""
    return sum(((seen - expected) ** 2 / expected for seen, expected in _cells(table)), 0.0)


def g_squared(table: CountTable) -> float:
    """Return the log-likelihood ratio G² for the independence of rows and columns."""
    return 2.0 * sum(seen * log(seen / expected) for seen, expected in _cells(table) if seen)


def z_scores(values: Sequence[float], among: Sequence[float]) -> list[float]:
    """Say how many standard deviations each value lies from the mean of `among`."""
    spread = pstdev(among) if among else 0.0
    if not spread:
        return [0.0 for _ in values]
    mean = fmean(among)
    return [(value - mean) / spread for value in values]


def deviance_ratio(observed: int, total: int, share: float) -> float:
    """Say how far `observed` lies above the expected `share` of `total`, as a part of `total`."""
    return (observed - share * total) / total if total else 0.0


def average_precision(ranking: Iterable[Hashable], known: Collection[Hashable]) -> float:
    """Average the precision at each known item. One that is not in the ranking counts as 0."""
    if not known:
        return 0.0
    ranks = (rank for rank, item in enumerate(ranking, 1) if item in known)
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / len(known)
