"""Negative concord: the markers of one clause that have checked each other give one negation."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from cgneg.logic import operators as op
from cgneg.logic.terms import App, Const, Lam, Term

_DOMAINS = op.CLAUSE, op.PHRASE


def absorbed(term: Term) -> Term:
    """The first marker negates, and takes the tokens of all. A later no is some, a later not
    is nothing. A clause inside keeps its own markers.
    """
    found: set[int] = set()

    def note(marker: Const, args: tuple[Term, ...]) -> Term:
        found.add(marker.tokens)
        return App(marker, args)

    _rewritten(term, note)
    first, cue = min(found, default=0), reduce(or_, found, 0)

    def change(marker: Const, args: tuple[Term, ...]) -> Term:
        if marker.tokens == first:
            return App(marker._replace(tokens=cue), args)
        # Without tokens it is the some of a bare noun, which no reading puts over a negation.
        return App(Const(op.SOME, marker.type), args) if marker.name == op.NO else args[0]

    return _rewritten(term, change)


def _rewritten(term: Term, change: Callable[[Const, tuple[Term, ...]], Term]) -> Term:
    if isinstance(term, Lam):
        return Lam(term.var, _rewritten(term.body, change))
    if not isinstance(term, App) or (isinstance(term.head, Const) and term.head.name in _DOMAINS):
        return term
    head, args = term.head, tuple(_rewritten(argument, change) for argument in term.args)
    if isinstance(head, Const) and head.name in (op.NOT, op.NO):
        return change(head, args)
    return args[0] if isinstance(head, Const) and head.name == op.CONCORD else App(head, args)
