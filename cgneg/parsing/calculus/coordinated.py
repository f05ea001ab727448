"""What the X of `(X\\X)/X` may stand for in a sentence.

With any category for X there would be no end to the search. So X ranges over what the other
words of the sentence could make or take.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import count, product

from cgneg.logic.categories import SCHEMA, Atom, Category, Slot, map_atoms
from cgneg.logic.lambek.formulas import atoms_of, formula_of, with_atoms
from cgneg.logic.lambek.sequents import Formula
from cgneg.parsing.calculus.word_formulas import FeatureValues


def candidates(categories: Iterable[Category]) -> list[Category]:
    """The categories for X, without features, the smallest first.

    They are each category in the sentence with any number of its arguments filled, such as the
    `s/np` of *John likes*, and each row of arguments that a functor takes, as *Mary a book* is.
    """
    found: dict[Category, None] = {}
    for category in dict.fromkeys(map(_bare, categories)):
        found |= dict.fromkeys(_within(category))
        found |= dict.fromkeys(_argument_rows(category))
    return sorted(found, key=lambda category: len(list(atoms_of(formula_of(category)))))


def _bare(category: Category) -> Category:
    """A category without features, labels and marks."""
    result = _bare(category.result) if isinstance(category.result, Category) else None
    left = tuple(Slot(_bare(slot.category)) for slot in category.left)
    right = tuple(Slot(_bare(slot.category)) for slot in category.right)
    if result:
        left, right = left + result.left, right + result.right
    return Category(Atom(category.atom.name), left, right)


def _within(category: Category) -> Iterator[Category]:
    """What is left of a functor once it has some arguments, and the same of each argument."""
    for left, right in product(range(len(category.left) + 1), range(len(category.right) + 1)):
        yield Category(category.result, category.left[left:], category.right[right:])
    for slot in category.slots:
        yield from _within(slot.category)


def _argument_rows(functor: Category) -> Iterator[Category]:
    """The categories of a functor's nearest arguments, as a phrase that wants the functor."""
    result, left, right, *_ = functor
    for taken in range(1, len(right) + 1):
        yield Category(result, (Slot(functor), *left), right[taken:])
    for taken in range(1, len(left) + 1):
        yield Category(result, left[taken:], (Slot(functor), *right))


def carried_features(
    formulas: Iterable[Formula], values: FeatureValues, agreeing: Collection[str]
) -> dict[str, set[str]]:
    """For each atom, the features in which conjuncts could differ and must not."""
    found: dict[str, set[str]] = defaultdict(set)
    for atom in (atom for formula in formulas for atom in atoms_of(formula)):
        for feature, _ in atom.features:
            if len(values[feature]) > 1 and (feature in agreeing or not agreeing):
                found[atom.name].add(feature)
    return found


def instantiated(schema: Formula, category: Category, features: dict[str, set[str]]) -> Formula:
    """A formula with a category for X. Variables make all copies of it agree in these features."""
    numbers = count()

    def with_variables(atom: Atom) -> Atom:
        own = sorted(features.get(atom.name, ()))
        return Atom(atom.name, tuple((feature, f"x{next(numbers)}") for feature in own))

    filler = formula_of(map_atoms(category, with_variables))
    return with_atoms(schema, lambda atom: filler if atom.name == SCHEMA else atom)
