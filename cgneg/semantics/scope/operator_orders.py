"""The orders that dominance graphs allow: lazily, nearest first, and one for each meaning."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.terms import Term
from cgneg.semantics.scope.storage import Operator

MAX_ORDERS = 1000
MAX_STEPS = 20_000  # of the search, from one order to the next

Order = tuple[int, ...]  # indices into a graph's operators, outermost first
_ANY_NEGATION = -1  # in place of an index


class DominanceGraph(NamedTuple):
    """The operators of one clause, and which must stand over which."""

    operators: tuple[Operator, ...]  # in their likeliest order
    above: list[frozenset[int]]  # for each, the indices of those that must stand over it
    body: Term


class _BegunOrder(NamedTuple):
    """Orders under construction. These sort by fewest swaps, and then the longest first."""

    swaps: int
    remaining: int
    picks: tuple[int, ...]


def distinct_orders(graphs: Sequence[DominanceGraph]) -> Iterator[tuple[Order, ...]]:
    """An order for each graph, the likeliest first, leaving out those that mean the same."""
    first_with: dict[tuple[int, Order], Order] = {}  # by graph and meaning

    def is_first(number: int, order: Order) -> bool:
        meaning = _meaning(graphs[number], order)
        return first_with.setdefault((number, meaning), order) == order

    for orders in islice(_linear_extensions(graphs), MAX_ORDERS):
        if all(is_first(number, order) for number, order in enumerate(orders)):
            yield orders


def _meaning(graph: DominanceGraph, order: Order) -> Order:
    """What tells orders apart. One negation is as good as another, and two in a row cancel."""
    kept: list[int] = []
    for i in order:
        if graph.operators[i].kind != op.NOT:
            kept.append(i)
        elif kept[-1:] == [_ANY_NEGATION]:
            kept.pop()
        else:
            kept.append(_ANY_NEGATION)
    return tuple(kept)


def free_pairs(graph: DominanceGraph) -> Iterator[tuple[Operator, Operator]]:
    """The pairs of operators that may swap, in their likeliest order."""
    for j, above in enumerate(graph.above):
        for i in range(j):
            if i not in above:
                yield graph.operators[i], graph.operators[j]


def is_ambiguous(graph: DominanceGraph) -> bool:
    """Whether two operators may swap in a way that matters."""
    return not all(_commute(first, second) for first, second in free_pairs(graph))


def _commute(first: Operator, second: Operator) -> bool:
    return first.kind == second.kind and first.kind in (op.SOME, op.EVERY)


def _linear_extensions(graphs: Sequence[DominanceGraph]) -> Iterator[tuple[Order, ...]]:
    """An order for each graph, by how many pairs of operators change places in all."""
    places = [(graph, depth) for graph in graphs for depth in range(len(graph.operators))]
    waiting, steps = [_BegunOrder(0, len(places), ())], 0
    while waiting and steps < MAX_STEPS:
        swaps, remaining, picks = heappop(waiting)
        steps += 1
        if not remaining:
            steps, rest = 0, iter(picks)
            yield tuple(tuple(islice(rest, len(graph.operators))) for graph in graphs)
            continue
        graph, depth = places[len(picks)]
        for passed, pick in _next_picks(graph, picks[len(picks) - depth :]):
            heappush(waiting, _BegunOrder(swaps + passed, remaining - 1, (*picks, pick)))


def _next_picks(graph: DominanceGraph, placed: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The operators that may come next, each after the number of those that it would pass."""
    operators, above = graph.operators, graph.above
    left = [i for i in range(len(operators)) if i not in placed]
    for passed, i in enumerate(left):
        undoes_like = placed and placed[-1] > i and _commute(operators[placed[-1]], operators[i])
        # Passing its like leads nowhere unless something else can come between the two.
        in_vain = passed and all(
            _commute(operators[j], operators[i]) or left[0] in above[j] for j in left
        )
        if above[i].isdisjoint(left) and not undoes_like and not in_vain:
            yield passed, i
