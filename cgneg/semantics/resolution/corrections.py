"""*Niet A maar B* denies A alone, also where the parser put *niet* outside the two phrases.

*Hij is niet boos op jou, maar op mij* says that he is angry with me.
"""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, operator_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import App, Const, Term
from cgneg.logic.token_sets import first_token, last_token
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import participants_of, spine_of, stacked


def with_corrections_affirmed(term: Term, clues: Clues) -> Term:
    """The term in which a negation over both halves of a `@but` is left on the first."""
    return rewritten(term, lambda call: _with_first_entity_denied(call, clues) or _corrected(call))


def _with_first_entity_denied(call: App, clues: Clues) -> Term | None:
    """*Zegt niet dat het fout is, maar dat het beter kan* denies the first of the two."""
    if not is_call(call, op.NOT):
        return None
    cue, (said,) = tokens_of(call.head), call.args
    for joined in participants_of(said):
        if is_call(joined, op.BOTH) and last_token(cue) + 1 == first_token(tokens_of(joined)):
            first, second = joined.args
            if clues.is_form(first_token(tokens_of(joined.head)), "contrasting"):
                denied = operator_call(op.NOT_THIS, first, tokens=cue)
                return replaced(said, joined, App(joined.head, (denied, second)))
    return None


def _corrected(call: App) -> Term:
    match call:
        case App(Const(op.NOT) as cue, (App(Const(op.SHARED) as mark, (shared, joint)),)):
            inner = _with_first_denied(cue, joint)
            return App(mark, (shared, inner)) if inner else call
        case App(Const(op.NOT) as cue, (joint,)):
            return _with_first_denied(cue, joint) or call
        case App(Const(op.SHARED), (shared, App(Const(op.BUT) as but, (first, second)))):
            cues = [layer for layer in spine_of(shared).layers if _is_negation(layer)]
            if len(cues) == 1 and is_call(second, op.CONJUNCT):
                return App(but, (first, _without_negation(second.args[0], cues[0])))
        case App(Const("purpose"), (App(Const(op.CLAUSE), (aims,)), App(Const(op.NOT), _))):
            return _with_first_aim_denied(call, aims) or call
    return call


def _with_first_aim_denied(call: App, aims: Term) -> Term | None:
    """*Hij zeilt niet om te winnen, maar om te ontspannen* says that he sails."""
    negated = call.args[1]
    if not (is_call(aims, op.BUT) and is_call(negated, op.NOT)):
        return None
    halves = [aim for aim in aims.args if is_call(aim, op.CONJUNCT)]
    if len(halves) != len(aims.args):
        return None
    first, second = (App(call.head, (*aim.args, *negated.args)) for aim in halves)
    denied = operator_call(op.NOT_SO, first, tokens=tokens_of(negated.head))
    return App(aims.head, tuple(operator_call(op.CONJUNCT, half) for half in (denied, second)))


def _is_negation(layer: App) -> bool:
    return is_call(layer, op.NOT, op.NOT_SO)


def _with_first_denied(cue: Const, joint: Term) -> Term | None:
    match joint:
        case App(Const(op.BUT) as but, (App(Const(op.CONJUNCT) as mark, (first,)), second)):
            if cue.tokens < tokens_of(but) and not any(map(_is_negation, spine_of(first).layers)):
                return App(but, (App(mark, (App(cue, (first,)),)), second))
    return None


def _without_negation(clause: Term, negation: App) -> Term:
    """The second half, which shares a negated clause: without that, and what it singled out."""
    spine = spine_of(clause)
    dropped = [negation, *negation.args] if is_call(negation, op.NOT_SO) else [negation]
    layers = [layer for layer in spine.layers if layer not in dropped]
    return operator_call(op.CONJUNCT, stacked(layers, spine.core))
