"""Who *deems* a strike possible believes that there may be one."""

from cgneg.lexicon.shapes import BEING, THAT
from cgneg.logic.queries import is_call, rewritten
from cgneg.logic.terms import App, Const, E, Lam, T, Term, arrow
from cgneg.semantics.entailment.to_drs.vocabulary import Vocabulary

_MODALS = ("may-be", "cannot-be")


def with_deeming_as_belief(reading: Term, words: Vocabulary) -> Term:
    """The reading in which a modal adjective under such a verb is said of a clause."""
    if words.constant_names.isdisjoint(words.members("deeming")):
        return reading

    def change(call: App) -> Term:
        match call:
            case App(Const("∃") as some, (Lam(var, App(Const("∧") as both, (noun, scope))),)):
                if isinstance(scope, App) and scope.args[1:2] == (var,):
                    exists = App(some, (Lam(var, App(both, (noun, App(BEING, (var,))))),))
                    return _as_belief(scope, App(THAT, (exists,)), words) or call
            case App(_, (_, clause, _)) if is_call(clause, THAT.name):
                return _as_belief(call, clause, words) or call
        return call

    return rewritten(reading, change)


def _as_belief(call: App, clause: Term, words: Vocabulary) -> Term | None:
    match call:
        case App(Const() as verb, (judge, _, Lam(_, App(Const() as modal, (_,))))):
            is_modal = any(words.in_class(modal, x) or words.in_set(modal, x) for x in _MODALS)
            if is_modal and words.in_set(verb, "deeming"):
                belief = App(THAT, (App(modal, (clause,)),))
                return App(verb._replace(type=arrow(E, E, T)), (judge, belief))
    return None
