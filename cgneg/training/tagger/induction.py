"""Induction: the categories that each word of a tree may have, from the arguments that it takes."""

from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import SCHEMA, Atom, Category, Slot
from cgneg.text.spelling import fold
from cgneg.training.tagger.reattachment import ARGUMENTS, Reattached
from cgneg.training.treebanks.trees import PUNCTUATION, Missing, Tree, featured

_ANY = Category(Atom(SCHEMA))
# The words with these roles are functors on their heads.
LEANING = {
    "det": Category(Atom("np"), right=(Slot(Category(Atom("n")), "det"),), modifier=True),
    "flat": Category(_ANY.result, left=(Slot(_ANY, "flat"),), modifier=True),
    "first": Category(_ANY.result, right=(Slot(_ANY),), modifier=True),
}


class Induced(NamedTuple):
    """For each token: its head, its role, and the categories that it may have."""

    heads: tuple[int, ...]
    roles: tuple[str, ...]
    categories: tuple[tuple[Category, ...], ...]


def induce(tree: Tree, lexicon: Lexicon) -> Induced:
    """Fit a tree to the grammar, and give each word the categories that its place implies."""
    moved = Reattached(tree, lexicon)
    categories = (
        () if word.head == PUNCTUATION else _categories(moved, i) for i, word in enumerate(tree)
    )
    return Induced(tuple(moved.head), tuple(moved.role), tuple(categories))


def written_categories(form: str, role: str, lexicon: Lexicon) -> tuple[Category, ...]:
    """The lexicon's categories for a pinned word or a coordinator; none for another word."""
    word = fold(form)
    if lexicon.pins(word) and role != "flat":
        own = (entry.category for entry in lexicon.by_word[word] if len(entry.words) == 1)
        return tuple(dict.fromkeys(own))
    return _coordinators(lexicon) if role == "cc" else ()


@lru_cache(1)
def _coordinators(lexicon: Lexicon) -> tuple[Category, ...]:
    written = dict.fromkeys(entry.category for entry in lexicon.entries)
    return tuple(c for c in written if any(slot.label == "cc" for slot in c.right))


def _categories(tree: Reattached, i: int) -> tuple[Category, ...]:
    role = tree.role[i]
    written = written_categories(tree.tree[i].form, role, tree.lexicon)
    if written or role == "cc":
        return written
    if role in LEANING and (role != "det" or tree.is_determiner(i)):
        return (LEANING[role],)
    arguments = [j for j in tree.words if tree.owner[j] == i and tree.role[j] in ARGUMENTS]
    return (_category(tree, i, arguments),)


def _category(tree: Reattached, i: int, arguments: list[int]) -> Category:
    """The category of a word that takes these arguments, and those that it misses."""
    placed = [(j, _slot(tree, j)) for j in arguments]
    gap = None
    for missing in tree.missing[i]:
        slot = Slot(Category(_wanted(missing.atom)), missing.role)
        if missing.position is None:
            gap = slot
        else:
            placed.append((missing.position, slot))

    def distance(argument: tuple[int, Slot]) -> int:
        position, _ = argument
        return abs(position - i)

    placed.sort(key=distance)
    left = tuple(slot for position, slot in placed if position < i)
    right = tuple(slot for position, slot in placed if position > i)
    return Category(tree.atom[i], left, right, gap)


def _slot(tree: Reattached, i: int) -> Slot:
    """The slot in which a word's head takes the word's phrase."""
    atom, role = tree.atom[i], tree.role[i]
    if role == "rest":
        return Slot(_category(tree, i, []), role)
    bound = _bound_gap(tree, i) if role == "wh" else None
    gap = Slot(Category(_wanted(bound.atom))) if bound else None
    # A fronted phrase makes a main clause of a verb-first one.
    if any(tree.role[j] == "front" for j in tree.dependents(i)):
        atom = featured("s", "clause", "main")
    return Slot(Category(_wanted(atom), gap=gap), role, tree.composes(i))


def _bound_gap(tree: Reattached, i: int) -> Missing | None:
    """The highest gap in a clause that no relative pronoun inside it binds."""
    for missing in tree.missing[i]:
        if missing.position is None:
            return missing
    inside = (j for j in tree.dependents(i) if tree.role[j] in ARGUMENTS - {"wh"})
    return next(filter(None, (_bound_gap(tree, j) for j in inside)), None)


def _wanted(atom: Atom) -> Atom:
    """The atom that a slot asks for: a noun phrase, where a bare noun stands."""
    return Atom("np") if atom.name == "n" else atom
