"""What cgneg knows of one sentence. What few callers want is worked out when asked for."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from cgneg.errors import LimitError, refusal
from cgneg.grammar import Grammar
from cgneg.logic.printing import show
from cgneg.logic.terms import Term, canonical
from cgneg.logic.token_sets import contains, members
from cgneg.parsing.dependencies import Dependencies, dependencies
from cgneg.parsing.derivations import Derivation, Leaf
from cgneg.recursion import each_with_room, recursive
from cgneg.semantics.interpretation import Interpretation, interpret
from cgneg.semantics.negations import Negation
from cgneg.semantics.scope.dominance import rivals_of_negation
from cgneg.text.tokens import Token, detokenise
from cgneg.transfer.choices import Chooser
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.transfer_rules import TransferRules
from cgneg.transfer.word_order import Layout
from cgneg.values import kept_property

if TYPE_CHECKING:
    from networkx import DiGraph

    from cgneg.logic.lambek.deductions import Deduction
    from cgneg.semantics.contexts.word_contexts import Context
    from cgneg.semantics.polarity.items import PolarityItem
    from cgneg.semantics.polarity.licensing import Licensor
    from cgneg.semantics.scope.readings import Readings
    from cgneg.semantics.tagged_sentence import TaggedSentence
    from cgneg.transfer.english import Rendering

FULL, FRAGMENTS, SKIPPED, REFUSED = "full", "fragments", "skipped", "refused"
_ALWAYS_SHALLOW = 40  # tokens: the trees of a sentence this short fit any recursion limit in use


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    """One sentence, with its derivation and what that means."""

    text: str
    tokens: tuple[Token, ...]
    status: str
    grammar: Grammar
    derivation: Derivation = field(default=Derivation())
    meaning: Interpretation = field(default=Interpretation())
    error: str = ""  # why it was refused

    def __repr__(self) -> str:
        return f"Analysis(text={self.text!r}, status={self.status!r}, negations={self.negations!r})"

    @recursive
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Analysis):
            return NotImplemented
        compared = "text", "tokens", "status", "error", "negations", "derivation"
        return all(getattr(self, name) == getattr(other, name) for name in compared)

    def __hash__(self) -> int:
        return hash((self.text, self.status, self.negations))

    @recursive
    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the fields alone. A deep tree is pickled here, where there is room to recurse."""
        parts = self.derivation, self.meaning
        trees = pickle.dumps(parts) if len(self.tokens) > _ALWAYS_SHALLOW else parts
        return _unpickled, (self.text, self.tokens, self.status, self.grammar, trees, self.error)

    # Syntax

    @kept_property
    @recursive
    def dependencies(self) -> Dependencies:
        """Each word's head and role, read off the derivation."""
        return self.meaning.tree or dependencies(self.derivation, len(self.tokens))

    @property
    def proof(self) -> "Deduction | None":
        """The proof in natural deduction, if the sentence was parsed in the Lambek calculus."""
        return self.derivation.proof

    @property
    def unknown(self) -> tuple[Token, ...]:
        """The words that neither the lexicon nor the model has met."""
        return tuple(
            self.tokens[leaf.head]
            for leaf in self.derivation.leaves
            if not self.grammar.knows(leaf, self.tokens)
        )

    @kept_property
    def rivals(self) -> tuple["Analysis", ...]:
        """Close competitors in which a negation has another predicate."""
        others = (analysis_of(d, self.text, self.tokens, self.grammar) for d in self.meaning.rivals)
        own = self.meaning.attachments
        return tuple(other for other in others if other.meaning.attachments != own)

    # Meaning

    @property
    def negations(self) -> tuple[Negation, ...]:
        """Each negation, with its cue, predicate, event, scope and focus."""
        return self.meaning.negations

    @kept_property
    @recursive
    def term(self) -> Term:
        """The lambda term of the likeliest reading."""
        return canonical(self.meaning.term)

    @kept_property
    @recursive
    def formula(self) -> str:
        """The term, as text that `cgneg.read_term` reads back."""
        return self.meaning.scopes.formula if self.meaning.scopes else show(self.meaning.term)

    @kept_property
    @recursive
    def sentence(self) -> "TaggedSentence":
        """The words as the patterns of the lexicon see them."""
        from cgneg.semantics.tagged_sentence import TaggedSentence

        return TaggedSentence(self.tokens, self.dependencies, self._reading, self.grammar.lexicon)

    @property
    def _reading(self) -> Term:
        """The likeliest reading, with its `@clause` marks."""
        return self.meaning.scopes.likeliest if self.meaning.scopes else self.meaning.term

    @kept_property
    @recursive
    def readings(self) -> "Readings":
        """The scope readings as formulas, likeliest first: a lazy sequence."""
        from cgneg.semantics.scope.readings import Readings

        if not self.derivation.proof:
            return Readings(self.sentence, self.meaning.scopes)
        from cgneg.semantics.scope.proved_readings import ProvedReadings

        return ProvedReadings(self.sentence, self.meaning.scopes, self._readings_of_each_proof)

    def first_readings(self, count: int) -> tuple[list[str], bool]:
        """Up to so many readings, and whether there may be more, perhaps beyond a limit."""
        found = []
        try:
            for reading in islice(self.readings, count + 1):
                found.append(reading)
        except LimitError:
            return found[:count], True
        return found[:count], len(found) > count

    def _readings_of_each_proof(self) -> Iterator["Readings"]:
        from cgneg.semantics.scope.readings import Readings

        grammar = self.grammar
        assert grammar.calculus
        for derivation in grammar.calculus.derivations(grammar.words(self.tokens)):
            other = analysis_of(derivation, self.text, self.tokens, grammar)
            yield Readings(other.sentence, other.meaning.scopes)

    @property
    @recursive
    def scope_graph(self) -> "DiGraph":
        """The dominance graph of the operators. Each node has a `label`, `kind` and `tokens`."""
        return self.readings.graph()

    @kept_property
    @recursive
    def ambiguous_negations(self) -> dict[Negation, tuple[Token, ...]]:
        """Each negation that may stand over or under a universal or a modal, with that word."""
        if rivals_of_negation(self.grammar.lexicon).isdisjoint(self._words_in_scope()):
            return {}  # which saves working out the readings
        return {
            negation: tuple(self.tokens[i] for i in members(other))
            for cue, other in self.readings.wavering.items()
            for negation in self.negations
            if any(contains(cue, token.number) for token in negation.cue)
        }

    def _words_in_scope(self) -> Iterator[str]:
        """The words under any negation: as their written entry spells them, or as lemmas."""
        leaves = self.dependencies.leaves
        for negation in self.negations:
            for leaf in filter(None, (leaves[token.number] for token in negation.scope)):
                yield leaf.entry.words[0] if leaf.entry.term and leaf.entry.words else leaf.lemma

    @kept_property
    @recursive
    def contexts(self) -> tuple["Context", ...]:
        """For each content word: what stands over it, and what the sentence then says of it."""
        from cgneg.semantics.contexts.word_contexts import contexts_of

        if not self.meaning.scopes:
            return ()
        return contexts_of(self.sentence, self._reading, self._knows)

    @kept_property
    def denied(self) -> tuple[Token, ...]:
        """The content words whose thing or event the sentence says is absent or does not happen."""
        from cgneg.semantics.contexts.word_contexts import denied_words

        if not self.meaning.scopes:
            return ()
        return denied_words(self.sentence, self._reading, self._knows)

    def _knows(self, leaf: Leaf) -> bool:
        return self.grammar.knows(leaf, self.tokens)

    def denies(self, start: int, end: int) -> bool:
        """Whether a denied word overlaps the characters `text[start:end]`."""
        return any(max(start, word.start) < min(end, word.end) for word in self.denied)

    @kept_property
    @recursive
    def polarity_items(self) -> tuple["PolarityItem", ...]:
        """The words that need a negative context, such as *hoeven*, and whether they have one.

        After them come the words that shun a negation and stand under one: *niet nogal*.
        """
        from cgneg.semantics.polarity.items import polarity_items
        from cgneg.semantics.polarity.positive_items import negated_positive_items

        items = polarity_items(self.sentence, self.readings.with_clauses())
        if not self.negations:
            return items
        return items + negated_positive_items(self.sentence, self.readings.with_clauses())

    @kept_property
    @recursive
    def licensors(self) -> tuple[tuple["Licensor", ...], ...]:
        """For each token, the licensors that reach it in the likeliest reading, nearest first."""
        from cgneg.semantics.polarity.items import licensors_of

        return licensors_of(self.sentence, self.readings.with_clauses())

    # English

    def source(self, rules: TransferRules) -> Source:
        """The sentence as the rules for English see it."""
        tree, lexicon = self.dependencies, self.grammar.lexicon
        return Source(self.tokens, tree, self.negations, self._reading, lexicon, rules)

    @kept_property
    @recursive
    def order(self) -> tuple[int, ...]:
        """The tokens' indices in English word order."""
        if not (self.derivation.pieces and self.grammar.transfers):
            return tuple(range(len(self.tokens)))
        return self._layout.order

    @kept_property
    def _layout(self) -> Layout:
        return Layout(self.source(self.grammar.transfer_rules), Chooser())

    @property
    def reordered(self) -> str:
        """The sentence's own words, in English word order."""
        if not self.derivation.pieces:
            return " ".join(self.text.split())
        return detokenise([self.tokens[i] for i in self.order], self.tokens)

    @kept_property
    def english(self) -> str:
        """cgneg's own, literal English."""
        return self.rendering().text

    @recursive
    def rendering(self, formal: bool = False) -> "Rendering":
        """The English, with the words that had no translation. `formal` contracts nothing."""
        from cgneg.transfer.english import Rendering, render

        if self.derivation.pieces:
            return render(self._layout, not formal)
        self.grammar.transfer_rules  # noqa: B018 (it raises an error if there are none)
        return Rendering(self.reordered)

    @recursive
    def variants(self, formal: bool = False) -> Iterator["Rendering"]:
        """The English that the rules' variants allow, lazily, the best first."""
        from cgneg.transfer.english import variants

        if not self.derivation.pieces:
            return iter([self.rendering()])
        return each_with_room(variants(self.source(self.grammar.transfer_rules), not formal))

    @recursive
    def _repr_html_(self) -> str:
        """Jupyter asks the object itself to be drawn: the one call from here to a later layer."""
        from cgneg.display.html import render

        return render(self)


