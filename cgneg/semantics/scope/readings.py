"""A sentence's scope readings, likeliest first."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import TYPE_CHECKING, overload

from cgneg.logic import operators as op
from cgneg.logic.printing import show
from cgneg.logic.queries import is_call
from cgneg.logic.terms import App, Lam, Term, canonical
from cgneg.logic.token_sets import TokenSet, union
from cgneg.recursion import recursive
from cgneg.semantics.scope import dominance
from cgneg.semantics.scope.discharge import discharge, without_clauses
from cgneg.semantics.scope.domains import WordKinds
from cgneg.semantics.scope.dominance import Indefinites
from cgneg.semantics.scope.opaque_objects import Opacity, with_opaque_objects
from cgneg.semantics.scope.operator_orders import (
    DominanceGraph,
    Order,
    distinct_orders,
    free_pairs,
    is_ambiguous,
)
from cgneg.semantics.scope.storage import DENIAL, MODAL, Operator
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.values import Frozen, kept_property

if TYPE_CHECKING:
    import networkx

# Tells a clause by its operators, which are the same at each discharge.
ClauseKey = tuple[tuple[str, float, TokenSet], ...]


class Underspecified(Frozen, frozen=True, dict=True):
    """All that the readings of a sentence follow from."""

    resolved: Term  # with its operators where they combined
    words: WordKinds
    likeliest: Term  # the first reading, with `@clause` round each clause
    may_reorder: bool  # if not, no dominance graph is needed to know that it is the only order
    literal: Term | None = None  # the resolved term in which an emphatic negation does count
    opacity: Opacity | None = None  # given only if the object of some verb need not exist

    @kept_property
    def term(self) -> Term:
        """The likeliest reading as users see it."""
        return self.shown(self.likeliest)

    def shown(self, reading: Term) -> Term:
        """A reading without its `@clause` marks, and with opaque objects in place."""
        term = without_clauses(reading)
        if not self.opacity:
            return term
        return with_opaque_objects(term, self.opacity, is_likeliest=reading is self.likeliest)

    @kept_property
    def formula(self) -> str:
        """That term as text."""
        return show(self.term) if self.opacity else show(self.likeliest, clauses=False)


class Readings(Sequence[str]):
    """The readings as formulas. Each is worked out when it is first asked for."""

    def __init__(self, sentence: TaggedSentence, meaning: Underspecified | None) -> None:
        self._sentence, self._meaning = sentence, meaning
        self._known = dominance.scope_words(sentence.lexicon)
        self._found = [meaning.likeliest] if meaning else []
        self._search = self._others(meaning) if meaning else iter(())

    def __reduce__(self) -> tuple[object, ...]:
        return Readings, (self._sentence, self._meaning)

    @recursive
    def __iter__(self) -> Iterator[str]:
        if self._meaning:
            yield self._meaning.formula
            yield from map(self._formula, islice(self.with_clauses(), 1, None))

    @recursive
    def __len__(self) -> int:
        return sum(1 for _ in self.with_clauses())

    def __bool__(self) -> bool:
        return bool(self._found)

    @overload
    def __getitem__(self, at: int) -> str: ...

    @overload
    def __getitem__(self, at: slice) -> list[str]: ...

    @recursive
    def __getitem__(self, at: int | slice) -> str | list[str]:
        found = list(islice(self.with_clauses(), _needed_for(at)))
        if isinstance(at, slice):
            return list(map(self._formula, found[at]))
        return self._formula(found[at])

    def __repr__(self) -> str:
        first = [repr(formula) for formula in self[:4]]
        return f"Readings({', '.join([*first[:3], '...'] if len(first) > 3 else first)})"

    @recursive
    def terms(self) -> Iterator[Term]:
        """The readings as terms."""
        for reading in self.with_clauses():
            yield canonical(self._shown(reading))

    def _shown(self, reading: Term) -> Term:
        assert self._meaning
        is_likeliest = reading is self._meaning.likeliest
        return self._meaning.term if is_likeliest else self._meaning.shown(reading)

    def _formula(self, reading: Term) -> str:
        if self._meaning and reading is self._meaning.likeliest:
            return self._meaning.formula
        is_opaque = self._meaning and self._meaning.opacity
        return show(self._shown(reading)) if is_opaque else show(reading, clauses=False)

    def with_clauses(self) -> Iterator[Term]:
        """The terms, with `@clause` left round each clause."""
        for number in count():
            if number == len(self._found):
                self._found += islice(self._search, 1)
            if number == len(self._found):
                return
            yield self._found[number]

    @property
    @recursive
    def simplified(self) -> str:
        """The likeliest reading, with the negations that cancel each other taken out."""
        meaning = self._meaning
        if not meaning:
            return ""
        if meaning.formula.count("¬") < 2 or not _may_cancel(meaning.term):
            return meaning.formula
        from cgneg.semantics.algebra import simplified  # sympy is slow to start

        return show(simplified(meaning.term))

    @property
    def wavering(self) -> dict[TokenSet, TokenSet]:
        """Each cue that may stand over or under a universal or a modal, with that word."""
        cues = {}
        for graph in self._graphs.values():
            for pair in free_pairs(graph):
                for cue, other in (pair, reversed(pair)):
                    is_modal = other.kind == MODAL and other.head.name in self._known.wavering
                    if cue.kind in (op.NOT, DENIAL) and (is_modal or other.kind == op.EVERY):
                        cues[cue.head.tokens] = other.head.tokens
        return cues

    def graph(self) -> "networkx.DiGraph":
        """The dominance graph: an edge says that one node stands over another in every reading."""
        from cgneg.semantics.scope.scope_graph import scope_graph  # networkx is slow to start

        return scope_graph(list(self._graphs.values()), self._meaning, self._sentence.tokens)

    @kept_property
    def _graphs(self) -> dict[ClauseKey, DominanceGraph]:
        """The graph of each clause that has operators, from the inside out."""
        graphs, sentence = {}, self._sentence
        indefinites = Indefinites(
            items=union(found.tokens for found, _ in sentence.items),
            licensors=union(own for own, entry in sentence.declared if entry.range == "clause"),
            counted=sentence.marked("NUM", "<amount>"),
            positive=sentence.marked("<positive>"),
        )

        def bind(body: Term, operators: list[Operator], verbs: TokenSet) -> Term:
            clause = dominance.clause_of(body, operators, verbs, self._known)
            above = dominance.dominators(clause.operators, self._known, indefinites)
            graphs[_key(clause.operators)] = DominanceGraph(clause.operators, above, body)
            return clause.bound()

        if meaning := self._meaning:
            discharge(meaning.resolved, meaning.words, sentence.lexicon, bind)
        return graphs

    def _others(self, meaning: Underspecified) -> Iterator[Term]:
        if meaning.may_reorder:
            graphs = {key: graph for key, graph in self._graphs.items() if is_ambiguous(graph)}
            for orders in islice(distinct_orders(list(graphs.values())), 1, None):
                yield self._in_order(meaning, dict(zip(graphs, orders, strict=True)))
        if meaning.literal:
            yield discharge(meaning.literal, meaning.words, self._sentence.lexicon).term

    def _in_order(self, meaning: Underspecified, orders: dict[ClauseKey, Order]) -> Term:
        def bind(body: Term, operators: list[Operator], verbs: TokenSet) -> Term:
            clause = dominance.clause_of(body, operators, verbs, self._known)
            return clause.bound(orders.get(_key(clause.operators), ()))

        return discharge(meaning.resolved, meaning.words, self._sentence.lexicon, bind).term


def _needed_for(at: int | slice) -> int | None:
    """How many readings an index or a slice needs; None if it counts from the end."""
    if isinstance(at, int):
        return at + 1 if at >= 0 else None
    counts_forward = min(at.start or 0, at.step or 1) >= 0
    return at.stop if counts_forward and at.stop is not None and at.stop >= 0 else None


def _may_cancel(term: Term, is_negated: bool = False) -> bool:
    """Whether a negation stands under another with only logical constants between them."""
    if isinstance(term, Lam):
        return _may_cancel(term.body, is_negated)
    if is_call(term, "¬") and is_negated:
        return True
    is_negated = is_call(term, "¬") or (is_negated and is_call(term, *"∃∀∧∨→"))
    return isinstance(term, App) and any(_may_cancel(part, is_negated) for part in term.args)


def _key(operators: Sequence[Operator]) -> ClauseKey:
    return tuple([(each.kind, each.position, each.tokens) for each in operators])
