"""A derivation as rows of lines under its words, in the style of Steedman's books."""

import re
from typing import NamedTuple

from cgneg.logic.categories import Category
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node
from cgneg.parsing.rules import Rules


class Inference(NamedTuple):
    """A line under some words, with the name of its rule and the category that results."""

    first: int  # the column of its first word
    last: int
    row: int
    rule: str  # "" for a word's own category, which has no line
    category: str


def inferences(derivation: Derivation, rules: Rules) -> list[Inference]:
    """All the steps of a derivation, premises before conclusions."""
    walk = _InferenceWalk(derivation, rules)
    for piece in derivation.pieces:
        walk.shifted(piece, derivation.root_shifts)
    return walk.found


class _InferenceWalk:
    """Each method adds the steps of a phrase to `found`, and returns the last of them."""

    def __init__(self, derivation: Derivation, rules: Rules) -> None:
        self._columns = {leaf.head: column for column, leaf in enumerate(derivation.leaves)}
        self._rules = rules
        self.found: list[Inference] = []

    def shifted(self, node: Node, shifts: tuple[int, ...]) -> Inference:
        """A phrase, and then a step with one premise for each `%rule` that changes its category."""
        last = self._word(node) if isinstance(node, Leaf) else self._combination(node)
        for count, number in enumerate(shifts, 1):
            role = self._rules.lexicon.shifts[number].role
            category = _unlabelled(self._after(node.category, shifts[:count]))
            last = self._add(last._replace(row=last.row + 1, rule=role, category=category))
        return last

    def _after(self, category: Category, shifts: tuple[int, ...]) -> Category:
        """The category that these rules give: with the phrase's own features, if they are known."""
        for guise in (*self._rules.as_argument(category), *self._rules.as_functor(category)):
            if guise.shifts == shifts:
                return guise.category
        return self._rules.lexicon.shifts[shifts[-1]].target

    def _word(self, leaf: Leaf) -> Inference:
        column = self._columns[leaf.head]
        return self._add(Inference(column, column, 1, "", _unlabelled(leaf.category)))

    def _combination(self, branch: Branch) -> Inference:
        step = branch.step
        functor = self.shifted(branch.functor, step.functor_shifts)
        argument = self.shifted(branch.argument, step.argument_shifts)
        direction = ">" if step.forward else "<"
        return self._add(
            Inference(
                first=min(functor.first, argument.first),
                last=max(functor.last, argument.last),
                row=max(functor.row, argument.row) + 1,
                rule=f"{direction}B" if any(step.passed) else direction,
                category=_unlabelled(branch.category),
            )
        )

    def _add(self, inference: Inference) -> Inference:
        self.found.append(inference)
        return inference


def _unlabelled(category: Category) -> str:
    """A category without the roles of its arguments, such as <su>."""
    return re.sub(r"<\w+>", "", str(category))
