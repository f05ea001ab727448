"""Emphatic negation: in *nooit geen geld* the second cue only repeats the first."""

from cgneg.logic import operators as op
from cgneg.logic.queries import operator_call, rewritten
from cgneg.logic.terms import App, Const, E, Lam, Term


def without_echoes(term: Term) -> Term:
    """The term in which each negation round an `@echo` negates nothing."""
    return rewritten(term, _silenced)


def _silenced(call: App) -> Term:
    match call:
        case App(Const(op.NOT, _, cue), (App(Const(op.ECHO), (clause,)),)):
            return operator_call(op.EXPLETIVE, Const(op.ECHO, E, cue), clause)
        case App(Const(op.NO) as no, (Lam(variable, App(Const(op.ECHO), (noun,))),)):
            return App(no._replace(name=op.SOME), (Lam(variable, noun),))
    return call
