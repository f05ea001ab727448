"""The chart that finds the best derivation, compiled by numba. It knows only numbers.

A cost is how far a choice's log probability falls short of the best choice for that word. So the
best derivation costs little, and the chart can drop all that costs more than a limit. It starts
with a low limit, and starts again with a higher one until it has an analysis within the limit.

An item is a phrase with a category and a head word. A cell has the items over one span of words.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from cgneg.parsing.compiling import compiled, inlined
from cgneg.parsing.rule_tables import (
    FUNCTOR,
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
Indices = NDArray[np.int64]
Costs = NDArray[np.float32]
Sums = NDArray[np.float64]

# numba compiles a function anew for each type of argument, and a literal has a type of its own.
as_int = cast(Callable[[int], int], np.int64)

BEAM = 24  # items in a cell
FIRST_LIMIT, WIDENING = 2.5, 2.0
SHORT = 8  # phrases of fewer words are still built when the steps have run out
LOOK_UP = 8  # the steps that a look-up in the rules counts for
# Fragments cost FRAGMENTS, and PIECE for each; more for one that still wants an argument.
FRAGMENTS, PIECE, INCOMPLETE = 14.0, 3.0, 1.5
TIE = 1e-4  # so small that it only decides between equals

# The columns of a leaf, and of an item. An item has children in place of START and END, and its
# SOURCE is its step. The item of a leaf has NO_CHILD on the right, and the leaf's SOURCE.
COLUMNS = 5
START, END, CATEGORY, HEAD, SOURCE = range(COLUMNS)
LEFT_CHILD, RIGHT_CHILD = START, END
NO_CHILD = -1


class ChartWords(NamedTuple):
    """What each choice costs in one sentence."""

    leaves: Ints  # sorted by START
    leaf_costs: Costs
    arcs: Costs  # by dependent and head; the last head is the root
    roles: Costs  # by dependent and role
    pauses: NDArray[np.bool_]  # for each boundary


class ChartRules(NamedTuple):
    """The arrays of `rule_tables.Tables`, and what each category costs as a whole sentence."""

    starts: Ints
    rows: NDArray[np.int16]
    partners: NDArray[np.uint8]
    kinds: NDArray[np.int8]
    step_costs: Costs
    root_costs: Costs


class _Chart(NamedTuple):
    items: Ints  # cell after cell
    costs: Sums  # of each item
    firsts: Indices  # by start and end: the first item of the cell
    stops: Indices  # and the item after its last
    cheapest: Sums  # by start and end: the least cost of an item in the cell; infinite if none
    debts: Sums  # by head, in the cell that is being filled: see `_work_out_debts`
    bounds: Sums  # of each item in the cell that is being filled: its cost and its debt
    before: Costs  # by word and position: the least that it must pay for a head before there
    after: Costs  # and for a head from there on
    needs_arc: NDArray[np.bool_]  # by word: it is in no leaf of several words, which has no arcs


class _Cell(NamedTuple):
    """The cell that is being filled."""

    start: int
    end: int
    first: int  # its first item
    size: int
    worst: float  # the highest bound with which an item may still enter
    steps: int  # those taken so far in the whole search


@compiled
def search(
    words: ChartWords, rules: ChartRules, ceiling: float, budget: int
) -> tuple[Ints, float, bool]:
    """The items of the best analysis, children first; its cost; and whether it is one sentence.

    An analysis that costs more than `ceiling` is not looked for. After `budget` steps, the best
    of what has been built is returned.
    """
    length = len(words.arcs)
    chart = _empty_chart(words.arcs, words.leaves)
    first_leaf = np.zeros(length + 1, np.int64)  # of each word; every word has one
    for leaf in range(len(words.leaves)):
        first_leaf[words.leaves[leaf, START] + 1] = leaf + 1
    # For the best analysis up to each position: its cost, and its last piece's start and item.
    totals = np.empty(length + 1, np.float64)
    piece_starts, pieces = np.empty(length + 1, np.int32), np.empty(length + 1, np.int32)

    limit, steps = min(FIRST_LIMIT, ceiling), as_int(0)
    while True:
        steps = _fill(chart, words, rules, first_leaf, limit, steps, budget)
        _cover_with_fragments(chart, rules.kinds, totals, piece_starts, pieces)
        sentence, cost = _best_sentence(chart, words.arcs, rules, totals[length])
        if sentence >= 0:
            piece_starts[length], pieces[length] = 0, sentence
        if min(cost, ceiling) <= limit or steps >= budget:
            if cost == np.inf:  # some word has no leaf within the limit
                return chart.items[:0], cost, False
            return _collect(chart.items, piece_starts, pieces), cost, sentence >= 0
        limit = min(limit * WIDENING, cost, ceiling)


@compiled
def _empty_chart(arcs: Costs, leaves: Ints) -> _Chart:
    length = len(arcs)
    before = np.empty((length, length + 1), np.float32)
    after = np.empty((length, length + 1), np.float32)
    for word in range(length):
        before[word, 0] = after[word, length] = arcs[word, length]
        for head in range(length):
            before[word, head + 1] = min(before[word, head], arcs[word, head])
        for head in range(length - 1, -1, -1):
            after[word, head] = min(after[word, head + 1], arcs[word, head])
    needs_arc = np.empty(length, np.bool_)
    for word in range(length):
        needs_arc[word] = True
    for leaf in range(len(leaves)):
        if leaves[leaf, END] > leaves[leaf, START] + 1:
            for word in range(leaves[leaf, START], leaves[leaf, END]):
                needs_arc[word] = False
    room = length * (length + 1) // 2 * BEAM
    return _Chart(
        np.empty((room, COLUMNS), np.int32),
        np.empty(room, np.float64),
        np.empty((length + 1, length + 1), np.int64),
        np.empty((length + 1, length + 1), np.int64),
        np.empty((length + 1, length + 1), np.float64),
        np.empty(length, np.float64),
        np.empty(BEAM, np.float64),
        before,
        after,
        needs_arc,
    )


@inlined
def _fill(
    chart: _Chart,
    words: ChartWords,
    rules: ChartRules,
    first_leaf: Indices,
    limit: float,
    steps: int,
    budget: int,
) -> int:
    """Fill every cell anew, the narrow ones first. Returns the steps taken so far."""
    length, used = len(words.arcs), as_int(0)
    for width in range(1, length + 1):
        for start in range(length - width + 1):
            end, size = start + width, as_int(0)
            for leaf in range(first_leaf[start], first_leaf[start + 1]):
                if words.leaves[leaf, END] == end and words.leaf_costs[leaf] <= limit:
                    size = _add_leaf(chart, words, leaf, used, size)
            cell = _Cell(start, end, used, size, limit, steps)
            if steps < budget or width < SHORT:
                cell = _join_at_each_split(chart, words, rules, cell)
            chart.firsts[start, end], chart.stops[start, end] = used, used + cell.size
            chart.cheapest[start, end] = np.inf
            for item in range(used, used + cell.size):
                chart.cheapest[start, end] = min(chart.cheapest[start, end], chart.costs[item])
            used, steps = used + cell.size, cell.steps
    return steps


@inlined
def _add_leaf(chart: _Chart, words: ChartWords, leaf: int, first: int, size: int) -> int:
    """Offer a leaf to the cell whose items start at `first`. Returns the cell's new size."""
    category, head = as_int(words.leaves[leaf, CATEGORY]), as_int(words.leaves[leaf, HEAD])
    item = (leaf, as_int(NO_CHILD), category, head, as_int(words.leaves[leaf, SOURCE]))
    return _add(chart, first, size, item, np.float64(words.leaf_costs[leaf]), 0.0)


