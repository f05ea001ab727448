"""Boolean algebra on terms, with sympy. A quantifier is spelt out over two individuals.

Two are enough to tell ∃ from ∀, and to see whether a quantifier obeys each De Morgan law.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any

from sympy import And, Not, Or, Symbol, Xor, to_nnf
from sympy.logic.inference import satisfiable

from cgneg.lexicon.entries import ANTI_ADDITIVE, ANTI_MORPHIC, DOWNWARD
from cgneg.logic.printing import show
from cgneg.logic.terms import (
    AND,
    EXISTS,
    FORALL,
    IMPLIES,
    NOT,
    OR,
    App,
    Const,
    E,
    Lam,
    Term,
    Var,
    constants_in,
)
from cgneg.semantics.contexts.frames import HOLE

Formula = Any  # sympy's
Assignment = dict[Var, Const]  # the individual that each bound variable stands for

_INDIVIDUALS = Const("0", E), Const("1", E)
_CONNECTIVES: Mapping[str, Callable[..., Formula]] = {
    "¬": Not,
    "∧": And,
    "∨": Or,
    "→": lambda p, q: Or(Not(p), q),
}


@cache
def negativity(context: Term) -> str:
    """Zwarts's class of a term with a HOLE, by the De Morgan laws; "" if it is not downward.

    Below, `of_a` is the term with a predicate A in its hole, `of_either` has A ∨ B, and so on.
    """
    of_a = _filled(context, lambda a, b: a)
    of_b = _filled(context, lambda a, b: b)
    of_either = _filled(context, Or)
    ignores_its_hole = _equivalent(of_a, of_b)
    if ignores_its_hole or satisfiable(And(of_either, Not(of_a))):
        return ""
    if not _equivalent(of_either, And(of_a, of_b)):
        return DOWNWARD
    of_both = _filled(context, And)
    of_not_a = _filled(context, lambda a, b: Not(a))
    if _equivalent(of_both, Or(of_a, of_b)) and _equivalent(of_not_a, Not(of_a)):
        return ANTI_MORPHIC
    return ANTI_ADDITIVE


def simplified(term: Term) -> Term:
    """An equivalent term with fewer negations, or else the term itself."""
    return min(term, _pushed_down(term), key=_count_negations)


def _grounded(
    term: Term, atom: Callable[[Term, Assignment], Formula], values: Assignment
) -> Formula:
    """A term as a formula without quantifiers. `atom` gives the formula of each predication."""
    match term:
        case App(Const("∃" | "∀" as name), (Lam(var, body),)):
            cases = [_grounded(body, atom, {**values, var: one}) for one in _INDIVIDUALS]
            return Or(*cases) if name == "∃" else And(*cases)
        case App(Const(name), args) if name in _CONNECTIVES:
            return _CONNECTIVES[name](*(_grounded(argument, atom, values) for argument in args))
    return atom(term, values)


def _filled(context: Term, filler: Callable[[Formula, Formula], Formula]) -> Formula:
    """The formula of a term whose HOLE holds what `filler` makes of two predicates."""

    def atom(part: Term, values: Assignment) -> Formula:
        individuals = "".join(one.name for one in values.values())
        if part == HOLE:
            return filler(Symbol(f"A{individuals}"), Symbol(f"B{individuals}"))
        return Symbol(f"{show(part)} {individuals}")

    return _grounded(context, atom, {})


def _equivalent(first: Formula, second: Formula) -> bool:
    return not satisfiable(Xor(first, second))


def _count_negations(term: Term) -> int:
    return [constant.name for constant in constants_in(term)].count("¬")


@lru_cache(1024)
def _pushed_down(term: Term) -> Term:
    """Push negations down through the connectives, and through a quantifier if that saves one."""
    atoms: list[Term] = []  # sympy knows each by its index here

    def to_formula(part: Term) -> Formula:
        match part:
            case App(Const(name), args) if name in _CONNECTIVES:
                return _CONNECTIVES[name](*map(to_formula, args))
        atoms.append(part)
        return Symbol(str(len(atoms) - 1))

    def first_atom(formula: Formula) -> int:
        return min(int(symbol.name) for symbol in formula.free_symbols)

    def to_term(formula: Formula) -> Term:
        if not isinstance(formula, And | Or):
            return _literal(atoms[first_atom(formula)], negated=isinstance(formula, Not))
        parts = [to_term(part) for part in sorted(formula.args, key=first_atom)]
        return _joined(AND, parts) if isinstance(formula, And) else _disjunction(parts)

    return to_term(to_nnf(to_formula(term), simplify=False))


def _literal(atom: Term, negated: bool) -> Term:
    """An atom or its negation, with the negations inside it pushed down too."""
    match atom:
        case App(Const("∃" | "∀" as name) as binder, (Lam(var, body),)):
            plain: Term = App(binder, (Lam(var, _pushed_down(body)),))
            if not negated:
                return plain
            dual = FORALL if name == "∃" else EXISTS
            negated_inside = App(dual, (Lam(var, _pushed_down(App(NOT, (body,)))),))
            return min(App(NOT, (plain,)), negated_inside, key=_count_negations)
        case App(head, args):
            atom = App(head, tuple(map(_pushed_down, args)))
        case Lam(var, body):
            atom = Lam(var, _pushed_down(body))
    return App(NOT, (atom,)) if negated else atom


def _disjunction(parts: list[Term]) -> Term:
    """Join with ∨, but write `¬p ∨ ¬q ∨ r` as the implication `p ∧ q → r`."""
    negations = takewhile(lambda part: isinstance(part, App) and part.head == NOT, parts[:-1])
    conditions = [negation.args[0] for negation in negations if isinstance(negation, App)]
    if not conditions:
        return _joined(OR, parts)
    return App(IMPLIES, (_joined(AND, conditions), _joined(OR, parts[len(conditions) :])))


def _joined(connective: Const, parts: list[Term]) -> Term:
    """The parts with a connective between them, nested to the right."""
    *earlier, whole = parts
    for part in reversed(earlier):
        whole = App(connective, (part, whole))
    return whole
