"""Formulas and sequents of the Lambek calculus with product.

The chart's categories make `(a\\b)/c` and `a\\(b/c)` one thing. Here that is a theorem, so a
formula is kept as it was written.

Each formula also has a value in the free group on the atoms: read a product as multiplication
and a slash as division, so that `a/b` is a·b⁻¹. The two sides of a theorem have the same value,
which rules out most of what the search might try.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeGuard
from weakref import WeakValueDictionary

from cgneg.logic.categories import Atom

OVER, UNDER, PRODUCT = "/", "\\", "•"

# An element of the free group: names of atoms with their powers, 1 or -1, that do not cancel.
GroupValue = tuple[tuple[str, int], ...]


@dataclass(frozen=True, eq=False)
class Compound:
    """Two formulas with a slash or product between them.

    It is compared by identity, so that the prover's table hashes it at once. Make one with
    `compound`, which gives the same object for the same parts.
    """

    left: "Formula"
    sign: str
    right: "Formula"
    label: str = ""  # the grammatical relation of a functor's argument
    modifier: bool = False  # a lexicon has marked the functor's result with $

    def __reduce__(self) -> tuple[Any, ...]:
        return compound, (self.left, self.sign, self.right, self.label, self.modifier)

    @property
    def result(self) -> "Formula":
        return self.left if self.sign == OVER else self.right

    @property
    def argument(self) -> "Formula":
        return self.right if self.sign == OVER else self.left

    @cached_property
    def value(self) -> GroupValue:
        left, right = group_value(self.left), group_value(self.right)
        if self.sign == OVER:
            return times(left, _inverse(right))
        if self.sign == UNDER:
            return times(_inverse(left), right)
        return times(left, right)

    def __str__(self) -> str:
        sides = self.left, self.right
        return self.sign.join(f"({s})" if isinstance(s, Compound) else str(s) for s in sides)


Formula = Atom | Compound

_made: WeakValueDictionary[tuple[object, ...], Compound] = WeakValueDictionary()


def compound(
    left: Formula, sign: str, right: Formula, label: str = "", modifier: bool = False
) -> Compound:
    """The one formula that has these parts."""
    parts = left, sign, right, label, modifier
    return _made.get(parts) or _made.setdefault(parts, Compound(*parts))


def is_functor(formula: object) -> TypeGuard[Compound]:
    """Whether this is a formula whose outermost connective is a slash."""
    return isinstance(formula, Compound) and formula.sign != PRODUCT


def is_product(formula: object) -> TypeGuard[Compound]:
    """Whether this is a formula whose outermost connective is the product."""
    return isinstance(formula, Compound) and formula.sign == PRODUCT


def final_result(formula: Formula) -> Formula:
    """The atom or product that is left when a formula has all its arguments."""
    while is_functor(formula):
        formula = formula.result
    return formula


class Sequent(NamedTuple):
    """The claim that the premises, in this order, make the goal."""

    premises: tuple[Any, ...]  # formulas; in a sentence, also the words' `Choice`s of them
    goal: Formula

    def __str__(self) -> str:
        return f"{', '.join(map(str, self.premises))} ⇒ {self.goal}".lstrip()


def group_value(formula: Formula) -> GroupValue:
    """A formula's value in the free group."""
    return formula.value if isinstance(formula, Compound) else ((formula.name, 1),)


def times(left: GroupValue, right: GroupValue) -> GroupValue:
    """The product in the free group: where the two meet, an atom cancels its inverse."""
    cancelled = 0
    for last, (name, power) in zip(reversed(left), right, strict=False):
        if last != (name, -power):
            break
        cancelled += 1
    return left[: len(left) - cancelled] + right[cancelled:]


def _inverse(value: GroupValue) -> GroupValue:
    return tuple((name, -power) for name, power in reversed(value))


def imbalance(sequent: Sequent) -> dict[str, int]:
    """The count check: how much more often each atom is given than wanted. A theorem has none."""
    return net_counts([*map(group_value, sequent.premises), _inverse(group_value(sequent.goal))])


def net_counts(values: Iterable[GroupValue]) -> dict[str, int]:
    """The sum of each atom's powers, for the atoms where that is not 0."""
    counts: Counter[str] = Counter()
    for value in values:
        for name, power in value:
            counts[name] += power
    return {name: count for name, count in counts.items() if count}
