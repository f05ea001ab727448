"""A sentence's scope readings, likeliest first, and their dominance graph."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count, islice
from typing import TYPE_CHECKING, overload

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.printing import show
from cgneg.logic.terms import App, Lam, Term, canonical
from cgneg.logic.token_sets import members
from cgneg.semantics.scope import dominance
from cgneg.semantics.scope.discharge import discharge
from cgneg.semantics.scope.domains import Marks, core
from cgneg.semantics.scope.dominance import DENIAL, Kinds
from cgneg.semantics.scope.operator_orders import Graph, distinct_orders, free_pairs, is_ambiguous
from cgneg.semantics.scope.storage import MODAL, Operator, is_call, tokens_of
from cgneg.semantics.tagged_sentence import TaggedSentence

if TYPE_CHECKING:
    import networkx


Key = tuple[tuple[str, float, int], ...]  # a domain's operators, the same at each discharge
Orders = dict[Key, tuple[int, ...]]


class Readings(Sequence[str]):
    """The readings as formulas. Each is worked out when it is first asked for."""

    def __init__(self, sentence: TaggedSentence, composed: Term | None, marks: Marks) -> None:
        self._sentence, self._composed, self._marks = sentence, composed, marks
        self._lexicon: Lexicon = sentence.lexicon
        self._verbs = dominance.verbs_of(self._lexicon)
        self._found: list[tuple[Orders, Term]] = [({}, sentence.term)] if composed else []
        self._search = self._others() if composed else iter(())

    def __reduce__(self) -> tuple[object, ...]:
        return Readings, (self._sentence, self._composed, self._marks)

    def __iter__(self) -> Iterator[str]:
        return (show(term) for _, term in self._all())

    def __len__(self) -> int:
        return sum(1 for _ in self._all())

    def __bool__(self) -> bool:
        return bool(self._found)

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        bounds = (at.start or 0, at.stop, at.step or 1) if isinstance(at, slice) else (at, at + 1)
        needed = bounds[1] if all(x is not None and x >= 0 for x in bounds) else None
        terms = [term for _, term in islice(self._all(), needed)]
        return [show(term) for term in terms[at]] if isinstance(at, slice) else show(terms[at])

    def __repr__(self) -> str:
        return f"Readings({', '.join([*map(repr, self[:3]), *['...'] * len(self[3:4])])})"

    def terms(self) -> Iterator[Term]:
        return (canonical(term) for _, term in self._all())

    def with_clauses(self) -> Iterator[Term]:
        """The terms, with @clause left round each clause."""
        return (self._term(orders, True) for orders, _ in self._all())

    @property
    def simplified(self) -> str:
        """The likeliest reading, with the negations that cancel each other taken out."""
        if not _may_cancel(self._sentence.term):
            return "".join(self[:1])
        from cgneg.semantics.algebra import simplified

        return show(simplified(self._sentence.term))

    @property
    def wavering(self) -> dict[int, int]:
        """Each cue that may stand over or under a universal or a modal, and that word."""
        cues, either = {}, self._verbs.wavering
        for operators, above, _ in self._graphs.values():
            for i, j in free_pairs(above):
                for cue, other in ((operators[i], operators[j]), (operators[j], operators[i])):
                    is_modal = other.name == MODAL and other.head.name in either
                    if cue.name in (op.NOT, DENIAL) and (is_modal or other.name == op.EVERY):
                        cues[cue.head.tokens] = other.head.tokens
        return cues

    def graph(self) -> "networkx.DiGraph":
        """An edge says that one node stands over another in every reading."""
        import networkx

        graph, graphs = networkx.DiGraph(), list(self._graphs.values())

        def node(kind: str, tokens: int, label: str = "") -> int:
            words = " ".join(self._sentence.tokens[i].text for i in members(tokens))
            graph.add_node(len(graph), kind=kind, tokens=members(tokens), label=label or words)
            return len(graph) - 1

        def hang(clause: Graph, under: int | None) -> None:
            own = [node(o.name.lstrip("@"), o.tokens, self._label(o)) for o in clause.operators]
            graph.add_edges_from(
                (own[i], own[j]) for j, above in enumerate(clause.above) for i in members(above)
            )
            foot = node("predicate", core(clause.body) & self._marks.spoken)
            graph.add_edges_from((over, foot) for over in own)
            graph.add_edges_from((under, x) for x in [*own, foot] if under is not None)
            # Clauses were closed from the inside out.
            restrictors = (tokens_of(o.restrictor) if o.restrictor else 0 for o in clause.operators)
            for holder, tokens in (
                *zip(own, restrictors, strict=True),
                (foot, tokens_of(clause.body)),
            ):
                while inner := [g for g in graphs if g.operators[0].tokens & tokens]:
                    graphs.remove(inner[-1])
                    hang(inner[-1], holder)

        root = self._composed
        asks = isinstance(root, App) and is_call(root, "question", "command")
        top = node("mood", 0, root.head.name) if asks else None  # type: ignore[union-attr]
        while graphs:
            hang(graphs.pop(), top)
        reduced = networkx.transitive_reduction(graph)
        reduced.add_nodes_from(graph.nodes(data=True))
        return reduced

    def _label(self, operator: Operator) -> str:
        sign = {op.NOT: "¬", op.SOME: "∃", op.EVERY: "∀", op.WHICH: "?", DENIAL: "¬∀"}
        words = [self._sentence.tokens[i].text for i in members(operator.tokens)]
        return " ".join([sign.get(operator.name, ""), *words[:4], *"…" * bool(words[4:])]).strip()

    @cached_property
    def _graphs(self) -> dict[Key, Graph]:
        graphs, sentence = {}, self._sentence
        kinds = Kinds(
            sum(found.tokens for found, _ in sentence.items),
            sum(tokens for tokens, entry in sentence.declared if entry.range == "clause"),
            sentence.marked("NUM", "<amount>"),
            sentence.marked("<positive>"),
        )

        def bind(body: Term, operators: list[Operator], verbs: int) -> Term:
            clause = dominance.clause_of(body, operators, verbs, self._verbs)
            above = dominance.dominators(clause.operators, self._verbs, kinds)
            graphs[_key(clause.operators)] = Graph(clause.operators, above, body)
            return clause.bound()

        if self._composed:
            discharge(self._composed, self._marks, self._lexicon, bind)
        return graphs

    def _term(self, orders: Orders, marked: bool = False) -> Term:
        def bind(body: Term, operators: list[Operator], verbs: int) -> Term:
            clause = dominance.clause_of(body, operators, verbs, self._verbs)
            return clause.bound(orders.get(_key(clause.operators), ()))

        assert self._composed
        return discharge(self._composed, self._marks, self._lexicon, bind, marked)[0]

    def _all(self) -> Iterator[tuple[Orders, Term]]:
        for i in count():
            self._found += islice(self._search, int(i == len(self._found)))
            if i == len(self._found):
                return
            yield self._found[i]

    def _others(self) -> Iterator[tuple[Orders, Term]]:
        graphs = {key: graph for key, graph in self._graphs.items() if is_ambiguous(graph)}
        for orders in islice(distinct_orders(list(graphs.values())), 1, None):
            chosen = dict(zip(graphs, orders, strict=True))
            yield chosen, self._term(chosen)


def _may_cancel(term: Term, negated: bool = False) -> bool:
    if isinstance(term, Lam):
        return _may_cancel(term.body, negated)
    if is_call(term, "¬") and negated:
        return True
    negated = is_call(term, "¬") or (negated and is_call(term, *"∃∀∧∨→"))
    return isinstance(term, App) and any(_may_cancel(part, negated) for part in term.args)


def _key(operators: Sequence[Operator]) -> Key:
    return tuple([(o.name, o.position, o.tokens) for o in operators])
