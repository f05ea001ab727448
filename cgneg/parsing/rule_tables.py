"""The rules, compiled to tables over integer categories for the best-first search."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cgneg.logic.categories import Atom, Category
from cgneg.parsing.rules import ARGUMENT, CONJUNCT, Joins, Rules, Step

# The columns of a row.
RIGHT, RESULT, HEAD_LEFT, ROLE, PAUSE, IS_CONJUNCT, SHIFTS, STEP = range(8)
SENTENCE = 2  # a kind


class Tables(NamedTuple):
    categories: list[Category]
    steps: list[Step]
    starts: NDArray[np.int32]  # where each left category's rows begin
    rows: NDArray[np.int16]  # sorted by left category, then right
    kinds: NDArray[np.int8]  # of each category: 0 a functor, 1 an atom, 2 a whole sentence
    step_costs: NDArray[np.float32]
    # The further columns of the role costs: a role's own column, and the sets for the head word.
    restricted_roles: list[tuple[int, tuple[str, ...]]]


def compile_tables(
    rules: Rules,
    lexical: Sequence[Category],
    phrases: Iterable[Category],
    roles: Sequence[str],
    base: Tables | None = None,
) -> Tables:
    """Close the lexical categories under the rules. They keep their numbers, or `base`'s.

    Composition alone would make millions. It may only give what some word could give by
    application, or what the treebank's derivations passed through.
    """
    licensed = {_plain(c) for c in (*phrases, *(part for c in lexical for part in _partial(c)))}

    def allowed(functor: Category, result: Category, step: Step) -> bool:
        in_order = step.forward or not functor.right
        simple = in_order and not any(step.passed)
        return (
            simple
            or (step.is_adjunct and not step.passed[2] > step.slot.composes)
            or _plain(result) in licensed
        )

    old = list(base.categories) if base else []
    numbers = {category: i for i, category in enumerate(dict.fromkeys([*old, *lexical]))}
    pairs: dict[tuple[int, int], Joins] = {}
    while new := list(numbers)[len(old) :]:
        for (left, right), joins in (rules.join(old + new, new) | rules.join(new, old)).items():
            kept = tuple(j for j in joins if allowed(left if j[1].forward else right, *j))
            pairs[numbers[left], numbers[right]] = kept
            for result, _ in kept:
                numbers.setdefault(result, len(numbers))
        old += new

    steps = {step: i for i, step in enumerate(base.steps if base else ())}
    scored = {role: i for i, role in enumerate(roles) if role != ARGUMENT}
    restricted = list(base.restricted_roles) if base else []

    def role_column(step: Step) -> int:
        column = scored.get(step.role, len(roles))  # the column after the roles' is zero
        if not (sets := rules.head_sets(step)):
            return column
        if (column, sets) not in restricted:
            restricted.append((column, sets))
        return len(roles) + 1 + restricted.index((column, sets))

    rows = [
        (
            *pair,
            numbers[result],
            step.head_left,
            role_column(step),
            step.pause,
            step.role == CONJUNCT,
            len(step.argument_shifts),
            steps.setdefault(step, len(steps)),
        )
        for pair in sorted(pairs)
        for result, step in pairs[pair]
    ]
    table = np.array(rows, np.int16).reshape(-1, STEP + 2)
    if base:
        lefts = np.repeat(np.arange(len(base.categories), dtype=np.int16), np.diff(base.starts))
        table = np.vstack([np.column_stack([lefts, base.rows]), table])
        table = table[np.lexsort((table[:, 1], table[:, 0]))]
    starts = np.searchsorted(table[:, 0], np.arange(len(numbers) + 1)).astype(np.int32)
    kinds = np.array([SENTENCE if rules.as_root(c) else c.is_atomic for c in numbers], np.int8)
    step_costs = np.array([rules.step_cost(step) for step in steps], np.float32)
    return Tables(
        list(numbers), list(steps), starts, table[:, 1:].copy(), kinds, step_costs, restricted
    )


def _partial(category: Category) -> Iterator[Category]:
    """What is left of a functor as it takes its arguments, those on the right first."""
    for i in range(len(category.right) + 1):
        yield category._replace(right=category.right[i:])
    for i in range(len(category.left)):
        yield category._replace(right=(), left=category.left[i + 1 :])


def _plain(category: Category) -> Category:
    """Without the features of the result, which modifiers change."""
    return category._replace(result=Atom(category.atom.name))
