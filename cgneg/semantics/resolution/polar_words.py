"""The words that say whether a clause holds: negations, and particles such as *wel*."""

from cgneg.logic import operators as op
from cgneg.logic.queries import head_of, is_call, name_of, operator_call
from cgneg.logic.terms import App, Term
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import CLAUSES

_NEGATIONS = (op.NOT, op.NOT_SO, "¬")


def is_negative_adverb(layer: App) -> bool:
    """Whether this is a word such as nooit, whose term is a preposition with a `@no`."""
    head, quantifier = head_of(layer), head_of(layer.args[0])
    if not (head and quantifier and len(layer.args) == 2):
        return False
    return quantifier.name == op.NO and quantifier.tokens == head.tokens


def is_negation(layer: App) -> bool:
    return is_call(layer, *_NEGATIONS) or is_negative_adverb(layer)


def is_particle(layer: App, clues: Clues) -> bool:
    return name_of(layer) in clues.lexicon.members("polarity-particle")


def is_polar(layer: App, clues: Clues) -> bool:
    """Whether this says that, or how surely, the clause holds, and not when, where or how."""
    name, members = name_of(layer), clues.lexicon.members
    return is_negation(layer) or name in members("polarity-particle") or name in members("scoping")


def affirmed(term: Term, kept: list[Term]) -> Term:
    """A clause without its own negations, but with those of the `kept` phrases."""
    if not isinstance(term, App) or term in kept or is_call(term, *CLAUSES, "ι", "that", "¬"):
        return term
    if is_negation(term) or is_call(term, op.NOT_THIS):
        return affirmed(term.args[-1], kept)
    if is_call(term, op.NO):
        return operator_call(op.SOME, *term.args)
    return App(term.head, tuple(affirmed(argument, kept) for argument in term.args))
