"""What cgneg knows of one sentence. What few callers want is worked out when asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from cgneg.errors import refusal
from cgneg.logic.printing import show
from cgneg.logic.terms import Const, T, Term, canonical
from cgneg.logic.token_sets import members
from cgneg.parsing.dependencies import Dependencies, dependencies
from cgneg.parsing.derivations import Derivation
from cgneg.semantics.negations import Negation, marks_of
from cgneg.semantics.scope.dominance import rivals_of_negation
from cgneg.text.tokens import Token, detokenise
from cgneg.transfer.choices import Chooser
from cgneg.transfer.english import Rendering, render, variants
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.transfer_rules import TransferRules
from cgneg.transfer.word_order import Layout

if TYPE_CHECKING:
    from networkx import DiGraph

    from cgneg.parser import Parser
    from cgneg.semantics.polarity.items import PolarityItem
    from cgneg.semantics.polarity.licensing import Licensor
    from cgneg.semantics.scope.readings import Readings
    from cgneg.semantics.tagged_sentence import TaggedSentence

FULL, FRAGMENTS, SKIPPED, REFUSED = "full", "fragments", "skipped", "refused"
_NO_TERM = Const("_", T)


@dataclass(frozen=True)
class Analysis:
    text: str
    tokens: tuple[Token, ...] = field(repr=False)
    status: str
    parser: "Parser" = field(repr=False, compare=False)
    derivation: Derivation = field(default=Derivation(), repr=False)
    negations: tuple[Negation, ...] = ()
    error: str = field(default="", repr=False)  # why it was refused
    composed: Term = field(default=_NO_TERM, repr=False, compare=False)  # before discharge
    discharged: Term = field(default=_NO_TERM, repr=False, compare=False)
    tree: Dependencies | None = field(default=None, repr=False, compare=False)
    rival_derivations: tuple[Derivation, ...] = field(default=(), repr=False, compare=False)

    @cached_property
    def term(self) -> Term:
        return canonical(self.discharged)

    @cached_property
    def formula(self) -> str:
        """The term, as text that `cgneg.read_term` reads back."""
        return show(self.discharged)

    @cached_property
    def sentence(self) -> "TaggedSentence":
        """The words as the patterns of the lexicon see them."""
        from cgneg.semantics.tagged_sentence import TaggedSentence

        return TaggedSentence(self.tokens, self.dependencies, self.discharged, self.parser.lexicon)

    @cached_property
    def readings(self) -> "Readings":
        """The scope readings as formulas, likeliest first: a lazy sequence."""
        from cgneg.semantics.scope.readings import Readings

        marks = marks_of(self.derivation.leaves, self.parser.composer.is_silent)
        return Readings(self.sentence, self.composed if self.derivation.pieces else None, marks)

    @property
    def scope_graph(self) -> "DiGraph":
        """The dominance graph of the operators. Each node has a `label`, `kind` and `tokens`."""
        return self.readings.graph()

    @cached_property
    def ambiguous_negations(self) -> dict[Negation, tuple[Token, ...]]:
        """Each one that may stand over or under a universal or a modal, with that word."""
        leaves = (self.dependencies.leaves[t.number] for n in self.negations for t in n.scope)
        words = [
            x.entry.words[0] if x.entry.term and x.entry.words else x.lemma for x in leaves if x
        ]
        if rivals_of_negation(self.parser.lexicon).isdisjoint(words):
            return {}
        return {
            negation: tuple([self.tokens[i] for i in members(other)])
            for cue, other in self.readings.wavering.items()
            for negation in self.negations
            if any(cue >> token.number & 1 for token in negation.cue)
        }

    @cached_property
    def polarity_items(self) -> tuple["PolarityItem", ...]:
        from cgneg.semantics.polarity.items import polarity_items

        return polarity_items(self.sentence, self.readings.with_clauses())

    @cached_property
    def licensors(self) -> tuple[tuple["Licensor", ...], ...]:
        """For each token, the licensors that reach it in the likeliest reading, nearest first."""
        from cgneg.semantics.polarity.items import licensors_of

        return licensors_of(self.sentence, self.readings.with_clauses())

    @property
    def dependencies(self) -> Dependencies:
        return self.tree or dependencies(self.derivation, len(self.tokens))

    @cached_property
    def order(self) -> tuple[int, ...]:
        """The tokens' indices in English word order."""
        if not (self.derivation.pieces and self.parser.transfers):
            return tuple(range(len(self.tokens)))
        return Layout(self.source(self.parser.transfer_rules), Chooser()).order

    def source(self, rules: TransferRules) -> Source:
        return Source(self.tokens, self.dependencies, self.negations, self.parser.lexicon, rules)

    @cached_property
    def english(self) -> str:
        """cgneg's own, literal English."""
        return self.rendering().text

    def rendering(self, formal: bool = False) -> Rendering:
        """The English, with the words that had no translation. `formal` contracts nothing."""
        rules = self.parser.transfer_rules
        if not self.derivation.pieces:
            return Rendering(self.reordered)
        return render(self.source(rules), Chooser(), not formal)

    def variants(self, formal: bool = False) -> Iterator[Rendering]:
        """The English that the rules' variants allow, lazily, the best first."""
        if not self.derivation.pieces:
            return iter([self.rendering()])
        return variants(self.source(self.parser.transfer_rules), not formal)

    @property
    def reordered(self) -> str:
        if not self.derivation.pieces:
            return " ".join(self.text.split())
        return detokenise([self.tokens[i] for i in self.order], self.tokens)

    @cached_property
    def rivals(self) -> tuple["Analysis", ...]:
        """Close competitors in which a negation has another predicate."""
        mine = {(n.cue, n.predicate) for n in self.negations}
        others = (self.parser.interpret(self.text, self.tokens, d) for d in self.rival_derivations)
        return tuple(a for a in others if {(n.cue, n.predicate) for n in a.negations} != mine)

    @property
    def unknown(self) -> tuple[Token, ...]:
        """The words that neither the lexicon nor the model has met."""
        return tuple(
            self.tokens[leaf.head]
            for leaf in self.derivation.leaves
            if not self.parser.knows(leaf, self.tokens)
        )

    def _repr_html_(self) -> str:
        from cgneg.display.html import render

        return render(self)


def rendered(render: Callable[[Analysis], str], analysis: Analysis) -> tuple[str, str]:
    """The output for one sentence of a batch, and why it was refused, if it was."""
    try:
        return render(analysis), analysis.error
    except Exception as error:
        why = refusal(error)
    return render(
        Analysis(analysis.text, analysis.tokens, REFUSED, analysis.parser, error=why)
    ), why
