"""Formulas and sequents of the Lambek calculus with product.

The chart's categories make `(a\\b)/c` and `a\\(b/c)` one thing. Here that is a theorem, so a
formula is kept as it was written.

Each formula also has a value in the free group on the atoms: read a product as multiplication
and a slash as division, so that `a/b` is a·b⁻¹. The two sides of a theorem have the same value,
which rules out most of what the search might try.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cgneg.errors import LimitError, NotationError
from cgneg.logic.categories import Atom
from cgneg.logic.notation import MARK, Signature, category_of
from cgneg.logic.syntax_trees import Syntax, column, located, syntax

MAX_ATOMS = 200
MAX_LENGTH = 5000
OVER, UNDER, PRODUCT = "/", "\\", "•"
_SIGNS = {"over": OVER, "under": UNDER, "product": PRODUCT}

# An element of the free group: names of atoms with their powers, 1 or -1, that do not cancel.
GroupValue = tuple[tuple[str, int], ...]


@dataclass(frozen=True, eq=False)
class Compound:
    """Two formulas with a slash or product between them.

    It is compared by identity, so that the prover's table hashes it at once.
    """

    left: "Formula"
    sign: str
    right: "Formula"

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


class Sequent(NamedTuple):
    """The claim that the premises, in this order, make the goal."""

    premises: tuple[Formula, ...]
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
    counts: Counter[str] = Counter()
    for value in *map(group_value, sequent.premises), _inverse(group_value(sequent.goal)):
        for name, power in value:
            counts[name] += power
    return {name: count for name, count in counts.items() if count}


def read_sequent(text: str) -> tuple[Sequent, tuple[str, ...]]:
    """The sequent, and a name for each premise: the one written before it, or w1, w2 and so on."""
    if len(text) > MAX_LENGTH:
        raise LimitError(f"a sequent may have {MAX_LENGTH:,} characters")
    text = "".join(" " if character.isspace() else character for character in text)
    with located(text):
        tree = syntax(text, "sequent")
        if len(list(tree.find_data("atom"))) > MAX_ATOMS:
            raise LimitError(f"a sequent may have {MAX_ATOMS} atoms")
        *written, goal = tree.children
        names, premises = [], []
        for number, premise in enumerate(written, 1):
            name, formula = premise.children
            names.append(str(name or f"w{number}"))
            premises.append(_formula(formula))
        return Sequent(tuple(premises), _formula(goal)), tuple(names)


def _formula(tree: Syntax) -> Formula:
    if tree.data in _SIGNS:
        left, right = map(_formula, tree.children)
        return Compound(left, _SIGNS[tree.data], right)
    if tree.data == "marked" and MARK not in tree.children:
        return _formula(tree.children[0])  # a label changes nothing
    if tree.data != "atom" or any(tree.find_data("variable")):
        reason = "the Lambek calculus has no $, no ^ and no feature variables"
        raise NotationError(reason, column(tree))
    return category_of(tree, Signature()).category.atom
