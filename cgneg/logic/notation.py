"""Reading written categories, such as `(np\\s)/np`, and written terms (see `term_notation`)."""

from collections.abc import Mapping
from typing import NamedTuple

from lark import Token

from cgneg.errors import NotationError
from cgneg.logic.categories import SCHEMA, Atom, Category, FeatureValue, Slot
from cgneg.logic.lambek.sequents import OVER, PRODUCT, UNDER, Formula, compound
from cgneg.logic.syntax_trees import MAX_ATOMS, Syntax, column, located, syntax, tokens_in
from cgneg.logic.term_notation import term_of
from cgneg.logic.terms import Term, Type

MARK = "$"  # on an argument it allows composition, and on a result it makes a modifier
_SIGNS = {"over": OVER, "under": UNDER, "product": PRODUCT}
_MISPLACED = {
    "marked": "a label or $ must be part of a functor",
    "product": "a product must be an argument, or the result of an entry's category",
}


class CategoryNames(NamedTuple):
    """What a lexicon has declared so far."""

    atoms: Mapping[str, Type] | None = None  # None allows any atom
    attributes: Mapping[str, str] = {}  # the feature of each value
    aliases: Mapping[str, str] = {}


class WrittenCategory(NamedTuple):
    """A category, and the order in which its arguments were written.

    `(np\\s)/np` and `np\\(s/np)` are one category, but their written terms take the two arguments
    in opposite orders.
    """

    category: Category
    places: tuple[int, ...]  # for each of its slots, which argument of the written term that is


def read_category(text: str, signature: CategoryNames | None = None) -> Category:
    """Read a category. Without a signature, any name is an atom."""
    with located(text):
        return category_of(syntax(text, "category"), signature or CategoryNames()).category


def read_term(text: str, type_: Type | None = None) -> Term:
    """Read a closed term. A name that nothing binds is a constant; a type left open is e."""
    with located(text):
        return term_of(syntax(text, "term"), type_, {})


def category_of(tree: Syntax, signature: CategoryNames) -> WrittenCategory:
    """The category that a syntax tree stands for."""
    return _CategoryReader(signature).read(tree)


def written_formula(tree: Syntax, signature: CategoryNames) -> Formula:
    """The formula that a syntax tree without gaps stands for, in just the form that it has."""
    tree = expanded(tree, signature)
    if tree.data == "atom":
        return _atom(tree, signature)
    if tree.data == "marked":
        return written_formula(tree.children[0], signature)
    left, right = (written_formula(side, signature) for side in tree.children)
    if tree.data == "product":
        return compound(left, PRODUCT, right)
    result, argument = result_and_argument(tree)
    marks = argument.children[1:] if argument.data == "marked" else []
    label = next((str(mark) for mark in marks if mark != MARK), "")
    return compound(left, _SIGNS[tree.data], right, label, _is_marked(result))


def expanded(tree: Syntax, signature: CategoryNames) -> Syntax:
    """What an alias stands for; any other tree as it is."""
    while is_bare_name(tree) and tree.children[0] in signature.aliases:
        tree = syntax(signature.aliases[str(tree.children[0])], "category")
    return tree


def result_and_argument(functor: Syntax) -> tuple[Syntax, Syntax]:
    """The two sides of a written slash or gap."""
    left, right = functor.children
    return (right, left) if functor.data == "under" else (left, right)


def _is_marked(result: Syntax) -> bool:
    return result.data == "marked" and result.children[1:] == [MARK]


def is_bare_name(tree: Syntax) -> bool:
    """Whether a written category is one name without features, as an alias is."""
    return tree.data == "atom" and len(tree.children) == 1


