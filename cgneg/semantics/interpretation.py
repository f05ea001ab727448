"""The way into semantics: from a derivation to its term and its negations.

The parser calls only these functions. `interpret` gives the meaning, and then one of the two
`with_…_confidence` functions says how sure each negation is.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cgneg.logic import operators as op
from cgneg.logic.terms import Term
from cgneg.parsing.dependencies import Dependencies, dependencies
from cgneg.parsing.derivations import Derivation
from cgneg.semantics.composition.composer import NOTHING_SAID, Composer
from cgneg.semantics.negations import Negation, negation_of
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.resolver import may_elide, resolve
from cgneg.semantics.scope.discharge import discharge
from cgneg.semantics.scope.opaque_objects import opacity_of
from cgneg.semantics.scope.readings import Underspecified
from cgneg.semantics.word_kinds import word_kinds
from cgneg.text.tokens import Token
from cgneg.values import Frozen

if TYPE_CHECKING:
    from cgneg.parsing.search import Choice, Search


class Interpretation(Frozen, frozen=True):
    """What a derivation means. The defaults are those of a sentence that was not parsed."""

    composed: Term = NOTHING_SAID  # as the words and rules made it
    scopes: Underspecified | None = None  # what its readings follow from
    negations: tuple[Negation, ...] = ()
    tree: Dependencies | None = None
    has_ellipsis: bool = False
    rivals: tuple[Derivation, ...] = ()  # close competitors that attach a negation elsewhere

    @property
    def term(self) -> Term:
        """The likeliest reading, with each operator at the place where it takes scope."""
        return self.scopes.term if self.scopes else NOTHING_SAID

    @property
    def attachments(self) -> set[tuple[tuple[Token, ...], tuple[Token, ...]]]:
        """Each cue with its predicate: two parses agree on negation if these are equal."""
        return {(negation.cue, negation.predicate) for negation in self.negations}


def interpret(
    derivation: Derivation, tokens: tuple[Token, ...], composer: Composer
) -> Interpretation:
    """Compose a derivation's term, resolve it, give it scope, and read off the negations."""
    tree = dependencies(derivation, len(tokens))
    if derivation.proof and derivation.root:
        from cgneg.semantics.composition.proof_values import compose_proof

        composed = compose_proof(derivation.proof, derivation.root, composer)
    else:
        composed = composer.compose(derivation, tree, tokens)

    clues = Clues(tokens, tree, composer.lexicon)
    resolved = resolve(composed, clues)
    literal = resolve(composed, clues, literally=True) if op.ECHO in composed.names else None

    words = word_kinds(derivation.leaves, tree, composer)
    likeliest, reaches, may_reorder = discharge(resolved, words, composer.lexicon)

    found = (negation_of(reach, clues, composer.negates) for reach in reaches)
    known = opacity_of(composer.lexicon)
    opacity = None if composed.names.isdisjoint(known.verbs) else known
    underspecified = Underspecified(resolved, words, likeliest, may_reorder, literal, opacity)
    scopes = underspecified if derivation.pieces else None
    has_ellipsis = may_elide(composed.names)
    return Interpretation(composed.term, scopes, tuple(filter(None, found)), tree, has_ellipsis)


def with_model_confidence(
    meaning: Interpretation, choice: "Choice", search: "Search"
) -> Interpretation:
    """Ask the model how likely each negation's predicate is, and which parses compete."""
    if not (meaning.negations and meaning.scopes and meaning.tree):
        return meaning
    # Both load numba, which a lexicon without a model does not need.
    from cgneg.parsing.search import SECOND_LOOKS
    from cgneg.semantics.confidence import Assessor

    assessor = Assessor(choice, meaning.tree, meaning.scopes, search)
    negations, rivals = [], []
    for number, negation in enumerate(meaning.negations):
        confidence, rival = assessor.assess(negation, may_search=number < SECOND_LOOKS)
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
