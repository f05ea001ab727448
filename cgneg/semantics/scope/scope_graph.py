"""The dominance graphs of a sentence's clauses, joined into one networkx graph."""

from typing import TYPE_CHECKING

import networkx

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, tokens_of
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, members
from cgneg.semantics.scope.domains import WordKinds, main_predicate
from cgneg.semantics.scope.operator_orders import DominanceGraph
from cgneg.semantics.scope.storage import DENIAL, GENERIC, Operator
from cgneg.text.tokens import Token

if TYPE_CHECKING:
    from cgneg.semantics.scope.readings import Underspecified

_SIGNS = {op.NOT: "¬", op.SOME: "∃", op.EVERY: "∀", op.WHICH: "?", DENIAL: "¬∀", GENERIC: "gen"}
LABEL_WORDS = 4


def scope_graph(
    clauses: list[DominanceGraph], meaning: "Underspecified | None", tokens: tuple[Token, ...]
) -> networkx.DiGraph:
    """One graph for clauses that are listed from the inside out, without its implied edges."""
    if meaning is None:
        return networkx.DiGraph()
    drawing = _Drawing(clauses, tokens, meaning.words)
    top = None
    if is_call(meaning.resolved, "question", "command"):
        top = drawing.node("mood", NO_TOKENS, name_of(meaning.resolved))
    while clauses:
        drawing.hang(clauses.pop(), top)
    reduced = networkx.transitive_reduction(drawing.graph)
    reduced.add_nodes_from(drawing.graph.nodes(data=True))
    return reduced


class _Drawing:
    def __init__(
        self, waiting: list[DominanceGraph], tokens: tuple[Token, ...], words: WordKinds
    ) -> None:
        self.graph, self.waiting, self.tokens, self.words = (
            networkx.DiGraph(),
            waiting,
            tokens,
            words,
        )

    def node(self, kind: str, tokens: TokenSet, label: str) -> int:
        number = len(self.graph)
        self.graph.add_node(number, kind=kind, tokens=members(tokens), label=label)
        return number

    def hang(self, clause: DominanceGraph, under: int | None) -> None:
        """Add a clause's operators and predicate, and then the clauses that those hold."""
        own = [self.node(o.kind.lstrip("@"), o.tokens, self._label(o)) for o in clause.operators]
        predicate = self.words.content_of(main_predicate(clause.body))
        foot = self.node("predicate", predicate, " ".join(self._spelt(predicate)))
        for node, above in zip(own, clause.above, strict=True):
            self.graph.add_edges_from((own[i], node) for i in sorted(above))
        self.graph.add_edges_from((node, foot) for node in own)
        if under is not None:
            self.graph.add_edges_from((under, node) for node in (*own, foot))
        for node, operator in zip(own, clause.operators, strict=True):
            if operator.restrictor:
                self._hang_inside(node, tokens_of(operator.restrictor))
        self._hang_inside(foot, tokens_of(clause.body))

    def _hang_inside(self, holder: int, tokens: TokenSet) -> None:
        while inner := [each for each in self.waiting if each.operators[0].tokens & tokens]:
            self.waiting.remove(inner[-1])
            self.hang(inner[-1], holder)

    def _spelt(self, tokens: TokenSet) -> list[str]:
        return [self.tokens[i].text for i in members(tokens)]

    def _label(self, operator: Operator) -> str:
        words = self._spelt(operator.tokens)
        if len(words) > LABEL_WORDS:
            words = [*words[:LABEL_WORDS], "…"]
        return " ".join([_SIGNS.get(operator.kind, ""), *words]).strip()
