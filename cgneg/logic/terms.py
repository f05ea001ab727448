"""Simply typed, immutable lambda terms.

A variable is a number. Every binder that the program makes takes a fresh one, so moving a
subterm captures nothing; `canonical` renumbers by depth, after which alpha-equivalent terms
are equal. A constant remembers its tokens as a `TokenSet`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, Union, final

from cgneg.logic.token_sets import NO_TOKENS, TokenSet
from cgneg.values import Frozen

Type = Union[str, "Arrow"]
Term = Union["Var", "Const", "App", "Lam"]


class Arrow(NamedTuple):
    """The type of a function."""

    argument: Type
    result: Type


@final
class Var(Frozen, frozen=True, gc=False):
    """A variable."""

    number: int
    type: Type


@final
class Const(Frozen, frozen=True, gc=False):
    """A constant, with the tokens that gave it."""

    name: str
    type: Type
    tokens: TokenSet = NO_TOKENS


@final
class App(Frozen, frozen=True, gc=False):
    """An application: `head(args)`."""

    head: Term
    args: tuple[Term, ...]


@final
class Lam(Frozen, frozen=True, gc=False):
    """An abstraction: `λvar.body`."""

    var: Var
    body: Term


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
    if type(term) is Lam:
        return Arrow(term.var.type, type_of(term.body))
    if type(term) is not App:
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
        if type(term) is App:
            waiting += term.args[::-1]
            waiting.append(term.head)
        elif type(term) is Lam:
            waiting += (term.body, term.var)


def constants_in(term: Term) -> list[Const]:
    """The constants of a term, the outer ones first. This is quicker than `subterms`."""
    found, parts = [], [term]
    for part in parts:
        if type(part) is App:
            parts.append(part.head)
            parts += part.args
        elif type(part) is Const:
            found.append(part)
        elif type(part) is Lam:
            parts.append(part.body)
    return found


def uses_of(binder: Lam) -> int:
    """How often an abstraction uses its variable."""
    return list(subterms(binder.body)).count(binder.var)


def map_leaves(term: Term, change: Callable[[Var | Const], Term]) -> Term:
    """Change each constant and variable; a binder's variable must stay a variable."""
    if type(term) is App:
        return App(map_leaves(term.head, change), tuple(map_leaves(a, change) for a in term.args))
    if type(term) is Lam:
        var = change(term.var)
        assert isinstance(var, Var)
        return Lam(var, map_leaves(term.body, change))
    return change(term)


def canonical(term: Term, bound: tuple[Var, ...] = ()) -> Term:
    """Number each bound variable by the depth of its binder."""
    if type(term) is App:
        return App(canonical(term.head, bound), tuple([canonical(a, bound) for a in term.args]))
    if type(term) is Lam:
        return Lam(Var(len(bound), term.var.type), canonical(term.body, (term.var, *bound)))
    if type(term) is Var and term in bound:
        return Var(len(bound) - 1 - bound.index(term), term.type)
    return term


def unanchored(term: Term) -> Term:
    """The bare meaning: the same term, whichever tokens gave it."""
    return map_leaves(term, lambda x: x._replace(tokens=NO_TOKENS) if type(x) is Const else x)
