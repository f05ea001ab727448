"""Conditions without a conjunction: *Regent het, dan blijf ik thuis*; *Had I known, I'd have left*.

The parser joins such a clause loosely, as if it were asserted or asked.
"""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, operator_call, tokens_of
from cgneg.logic.terms import AND, App, Const, Term
from cgneg.logic.token_sets import TokenSet, contains, single
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import spine_of, stacked


def with_opening_condition(term: Term, clues: Clues) -> Term:
    """The term in which a clause that opens the sentence with its verb is a condition, if it is."""
    verb = next(filter(None, clues.tree.leaves))
    if not verb.category.atom.has("q") or any(token.text == "?" for token in clues.tokens):
        return term
    marker = _marker(verb.head, clues)
    conditional = marker is not None and _conditional(term, verb.head, marker, clues)
    return conditional or term


def _marker(verb: int, clues: Clues) -> int | None:
    """The word that shows a condition: a *dan* after a comma, or a verb such as *mocht*."""
    after_commas = (token.number + 1 for token in clues.tokens[:-1] if token.text == ",")
    markers = [word for word in after_commas if clues.is_form(word, "consequence")]
    if clues.is_form(verb, "conditional-verb"):
        markers.append(verb)
    return next(iter(markers), None)


def _conditional(term: Term, verb: int, marker: int, clues: Clues) -> Term | None:
    match term:
        case App(Const("command") as mood, (App(Const(op.CLAUSE) as clause, (said,)),)):
            inner = _conditional(said, verb, marker, clues)
            return inner and App(mood, (App(clause, (inner,)),))
        case App(Const("question"), (App(Const(op.CLAUSE), (said,)),)):
            return _conditional(said, verb, marker, clues)
    spine = spine_of(term)
    joint = spine.core
    if not (is_call(joint, "∧") and any(is_call(side, op.ASIDE) for side in joint.args)):
        return None
    halves = [
        side.args[0] if is_call(side, op.ASIDE) else spine.around(side) for side in joint.args
    ]
    if not contains(tokens_of(halves[0]), verb):
        return None
    condition, consequence = (_without(single(marker), half) for half in halves)
    if clues.is_form(verb, "conditional-verb"):
        condition = _without(single(verb), condition)
    if marker == verb:  # or that verb would count among those of the consequence
        consequence = operator_call(op.CLAUSE, consequence)
    conjunction = Const("if", AND.type, single(marker))
    return App(conjunction, (operator_call(op.CLAUSE, condition), consequence))


def _without(marker: TokenSet, clause: Term) -> Term:
    """*Mocht* and *dan* mean nothing more here. *Had* is an auxiliary as well, and stays."""
    spine = spine_of(clause)
    layers = [
        layer
        for layer in spine.layers
        if not (tokens_of(layer.head) == marker and len(layer.args) == 1)
        or is_call(layer, op.AUXILIARY)
    ]
    return stacked(layers, spine.core)
