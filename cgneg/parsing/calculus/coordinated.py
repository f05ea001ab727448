"""What the X of `(X\\X)/X` may stand for in a sentence.

With any category for X there would be no end to the search. So X ranges over what the other
words of the sentence could make or take.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import count, product
from typing import NamedTuple

from cgneg.logic.categories import Atom, Category, Slot, map_atoms
from cgneg.logic.lambek.category_formulas import atoms_of, formula_of
from cgneg.logic.lambek.sequents import Formula, compound
from cgneg.parsing.calculus.word_formulas import FeatureValues

Carried = tuple[str, str]  # the name of an atom, and one of its features


class ConjunctCategory(NamedTuple):
    """A category for X."""

    category: Category
    agrees: bool  # it has no features, and the conjuncts must agree in theirs


def candidates(categories: Iterable[Category]) -> list[ConjunctCategory]:
    """The categories for X, the smallest first.

    They are each category in the sentence with any number of its arguments filled, such as the
    `s/np` of *John likes*, and each row of arguments that a functor takes, as *Mary a book* is.
    A row has the features that its functor asks for, so two rows need not agree.
    """
    found: dict[ConjunctCategory, int] = {}
    for category in dict.fromkeys(categories):
        found |= _sizes_of_candidates(category)
    return sorted(found, key=found.__getitem__)


@lru_cache(1 << 12)
def _sizes_of_candidates(category: Category) -> dict[ConjunctCategory, int]:
    plain = _plain(category)
    bare = map_atoms(plain, lambda atom: Atom(atom.name))
    own = [ConjunctCategory(each, agrees=True) for each in _within(bare)]
    own += [ConjunctCategory(each, agrees=False) for each in _argument_rows(plain)]
    return {each: len(list(atoms_of(formula_of(each.category)))) for each in own}


def _plain(category: Category) -> Category:
    """A category without labels, marks and feature variables."""
    left = tuple(Slot(_plain(slot.category)) for slot in category.left)
    right = tuple(Slot(_plain(slot.category)) for slot in category.right)
    if isinstance(category.result, Category):
        inner = _plain(category.result)
        return Category(inner.result, left + inner.left, right + inner.right)
    name, features = category.result.name, category.result.features
    stated = tuple((feature, values) for feature, values in features if isinstance(values, tuple))
    return Category(Atom(name, stated), left, right)


def _within(category: Category) -> Iterator[Category]:
    """What is left of a functor once it has some arguments, and the same of each argument."""
    for left, right in product(range(len(category.left) + 1), range(len(category.right) + 1)):
        yield Category(category.result, category.left[left:], category.right[right:])
    for slot in category.slots:
        yield from _within(slot.category)


def _argument_rows(functor: Category) -> Iterator[Category]:
    """The categories of a functor's nearest arguments, as a phrase that wants the functor."""
    result, left, right = functor.result, functor.left, functor.right
    for taken in range(1, len(right) + 1):
        yield Category(result, (Slot(functor), *left), right[taken:])
    for taken in range(1, len(left) + 1):
        yield Category(result, left[taken:], (Slot(functor), *right))


def carried_features(
    formulas: Iterable[Formula], values: FeatureValues, agreeing: Collection[str]
) -> frozenset[Carried]:
    """The features in which conjuncts could differ and must not."""
    found, known = set(), dict(values)
    for atom in (atom for formula in formulas for atom in atoms_of(formula)):
        for feature, _ in atom.features:
            if len(known[feature]) > 1 and (feature in agreeing or not agreeing):
                found.add((atom.name, feature))
    return frozenset(found)


@lru_cache(1 << 12)
def instantiated(schema: Formula, x: ConjunctCategory, features: frozenset[Carried]) -> Formula:
    """A formula with a category for X. Variables make all copies of it agree in these features."""
    numbers = count()

    def with_variables(atom: Atom) -> Atom:
        own = sorted(feature for name, feature in features if name == atom.name)
        return Atom(atom.name, tuple((feature, f"x{next(numbers)}") for feature in own))

    category = map_atoms(x.category, with_variables) if x.agrees else x.category
    return _filled(schema, formula_of(category))


def _filled(schema: Formula, filler: Formula) -> Formula:
    """The result is marked as no modifier: it has just the features that X agrees in."""
    if isinstance(schema, Atom):
        return filler
    left, right = _filled(schema.left, filler), _filled(schema.right, filler)
    return compound(left, schema.sign, right, schema.label)
