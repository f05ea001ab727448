"""What a category or term must meet to be loaded, and the form in which an entry holds a term."""

from collections.abc import Iterator, Sequence

from cgneg.errors import NotationError
from cgneg.logic import operators
from cgneg.logic.categories import SCHEMA, Atom, Category
from cgneg.logic.evaluation import normalise
from cgneg.logic.syntax_trees import Syntax, column
from cgneg.logic.term_notation import refuse_growth, term_of
from cgneg.logic.terms import (
    App,
    Term,
    Type,
    abstract,
    arrow,
    fresh,
    type_of,
    unfold,
)

MAX_NAMES = 200  # in one term of a lexicon


def atoms_in(category: Category) -> Iterator[Atom]:
    """All the atoms of a category, the result first."""
    if isinstance(category.result, Category):
        yield from atoms_in(category.result)
    else:
        yield category.result
    for slot in category.slots:
        yield from atoms_in(slot.category)


def is_schema(category: Category, at: int) -> bool:
    """Whether a category has X in it. Raises an error at this column if X or <flat> is misplaced.

    X makes modifiers and coordinators of any category, and nothing else.
    """
    atoms = list(atoms_in(category))
    layers = [c for c in (category, category.result) if isinstance(c, Category)]
    if all(atom.name != SCHEMA for atom in atoms):
        if any(slot.label == "flat" for layer in layers for slot in layer.slots):
            raise NotationError(r"<flat> stands only in X<flat>\X", at)
        return False
    one_argument_each = all(len(layer.left + layer.right) == 1 for layer in layers)
    only_bare_x = set(atoms) == {Atom(SCHEMA)} and len(atoms) == len(layers) + 1
    if not (one_argument_each and only_bare_x):
        raise NotationError(r"X stands only in X/X, X\X and a coordinator such as (X\X)/X", at)
    return True


def checked(tree: Syntax, type_: Type, places: Sequence[int] = ()) -> Term:
    """Read a term, check it against a type, and put its arguments in the chart's order.

    A written term takes its arguments as its category is written. `type_` has them in the chart's
    order, and `places` gives for each of those its place among the written ones.
    """
    if len(list(tree.find_data("name"))) > MAX_NAMES:
        raise NotationError(f"a term has more than {MAX_NAMES} names", column(tree))
    types, result = unfold(type_)
    as_written = [types[places.index(place)] for place in range(len(places))]
    term = term_of(tree, arrow(*as_written, *types[len(places) :], result), operators.TYPES)
    refuse_growth(term, column(tree))
    return permuted(term, places)


def permuted(term: Term, places: Sequence[int]) -> Term:
    """The normal term whose i-th argument is the `places[i]`-th of this one."""
    types, _ = unfold(type_of(term))
    variables = tuple(fresh(type_) for type_ in types[: len(places)])
    body = App(term, variables) if variables else term
    return normalise(abstract([variables[place] for place in places], body))