@recursive
def _unpickled(
    text: str,
    tokens: tuple[Token, ...],
    status: str,
    grammar: Grammar,
    trees: bytes | tuple[Derivation, Interpretation],
    error: str,
) -> Analysis:
    derivation, meaning = pickle.loads(trees) if isinstance(trees, bytes) else trees
    return Analysis(text, tokens, status, grammar, derivation, meaning, error)


@recursive
def analysis_of(
    derivation: Derivation, text: str, tokens: tuple[Token, ...], grammar: Grammar
) -> Analysis:
    """Work out what a derivation of this sentence means."""
    meaning = interpret(derivation, tokens, grammar.composer)
    return Analysis(text, tokens, status_of(derivation), grammar, derivation, meaning)


def status_of(derivation: Derivation) -> str:
    """The status of a sentence with this derivation."""
    return FULL if derivation.root else FRAGMENTS


class Written(NamedTuple):
    """The output for one sentence of a batch."""

    text: str
    error: str  # why the sentence was refused, if it was


@recursive
def rendered(render: Callable[[Analysis], str], analysis: Analysis) -> Written:
    """Write one analysis out. If that fails, write the sentence as refused instead."""
    try:
        return Written(render(analysis), analysis.error)
    except Exception as error:
        why = refusal(error)
    refused = Analysis(analysis.text, analysis.tokens, REFUSED, analysis.grammar, error=why)
    return Written(render(refused), why)