@inlined
def _join_at_each_split(chart: _Chart, words: ChartWords, rules: ChartRules, cell: _Cell) -> _Cell:
    """Fill a cell from each pair of cells that could give an item within the limit."""
    debt, has_debts = 0.0, False
    for split in range(cell.start + 1, cell.end):
        least = chart.cheapest[cell.start, split] + chart.cheapest[split, cell.end]
        if least <= cell.worst and not has_debts:
            debt, has_debts = _work_out_debts(chart, words.arcs, cell.start, cell.end), True
        if least + debt <= cell.worst:
            cell = _join_cells(chart, words, rules, cell, split, debt)
    return cell


@inlined
def _join_cells(
    chart: _Chart, words: ChartWords, rules: ChartRules, cell: _Cell, split: int, debt: float
) -> _Cell:
    """Join each item that ends at `split` with each that starts there, by each rule that fits.

    `debt` is the least of the cell's debts.
    """
    start, end, first, size, worst, steps = cell
    items, rows = chart.items, rules.rows
    rights = range(chart.firsts[split, end], chart.stops[split, end])
    for left in range(chart.firsts[start, split], chart.stops[start, split]):
        if chart.costs[left] + chart.cheapest[split, end] + debt > worst:
            continue
        steps += len(rights)
        for right in rights:
            left_head, right_head = items[left, HEAD], items[right, HEAD]
            both = chart.costs[left] + chart.costs[right]
            under_left = words.arcs[right_head, left_head] + chart.debts[left_head]
            under_right = words.arcs[left_head, right_head] + chart.debts[right_head]
            if both + min(under_left, under_right) > worst:
                continue
            steps += LOOK_UP
            if not _can_join(rules, items[left, CATEGORY], items[right, CATEGORY]):
                continue
            for row in _rows_for(rules, items[left, CATEGORY], items[right, CATEGORY]):
                head, cost = _head_and_cost(words, rules, row, left_head, right_head, both, start)
                owed = chart.debts[head]
                if cost + owed > worst or not _has_pauses(words, rules, row, start, split, end):
                    continue
                item = (left, right, as_int(rows[row, RESULT]), head, as_int(rows[row, STEP]))
                size = _add(chart, first, size, item, cost, owed)
                steps += size
                if size == BEAM:
                    worst = chart.bounds[_worst_item(chart.bounds)]
    return _Cell(start, end, first, size, worst, steps)


