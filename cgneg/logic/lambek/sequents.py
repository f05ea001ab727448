"""Formulas and sequents of the Lambek calculus with product.

The chart's categories make `(a\\b)/c` and `a\\(b/c)` one thing. Here that is a theorem, so a
formula is kept as it was written.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cgneg.errors import LimitError, NotationError
from cgneg.logic import notation
from cgneg.logic.categories import Atom
from cgneg.logic.notation import Signature, Syntax

MAX_ATOMS = 200
MAX_LENGTH = 5000
OVER, UNDER, PRODUCT = "/", "\\", "•"
_SIGNS = {"over": OVER, "under": UNDER, "product": PRODUCT}

# An element of the free group on the atoms: names with their powers, 1 or -1, that do not cancel.
GroupWord = tuple[tuple[str, int], ...]


@dataclass(frozen=True, eq=False)
class Compound:
    """Compared by identity, so that the prover's table hashes it at once."""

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
    def word(self) -> GroupWord:
        left, right = word_of(self.left), word_of(self.right)
        return times(
            _inverse(left) if self.sign == UNDER else left,
            _inverse(right) if self.sign == OVER else right,
        )

    def __str__(self) -> str:
        sides = self.left, self.right
        return self.sign.join(f"({s})" if isinstance(s, Compound) else str(s) for s in sides)


Formula = Atom | Compound


class Sequent(NamedTuple):
    premises: tuple[Formula, ...]
    goal: Formula

    def __str__(self) -> str:
        return f"{', '.join(map(str, self.premises))} ⇒ {self.goal}".lstrip()


def word_of(formula: Formula) -> GroupWord:
    """Read / and \\ as division. The two sides of a theorem then have the same value."""
    return formula.word if isinstance(formula, Compound) else ((formula.name, 1),)


def times(left: GroupWord, right: GroupWord) -> GroupWord:
    k, most = 0, min(len(left), len(right))
    while k < most and left[-1 - k] == (right[k][0], -right[k][1]):
        k += 1
    return left[: len(left) - k] + right[k:]


def _inverse(word: GroupWord) -> GroupWord:
    return tuple((name, -power) for name, power in reversed(word))


def imbalance(sequent: Sequent) -> dict[str, int]:
    """The count check: how much more often each atom is given than wanted. A theorem has none."""
    counts: Counter[str] = Counter()
    for word in *map(word_of, sequent.premises), _inverse(word_of(sequent.goal)):
        for name, power in word:
            counts[name] += power
    return {name: count for name, count in counts.items() if count}


def read_sequent(text: str) -> tuple[Sequent, tuple[str, ...]]:
    """The sequent, and a name for each premise: the one written before it, or w1, w2 and so on."""
    if len(text) > MAX_LENGTH:
        raise LimitError(f"a sequent may have {MAX_LENGTH:,} characters")
    text = "".join(" " if c.isspace() else c for c in text)
    with notation.located(text):
        tree = notation.syntax(text, "sequent")
        if sum(1 for _ in tree.find_data("atom")) > MAX_ATOMS:
            raise LimitError(f"a sequent may have {MAX_ATOMS} atoms")
        *premises, goal = tree.children
        names = tuple(str(p.children[0] or f"w{i}") for i, p in enumerate(premises, 1))
        return Sequent(tuple(_formula(p.children[1]) for p in premises), _formula(goal)), names


def _formula(tree: Syntax) -> Formula:
    if tree.data in _SIGNS:
        left, right = map(_formula, tree.children)
        return Compound(left, _SIGNS[tree.data], right)
    if tree.data == "marked" and "$" not in tree.children:
        return _formula(tree.children[0])  # a label changes nothing
    if tree.data != "atom" or any(tree.find_data("variable")):
        reason = "the Lambek calculus has no $, no ^ and no feature variables"
        raise NotationError(reason, notation.column(tree))
    return notation.category_of(tree, Signature())[0].atom
