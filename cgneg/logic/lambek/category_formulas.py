"""From a lexicon's categories to formulas of the calculus, and from their values to values.

A category's value takes the arguments on the right, then those on the left, and the parts of a
product one by one. A formula's value takes its arguments as they are written, a product as a pair.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from cgneg.logic.categories import Atom, Category, Slot
from cgneg.logic.evaluation import Value, applied, curried
from cgneg.logic.lambek.sequents import (
    OVER,
    UNDER,
    Compound,
    Formula,
    compound,
    final_result,
    is_functor,
    is_product,
)


def formula_of(category: Category) -> Formula:
    """The formula that takes its arguments in the category's order. It may not have a gap."""
    result = category.result
    formula = result if isinstance(result, Atom) else formula_of(result)
    for slot in reversed(category.left):
        formula = compound(formula_of(slot.category), UNDER, formula, slot.label, category.modifier)
    for slot in reversed(category.right):
        formula = compound(formula, OVER, formula_of(slot.category), slot.label, category.modifier)
    return formula


@lru_cache(1 << 12)
def category_for(formula: Formula) -> Category:
    """The category of a formula whose result is no product."""
    if isinstance(formula, Atom):
        return Category(formula)
    inner = category_for(formula.result)
    if inner.modifier:
        inner = Category(inner)
    slots = tuple(Slot(category_for(part), formula.label) for part in factors_of(formula.argument))
    if formula.sign == OVER:
        return inner._replace(right=slots + inner.right, modifier=formula.modifier)
    return inner._replace(left=slots[::-1] + inner.left, modifier=formula.modifier)


def atoms_of(formula: Formula) -> Iterator[Atom]:
    """A formula's atoms, from left to right."""
    if isinstance(formula, Atom):
        yield formula
    else:
        yield from atoms_of(formula.left)
        yield from atoms_of(formula.right)


def with_atoms(formula: Formula, change: Callable[[Atom], Formula]) -> Formula:
    """The formula with each of its atoms changed."""
    if isinstance(formula, Atom):
        return change(formula)
    left, right = with_atoms(formula.left, change), with_atoms(formula.right, change)
    return compound(left, formula.sign, right, formula.label, formula.modifier)


def with_parts(functor: Compound, result: Formula, argument: Formula) -> Compound:
    """The same functor, with another result and argument."""
    left, right = (result, argument) if functor.sign == OVER else (argument, result)
    return compound(left, functor.sign, right, functor.label, functor.modifier)


@lru_cache(1 << 12)
def layers_of(formula: Formula) -> tuple[Compound, ...]:
    """A functor, then its result, and so on for as long as those are functors."""
    layers = []
    while is_functor(formula):
        layers.append(formula)
        formula = formula.result
    return tuple(layers)


def factors_of(formula: Formula) -> list[Formula]:
    """The parts of a product from left to right; of any other formula, just itself."""
    if is_product(formula):
        return factors_of(formula.left) + factors_of(formula.right)
    return [formula]


@lru_cache(1 << 12)
def product_free(formula: Formula) -> tuple[Formula, ...]:
    """One formula for each part of a product that is a result: `(a•b)/c` gives `a/c` and `b/c`."""
    if isinstance(formula, Atom):
        return (formula,)
    if is_product(formula):
        return product_free(formula.left) + product_free(formula.right)
    return tuple(
        with_parts(formula, part, formula.argument) for part in product_free(formula.result)
    )


def joined_value(values: Sequence[Value], formula: Formula) -> Value:
    """A formula's value, from those of the formulas that `product_free` gives for it."""
    if isinstance(formula, Atom) or isinstance(final_result(formula), Atom):
        return values[0]
    if is_functor(formula):
        return lambda x: joined_value([value(x) for value in values], formula.result)
    size = len(product_free(formula.left))
    return [joined_value(values[:size], formula.left), joined_value(values[size:], formula.right)]


def formula_value(value: Value, formula: Formula) -> Value:
    """A formula's value, from that of the category that is written in the same way."""
    if not (layers := _own_layers(formula)):
        return value

    def result(arguments: tuple[Value, ...]) -> Value:
        pairs = zip(arguments, layers, strict=True)
        flat = [each for own, layer in pairs for each in _flattened(own, layer.argument)]
        in_order = tuple(flat[place] for place in _category_order(layers))
        return formula_value(applied(value, in_order), layers[-1].result)

    return curried(len(layers), result)


def _category_value(value: Value, formula: Formula) -> Value:
    """The inverse of `formula_value`."""
    if not (layers := _own_layers(formula)):
        return value
    order = _category_order(layers)

    def result(arguments: tuple[Value, ...]) -> Value:
        flat = (arguments[order.index(place)] for place in range(len(order)))
        as_written = tuple(map(partial(_grouped, flat), (layer.argument for layer in layers)))
        return _category_value(applied(value, as_written), layers[-1].result)

    return curried(len(order), result)


@lru_cache(1 << 12)
def _own_layers(formula: Formula) -> tuple[Compound, ...]:
    """The layers before a result that is a modifier, which a category keeps whole."""
    layers = layers_of(formula)
    return (*layers[:1], *(layer for layer in layers[1:] if not layer.modifier))


@lru_cache(1 << 12)
def _category_order(layers: tuple[Compound, ...]) -> tuple[int, ...]:
    """For each slot of the category, its place among the factors of the written arguments."""
    rights: list[int] = []
    lefts: list[int] = []
    for layer in layers:
        start = len(rights) + len(lefts)
        places = range(start, start + len(factors_of(layer.argument)))
        if layer.sign == OVER:
            rights += places
        else:
            lefts += reversed(places)
    return tuple(rights + lefts)


def _flattened(value: Value, formula: Formula) -> list[Value]:
    if is_product(formula):
        left, right = value
        return _flattened(left, formula.left) + _flattened(right, formula.right)
    return [_category_value(value, formula)]


def _grouped(values: Iterator[Value], formula: Formula) -> Value:
    if is_product(formula):
        return [_grouped(values, formula.left), _grouped(values, formula.right)]
    return formula_value(next(values), formula)