@inlined
def _can_join(rules: ChartRules, left: int, right: int) -> bool:
    """Whether any row joins two categories. Few do, and this is quicker than looking for it."""
    byte, bit = right >> 3, right & 7
    return bool(rules.partners[left, byte] >> bit & 1)


@inlined
def _rows_for(rules: ChartRules, left: int, right: int) -> range:
    """The rows that join two categories, found by bisection."""
    first, last = rules.starts[left], rules.starts[left + 1]
    high = last
    while first < high:
        middle = (first + high) // 2
        if rules.rows[middle, RIGHT] < right:
            first = middle + 1
        else:
            high = middle
    stop = first
    while stop < last and rules.rows[stop, RIGHT] == right:
        stop += 1
    return range(first, stop)


@inlined
def _head_and_cost(
    words: ChartWords,
    rules: ChartRules,
    row: int,
    left_head: int,
    right_head: int,
    cost: float,
    start: int,
) -> tuple[int, float]:
    """The head of what a row makes of two items; and their `cost`, with that of the step added."""
    rows = rules.rows
    head, dependent = (left_head, right_head) if rows[row, HEAD_LEFT] else (right_head, left_head)
    cost = cost + words.arcs[dependent, head] + words.roles[dependent, rows[row, ROLE]]
    if rows[row, HEAD_LEFT]:
        # Among equals, a word takes what is on its right first, but a conjunct last.
        delay = TIE * (head - start)
        cost += -delay if rows[row, IS_CONJUNCT] else delay
    return as_int(head), cost + (TIE / 10 * rows[row, SHIFTS] + rules.step_costs[rows[row, STEP]])


@inlined
def _has_pauses(
    words: ChartWords, rules: ChartRules, row: int, start: int, split: int, end: int
) -> bool:
    """Whether there is the punctuation that a row wants: at the split, or round the dependent."""
    wanted = rules.rows[row, PAUSE]
    far_side = end if rules.rows[row, HEAD_LEFT] else start
    return bool(wanted == 0 or (words.pauses[split] and (wanted == 1 or words.pauses[far_side])))


@inlined
def _owed(chart: _Chart, head: int, start: int, end: int) -> float:
    """The least that a phrase must still pay for a head outside it."""
    return np.float64(min(chart.before[head, start], chart.after[head, end]))


