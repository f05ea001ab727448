"""Operators in store: taken from where they combined, and waiting for their clause."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from cgneg.logic import operators as op
from cgneg.logic.queries import mentions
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
)
from cgneg.logic.token_sets import TokenSet, first_token
from cgneg.values import Frozen

# The kinds of operator, beside the negation and the quantifiers of `cgneg.logic.operators`.
ADVERB = "adverb"  # vaak, misschien
ADJUNCT = "adjunct"  # omdat het regent
MODAL = "modal"  # kunnen
ATTITUDE = "attitude"  # a neg-raising verb: denken
GENERIC = op.GENERIC  # also of a bare plural subject
DISTRIBUTION = "distribution"  # niet Jan maar Piet, which makes two clauses of one
DENIAL = "denial"  # a negation with the universal right after it: niet iedereen

WHICH = Const("which", arrow(PROPERTY, T))
GEN = Const("gen", arrow(PROPERTY, T))
_BINDERS = {op.EVERY: FORALL, op.WHICH: WHICH, GENERIC: GEN, op.SOME: EXISTS, op.NO: EXISTS}

# An operator's position is the index of its first token, or else one of these.
LOOSE_CLAUSE, QUESTION_WORD, ADVERBIAL_CLAUSE = -3.0, -2.0, -1.0
JUST_BEFORE = 0.25
AFTER_ALL = 10_000  # added to a position, it puts an operator under those that are spoken


class Operator(Frozen, frozen=True):
    """Something that takes scope over a clause."""

    kind: str
    position: float  # the lower, the wider its scope in the likeliest reading
    head: Const  # the word that makes it one; that of a bare noun has no tokens
    tokens: TokenSet
    wrap: Callable[[Term], Term]  # puts it over a clause
    restrictor: Term | None = None  # what it holds beside that clause
    variable: Var | None = None  # what it binds in that clause
    is_presented: bool = False  # a subject that *er* introduces, which takes scope as an object


def negation(cue: TokenSet) -> Operator:
    """A plain ¬. It stands over whatever else its own word brings, as the nog of niet meer."""
    sign = NOT._replace(tokens=cue)
    return Operator(op.NOT, first_token(cue) - JUST_BEFORE, sign, cue, lambda p: App(sign, (p,)))


def adverb(head: Const) -> Operator:
    """An adverb that stands over a negation which follows it."""
    return Operator(ADVERB, first_token(head.tokens), head, head.tokens, lambda p: App(head, (p,)))


def quantifier(
    kind: str, head: Const, restrictor: Lam, position: float, tokens: TokenSet, is_presented: bool
) -> Operator:
    """`∃x.(restrictor ∧ …)` and its like. Each logical constant gets the determiner's tokens."""
    own, binder = head.tokens, _BINDERS[kind]
    connective = IMPLIES if kind in (op.EVERY, GENERIC) else AND

    def wrap(body: Term) -> Term:
        scope = App(Const(connective.name, connective.type, own), (restrictor.body, body))
        whole = App(Const(binder.name, binder.type, own), (Lam(restrictor.var, scope),))
        return App(NOT._replace(tokens=own), (whole,)) if kind == op.NO else whole

    return Operator(
        kind, position, head, own | tokens, wrap, restrictor, restrictor.var, is_presented
    )


def as_spoken(operators: Sequence[Operator]) -> list[Operator]:
    """The operators by position, outermost first, with each adjunct under what binds into it."""
    if len(operators) < 2:
        return list(operators)
    ordered = sorted(operators, key=attrgetter("position"))
    for adjunct in [each for each in ordered if each.kind == ADJUNCT]:
        at = ordered.index(adjunct)
        binders = (i for i, other in enumerate(ordered) if binds_into(other, adjunct))
        ordered.insert(max(at, *binders, at), ordered.pop(at))
    return ordered


def binds_into(outer: Operator, inner: Operator) -> bool:
    """Whether the inner operator holds the variable of the outer one."""
    return outer.variable is not None and mentions(inner.restrictor, [outer.variable])


def wrapped(body: Term, operators: Sequence[Operator]) -> Term:
    """The body under these operators, the first of them outermost."""
    for operator in reversed(operators):
        body = operator.wrap(body)
    return body


def variables_of(operators: Iterable[Operator]) -> list[Var]:
    """The variables that these operators bind."""
    return [operator.variable for operator in operators if operator.variable is not None]


def rises(operator: Operator, variables: list[Var], beside: Iterable[Operator]) -> bool:
    """Whether an operator leaves a λ over `variables`, in which it has others `beside` it.

    A property keeps its quantifiers. A negation or a question word leaves, unless it holds a
    variable that is bound inside.
    """
    if operator.kind not in (op.NOT, op.NO, op.WHICH, DISTRIBUTION):
        return False
    local = variables_of(other for other in beside if other is not operator)
    return not mentions(operator.restrictor, variables + local)
