"""The chart that finds the best derivation, compiled by numba. It knows only numbers.

A cost is how far a choice's log probability falls short of the best choice for that word, so
the best derivation costs little and all that costs more than a limit can be dropped.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cgneg.parsing.compiling import compiled
from cgneg.parsing.rule_tables import (
    HEAD_LEFT,
    IS_CONJUNCT,
    PAUSE,
    RESULT,
    RIGHT,
    ROLE,
    SENTENCE,
    SHIFTS,
    STEP,
)

Ints = NDArray[np.int32]
Costs = NDArray[np.float32]

BEAM = 24  # items in a cell
FIRST_LIMIT, WIDENING = 2.5, 2.0
SHORT = 8  # phrases of fewer words are still built when the steps have run out
# Fragments cost this much, and a full parse is preferred only if it costs less than they do.
FRAGMENTS, PIECE, INCOMPLETE = 14.0, 3.0, 1.5
TIE = 1e-4

# The columns of a leaf, and of an item. An item's SOURCE is its step, or if it has no
# RIGHT_CHILD, its leaf's SOURCE.
START, END, CATEGORY, HEAD, SOURCE = range(5)
LEFT_CHILD, RIGHT_CHILD = START, END


@compiled
def search(
    leaves: Ints,
    leaf_costs: Costs,
    arcs: Costs,  # dependent, head; the last head is the root
    roles: Costs,
    pauses: NDArray[np.bool_],
    starts: Ints,
    rows: NDArray[np.int16],
    kinds: NDArray[np.int8],
    step_costs: Costs,
    root_costs: Costs,
    ceiling: float,
    budget: int,
) -> tuple[Ints, float, bool]:
    """The items of the best analysis, children first; its cost; and whether it is one sentence.

    An analysis that costs more than `ceiling` is not looked for. After `budget` steps the
    best of what has been built is returned.
    """
    n = len(arcs)
    # What a word must at least pay for a head before, or from, each position.
    before = np.empty((n, n + 1), np.float32)
    after = np.empty((n, n + 1), np.float32)
    for word in range(n):
        before[word, 0] = after[word, n] = arcs[word, n]
        for i in range(n):
            before[word, i + 1] = min(before[word, i], arcs[word, i])
            after[word, n - 1 - i] = min(after[word, n - i], arcs[word, n - 1 - i])

    first_leaf, longest = np.zeros(n + 1, np.int32), 1  # the leaves are sorted by START
    for k in range(len(leaves)):
        first_leaf[leaves[k, START] + 1] = k + 1
        longest = max(longest, leaves[k, END] - leaves[k, START])

    room = n * (n + 1) // 2 * BEAM
    items, costs = np.empty((room, 5), np.int32), np.empty(room, np.float64)
    cells = np.zeros((n + 1, n + 1, 2), np.int32)
    bounds = np.empty(BEAM, np.float64)
    pieces, totals = np.empty((n + 1, 2), np.int32), np.empty(n + 1, np.float64)
    limit, steps = min(FIRST_LIMIT, ceiling), 0
    while True:
        used = 0
        for width in range(1, n + 1):
            for start in range(n - width + 1):
                end, size, worst = start + width, 0, limit
                for k in range(first_leaf[start], first_leaf[start + 1] if width <= longest else 0):
                    if leaves[k, END] == end and leaf_costs[k] <= limit:
                        new = (
                            np.int64(k),
                            np.int64(-1),
                            np.int64(leaves[k, CATEGORY]),
                            np.int64(leaves[k, HEAD]),
                            np.int64(leaves[k, SOURCE]),
                        )
                        size = _add(items, costs, bounds, used, size, new, leaf_costs[k], 0.0)
                for split in range(start + 1, end if steps < budget or width < SHORT else 0):
                    low, high = cells[split, end, 0], cells[split, end, 1]
                    for a in range(
                        cells[start, split, 0], cells[start, split, 1] if low < high else 0
                    ):
                        steps += high - low
                        left_head, first = items[a, HEAD], starts[items[a, CATEGORY]]
                        last = starts[items[a, CATEGORY] + 1]
                        for b in range(low, high):
                            right_head, both = items[b, HEAD], costs[a] + costs[b]
                            to_left, to_right = (
                                arcs[right_head, left_head],
                                arcs[left_head, right_head],
                            )
                            if both + min(to_left, to_right) > worst:
                                continue
                            steps += 8
                            row = _first_row(rows, first, last, items[b, CATEGORY]) - 1
                            while (row := row + 1) < last and rows[row, RIGHT] == items[
                                b, CATEGORY
                            ]:
                                if rows[row, HEAD_LEFT]:
                                    head, far = left_head, pauses[end]
                                    cost = both + to_left + roles[right_head, rows[row, ROLE]]
                                    # Of equals, a word takes its right first, a conjunct last.
                                    cost += TIE * (head - start) * (1 - 2 * rows[row, IS_CONJUNCT])
                                else:
                                    head, far = right_head, pauses[start]
                                    cost = both + to_right + roles[left_head, rows[row, ROLE]]
                                cost += TIE / 10 * rows[row, SHIFTS] + step_costs[rows[row, STEP]]
                                owed = min(before[head, start], after[head, end])
                                if cost + owed > worst or rows[row, PAUSE] > pauses[split] * (
                                    1 + far
                                ):
                                    continue
                                new = (
                                    np.int64(a),
                                    np.int64(b),
                                    np.int64(rows[row, RESULT]),
                                    np.int64(head),
                                    np.int64(rows[row, STEP]),
                                )
                                size = _add(items, costs, bounds, used, size, new, cost, owed)
                                steps += size
                                if size == BEAM:
                                    worst = bounds.max()
                cells[start, end, 0], cells[start, end, 1] = used, used + size
                used += size

        totals[0] = FRAGMENTS
        for end in range(1, n + 1):
            totals[end] = np.inf
            for start in range(end):
                for a in range(cells[start, end, 0], cells[start, end, 1]):
                    head = items[a, HEAD]
                    cost = (
                        totals[start]
                        + costs[a]
                        + PIECE
                        + min(before[head, start], after[head, end])
                    )
                    cost += INCOMPLETE * (kinds[items[a, CATEGORY]] == 0)
                    if cost < totals[end]:
                        totals[end], pieces[end, 0], pieces[end, 1] = cost, start, a
        full = False
        for a in range(cells[0, n, 0], cells[0, n, 1]):
            cost = costs[a] + arcs[items[a, HEAD], n] + root_costs[items[a, CATEGORY]]
            if kinds[items[a, CATEGORY]] >= SENTENCE and cost < totals[n]:
                totals[n], pieces[n, 0], pieces[n, 1], full = cost, 0, a, True
        if min(totals[n], ceiling) <= limit or steps >= budget:
            return _collect(items, pieces, n), totals[n], full
        limit = min(limit * WIDENING, totals[n], ceiling)


@compiled
def _first_row(rows: NDArray[np.int16], low: int, high: int, right: int) -> int:
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if rows[middle, RIGHT] < right else (low, middle)
    return low


@compiled
def _add(
    items: Ints,
    costs: NDArray[np.float64],
    bounds: NDArray[np.float64],
    first: int,
    size: int,
    new: tuple[Any, ...],
    cost: float,
    owed: float,
) -> int:
    """Keep the cheapest item for each category and head, and the BEAM best of those."""
    at = 0
    while at < size and (
        items[first + at, CATEGORY] != new[CATEGORY] or items[first + at, HEAD] != new[HEAD]
    ):
        at += 1
    if at == BEAM:
        at = int(bounds.argmax())
    if at == size or cost + owed < bounds[at]:
        for column in range(5):
            items[first + at, column] = new[column]
        costs[first + at], bounds[at] = cost, cost + owed
    return max(size, at + 1)


@compiled
def _collect(items: Ints, pieces: Ints, end: int) -> Ints:
    """The items under the chosen pieces, in the order in which a stack rebuilds the trees."""
    found, waiting = np.empty((2 * end, 5), np.int32), np.empty(2 * end, np.int32)
    at = len(found)
    while end:
        waiting[0], depth = pieces[end, 1], 1
        while depth:
            depth, at = depth - 1, at - 1
            item = waiting[depth]
            for column in range(5):
                found[at, column] = items[item, column]
            if items[item, RIGHT_CHILD] >= 0:
                waiting[depth], waiting[depth + 1] = (
                    items[item, LEFT_CHILD],
                    items[item, RIGHT_CHILD],
                )
                depth += 2
        end = pieces[end, 0]
    return found[at:]
