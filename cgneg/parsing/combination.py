"""A functor takes an argument: by application, or by composition where its slot allows it."""

from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import (
    SCHEMA,
    Atom,
    Bindings,
    Category,
    Slot,
    substitute,
    unify,
    unify_atoms,
)

MAX_STACK = 6  # bounds composition, so that a lexicon yields finitely many categories
CLOSED = "closed"  # the feature of a clause whose middle field has ended


class Wanted(NamedTuple):
    """How many arguments a phrase still wants: on the right, on the left, and as a gap."""

    right: int = 0
    left: int = 0
    gap: int = 0


class Meeting(NamedTuple):
    """A functor has taken an argument, and with it what the argument still wanted."""

    result: Category
    slot: Slot
    passed: Wanted = Wanted()
    schema: Category | None = None  # what X stood for


def wanted_by(category: Category) -> Wanted:
    """The number of a category's arguments on each side."""
    return Wanted(len(category.right), len(category.left), 1 if category.gap else 0)


def meet(functor: Category, forward: bool, argument: Category, lexicon: Lexicon) -> Meeting | None:
    """Let a functor take its nearest argument on the right (`forward`), or on the left."""
    result, left, right, gap = functor.result, functor.left, functor.right, functor.gap
    if forward:
        slot, rest = right[0], Category(result, left, right[1:], gap)
    else:
        slot, rest = left[0], Category(result, left[1:], right, gap)
    if slot.category.atom.name == SCHEMA:
        return _meet_schema(rest, slot, argument, lexicon)

    bindings = Bindings()
    taken = _taken(slot, argument, rest, bindings)
    if taken is None:
        return None
    rest = substitute(rest, bindings)
    result, left, right, gap = rest.result, rest.left, rest.right, rest.gap
    if isinstance(result, Category):
        if not taken.is_atomic:
            return None
    elif functor.modifier:
        result = taken.atom.updated(result)
    elif forward and _closes(slot, result, lexicon):
        result = result.updated(Atom(result.name, ((lexicon.attributes[CLOSED], (CLOSED,)),)))
    joined = Category(result, taken.left + left, taken.right + right, gap or taken.gap)
    if len(joined.slots) > max(MAX_STACK, len(functor.slots), len(argument.slots)):
        return None
    return Meeting(_opened(joined), slot, wanted_by(taken))


def _taken(slot: Slot, argument: Category, rest: Category, bindings: Bindings) -> Category | None:
    """If the argument fits the slot: its atom, with the arguments that it passes on.

    `rest` is the functor without this slot, and `bindings` gets the values of its variables.
    """
    passed_gap = argument.gap if slot.category.gap is None else None
    if passed_gap and (rest.gap or isinstance(rest.result, Category)):
        return None
    its_bindings = Bindings()
    if slot.composes:
        fits = not argument.modifies and unify_atoms(
            slot.category.atom, argument.atom, bindings, its_bindings
        )
        return substitute(argument, its_bindings) if fits else None
    offered = argument._replace(gap=None) if passed_gap else argument
    if not unify(slot.category, offered, bindings, its_bindings):
        return None
    return substitute(Category(argument.atom, gap=passed_gap), its_bindings)


def _closes(slot: Slot, result: Atom, lexicon: Lexicon) -> bool:
    """Whether this argument ends the middle field of the clause that takes it."""
    is_bracket = slot.category.atom.name in lexicon.members("bracket")
    return is_bracket and any(map(result.has, lexicon.members("bracketed")))


def _opened(category: Category) -> Category:
    """A functor that has all its arguments is its result."""
    result = category.result
    return result if category.is_atomic and isinstance(result, Category) else category


def _meet_schema(
    rest: Category, slot: Slot, argument: Category, lexicon: Lexicon
) -> Meeting | None:
    """Fill a slot for `X`, which takes any category. `rest` is the functor without that slot."""
    if argument.atom.name == SCHEMA or isinstance(argument.result, Category) or not rest.is_atomic:
        return None
    if isinstance(rest.result, Atom):  # X/X gives what it takes
        # Of modifiers, only a determiner, whose slot has a label, may be more than one word.
        is_plain_modifier = argument.modifier and not argument.slots[0].label
        return None if is_plain_modifier else Meeting(argument, slot, schema=argument)
    if argument.modifier or rest.result.atom.name != SCHEMA:
        return None
    return Meeting(instance(rest.result, argument, lexicon), slot, schema=argument)


def instance(schema: Category, bound: Category, lexicon: Lexicon) -> Category:
    """`X\\X` for one X. Conjuncts need agree only in the features that the lexicon lists."""
    features = bound.atom.features
    if agreeing := lexicon.members("agreeing"):
        features = tuple((name, values) for name, values in features if name in agreeing)
    host = bound._replace(result=Atom(bound.atom.name, features))
    left = tuple(Slot(host, slot.label) for slot in schema.left)
    right = tuple(Slot(host, slot.label) for slot in schema.right)
    return Category(bound, left, right, modifier=True)
