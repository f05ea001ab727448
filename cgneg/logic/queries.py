"""Small questions about terms, and the one way to rewrite a term from the inside out."""

from collections.abc import Callable, Collection
from typing import TypeGuard

from cgneg.logic import operators
from cgneg.logic.terms import App, Const, Lam, T, Term, Var, arrow, new_app, subterms
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, union


def is_call(term: Term, *names: str) -> TypeGuard[App]:
    """Whether the term applies a constant with one of these names."""
    return isinstance(term, App) and isinstance(term.head, Const) and term.head.name in names


def head_of(term: Term) -> Const | None:
    """The constant that the term applies, or is."""
    head = term.head if isinstance(term, App) else term
    return head if isinstance(head, Const) else None


def name_of(term: Term) -> str:
    """The name of the constant that the term applies, or is; empty if there is none."""
    head = head_of(term)
    return head.name if head else ""


def tokens_of(term: Term) -> TokenSet:
    """The tokens of all the constants in a term."""
    return union(part.tokens for part in subterms(term) if isinstance(part, Const))


def mentions(term: Term | None, variables: Collection[Var]) -> bool:
    """Whether one of the variables occurs in the term."""
    if term is None or not variables:
        return False
    return any(isinstance(part, Var) and part in variables for part in subterms(term))


def operator_call(name: str, *args: Term, tokens: TokenSet = NO_TOKENS) -> App:
    """One of `cgneg.logic.operators`, applied. Those that no lexicon writes take a sentence."""
    return App(Const(name, operators.TYPES.get(name) or arrow(T, T), tokens), args)


def rewritten(term: Term, change: Callable[[App], Term]) -> Term:
    """The term with `change` made to each application, the innermost first.

    A subterm that stands in several places is changed once, and the places still share it.
    """
    done: dict[int, Term] = {}

    def visit(part: Term) -> Term:
        if isinstance(part, Lam):
            return Lam(part.var, visit(part.body))
        if not isinstance(part, App):
            return part
        if id(part) not in done:
            done[id(part)] = change(new_app((part.head, tuple(map(visit, part.args)))))
        return done[id(part)]

    return visit(term)


def replaced(term: Term, old: Term, new: Term) -> Term:
    """The term with `new` wherever it has `old` as an argument, or as the body of a λ."""

    def swapped(part: Term) -> Term:
        if isinstance(part, Lam):
            return Lam(part.var, swapped(part.body))
        return new if part == old else part

    return swapped(rewritten(term, lambda call: App(call.head, tuple(map(swapped, call.args)))))


def constant_names(term: Term) -> frozenset[str]:
    """The names of all the constants in a term."""
    return frozenset(part.name for part in subterms(term) if isinstance(part, Const))
