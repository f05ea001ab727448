"""Words as premises: each has several senses, and a sense may have feature variables.

The search leaves a word's sense open until it takes that word up as the head of a phrase. The
phrase's goal is known by then, and gives the variables their values. So every subgoal is free of
variables, and can be decided once.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from cgneg.logic.categories import Atom, Bindings, unify_atoms
from cgneg.logic.lambek.formulas import atoms_of, layers_of, with_atoms
from cgneg.logic.lambek.sequents import (
    OVER,
    UNDER,
    Formula,
    Sequent,
    final_result,
    group_value,
    net_counts,
)

MAX_TOTALS = 400  # with more sums than this, the count check rules out too little to pay
_DIGIT = 1 << 20  # more than twice the number of atoms that a sentence can have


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
    def arity(self) -> tuple[int, int]:
        """How many arguments it takes on the left, and how many on the right."""
        signs = [layer.sign for layer in layers_of(self.formula)]
        return signs.count(UNDER), signs.count(OVER)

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


@dataclass(frozen=True, eq=False)
class Choice:
    """A premise that may be any one of its alternatives."""

    alternatives: tuple[Alternative, ...]


class CountCheck:
    """The count check, for premises whose senses have not been chosen yet.

    The counts of all atoms are the digits of one number, so that adding them is one addition. An
    atom whose count a postulate changes is not counted.
    """

    def __init__(self, postulates: Iterable[Alternative]) -> None:
        changes = (net_counts([group_value(rule.pattern.formula)]) for rule in postulates)
        self._weights = {name: 0 for change in changes for name in change}
        self._counts: dict[Formula, int] = {}
        self._known: dict[tuple[Choice, ...], frozenset[int] | None] = {(): frozenset([0])}

    def passes(self, sequent: Sequent) -> bool:
        """Whether some choice of senses may give each atom as often as it is wanted."""
        wanted, words = self._count(sequent.goal), []
        for premise in sequent.premises:
            if isinstance(premise, Choice):
                words.append(premise)
            else:
                wanted -= self._count(premise)
        totals = self._totals(tuple(words))
        return totals is None or wanted in totals

    def _count(self, formula: Formula) -> int:
        if formula not in self._counts:
            self._counts[formula] = sum(
                power * self._weights.setdefault(name, _DIGIT ** len(self._weights))
                for name, power in group_value(formula)
            )
        return self._counts[formula]

    def _totals(self, words: tuple[Choice, ...]) -> frozenset[int] | None:
        """All sums that these words can have, or None if there are too many."""
        if words not in self._known:
            self._known[words] = self._with_word(self._totals(words[:-1]), words[-1].alternatives)
        return self._known[words]

    def _with_word(
        self, before: frozenset[int] | None, alternatives: Sequence[Alternative]
    ) -> frozenset[int] | None:
        if before is None:
            return None
        counts = {self._count(each.pattern.formula) for each in alternatives}
        totals = frozenset([total + count for count in counts for total in before])
        return totals if len(totals) <= MAX_TOTALS else None
