"""Small questions about the shape of a term."""

from collections.abc import Callable, Iterator
from functools import cache

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic import operators
from cgneg.logic.queries import is_call
from cgneg.logic.terms import App, Const, E, Lam, T, Term, Type, Var, subterms, unfold

GENERIC = "gen"
BINDERS = ("∃", "∀", GENERIC)
LISTS = ("and", "or")  # of individuals
THAT, WHETHER = "that", "whether"


def _is_of_type(term: Term, basic: Type) -> bool:
    """Whether a term in normal form has a basic type. Its head tells, so no argument is visited."""
    head, args = (term.head, term.args) if isinstance(term, App) else (term, ())
    return not isinstance(head, App | Lam) and _outcome(head.type) == (len(args), basic)


@cache
def _outcome(type_: Type) -> tuple[int, Type]:
    """How many arguments a function of this type takes, and what it then gives."""
    arguments, result = unfold(type_)
    return len(arguments), result


def is_formula(term: Term) -> bool:
    return _is_of_type(term, T)


def is_individual(term: Term) -> bool:
    """Whether the term stands for a thing, and not for a clause or a property."""
    return _is_of_type(term, E) and not is_call(term, THAT, WHETHER)


def is_unsaid(term: Term) -> bool:
    return isinstance(term, Const) and term.name == SOMEONE.name


def variables(term: Term) -> set[Var]:
    """The variables that are free in the term."""
    if isinstance(term, Lam):
        return variables(term.body) - {term.var}
    if isinstance(term, App):
        return variables(term.head).union(*map(variables, term.args))
    return {term} if isinstance(term, Var) else set()


def restrictor_and_scope(binder: Const, body: Term) -> tuple[Term | None, Term]:
    """The two halves of `hond(x) ∧ blaffen(x)` under ∃, or of `hond(x) → blaffen(x)` under ∀."""
    connective = "∧" if binder.name == "∃" else "→"
    if isinstance(body, App) and is_call(body, connective) and len(body.args) == 2:
        restrictor, scope = body.args
        return restrictor, scope
    return None, body


def restrictor_of(var: Term, term: Term) -> Term | None:
    """What the quantifier in a term that binds this variable says of it."""
    for part in subterms(term):
        match part:
            case App(Const() as binder, (Lam(bound, body),)) if bound == var:
                return restrictor_and_scope(binder, body)[0]
    return None


def conjuncts(term: Term) -> Iterator[Term]:
    if isinstance(term, App) and is_call(term, "∧"):
        for part in term.args:
            yield from conjuncts(part)
    else:
        yield term


def modified(term: Term) -> Term | None:
    """What a modifier, modal, negation or quantifier stands over: `p` in `gisteren(p)`."""
    if not isinstance(term, App) or not isinstance(term.head, Const):
        return None
    head, last = term.head, term.args[-1]
    if head.name in BINDERS and isinstance(last, Lam):
        return restrictor_and_scope(head, last.body)[1]
    return last if head.name not in ("∧", "∨", "→") and is_formula(last) else None


def spine(term: Term) -> Iterator[Term]:
    """The term, what it stands over, and so on down to the main predicate.

    Unlike `semantics.spine`, this goes through the quantifiers of a finished reading.
    """
    inner: Term | None = term
    while inner is not None:
        yield inner
        inner = modified(inner)


def is_negated(clause: Term) -> bool:
    return any(is_call(part, "¬") for part in spine(clause))


def first_argument(term: Term) -> Term | None:
    """The first argument of the main predicate."""
    *_, predicate = spine(term)
    if not isinstance(predicate, App):
        return None
    first = predicate.args[0]
    if is_formula(first):
        return first_argument(first)
    return first if is_individual(first) else None


def without_clause_mark(term: Term) -> Term:
    while isinstance(term, App) and is_call(term, operators.CLAUSE):
        (term,) = term.args
    return term


def replaced_where(term: Term, is_target: Callable[[Term], bool], new: Term) -> Term:
    """The term with `new` in the place of each part that is a target."""
    if is_target(term):
        return new
    if isinstance(term, App):
        return App(term.head, tuple(replaced_where(part, is_target, new) for part in term.args))
    if isinstance(term, Lam):
        return Lam(term.var, replaced_where(term.body, is_target, new))
    return term
