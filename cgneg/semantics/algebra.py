"""Boolean algebra on terms, with sympy: a quantifier is spelt out over two individuals."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, reduce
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
    map_leaves,
    subterms,
)
from cgneg.semantics.contexts import HOLE

Formula = Any  # sympy's
# Terms with more parts, or with more quantifiers inside each other, are taken to differ.
MAX_PARTS, MAX_DEPTH = 300, 6
_INDIVIDUALS = Const("0", E), Const("1", E)
_CONNECTIVES: Mapping[str, Callable[..., Formula]] = {
    "¬": Not,
    "∧": And,
    "∨": Or,
    "→": lambda p, q: Or(Not(p), q),
}


def _ground(term: Term, atom: Callable[[Term, dict[Var, Const]], Formula]) -> Formula:
    def formula(term: Term, values: dict[Var, Const]) -> Formula:
        match term:
            case App(Const("∃" | "∀" as name), (Lam(var, body),)):
                cases = (formula(body, {**values, var: one}) for one in _INDIVIDUALS)
                return (Or if name == "∃" else And)(*cases)
            case App(Const(name), args) if name in _CONNECTIVES:
                return _CONNECTIVES[name](*(formula(argument, values) for argument in args))
        return atom(term, values)

    return formula(term, {})


def _same(first: Formula, second: Formula) -> bool:
    return not satisfiable(Xor(first, second))


@cache
def negativity(context: Term) -> str:
    """Zwarts's class of a term with a HOLE, by the De Morgan laws; "" if it is not downward."""

    def f(filler: Callable[[Formula, Formula], Formula]) -> Formula:
        def atom(term: Term, values: dict[Var, Const]) -> Formula:
            where = "".join(one.name for one in values.values())
            if term == HOLE:
                return filler(Symbol(f"A{where}"), Symbol(f"B{where}"))
            return Symbol(show(term) + where)

        return _ground(context, atom)

    a, b, either = f(lambda a, b: a), f(lambda a, b: b), f(Or)
    if satisfiable(And(either, Not(a))) or _same(a, b):
        return ""
    if not _same(either, And(a, b)):
        return DOWNWARD
    is_complement = _same(f(And), Or(a, b)) and _same(f(lambda a, b: Not(a)), Not(a))
    return ANTI_MORPHIC if is_complement else ANTI_ADDITIVE


@lru_cache(1024)
def normal_form(term: Term) -> Formula:
    """Equal for readings that are the same once every negation is pushed down to an atom."""

    def atom(term: Term, values: dict[Var, Const]) -> Formula:
        filled = map_leaves(term, lambda x: values.get(x, x) if isinstance(x, Var) else x)
        return Symbol(show(filled))

    is_small = sum(1 for _ in subterms(term)) <= MAX_PARTS and _depth(term) <= MAX_DEPTH
    return to_nnf(_ground(term, atom), simplify=False) if is_small else term


def _depth(term: Term) -> int:
    if isinstance(term, Lam):
        return 1 + _depth(term.body)
    return max(map(_depth, term.args), default=0) if isinstance(term, App) else 0


def simplified(term: Term) -> Term:
    """An equivalent term with fewer negations, or else the term itself."""
    return min(term, _pushed(term), key=_negations)


def _negations(term: Term) -> int:
    return sum(isinstance(part, Const) and part.name == "¬" for part in subterms(term))


@lru_cache(1024)
def _pushed(term: Term) -> Term:
    """Negations go down through the connectives, and through a quantifier if that saves one."""
    atoms: list[Term] = []

    def formula(term: Term) -> Formula:
        if (
            isinstance(term, App)
            and isinstance(term.head, Const)
            and term.head.name in _CONNECTIVES
        ):
            return _CONNECTIVES[term.head.name](*map(formula, term.args))
        atoms.append(term)
        return Symbol(str(len(atoms) - 1))

    def written(part: Formula) -> Term:
        if isinstance(part, And | Or):
            parts = sorted(part.args, key=lambda x: min(int(s.name) for s in x.free_symbols))
            return _joined(AND if isinstance(part, And) else OR, [*map(written, parts)])
        (symbol,) = part.free_symbols
        return _literal(atoms[int(symbol.name)], isinstance(part, Not))

    return written(to_nnf(formula(term), simplify=False))


def _literal(atom: Term, negated: bool) -> Term:
    match atom:
        case App(Const("∃" | "∀" as name) as binder, (Lam(var, body),)):
            plain: Term = App(binder, (Lam(var, _pushed(body)),))
            if not negated:
                return plain
            dual = FORALL if name == "∃" else EXISTS
            inside = App(dual, (Lam(var, _pushed(App(NOT, (body,)))),))
            return min(App(NOT, (plain,)), inside, key=_negations)
        case App(head, args):
            atom = App(head, tuple(map(_pushed, args)))
        case Lam(var, body):
            atom = Lam(var, _pushed(body))
    return App(NOT, (atom,)) if negated else atom


def _joined(connective: Const, parts: list[Term]) -> Term:
    """A disjunction that starts with negations is an implication."""
    given = [p.args[0] for p in takewhile(lambda p: p[0] == NOT, parts[:-1]) if isinstance(p, App)]
    if connective == OR and given:
        return App(IMPLIES, (_joined(AND, given), _joined(OR, parts[len(given) :])))
    return reduce(lambda q, p: App(connective, (p, q)), reversed(parts))
