"""The count check, for premises whose senses have not been chosen yet.

In a theorem each atom is given as often as it is wanted. Here each atom has a weight, and a formula
counts as the sum of its atoms' weights, so a row of words has a set of possible sums. Sums are
taken modulo a prime, which keeps those sets small. Two different counts may then get the same sum.
That lets a few hopeless subgoals through, and never stops a theorem.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from cgneg.logic.lambek.alternatives import Alternative, SenseChoice
from cgneg.logic.lambek.sequents import Formula, group_value, net_counts

MODULUS = 16_381
_BASE = 1_237  # the weights are its powers: few small multiples of these add up to MODULUS

Sums = int  # a set of remainders, as bits
_JUST_ZERO: Sums = 1
_ALL_SUMS: Sums = (1 << MODULUS) - 1


def has_sum(sums: Sums, count: int) -> bool:
    """Whether a set of sums has this one."""
    return sums & (1 << count) != 0


def _added(sums: Sums, counts: Iterable[int]) -> Sums:
    """Each of the sums plus each of the counts."""
    shifted = 0
    for count in counts:
        shifted |= sums << count
    return (shifted | shifted >> MODULUS) & _ALL_SUMS


class CountCheck:
    """An atom whose count some postulate changes is not counted."""

    def __init__(self, postulates: Iterable[Alternative]) -> None:
        changes = (net_counts([group_value(rule.pattern.formula)]) for rule in postulates)
        self._weights = {name: 0 for change in changes for name in change}
        self.count = cache(self._count_of)
        self.sums = cache(self._sums_of)
        self._counts = cache(self._counts_of)

    def passes(self, premises: tuple[Any, ...], wanted: tuple[Formula, ...]) -> bool:
        """Whether some choice of senses gives each atom as often as these formulas want it."""
        if len(premises) < len(wanted) or not wanted:
            return not (premises or wanted)
        return has_sum(self.sums(premises), self.count(wanted))

    def clear(self) -> None:
        """Forget what was worked out."""
        for table in (self.count, self.sums, self._counts):
            table.cache_clear()

    def _count_of(self, formulas: tuple[Formula, ...]) -> int:
        atoms = (atom for formula in formulas for atom in group_value(formula))
        return sum([power * self._weight(name) for name, power in atoms]) % MODULUS

    def _weight(self, name: str) -> int:
        return self._weights.setdefault(name, pow(_BASE, len(self._weights), MODULUS))

    def _sums_of(self, premises: tuple[Any, ...]) -> Sums:
        if not premises:
            return _JUST_ZERO
        return _added(self.sums(premises[:-1]), self._counts(premises[-1]))

    def _counts_of(self, premise: SenseChoice | Formula) -> set[int]:
        if isinstance(premise, SenseChoice):
            return {self.count((each.pattern.formula,)) for each in premise.alternatives}
        return {self.count((premise,))}
