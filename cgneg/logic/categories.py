"""Categories as a result with two stacks of arguments, and their unification.

`(np\\s)/np` and `np\\(s/np)` are one category here. Its term takes the arguments on the right,
nearest first, then those on the left, nearest first, then the gap.
"""

from collections.abc import Callable, Mapping
from typing import Union

from cgneg.logic.terms import T, Type, arrow
from cgneg.values import Frozen, kept_property

# A feature's value is a set of alternatives, or the name of a variable.
FeatureValue = tuple[str, ...] | str
Bindings = dict[str, tuple[str, ...]]  # the alternatives that are left for each variable

SCHEMA = "X"  # the atom that stands for any category


class Atom(Frozen, frozen=True, dict=True, cache_hash=True):
    """A basic category with its features, as in `s[main]`."""

    name: str
    features: tuple[tuple[str, FeatureValue], ...] = ()

    def has(self, value: str) -> bool:
        """Whether some feature has just this value."""
        return (value,) in self._values

    @kept_property
    def _values(self) -> list[FeatureValue]:
        return [values for _, values in self.features]

    def updated(self, other: "Atom") -> "Atom":
        """The other atom, with this one's features where it states none."""
        return Atom(other.name, tuple(sorted(dict(self.features + other.features).items())))

    def __str__(self) -> str:
        features = [f"{a}=?{v}" if isinstance(v, str) else "|".join(v) for a, v in self.features]
        return self.name + (f"[{','.join(features)}]" if features else "")


class Slot(Frozen, frozen=True):
    """An argument that a category wants."""

    category: "Category"
    label: str = ""  # the grammatical relation, written <su>
    composes: bool = False  # written $: the argument may still want arguments of its own


class Category(Frozen, frozen=True, dict=True, cache_hash=True):
    """A result, and the arguments that are wanted on each side of it, the nearest first."""

    # A modifier stays whole as a result: it meets its host only after its other arguments.
    result: Union[Atom, "Category"]
    left: tuple[Slot, ...] = ()
    right: tuple[Slot, ...] = ()
    gap: Slot | None = None
    modifier: bool = False  # written as $ on the result: the host keeps its head and features

    @kept_property
    def slots(self) -> tuple[Slot, ...]:
        """The arguments, in the order in which the term takes them."""
        return self.right + self.left + ((self.gap,) if self.gap else ())

    @kept_property
    def atom(self) -> Atom:
        """What is left when every argument has been found."""
        return self.result if isinstance(self.result, Atom) else self.result.atom

    @kept_property
    def is_atomic(self) -> bool:
        """Whether it wants no argument."""
        return not (self.left or self.right or self.gap)

    @kept_property
    def modifies(self) -> bool:
        """Whether this is a modifier, or becomes one."""
        return self.modifier or isinstance(self.result, Category)

    @kept_property
    def is_verbal(self) -> bool:
        """Whether its word heads a clause or a verb phrase, as against modifying one."""
        return not self.modifies and self.atom.name in ("s", "vp", "S", "VP")

    @kept_property
    def _text(self) -> str:
        return _show(self)

    def __str__(self) -> str:
        return self._text


def _show(category: Category) -> str:
    """The gap stands next to the result, then the left arguments, then the right ones."""
    result = category.result
    text = str(result) if isinstance(result, Atom) else _bracketed(result)
    if category.modifier and category.atom.name != SCHEMA:
        text += "$"
    layers = [("{result}^{argument}", category.gap)] if category.gap else []
    layers += [("{argument}\\{result}", slot) for slot in reversed(category.left)]
    layers += [("{result}/{argument}", slot) for slot in reversed(category.right)]
    for depth, (form, slot) in enumerate(layers):
        text = form.format(result=f"({text})" if depth else text, argument=_show_slot(slot))
    return text


def _bracketed(category: Category) -> str:
    return _show(category) if category.is_atomic else f"({_show(category)})"


def _show_slot(slot: Slot) -> str:
    mark = "$" if slot.composes else ""
    label = f"<{slot.label}>" if slot.label else ""
    return _bracketed(slot.category) + mark + label


def semantic_type(category: Category, atoms: Mapping[str, Type]) -> Type:
    """The type of a category's terms. A schema is written as if X were a sentence."""
    result = category.result
    if isinstance(result, Category):
        last = semantic_type(result, atoms)
    else:
        last = T if result.name == SCHEMA else atoms[result.name]
    return arrow(*(semantic_type(slot.category, atoms) for slot in category.slots), last)


def has_gap(category: Category) -> bool:
    """Whether there is a `^` anywhere in a category."""
    result = category.result
    if category.gap or (isinstance(result, Category) and has_gap(result)):
        return True
    return any(has_gap(slot.category) for slot in category.slots)


def map_atoms(category: Category, change: Callable[[Atom], Atom]) -> Category:
    """The category with each of its atoms changed."""

    def slot(slot: Slot) -> Slot:
        return slot._replace(category=map_atoms(slot.category, change))

    result = category.result
    return Category(
        change(result) if isinstance(result, Atom) else map_atoms(result, change),
        tuple(map(slot, category.left)),
        tuple(map(slot, category.right)),
        slot(category.gap) if category.gap else None,
        category.modifier,
    )


def unify(a: Category, b: Category, in_a: Bindings, in_b: Bindings) -> bool:
    """Whether two categories match, binding the feature variables of each. Labels do not count."""
    if _outline(a) != _outline(b):
        return False
    if isinstance(a.result, Category) and isinstance(b.result, Category):
        results = unify(a.result, b.result, in_a, in_b)
    else:
        results = unify_atoms(a.atom, b.atom, in_a, in_b)
    pairs = zip(a.slots, b.slots, strict=True)
    return results and all(unify(x.category, y.category, in_a, in_b) for x, y in pairs)


def _outline(category: Category) -> tuple[int, int, bool, type]:
    """What two categories must share to match, whatever their atoms are."""
    return len(category.left), len(category.right), category.gap is None, type(category.result)


def unify_atoms(a: Atom, b: Atom, in_a: Bindings, in_b: Bindings) -> bool:
    """Whether two atoms match. A feature that only one of them states matches any value."""
    if a.name != b.name:
        return False
    for attribute, x in a.features:
        for other, y in b.features:
            if attribute == other and not _unify_values(x, y, in_a, in_b):
                return False
    return True


def _unify_values(x: FeatureValue, y: FeatureValue, in_x: Bindings, in_y: Bindings) -> bool:
    """Whether two values share an alternative. A variable is bound to those that they share."""
    xs = in_x.get(x) if isinstance(x, str) else x
    ys = in_y.get(y) if isinstance(y, str) else y
    common = tuple([value for value in xs if value in ys]) if xs and ys else xs or ys
    if common is None:  # two variables that are not bound yet
        return True
    if not common:
        return False
    if isinstance(x, str):
        in_x[x] = common
    if isinstance(y, str):
        in_y[y] = common
    return True


def substitute(category: Category, bindings: Bindings) -> Category:
    """The category with its bound feature variables replaced by their values."""

    def bind(atom: Atom) -> Atom:
        features = ((a, bindings.get(v, v) if isinstance(v, str) else v) for a, v in atom.features)
        return Atom(atom.name, tuple(features))

    return map_atoms(category, bind) if bindings else category
