"""Simply typed, immutable lambda terms.

A variable is a number. Every binder that the program makes takes a fresh one, so moving a
subterm captures nothing; `canonical` renumbers by depth, after which alpha-equivalent terms
are equal. A constant remembers its tokens as a `TokenSet`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple, Union

from cgneg.logic.token_sets import NO_TOKENS, TokenSet

Type = Union[str, "Arrow"]
Term = Union["Var", "Const", "App", "Lam"]


class Arrow(NamedTuple):
    """The type of a function."""

    argument: Type
    result: Type


class Var(NamedTuple):
    """A variable."""

    number: int
    type: Type


class Const(NamedTuple):
    """A constant, with the tokens that gave it."""

    name: str
    type: Type
    tokens: TokenSet = NO_TOKENS


class App(NamedTuple):
    """An application: `head(args)`."""

    head: Term
    args: tuple[Term, ...]


class Lam(NamedTuple):
    """An abstraction: `λvar.body`."""

    var: Var
    body: Term


# The same constructors, from a tuple, at half the cost: for the loops that build every term.
new_app: Callable[[tuple[Term, tuple[Term, ...]]], App] = partial(tuple.__new__, App)
new_const: Callable[[tuple[str, Type, TokenSet]], Const] = partial(tuple.__new__, Const)

E: Type = "e"
T: Type = "t"


def arrow(*types: Type) -> Type:
    """The type of a function that takes all these types but the last, and gives the last."""
    return types[0] if len(types) == 1 else Arrow(types[0], arrow(*types[1:]))


def unfold(type_: Type) -> tuple[tuple[Type, ...], str]:
    """The argument types and the basic result type."""
    arguments = []
    while isinstance(type_, Arrow):
        arguments.append(type_.argument)
        type_ = type_.result
    return tuple(arguments), type_


PROPERTY = arrow(E, T)
NOT = Const("¬", arrow(T, T))
AND, OR, IMPLIES = (Const(name, arrow(T, T, T)) for name in "∧∨→")
EQUALS = Const("=", arrow(E, E, T))
EXISTS, FORALL = (Const(name, arrow(PROPERTY, T)) for name in "∃∀")
IOTA = Const("ι", arrow(PROPERTY, E))

_numbers = count(-1, -1)  # negative, so apart from the canonical ones


def fresh(type_: Type) -> Var:
    """A variable that occurs in no term yet."""
    return Var(next(_numbers), type_)


def abstract(variables: Sequence[Var], body: Term) -> Term:
    """The term `λx y.body`, for the variables x and y."""
    for variable in reversed(variables):
        body = Lam(variable, body)
    return body


def type_of(term: Term) -> Type:
    """The type of a term. Raises TypeError if it has none."""
    if isinstance(term, Lam):
        return Arrow(term.var.type, type_of(term.body))
    if not isinstance(term, App):
        return term.type
    found = type_of(term.head)
    for argument in term.args:
        if not isinstance(found, Arrow) or found.argument != type_of(argument):
            raise TypeError(f"ill-typed application of {term.head}")
        found = found.result
    return found


def subterms(term: Term) -> Iterator[Term]:
    """The term and all its parts, in the order written; a binder's variable is among them."""
    waiting = [term]
    while waiting:
        term = waiting.pop()
        yield term
        if isinstance(term, App):
            waiting += term.args[::-1]
            waiting.append(term.head)
        elif isinstance(term, Lam):
            waiting += (term.body, term.var)


def uses_of(binder: Lam) -> int:
    """How often an abstraction uses its variable."""
    return list(subterms(binder.body)).count(binder.var)


def map_leaves(term: Term, change: Callable[[Var | Const], Term]) -> Term:
    """Change each constant and variable; a binder's variable must stay a variable."""
    if isinstance(term, App):
        return App(map_leaves(term.head, change), tuple(map_leaves(a, change) for a in term.args))
    if isinstance(term, Lam):
        var = change(term.var)
        assert isinstance(var, Var)
        return Lam(var, map_leaves(term.body, change))
    return change(term)


def canonical(term: Term, bound: tuple[Var, ...] = ()) -> Term:
    """Number each bound variable by the depth of its binder."""
    if isinstance(term, App):
        return App(canonical(term.head, bound), tuple([canonical(a, bound) for a in term.args]))
    if isinstance(term, Lam):
        return Lam(Var(len(bound), term.var.type), canonical(term.body, (term.var, *bound)))
    if isinstance(term, Var) and term in bound:
        return Var(len(bound) - 1 - bound.index(term), term.type)
    return term


def unanchored(term: Term) -> Term:
    """The bare meaning: the same term, whichever tokens gave it."""
    return map_leaves(term, lambda x: x._replace(tokens=NO_TOKENS) if isinstance(x, Const) else x)
