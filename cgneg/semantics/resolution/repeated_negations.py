"""A negation that a later conjunct repeats is of the first conjunct alone.

*Het plan is niet haalbaar en niet betaalbaar* denies each. The parser may give the first *niet* to
the verb, where it would deny that the plan is feasible and not affordable.
"""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, replaced, tokens_of
from cgneg.logic.terms import App, Term
from cgneg.logic.token_sets import first_token
from cgneg.parsing.rules import CONJUNCT
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.polar_words import is_negation
from cgneg.semantics.spine import in_each_clause, participants_of, spine_of, stacked


def may_have_repetition(_: set[str], clues: Clues) -> bool:
    """Whether the sentence has a conjunct, and two words that may be negations."""
    tree = clues.tree
    return CONJUNCT in tree.roles and sum(x.entry.pinned for x in tree.leaves if x) > 1


def with_first_conjuncts_denied(term: Term, clues: Clues) -> Term:
    """The term in which no negation stands over conjuncts of which only a later one is denied."""
    modals = clues.lexicon.members("joint-modal")

    def change(clause: Term) -> Term:
        layers, core = spine_of(clause)
        cue = next(filter(is_negation, layers), None)
        if cue is None:
            return clause
        if is_call(core, "∧", op.SHARED) and any(name_of(layer) in modals for layer in layers):
            return stacked(layers, operator_call(op.CONJUNCT, core))  # you can't come and not pay
        denied = _in_first_conjunct(cue, core) or _on_first_entity(cue, core)
        return stacked([x for x in layers if x is not cue], denied) if denied else clause

    return in_each_clause(term, change)


def _in_first_conjunct(cue: App, joint: Term) -> Term | None:
    if is_call(joint, op.SHARED):
        inner = _in_first_conjunct(cue, joint.args[1])
        return inner and App(joint.head, (joint.args[0], inner))
    if not (is_call(joint, "∧") and all(is_call(side, op.CONJUNCT) for side in joint.args)):
        return None
    first, last = (side.args[0] for side in joint.args if isinstance(side, App))
    own = _own_negation(last)
    if _own_negation(first) or own is None or not _precedes(cue, own.head):
        return None
    layers, core = spine_of(first)
    inner = _in_first_conjunct(cue, core)
    denied = stacked(layers, inner) if inner else stacked([cue], first)
    return App(joint.head, (operator_call(op.CONJUNCT, denied), joint.args[1]))


def _on_first_entity(cue: App, core: Term) -> Term | None:
    for joined in participants_of(core)[1:] if is_call(cue, op.NOT) else ():
        if is_call(joined, op.BOTH) and is_call(joined.args[1], op.NOT_THIS, op.NO):
            first, last = joined.args
            if not is_call(first, op.NOT_THIS, op.NO, op.BOTH) and _precedes(cue, first):
                denied = operator_call(op.NOT_THIS, first, tokens=tokens_of(cue.head))
                return replaced(core, joined, App(joined.head, (denied, last)))
    return None


def _own_negation(conjunct: Term) -> App | None:
    """The negation that is a word of a conjunct, and no affix."""
    layers = spine_of(conjunct).layers
    return next((x for x in layers if is_negation(x) and not is_call(x, "¬")), None)


def _precedes(cue: App, phrase: Term) -> bool:
    return first_token(tokens_of(cue.head)) < first_token(tokens_of(phrase))
