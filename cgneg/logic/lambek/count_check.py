"""The count check, for premises whose senses have not been chosen yet.

In a theorem each atom is given as often as it is wanted. Here the counts of all atoms are the
digits of one number, so that adding them is one addition. A row of words has a set of such sums.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from cgneg.logic.lambek.alternatives import Alternative, SenseChoice
from cgneg.logic.lambek.sequents import Formula, group_value, net_counts

MAX_TOTALS = 400  # with more sums than this, the check rules out too little to pay
_DIGIT = 1 << 20  # more than twice the number of atoms that a sentence can have

Totals = frozenset[int] | None  # None: too many to keep


class CountCheck:
    """An atom whose count some postulate changes is not counted."""

    def __init__(self, postulates: Iterable[Alternative]) -> None:
        changes = (net_counts([group_value(rule.pattern.formula)]) for rule in postulates)
        self._weights = {name: 0 for change in changes for name in change}
        self._count = cache(self._count_of)
        self._sums = cache(self._sums_of)
        self._totals = cache(self._totals_of)
        self._senses = cache(self._senses_of)

    def passes(self, premises: tuple[Any, ...], wanted: tuple[Formula, ...]) -> bool:
        """Whether some choice of senses gives each atom as often as these formulas want it."""
        if len(premises) < len(wanted) or not wanted:
            return not (premises or wanted)
        settled, totals = self._sums(premises)
        return totals is None or self._count(wanted) - settled in totals

    def _count_of(self, formulas: Sequence[Formula]) -> int:
        return sum(
            power * self._weights.setdefault(name, _DIGIT ** len(self._weights))
            for formula in formulas
            for name, power in group_value(formula)
        )

    def _sums_of(self, premises: tuple[Any, ...]) -> tuple[int, Totals]:
        """The sum of the premises that are formulas, and those that the words can have."""
        words = tuple([premise for premise in premises if isinstance(premise, SenseChoice)])
        formulas = tuple([premise for premise in premises if not isinstance(premise, SenseChoice)])
        return self._count(formulas), self._totals(words)

    def _totals_of(self, words: tuple[SenseChoice, ...]) -> Totals:
        if not words:
            return frozenset([0])
        before = self._totals(words[:-1])
        if before is None:
            return None
        totals = frozenset([total + count for count in self._senses(words[-1]) for total in before])
        return totals if len(totals) <= MAX_TOTALS else None

    def _senses_of(self, word: SenseChoice) -> set[int]:
        return {self._count((each.pattern.formula,)) for each in word.alternatives}
