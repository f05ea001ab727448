"""Operators in store: taken from where they combined, and waiting for their clause."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import attrgetter, or_
from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.terms import (
    AND,
    EXISTS,
    FORALL,
    IMPLIES,
    NOT,
    PROPERTY,
    App,
    Const,
    Lam,
    T,
    Term,
    Var,
    arrow,
    subterms,
)

ADVERB, CONTRAST, MODAL, ATTITUDE = "adverb", "contrast", "modal", "attitude"
QUANTIFIERS = (op.SOME, op.EVERY, op.NO, op.WHICH)
WHICH = Const("which", arrow(PROPERTY, T))


class Operator(NamedTuple):
    """Something that takes scope over a clause."""

    name: str  # one of cgneg.logic.operators, or of the four above
    position: float
    head: Const  # the word that makes it one; a bare noun's has no tokens
    tokens: int
    wrap: Callable[[Term], Term]
    restrictor: Term | None = None


def as_spoken(operators: Iterable[Operator]) -> list[Operator]:
    """Outermost first."""
    return sorted(operators, key=attrgetter("position"))


def wrapped(body: Term, operators: Sequence[Operator]) -> Term:
    for operator in reversed(operators):
        body = operator.wrap(body)
    return body


def position_of(tokens: int) -> int:
    return (tokens & -tokens).bit_length()


def is_call(term: Term, *names: str) -> bool:
    return isinstance(term, App) and isinstance(term.head, Const) and term.head.name in names


def tokens_of(term: Term) -> int:
    return reduce(or_, (t.tokens for t in subterms(term) if isinstance(t, Const)), 0)


def negation(cue: int, position: float) -> Operator:
    sign = NOT._replace(tokens=cue)
    return Operator(op.NOT, position - 0.25, sign, cue, lambda body: App(sign, (body,)))


def adverb(head: Const) -> Operator:
    return Operator(ADVERB, position_of(head.tokens), head, head.tokens, lambda p: App(head, (p,)))


def quantifier(head: Const, restrictor: Lam, position: float, tokens: int) -> Operator:
    name, _, own = head
    connective = IMPLIES if name == op.EVERY else AND
    binder = FORALL if name == op.EVERY else WHICH if name == op.WHICH else EXISTS

    def wrap(body: Term) -> Term:
        scope = App(Const(connective.name, connective.type, own), (restrictor.body, body))
        whole = App(Const(binder.name, binder.type, own), (Lam(restrictor.var, scope),))
        return App(NOT._replace(tokens=own), (whole,)) if name == op.NO else whole

    return Operator(name, position, head, own | tokens, wrap, restrictor)


def variables_of(operators: Iterable[Operator]) -> list[Var]:
    return [o.restrictor.var for o in operators if isinstance(o.restrictor, Lam)]


def mentions(term: Term | None, variables: Sequence[Var]) -> bool:
    parts = subterms(term) if term and variables else ()
    return any(isinstance(part, Var) and part in variables for part in parts)


def rises(operator: Operator, variables: list[Var], beside: Iterable[Operator]) -> bool:
    """A property keeps its quantifiers. Only a negation that is free of its variables leaves."""
    if operator.name not in (op.NOT, op.NO, op.WHICH, CONTRAST):
        return False
    local = variables_of(o for o in beside if o is not operator)
    return not mentions(operator.restrictor, variables + local)
