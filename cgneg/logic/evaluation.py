"""Normalisation by evaluation.

The value of a term of function type is a Python function, and that of a term of basic type is
its normal form. Beta reduction is then a Python call, and no term is ever substituted into.
"""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from cgneg.logic.terms import (
    App,
    Arrow,
    Const,
    Lam,
    Term,
    Type,
    Var,
    canonical,
    fresh,
    type_of,
    unfold,
)
from cgneg.logic.token_sets import NO_TOKENS

Value = Any
# The lemma and tokens of the word that is being read, then the bound values, outermost first.
Environment = tuple[Any, ...]
_WORD_LEMMA, _WORD_TOKENS = 0, 1  # their places in an environment, a plain tuple for speed
Program = Callable[[Environment], Value]

LEMMA = "$"  # this constant stands for the word's own lemma


def reify(value: Value, type_: Type) -> Term:
    """The normal term of a value."""
    if type(type_) is not Arrow:
        normal: Term = value
        return normal
    wanted, result = type_
    var = fresh(wanted)
    body = value(reflect(var, wanted) if type(wanted) is Arrow else var)
    return Lam(var, reify(body, result) if type(result) is Arrow else body)


def reflect(head: Term, type_: Type, args: tuple[Term, ...] = ()) -> Value:
    """The value of a variable or constant that has `args` so far, and still wants `type_`."""
    if type(type_) is not Arrow:
        return App(head, args) if args else head
    return lambda x: reflect(head, type_.result, (*args, reify(x, type_.argument)))


def program(term: Term, bound: tuple[Var, ...] = ()) -> Program:
    """Turn a term into closures, so that a lexical term is walked once however often it is used."""
    if isinstance(term, Lam):
        body = program(term.body, (term.var, *bound))
        return lambda env: lambda x: body((*env, x))
    if isinstance(term, App):
        return _application(term, bound)
    if isinstance(term, Var):
        if term in bound:
            return itemgetter(-1 - bound.index(term))
        return lambda env: reflect(term, term.type)
    constant = _constant(term)
    if isinstance(term.type, Arrow):
        return lambda env: reflect(constant(env), term.type)
    return constant


def _constant(term: Const) -> Program:
    """A program for a constant, which takes on the tokens of the word that is being read."""
    name, type_, tokens = term.name, term.type, term.tokens
    if name == LEMMA:
        return lambda env: Const(env[_WORD_LEMMA], type_, tokens | env[_WORD_TOKENS])
    return lambda env: Const(name, type_, tokens | env[_WORD_TOKENS])


def _application(term: App, bound: tuple[Var, ...]) -> Program:
    args = [program(argument, bound) for argument in term.args]
    if isinstance(term.head, Const):
        types, _ = unfold(term.head.type)
        if len(types) == len(args):
            return _saturated(_constant(term.head), list(map(_reified, args, types)))
    function = program(term.head, bound)
    for argument in args:
        function = _call(function, argument)
    return function


def _saturated(constant: Program, args: list[Program]) -> Program:
    """A program for a constant that has all its arguments, which builds the term directly."""
    match args:  # the commonest cases by far, without a loop
        case [only]:
            return lambda env: App(constant(env), (only(env),))
        case [first, second]:
            return lambda env: App(constant(env), (first(env), second(env)))
    return lambda env: App(constant(env), tuple([argument(env) for argument in args]))


def _reified(value: Program, type_: Type) -> Program:
    """A program that gives the normal term of what this one gives."""
    return (lambda env: reify(value(env), type_)) if isinstance(type_, Arrow) else value


def _call(function: Program, argument: Program) -> Program:
    return lambda env: function(env)(argument(env))


def normalise(term: Term) -> Term:
    """The beta-normal, eta-long form of a closed term."""
    return canonical(reify(program(term)((LEMMA, NO_TOKENS)), type_of(term)))


def curried(arity: int, body: Callable[[tuple[Value, ...]], Value], *given: Value) -> Value:
    """A value that gathers its arguments one by one and hands them all to `body`."""
    if len(given) == arity:
        return body(given)
    return lambda x: curried(arity, body, *given, x)


def applied(function: Value, args: tuple[Value, ...]) -> Value:
    """The value of a function on these arguments, given one by one."""
    for argument in args:
        function = function(argument)
    return function
