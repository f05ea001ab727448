"""What the Lambek calculus needs of an entry, and a `Category` loses: brackets and products."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lark import Tree

from cgneg.errors import NotationError
from cgneg.logic.categories import SCHEMA, Category, has_gap
from cgneg.logic.lambek.category_formulas import formula_of
from cgneg.logic.lambek.sequents import Formula
from cgneg.logic.notation import CategoryNames, expanded, result_and_argument, written_formula
from cgneg.logic.syntax_trees import MAX_ATOMS, Syntax, column

PAIR = "pair"  # the term of a product

Part = tuple[Syntax, Syntax | None]  # a written category, and its written term


def product_parts(category: Syntax, term: Syntax | None, signature: CategoryNames) -> list[Part]:
    """Split an entry whose result is a product. Any other entry is its own only part.

    `(a*b)/c : λx.pair(f(x), g(x))` has the parts `a/c : λx.f(x)` and `b/c : λx.g(x)`.
    """
    if not _gives_product(category, signature):
        return [(category, term)]
    parts = list(islice(_parts(category, term, signature), MAX_ATOMS + 1))
    if len(parts) > MAX_ATOMS:
        raise NotationError(f"a category has more than {MAX_ATOMS} atoms")
    return parts


def _gives_product(category: Syntax, signature: CategoryNames) -> bool:
    category = expanded(category, signature)
    if category.data in ("over", "under"):
        return _gives_product(result_and_argument(category)[0], signature)
    return category.data == "product"


def _parts(category: Syntax, term: Syntax | None, signature: CategoryNames) -> Iterator[Part]:
    category = expanded(category, signature)
    if not _gives_product(category, signature):
        yield category, term
    elif category.data == "product":
        halves = _halves(term) if term else (None, None)
        for side, half in zip(category.children, halves, strict=True):
            yield from _parts(side, half, signature)
    else:
        result, argument = result_and_argument(category)
        for part, own in _parts(result, term, signature):
            sides = [part, argument] if category.data == "over" else [argument, part]
            yield Tree(category.data, sides, category.meta), own


def _halves(term: Syntax) -> list[Syntax]:
    """`λx.a` and `λx.b`, for `λx.pair(a, b)`."""
    if term.data == "abstraction":
        *bindings, body = term.children
        return [Tree(term.data, [*bindings, half], term.meta) for half in _halves(body)]
    match term.data, term.children:
        case "application", [Tree(children=[name]), left, right] if name == PAIR:
            return [left, right]
    raise NotationError(f"the term of a product is written {PAIR}(…, …)", column(term))


def lost_form(
    written: Syntax, parts: Sequence[Category], signature: CategoryNames
) -> Formula | None:
    """An entry's formula, unless its category gives that back. `parts` are its categories."""
    first, *others = parts
    if not others and len(first.slots) < 2 and all(slot.category.is_atomic for slot in first.slots):
        return None  # most are too small to have two forms
    if any(has_gap(part) or part.atom.name == SCHEMA for part in parts):
        if others:
            raise NotationError("with a product as result, there is no ^ or X", column(written))
        return None
    formula = written_formula(written, signature)
    return None if formula is formula_of(first) else formula
