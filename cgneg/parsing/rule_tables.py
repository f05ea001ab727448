"""The rules, compiled to tables over numbered categories for the chart."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cgneg.logic.categories import Atom, Category
from cgneg.parsing.rules import ARGUMENT, CONJUNCT, Joins, Rules, Step

# The columns of a row, which is one way to join a left and a right category.
ROW_WIDTH = 8
RIGHT, RESULT, HEAD_LEFT, ROLE, PAUSE, IS_CONJUNCT, SHIFTS, STEP = range(ROW_WIDTH)
FUNCTOR, ATOM, SENTENCE = range(3)  # the kinds of category


class RestrictedRole(NamedTuple):
    """A role that a rule gives only to the head words in some sets."""

    column: int  # that of the role itself, in the role costs
    sets: tuple[str, ...]


class Tables(NamedTuple):
    categories: list[Category]
    steps: list[Step]
    starts: NDArray[np.int32]  # where each left category's rows begin
    rows: NDArray[np.int16]  # sorted by left category, then right
    partners: NDArray[np.uint8]  # for each left category, a bit for each right one that has a row
    kinds: NDArray[np.int8]  # of each category
    step_costs: NDArray[np.float32]
    # The role costs have a column for each of the model's roles, a free one, and one for these.
    restricted_roles: list[RestrictedRole]


def compile_tables(
    rules: Rules,
    lexical: Sequence[Category],
    phrases: Iterable[Category],
    roles: Sequence[str],
    base: Tables | None = None,
) -> Tables:
    """Close the lexical categories under the rules. They keep their numbers, or `base`'s.

    Composition alone would make millions. It may only give what some word could give by
    application, or one of the `phrases` that the treebank's derivations passed through.
    """
    licensed = {_plain(c) for c in (*phrases, *(part for c in lexical for part in _partial(c)))}
    numbers, pairs = _closure(rules, lexical, licensed, base.categories if base else [])
    steps = {step: i for i, step in enumerate(base.steps if base else ())}
    columns = _RoleColumns(rules, roles, base.restricted_roles if base else [])
    lefts, rows = [], []
    for left, right in sorted(pairs):
        for result, step in pairs[left, right]:
            lefts.append(left)
            rows.append(
                (
                    right,
                    numbers[result],
                    step.head_left,
                    columns.of(step),
                    step.pause,
                    step.role == CONJUNCT,
                    len(step.argument_shifts),
                    steps.setdefault(step, len(steps)),
                )
            )
    left_column, table = np.array(lefts, np.int64), np.array(rows, np.int16).reshape(-1, ROW_WIDTH)
    if base:
        base_lefts = np.repeat(np.arange(len(base.categories)), np.diff(base.starts))
        left_column, table = np.append(base_lefts, left_column), np.vstack([base.rows, table])
        order = np.lexsort((table[:, RIGHT], left_column))
        left_column, table = left_column[order], table[order]
    return Tables(
        categories=list(numbers),
        steps=list(steps),
        starts=np.searchsorted(left_column, np.arange(len(numbers) + 1)).astype(np.int32),
        rows=table,
        partners=_partners(left_column, table[:, RIGHT], len(numbers)),
        kinds=np.array([_kind(category, rules) for category in numbers], np.int8),
        step_costs=np.array([rules.step_cost(step) for step in steps], np.float32),
        restricted_roles=columns.restricted,
    )


def _partners(lefts: NDArray[np.int64], rights: NDArray[np.int16], size: int) -> NDArray[np.uint8]:
    can_join = np.zeros((size, size), np.bool_)
    can_join[lefts, rights] = True
    return np.packbits(can_join, axis=1, bitorder="little")


def _closure(
    rules: Rules, lexical: Sequence[Category], licensed: set[Category], closed: list[Category]
) -> tuple[dict[Category, int], dict[tuple[int, int], Joins]]:
    """All categories by number, and the joins of each pair that is not among the `closed` ones."""
    numbers = {category: i for i, category in enumerate(dict.fromkeys([*closed, *lexical]))}
    pairs: dict[tuple[int, int], Joins] = {}
    old = closed
    while new := list(numbers)[len(old) :]:
        for (left, right), joins in (rules.join(old + new, new) | rules.join(new, old)).items():
            kept = tuple(
                (result, step)
                for result, step in joins
                if _is_simple(left if step.forward else right, step) or _plain(result) in licensed
            )
            if kept:
                pairs[numbers[left], numbers[right]] = kept
            for result, _ in kept:
                numbers.setdefault(result, len(numbers))
        old = old + new
    return numbers, pairs


def _is_simple(functor: Category, step: Step) -> bool:
    """Whether a step makes no new kind of category: it applies a functor, or modifies a host."""
    takes_right_first = step.forward or not functor.right
    if takes_right_first and not any(step.passed):
        return True
    return step.is_adjunct and (step.slot.composes or not step.passed.gap)


class _RoleColumns:
    """The column of the role costs for each step."""

    def __init__(
        self, rules: Rules, roles: Sequence[str], restricted: list[RestrictedRole]
    ) -> None:
        self._rules, self._free = rules, len(roles)
        self._scored = {role: i for i, role in enumerate(roles) if role != ARGUMENT}
        self.restricted = list(restricted)

    def of(self, step: Step) -> int:
        column, sets = self._scored.get(step.role, self._free), self._rules.head_sets(step)
        if not sets:
            return column
        if (role := RestrictedRole(column, sets)) not in self.restricted:
            self.restricted.append(role)
        return self._free + 1 + self.restricted.index(role)


def _kind(category: Category, rules: Rules) -> int:
    if rules.as_root(category):
        return SENTENCE
    return ATOM if category.is_atomic else FUNCTOR


def _partial(category: Category) -> Iterator[Category]:
    """What is left of a functor as it takes its arguments, those on the right first."""
    for taken in range(len(category.right) + 1):
        yield category._replace(right=category.right[taken:])
    for taken in range(1, len(category.left) + 1):
        yield category._replace(right=(), left=category.left[taken:])


def _plain(category: Category) -> Category:
    """A category without the features of its result, which modifiers change."""
    return category._replace(result=Atom(category.atom.name))
