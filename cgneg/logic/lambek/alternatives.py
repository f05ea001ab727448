"""Words as premises: each has several senses, and a sense may have feature variables.

The search leaves a word's sense open until it takes that word up as the head of a phrase. The
phrase's goal is known by then, and gives the variables their values. So every subgoal is free of
variables, and can be decided once.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, NamedTuple

from cgneg.logic.categories import Atom, Bindings, unify_atoms
from cgneg.logic.lambek.category_formulas import atoms_of, layers_of, with_atoms
from cgneg.logic.lambek.sequents import (
    OVER,
    UNDER,
    Formula,
    final_result,
)


@dataclass(frozen=True, eq=False)
class OpenFormula:
    """A formula that may have feature variables."""

    formula: Formula
    values: Mapping[str, tuple[str, ...]]  # all that each variable could be
    limits: Mapping[str, tuple[str, ...]]  # fewer, for the variables that are restricted

    @cached_property
    def final(self) -> Formula:
        return final_result(self.formula)

    @cached_property
    def arguments(self) -> tuple[tuple[Formula, ...], tuple[Formula, ...]]:
        return arguments_of(self.formula)

    @cached_property
    def shared(self) -> tuple[str, ...]:
        """The variables that stand in several places apart from the final atom."""
        uses = Counter(name for atom in atoms_of(self.formula) for name in _variables(atom))
        if isinstance(self.final, Atom):
            uses.subtract(_variables(self.final))
        return tuple(name for name, count in uses.items() if count > 1 and self.values.get(name))

    def bindings_for(self, goal: Formula) -> Bindings | None:
        """What the variables must be if this formula is to give a goal; None if it cannot."""
        bindings = dict(self.limits)
        if not isinstance(self.final, Atom):
            return bindings
        fits = isinstance(goal, Atom) and unify_atoms(self.final, goal, bindings, {})
        return bindings if fits else None

    def bound(self, bindings: Bindings) -> Formula:
        """The formula with these values. A feature whose variable has none is left unstated."""
        if not self.values:
            return self.formula

        def filled(atom: Atom) -> Atom:
            pairs = ((a, bindings.get(v) if isinstance(v, str) else v) for a, v in atom.features)
            return Atom(atom.name, tuple((name, values) for name, values in pairs if values))

        return with_atoms(self.formula, filled)

    def agreeing(self, bindings: Bindings) -> Iterator[Formula]:
        """The formula for each way to give every shared variable a single value."""
        ranges = [bindings.get(name) or self.values[name] for name in self.shared]
        for values in product(*ranges):
            single = {name: (value,) for name, value in zip(self.shared, values, strict=True)}
            yield self.bound(bindings | single)


@lru_cache(1 << 12)
def arguments_of(formula: Formula) -> tuple[tuple[Formula, ...], tuple[Formula, ...]]:
    """Those that a formula takes on the left, and those on the right; the nearest first."""
    layers = layers_of(formula)
    left = tuple(layer.argument for layer in layers if layer.sign == UNDER)
    return left, tuple(layer.argument for layer in layers if layer.sign == OVER)


def _variables(atom: Atom) -> list[str]:
    return [value for _, value in atom.features if isinstance(value, str)]


class Alternative(NamedTuple):
    """One sense of a word. A postulate `a ⇒ b` is given as the sense `b/a` of no word."""

    pattern: OpenFormula
    origin: Any  # what the caller wants back with a proof


class Variant(NamedTuple):
    """An alternative as a proof uses it: with the values of its variables filled in."""

    formula: Formula
    origin: Any


Fit = tuple[Alternative, Bindings]  # with what a goal asks of its variables


@dataclass(frozen=True, eq=False)
class SenseChoice:
    """A premise that may be any one of its alternatives."""

    alternatives: tuple[Alternative, ...]
    _fitting: dict[Formula, list[Fit]] = field(default_factory=dict, repr=False)

    def fitting(self, goal: Formula) -> list[Fit]:
        """The alternatives that can end in a goal."""
        if goal not in self._fitting:
            pairs = ((each, each.pattern.bindings_for(goal)) for each in self.alternatives)
            self._fitting[goal] = [(each, found) for each, found in pairs if found is not None]
        return self._fitting[goal]
