"""What a lexicon holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cgneg.logic.categories import Category
from cgneg.logic.terms import PROPERTY, E, T, Term, Type, arrow

ANY_WORD = "*"  # its entries give the term of a category for words that have no entry of their own

GUARDS = ("before", "after", "along", "not-before", "not-after", "not-along")

DEFAULT_ATOMS: Mapping[str, Type] = {
    "s": T,
    "np": E,
    "n": PROPERTY,
    "vp": PROPERTY,
    "ap": PROPERTY,
    "pp": PROPERTY,
    "adv": arrow(T, T),
}


class Entry(NamedTuple):
    words: tuple[str, ...]  # folded
    category: Category
    term: Term | None = None  # None: the term follows from the category's shape
    name: str = ""
    lemma: str = ""
    pinned: bool = False
    guards: tuple[tuple[str, str], ...] = ()  # one of GUARDS, and a word set
    sole: bool = False  # where its guards hold, the word has no other entry
    affix: tuple[int, int] | None = None  # the lengths of the prefix and suffix that negate


class Shift(NamedTuple):
    """A rule that lets a phrase serve as another category: as an atom, or as a modifier."""

    role: str
    source: Category
    target: Category
    term: Term
    pause: int = 0  # punctuation needed: 1 between it and its host, 2 on both its sides


class Root(NamedTuple):
    category: Category
    term: Term | None


class Affix(NamedTuple):
    prefix: str
    suffix: str
    category: Category
    term: Term
    name: str
    any_stem: bool  # otherwise the stem must be a known word of the same class


@dataclass(frozen=True, eq=False)
class Lexicon:
    atoms: Mapping[str, Type] = field(default_factory=lambda: DEFAULT_ATOMS)
    attributes: Mapping[str, str] = field(default_factory=dict)
    aliases: Mapping[str, str] = field(default_factory=dict)
    sets: Mapping[str, frozenset[str]] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()
    shifts: tuple[Shift, ...] = ()
    roots: tuple[Root, ...] = ()
    affixes: tuple[Affix, ...] = ()
    orders: tuple[tuple[Category, tuple[str, ...]], ...] = ()

    def members(self, name: str) -> frozenset[str]:
        return self.sets.get(name, frozenset())

    def pins(self, word: str) -> bool:
        return any(entry.pinned and len(entry.words) == 1 for entry in self.by_word.get(word, ()))

    @cached_property
    def by_word(self) -> Mapping[str, tuple[Entry, ...]]:
        """The entries that begin with each word, in the order written."""
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            found.setdefault(entry.words[0], []).append(entry)
        return {word: tuple(entries) for word, entries in found.items()}
