"""The linear extensions of dominance graphs, lazily and nearest first, one for each meaning."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.terms import App, Const, T, Term, arrow
from cgneg.semantics.scope.dominance import DENIAL
from cgneg.semantics.scope.storage import Operator, variables_of, wrapped

MAX_ORDERS = 1000
MAX_STEPS = 20_000  # of the search, from one order to the next
_COMMUTING = (op.SOME, op.EVERY)
Order = tuple[int, ...]


class Graph(NamedTuple):
    operators: tuple[Operator, ...]  # in their likeliest order
    above: list[int]  # for each, the bit set of those that must stand over it
    body: Term


def distinct_orders(graphs: Sequence[Graph]) -> Iterator[tuple[Order, ...]]:
    """Swapping like quantifiers is never tried. What else is equivalent has two negations."""
    meanings: dict[tuple[int, object], Order] = {}  # the first order that had each

    def is_first(k: int, order: Order) -> bool:
        operators = [graphs[k].operators[i] for i in order]
        if sum(o.name in (op.NOT, DENIAL) for o in operators) < 2:
            return True
        from cgneg.semantics.algebra import normal_form

        variables = tuple(variables_of(graphs[k].operators))
        body = App(Const("P", arrow(*(v.type for v in variables), T)), variables)
        meaning = normal_form(wrapped(body, operators))
        return meanings.setdefault((k, meaning), order) == order

    for orders in islice(_extensions(graphs), MAX_ORDERS):
        if all(is_first(k, order) for k, order in enumerate(orders)):
            yield orders


def free_pairs(above: Sequence[int]) -> Iterator[tuple[int, int]]:
    return ((i, j) for j, over in enumerate(above) for i in range(j) if not over >> i & 1)


def _commute(first: Operator, second: Operator) -> bool:
    return first.name == second.name and first.name in _COMMUTING


def is_ambiguous(graph: Graph) -> bool:
    operators = graph.operators
    return not all(_commute(operators[i], operators[j]) for i, j in free_pairs(graph.above))


def _extensions(graphs: Sequence[Graph]) -> Iterator[tuple[Order, ...]]:
    """An order for each graph, by how many pairs of operators change places in all."""
    slots = [(k, i) for k, graph in enumerate(graphs) for i in range(len(graph.operators))]
    waiting: list[tuple[int, int, tuple[int, ...]]] = [(0, 0, ())]
    steps = 0
    while waiting and (steps := steps + 1) < MAX_STEPS:
        cost, _, picks = heappop(waiting)
        if len(picks) == len(slots):
            steps, rest = 0, iter(picks)
            yield tuple(tuple(islice(rest, len(graph.operators))) for graph in graphs)
            continue
        k, depth = slots[len(picks)]
        for passed, i in _next(graphs[k], picks[len(picks) - depth :]):
            heappush(waiting, (cost + passed, -len(picks), (*picks, i)))


def _next(graph: Graph, placed: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The operators that may come next, each with how many it would pass."""
    operators, above, _ = graph
    left = [i for i in range(len(operators)) if i not in placed]
    waiting = sum(1 << i for i in left)
    for passed, i in enumerate(left):
        swapped = placed and placed[-1] > i and _commute(operators[placed[-1]], operators[i])
        # Passing its like leads nowhere unless something else can come between the two.
        in_vain = passed and all(
            _commute(operators[j], operators[i]) or above[j] >> left[0] & 1 for j in left
        )
        if not (above[i] & waiting or swapped or in_vain):
            yield passed, i
