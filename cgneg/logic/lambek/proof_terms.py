"""Proofs of the Lambek calculus, and the lambda term of each.

A proof is evaluated as in `cgneg.logic.evaluation`: the value of a functor is a Python function,
that of a product a pair, and that of an atom a normal term.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cgneg.logic.categories import Atom
from cgneg.logic.evaluation import Value
from cgneg.logic.lambek.alternatives import Variant
from cgneg.logic.lambek.sequents import OVER, PRODUCT, UNDER, Formula, Sequent
from cgneg.logic.terms import App, Arrow, Const, Lam, Term, Type, arrow, canonical, fresh

AXIOM = "Ax"
CHOOSE = "Lex"  # a word takes one of its senses
POSTULATE = "Rule"  # a lexicon's own rule turns some premises into one
LEFT, RIGHT = "L", "R"  # after a connective: the rule takes apart a premise, or the goal


class Proof(NamedTuple):
    """A sequent, the last rule of its proof, and the proofs that this rule needs."""

    sequent: Sequent
    rule: str  # one of the three above, or a connective with L or R
    place: int  # of the premise that a left rule takes apart
    parts: tuple["Proof", ...]  # for a functor, the proof of its argument comes first
    variant: Variant | None = None  # the sense or the postulate that the rule uses


def used_span(sign: str, place: int, size: int) -> tuple[int, int]:
    """The start and end of the premises that a functor and its argument of `size` take up."""
    return (place, place + size + 1) if sign == OVER else (place - size, place + 1)


def term_of(proof: Proof, names: Sequence[str]) -> Term:
    """The normal term, with a named constant for each premise. Products give pair, fst and snd."""
    named = zip(names, proof.sequent.premises, strict=True)
    given = tuple(_reflect(Const(name, formula_type(premise)), premise) for name, premise in named)
    return canonical(_reify(value_of(proof, given), proof.sequent.goal))


def value_of(
    proof: Proof, given: tuple[Value, ...], lexical: Callable[[Variant], Value] | None = None
) -> Value:
    """The value of a proof's goal, from those of its premises.

    In the proof of a sentence, `lexical` gives the value of each sense and postulate.
    """
    rule, place = proof.rule, proof.place
    if rule == AXIOM:
        return given[0]
    first, last = proof.parts[0], proof.parts[-1]
    size = len(first.sequent.premises)

    def of_first(*values: Value) -> Value:
        return value_of(first, values, lexical)

    def of_last(start: int, end: int, *values: Value) -> Value:
        """The last part has these values in place of the premises from `start` to `end`."""
        return value_of(last, (*given[:start], *values, *given[end:]), lexical)

    if proof.variant and lexical:
        own = lexical(proof.variant)
        if rule == CHOOSE:
            return of_last(place, place + 1, own)
        return of_last(place, place + size, own(of_first(*given[place : place + size])))
    if rule == OVER + RIGHT:
        return lambda argument: of_first(*given, argument)
    if rule == UNDER + RIGHT:
        return lambda argument: of_first(argument, *given)
    if rule == PRODUCT + LEFT:
        return of_last(place, place + 1, *given[place])
    if rule == PRODUCT + RIGHT:
        return [of_first(*given[:size]), of_last(0, size)]
    start, end = used_span(rule.removesuffix(LEFT), place, size)
    argument = of_first(*given[start:place], *given[place + 1 : end])
    return of_last(start, end, given[place](argument))


def formula_type(formula: Formula) -> Type:
    """Each atom is a basic type, and so, to a term, is each product."""
    if isinstance(formula, Atom):
        return formula.name
    if formula.sign == PRODUCT:
        return f"{formula_type(formula.left)}×{formula_type(formula.right)}"
    return Arrow(formula_type(formula.argument), formula_type(formula.result))


def _call(name: str, arguments: Sequence[tuple[Term, Formula]], result: Formula) -> Term:
    """The constant pair, fst or snd, applied to terms of these formulas."""
    type_ = arrow(*(formula_type(formula) for _, formula in arguments), formula_type(result))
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
    var = fresh(formula_type(formula.argument))
    return Lam(var, _reify(value(_reflect(var, formula.argument)), formula.result))
