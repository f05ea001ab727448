"""The way into semantics: from a derivation to its term and its negations.

The parser calls only these functions. `interpret` gives the meaning, and then one of the two
`with_…_confidence` functions says how sure each negation is.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cgneg.logic.terms import Const, T, Term
from cgneg.parsing.dependencies import Dependencies, dependencies
from cgneg.parsing.derivations import Derivation
from cgneg.semantics.composition import Composer
from cgneg.semantics.negations import Negation, marks_of, negation_of
from cgneg.semantics.scope.discharge import discharge
from cgneg.semantics.scope.domains import Marks
from cgneg.text.tokens import Token

if TYPE_CHECKING:
    from cgneg.parsing.search import Scored, Search

_NO_TERM = Const("_", T)


class Interpretation(NamedTuple):
    """What a derivation means. The defaults are those of a sentence that was not parsed."""

    composed: Term = _NO_TERM  # with its operators still where their words put them
    term: Term = _NO_TERM  # with each operator at the place where it takes scope
    negations: tuple[Negation, ...] = ()
    marks: Marks = Marks(0, 0, 0)
    tree: Dependencies | None = None
    rivals: tuple[Derivation, ...] = ()  # close competitors that attach a negation elsewhere

    @property
    def attachments(self) -> set[tuple[tuple[Token, ...], tuple[Token, ...]]]:
        """Each cue with its predicate: two parses agree on negation if these are equal."""
        return {(negation.cue, negation.predicate) for negation in self.negations}


def interpret(
    derivation: Derivation, tokens: tuple[Token, ...], composer: Composer
) -> Interpretation:
    """Compose the term of a derivation, give its operators scope, and read off the negations."""
    tree = dependencies(derivation, len(tokens))
    composed = composer.term(derivation, tree)
    marks = marks_of(derivation.leaves, composer.is_silent)
    term, reaches = discharge(composed, marks, composer.lexicon)
    found = (negation_of(r, tokens, derivation.leaves, tree, composer.negates) for r in reaches)
    return Interpretation(composed, term, tuple(filter(None, found)), marks, tree)


def with_model_confidence(
    meaning: Interpretation, best: Derivation, cost: float, scored: "Scored", search: "Search"
) -> Interpretation:
    """Ask the model how likely each negation's predicate is, and which parses compete."""
    if not meaning.negations:
        return meaning
    # Both load numba, which a lexicon without a model does not need.
    from cgneg.parsing.search import SECOND_LOOKS
    from cgneg.semantics.confidence import assess

    negations, rivals = [], []
    for number, negation in enumerate(meaning.negations):
        may_search = number < SECOND_LOOKS
        verbs = meaning.marks.verbs
        confidence, rival = assess(negation, verbs, best, cost, scored, search, may_search)
        negations.append(negation._replace(confidence=confidence))
        if rival:
            rivals.append(rival)
    return meaning._replace(negations=tuple(negations), rivals=tuple(rivals))


def with_sample_confidence(
    meaning: Interpretation, others: Sequence[tuple[Derivation, Interpretation]]
) -> Interpretation:
    """With no model to rank parses, confidence is the share of a sample of them that agree."""
    sample = [meaning.attachments, *(other.attachments for _, other in others)]
    negations = []
    for negation in meaning.negations:
        agreeing = sum((negation.cue, negation.predicate) in each for each in sample)
        negations.append(negation._replace(confidence=agreeing / len(sample)))
    rivals = [rival for rival, other in others if other.attachments != meaning.attachments]
    return meaning._replace(negations=tuple(negations), rivals=tuple(rivals[:1]))