@inlined
def _work_out_debts(chart: _Chart, arcs: Costs, start: int, end: int) -> float:
    """For each head of a phrase over this span, the least that the arcs outside it must cost.

    The phrase needs a head, and a word outside it can hang under none of its words but that one.
    Returns the least of these debts.
    """
    for head in range(start, end):
        chart.debts[head] = _owed(chart, head, start, end)
    for word in range(len(arcs)):
        elsewhere = _owed(chart, word, start, end)
        if elsewhere > 0 and chart.needs_arc[word] and (word < start or word >= end):
            for head in range(start, end):
                chart.debts[head] += min(elsewhere, arcs[word, head])
    least = np.inf
    for head in range(start, end):
        least = min(least, chart.debts[head])
    return least


@inlined
def _add(
    chart: _Chart, first: int, size: int, item: tuple[int, ...], cost: float, owed: float
) -> int:
    """Keep a cell's cheapest item for each category and head, up to BEAM. Returns its size."""
    items, at = chart.items, 0
    while at < size and (
        items[first + at, CATEGORY] != item[CATEGORY] or items[first + at, HEAD] != item[HEAD]
    ):
        at += 1
    if at == BEAM:
        at = _worst_item(chart.bounds)
    if at == size or cost + owed < chart.bounds[at]:
        for column in range(COLUMNS):
            items[first + at, column] = item[column]
        chart.costs[first + at], chart.bounds[at] = cost, cost + owed
    return max(size, at + 1)


@inlined
def _worst_item(bounds: Sums) -> int:
    """The place of the highest bound in a full cell. numba takes long to compile `argmax`."""
    worst = 0
    for at in range(1, BEAM):
        if bounds[at] > bounds[worst]:
            worst = at
    return worst


@inlined
def _cover_with_fragments(
    chart: _Chart, kinds: NDArray[np.int8], totals: Sums, piece_starts: Ints, pieces: Ints
) -> None:
    """Find the cheapest row of items up to each position, and write it into the three arrays."""
    totals[0] = FRAGMENTS
    for end in range(1, len(totals)):
        totals[end] = np.inf
        for start in range(end):
            for item in range(chart.firsts[start, end], chart.stops[start, end]):
                owed = _owed(chart, chart.items[item, HEAD], start, end)
                cost = totals[start] + chart.costs[item] + PIECE + owed
                if kinds[chart.items[item, CATEGORY]] == FUNCTOR:
                    cost += INCOMPLETE
                if cost < totals[end]:
                    totals[end], piece_starts[end], pieces[end] = cost, start, item


@inlined
def _best_sentence(
    chart: _Chart, arcs: Costs, rules: ChartRules, to_beat: float
) -> tuple[int, float]:
    """The cheapest item that is a whole sentence, and its cost; or else -1 and `to_beat`."""
    length, best = len(arcs), -1
    for item in range(chart.firsts[0, length], chart.stops[0, length]):
        category, head = chart.items[item, CATEGORY], chart.items[item, HEAD]
        cost = chart.costs[item] + arcs[head, length] + rules.root_costs[category]
        if rules.kinds[category] == SENTENCE and cost < to_beat:
            best, to_beat = item, cost
    return best, to_beat


@compiled
def _collect(items: Ints, piece_starts: Ints, pieces: Ints) -> Ints:
    """The items under the chosen pieces, in the order in which a stack rebuilds the trees."""
    end = len(pieces) - 1
    found, waiting = np.empty((2 * end, COLUMNS), np.int32), np.empty(2 * end, np.int32)
    at = len(found)  # filled from the back
    while end:
        waiting[0], depth = pieces[end], 1
        while depth:
            depth, at = depth - 1, at - 1
            item = waiting[depth]
            for column in range(COLUMNS):
                found[at, column] = items[item, column]
            if items[item, RIGHT_CHILD] != NO_CHILD:
                waiting[depth] = items[item, LEFT_CHILD]
                waiting[depth + 1] = items[item, RIGHT_CHILD]
                depth += 2
        end = piece_starts[end]
    return found[at:]
