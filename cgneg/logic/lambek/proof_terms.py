"""Proofs of the Lambek calculus, and the lambda term of each.

A proof is evaluated as in `cgneg.logic.evaluation`: the value of a functor is a Python function,
that of a product a pair, and that of an atom a normal term.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cgneg.logic.categories import Atom
from cgneg.logic.evaluation import Value
from cgneg.logic.lambek.sequents import OVER, PRODUCT, UNDER, Formula, Sequent
from cgneg.logic.terms import App, Arrow, Const, Lam, Term, Type, arrow, canonical, fresh

AXIOM = "Ax"
LEFT, RIGHT = "L", "R"  # after a connective: the rule takes apart a premise, or the goal


class Proof(NamedTuple):
    """A sequent, the last rule of its proof, and the proofs that this rule needs."""

    sequent: Sequent
    rule: str  # Ax, or a connective with L or R
    place: int  # of the premise that a left rule takes apart
    parts: tuple["Proof", ...]  # for a functor, the proof of its argument comes first


def used_span(sign: str, place: int, size: int) -> tuple[int, int]:
    """The start and end of the premises that a functor and its argument of `size` take up."""
    return (place, place + size + 1) if sign == OVER else (place - size, place + 1)


def term_of(proof: Proof, names: Sequence[str]) -> Term:
    """The normal term, with a named constant for each premise. Products give pair, fst and snd."""
    named = zip(names, proof.sequent.premises, strict=True)
    given = tuple(_reflect(Const(name, _type(premise)), premise) for name, premise in named)
    return canonical(_reify(_value(proof, given), proof.sequent.goal))


def _value(proof: Proof, given: tuple[Value, ...]) -> Value:
    """The value of a proof's goal, from those of its premises."""
    rule, place = proof.rule, proof.place
    if rule == AXIOM:
        return given[0]
    first, last = proof.parts[0], proof.parts[-1]
    if rule == OVER + RIGHT:
        return lambda argument: _value(first, (*given, argument))
    if rule == UNDER + RIGHT:
        return lambda argument: _value(first, (argument, *given))
    if rule == PRODUCT + LEFT:
        return _value(first, (*given[:place], *given[place], *given[place + 1 :]))
    size = len(first.sequent.premises)
    if rule == PRODUCT + RIGHT:
        return [_value(first, given[:size]), _value(last, given[size:])]
    start, end = used_span(rule.removesuffix(LEFT), place, size)
    argument = _value(first, given[start:place] + given[place + 1 : end])
    return _value(last, (*given[:start], given[place](argument), *given[end:]))


def _type(formula: Formula) -> Type:
    """Each atom is a basic type, and so, to a term, is each product."""
    if isinstance(formula, Atom):
        return formula.name
    if formula.sign == PRODUCT:
        return f"{_type(formula.left)}×{_type(formula.right)}"
    return Arrow(_type(formula.argument), _type(formula.result))


def _call(name: str, arguments: Sequence[tuple[Term, Formula]], result: Formula) -> Term:
    """The constant pair, fst or snd, applied to terms of these formulas."""
    type_ = arrow(*(_type(formula) for _, formula in arguments), _type(result))
    return App(Const(name, type_), tuple(term for term, _ in arguments))


def _reflect(term: Term, formula: Formula) -> Value:
    """The value of a term that cannot be reduced."""
    if isinstance(formula, Atom):
        return term
    if formula.sign == PRODUCT:
        halves = ("fst", formula.left), ("snd", formula.right)
        return [_reflect(_call(name, [(term, formula)], half), half) for name, half in halves]
    head, args = (term.head, term.args) if isinstance(term, App) else (term, ())
    return lambda x: _reflect(App(head, (*args, _reify(x, formula.argument))), formula.result)


def _reify(value: Value, formula: Formula) -> Term:
    """The normal term of a value."""
    if isinstance(formula, Atom):
        normal: Term = value
        return normal
    if formula.sign == PRODUCT:
        halves = zip(value, (formula.left, formula.right), strict=True)
        return _call("pair", [(_reify(own, half), half) for own, half in halves], formula)
    var = fresh(_type(formula.argument))
    return Lam(var, _reify(value(_reflect(var, formula.argument)), formula.result))