class _CategoryReader:
    """Reads one category. It counts the atoms, since a few aliases can stand for millions."""

    def __init__(self, signature: CategoryNames) -> None:
        self._signature = signature
        self._atoms = 0

    def read(self, tree: Syntax) -> WrittenCategory:
        tree = expanded(tree, self._signature)
        if tree.data in _MISPLACED:
            raise NotationError(_MISPLACED[tree.data], column(tree))
        if tree.data != "atom":
            return self._functor(tree)
        self._atoms += 1
        if self._atoms > MAX_ATOMS:
            raise NotationError(f"a category has more than {MAX_ATOMS} atoms")
        return WrittenCategory(Category(_atom(tree, self._signature)), ())

    def _functor(self, tree: Syntax) -> WrittenCategory:
        result, argument = result_and_argument(tree)
        is_marked = _is_marked(result)
        inner, places = self.read(result.children[0] if is_marked else result)
        slots = self._slots(argument)
        modifier = is_marked or (inner.is_atomic and inner.atom.name == SCHEMA)
        if modifier and (len(slots) > 1 or not inner.is_atomic or tree.data == "gap"):
            raise NotationError("a modifier has one host and an atom as result", column(tree))
        if inner.modifier:  # it stays whole, as the result
            inner, places = Category(inner), ()
        return _with_slots(WrittenCategory(inner._replace(modifier=modifier), places), slots, tree)

    def _slots(self, tree: Syntax) -> tuple[Slot, ...]:
        """The slot for an argument, or from left to right those for the parts of a product."""
        tree = expanded(tree, self._signature)
        if tree.data == "product":
            left, right = tree.children
            return self._slots(left) + self._slots(right)
        if tree.data != "marked":
            return (Slot(self.read(tree).category),)
        inner, *marks = tree.children
        category = self.read(inner).category
        if MARK in marks and not category.is_atomic:
            raise NotationError("only an atom can carry $", column(marks[0]))
        label = next((str(mark) for mark in marks if mark != MARK), "")
        return (Slot(category, label, composes=MARK in marks),)


def _with_slots(result: WrittenCategory, slots: tuple[Slot, ...], tree: Syntax) -> WrittenCategory:
    """Add the slots of the outermost slash. Theirs are the first arguments of a written term."""
    inner = result.category
    new = tuple(range(len(slots)))
    old = tuple(place + len(slots) for place in result.places)
    if tree.data == "over":
        return WrittenCategory(inner._replace(right=slots + inner.right), new + old)
    if tree.data == "under":  # on the left, the nearest slot is the one that is written last
        rights = len(inner.right)
        places = old[:rights] + new[::-1] + old[rights:]
        return WrittenCategory(inner._replace(left=slots[::-1] + inner.left), places)
    if inner.gap or len(slots) > 1:
        raise NotationError("a category has one gap at most", column(tree))
    return WrittenCategory(inner._replace(gap=slots[0]), old + new)


def _atom(tree: Syntax, signature: CategoryNames) -> Atom:
    _, *written = tree.children
    features: dict[str, FeatureValue] = {}
    for feature in written:
        attribute, value = _feature(feature, signature)
        if attribute in features:
            reason = "a second value for one feature: declare the two apart with %feature"
            raise NotationError(reason, column(feature))
        features[attribute] = value
    return Atom(_atom_name(tokens_in(tree)[0], signature), tuple(sorted(features.items())))


def _atom_name(name: Token, signature: CategoryNames) -> str:
    """`NP` is `np`, unless it has been declared as an atom of its own."""
    if signature.atoms is None or name in signature.atoms or name == SCHEMA:
        return str(name)
    if name.lower() not in signature.atoms:
        raise NotationError(f"unknown atom {name}: declare it with %atom or %alias", column(name))
    return name.lower()


def _feature(tree: Syntax, signature: CategoryNames) -> tuple[str, FeatureValue]:
    """The feature's name and its value, for `sg|pl` or `number=?a`."""
    names = [str(child) for child in tree.children]
    if tree.data == "variable":
        attribute, variable = names
        return attribute, variable
    # Values that no %feature declares belong to one nameless feature, and so exclude each other.
    attributes = {signature.attributes.get(name, "") for name in names}
    if len(attributes) > 1:
        raise NotationError("these values belong to different features", column(tree))
    return attributes.pop(), tuple(sorted(set(names)))
