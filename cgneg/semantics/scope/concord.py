"""Negative concord: the markers of one clause that have checked each other give one negation."""

from collections.abc import Callable

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call
from cgneg.logic.terms import App, Const, Lam, Term
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, union

ChangeMarker = Callable[[Const, tuple[Term, ...]], Term]


def absorbed(term: Term) -> Term:
    """What stands inside a `@concord`, with only its first marker negating.

    That marker takes the tokens of all. A later `@no` becomes `@some`, and a later `@not` goes.
    """
    found: set[TokenSet] = set()

    def note(marker: Const, args: tuple[Term, ...]) -> Term:
        found.add(marker.tokens)
        return App(marker, args)

    _with_markers_changed(term, note)
    first, cue = min(found, default=NO_TOKENS), union(found)

    def change(marker: Const, args: tuple[Term, ...]) -> Term:
        if marker.tokens == first:
            return App(marker._replace(tokens=cue), args)
        # Without tokens it is the @some of a bare noun, which no reading puts over a negation.
        return App(Const(op.SOME, marker.type), args) if marker.name == op.NO else args[0]

    return _with_markers_changed(term, change)


def _with_markers_changed(term: Term, change: ChangeMarker) -> Term:
    """Change each `@not` and `@no`. A clause or phrase inside keeps its own."""
    if isinstance(term, Lam):
        return Lam(term.var, _with_markers_changed(term.body, change))
    if is_call(term, op.CLAUSE, op.PHRASE) or not isinstance(term, App):
        return term
    head, args = term.head, tuple(_with_markers_changed(part, change) for part in term.args)
    if isinstance(head, Const) and head.name in (op.NOT, op.NO):
        return change(head, args)
    return args[0] if is_call(term, op.CONCORD) else App(head, args)
