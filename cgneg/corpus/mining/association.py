"""The statistics of corpus mining."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from math import log
from statistics import fmean, pstdev
from typing import NamedTuple

Table = Sequence[Sequence[int]]


class Contingency(NamedTuple):
    """How often a word and a context go together."""

    both: int
    word: int
    context: int
    total: int

    @property
    def table(self) -> Table:
        both, word, context, total = self
        return (both, word - both), (context - both, total - word - context + both)

    @property
    def ratio(self) -> float:
        return self.both / self.word

    @property
    def attracts(self) -> bool:
        """Whether they meet more often than by chance. The two tests ignore the direction."""
        return self.both * self.total > self.word * self.context


def _cells(table: Table) -> Iterator[tuple[int, float]]:
    """Observed and expected, for each cell in which something is expected."""
    columns = [sum(column) for column in zip(*table, strict=True)]
    total = sum(columns)
    for row in table:
        for observed, column in zip(row, columns, strict=True):
            if product := sum(row) * column:
                yield observed, product / total


def chi_squared(table: Table) -> float:
    return sum(((seen - expected) ** 2 / expected for seen, expected in _cells(table)), 0.0)


def g_squared(table: Table) -> float:
    return 2.0 * sum(seen * log(seen / expected) for seen, expected in _cells(table) if seen)


def z_scores(values: Sequence[float], among: Sequence[float]) -> list[float]:
    """How many standard deviations each value lies from the mean of `among`."""
    mean, spread = (fmean(among), pstdev(among)) if among else (0, 0)
    return [(value - mean) / spread if spread else 0.0 for value in values]


def deviance_ratio(observed: int, total: int, share: float) -> float:
    """For a kind of negation that has this share of all negative contexts."""
    return (observed - share * total) / total if total else 0.0


def average_precision(ranking: Iterable[Hashable], known: Collection[Hashable]) -> float:
    """Uninterpolated. A known item that is not in the ranking counts as 0."""
    ranks = (rank for rank, item in enumerate(ranking, 1) if item in known)
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / (len(known) or 1)
