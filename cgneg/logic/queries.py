"""Small questions about terms, and the one way to rewrite a term from the inside out."""

from collections.abc import Callable, Collection, Container
from operator import is_
from typing import TypeGuard

from cgneg.logic import operators
from cgneg.logic.terms import App, Const, Lam, T, Term, Var, arrow, constants_in, subterms
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, union


def is_call(term: Term, *names: str) -> TypeGuard[App]:
    """Whether the term applies a constant with one of these names."""
    return type(term) is App and type(term.head) is Const and term.head.name in names


def head_of(term: Term) -> Const | None:
    """The constant that the term applies, or is."""
    head = term.head if type(term) is App else term
    return head if type(head) is Const else None


def name_of(term: Term) -> str:
    """The name of the constant that the term applies, or is; empty if there is none."""
    head = term.head if type(term) is App else term
    return head.name if type(head) is Const else ""


def tokens_of(term: Term) -> TokenSet:
    """The tokens of all the constants in a term."""
    if type(term) is Const:
        return term.tokens
    return union([constant.tokens for constant in constants_in(term)])


def mentions(term: Term | None, variables: Collection[Var]) -> bool:
    """Whether one of the variables occurs in the term."""
    if term is None or not variables:
        return False
    return any(type(part) is Var and part in variables for part in subterms(term))


def is_closed(term: Term) -> bool:
    """Whether the term binds each of its variables itself, so that it can stand anywhere."""
    parts = list(subterms(term))
    bound = {part.var for part in parts if type(part) is Lam}
    return all(part in bound for part in parts if type(part) is Var)


def operator_call(name: str, *args: Term, tokens: TokenSet = NO_TOKENS) -> App:
    """One of `cgneg.logic.operators`, applied. Those that no lexicon writes take a sentence."""
    return App(Const(name, operators.TYPES.get(name) or arrow(T, T), tokens), args)


def rewritten(term: Term, change: Callable[[App], Term], at: Container[str] = ()) -> Term:
    """The term with `change` made to each application, the innermost first.

    With `at`, it is made only to the calls of the constants with those names, which is quicker.
    A subterm that stands in several places is changed once, and the places still share it.
    """
    return _rewritten(term, change, at, {})


def _rewritten(
    term: Term, change: Callable[[App], Term], at: Container[str], done: dict[int, Term]
) -> Term:
    if type(term) is Lam:
        body = _rewritten(term.body, change, at, done)
        return term if body is term.body else Lam(term.var, body)
    if type(term) is not App:
        return term
    identity = id(term)
    if identity in done:
        return done[identity]
    call, head = term, term.head
    for place, argument in enumerate(term.args):
        if type(argument) is Var or type(argument) is Const:
            continue
        if (new := _rewritten(argument, change, at, done)) is not argument:
            call = App(head, (*call.args[:place], new, *call.args[place + 1 :]))
    is_due = not at or (type(head) is Const and head.name in at)
    whole = done[identity] = change(call) if is_due else call
    return whole


def replaced(term: Term, old: Term, new: Term) -> Term:
    """The term with `new` wherever it has `old` as an argument, or as the body of a λ.

    A part without `old` stays the same object, since that is what makes a phrase a shared one.
    """

    def change(call: App) -> Term:
        args = tuple([_swapped(argument, old, new) for argument in call.args])
        return call if all(map(is_, args, call.args)) else App(call.head, args)

    return _swapped(rewritten(term, change), old, new)


def _swapped(term: Term, old: Term, new: Term) -> Term:
    if type(term) is Lam:
        body = _swapped(term.body, old, new)
        return term if body is term.body else Lam(term.var, body)
    return new if term == old else term


def constant_names(term: Term) -> frozenset[str]:
    """The names of all the constants in a term."""
    return frozenset([constant.name for constant in constants_in(term)])
