"""What a category or term must meet to be loaded, and the form in which an entry holds a term."""

from collections.abc import Iterator, Sequence

from cgneg.errors import NotationError
from cgneg.logic import notation, operators
from cgneg.logic.categories import SCHEMA, Atom, Category
from cgneg.logic.evaluation import normalise
from cgneg.logic.notation import Syntax, column
from cgneg.logic.terms import App, Lam, Term, Type, Var, arrow, fresh, subterms, type_of, unfold

MAX_NAMES = 200  # in one term of a lexicon


def atoms_in(category: Category) -> Iterator[Atom]:
    result = category.result
    yield from atoms_in(result) if isinstance(result, Category) else [result]
    for slot in category.slots:
        yield from atoms_in(slot.category)


def is_schema(category: Category, at: int) -> bool:
    """Whether X is in it. X makes modifiers and coordinators of any category, and nothing else."""
    atoms = list(atoms_in(category))
    layers = [c for c in (category, category.result) if isinstance(c, Category)]
    if all(atom.name != SCHEMA for atom in atoms):
        if any(slot.label == "flat" for layer in layers for slot in layer.slots):
            raise NotationError(r"<flat> stands only in X<flat>\X", at)
        return False
    plain = all(len(c.left + c.right) == 1 for c in layers) and len(atoms) == len(layers) + 1
    if set(atoms) != {Atom(SCHEMA)} or not plain:
        raise NotationError(r"X stands only in X/X, X\X and a coordinator such as (X\X)/X", at)
    return True


def checked(tree: Syntax, type_: Type, places: Sequence[int] = ()) -> Term:
    """A term takes its arguments as its category is written; the chart has one fixed order.

    `places` gives, for each of the chart's arguments, its place among the written ones.
    """
    if sum(1 for _ in tree.find_data("name")) > MAX_NAMES:
        raise NotationError(f"a term has more than {MAX_NAMES} names", column(tree))
    types, result = unfold(type_)
    order = [*sorted(range(len(places)), key=places.__getitem__), *range(len(places), len(types))]
    term = notation.term_of(tree, arrow(*(types[i] for i in order), result), operators.TYPES)
    if reason := _growth(term):
        raise NotationError(reason, column(tree))
    return permuted(term, places)


def permuted(term: Term, places: Sequence[int]) -> Term:
    """The normal term whose i-th argument is the `places[i]`-th of this one."""
    variables = [fresh(type_) for type_ in unfold(type_of(term))[0][: len(places)]]
    term = App(term, tuple(variables)) if variables else term
    for place in reversed(places):
        term = Lam(variables[place], term)
    return normalise(term)


def _growth(term: Term) -> str:
    """Typed terms all normalise, but a few Church numerals would outlast the sun."""
    parts = list(subterms(term))
    calls = [part for part in parts if isinstance(part, App)]
    if any(isinstance(f, Var) and f in subterms(x) for f, args in calls for x in args):
        return "this term applies a variable to its own result, which grows without bound"
    binders = (part for part in parts if isinstance(part, Lam))
    if any(isinstance(call.head, Lam) for call in calls) and any(
        list(subterms(lam.body)).count(lam.var) > 1 for lam in binders
    ):
        return "this term applies a λ and copies a variable: write it in its reduced form"
    return ""
