"""What a lexicon holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cgneg.logic.categories import Category
from cgneg.logic.terms import PROPERTY, E, T, Term, Type, arrow

ANY_WORD = "*"  # its entries give the term of a category for words that have no entry of their own

GUARDS = tuple(f"{no}{x}" for no in ("", "not-") for x in ("before", "after", "along", "since"))

# Zwarts's classes, weakest first. A question licenses without being downward entailing.
NONVERIDICAL, DOWNWARD, ANTI_ADDITIVE, ANTI_MORPHIC = CLASSES = (
    "nonveridical",
    "downward",
    "anti-additive",
    "anti-morphic",
)
NEEDS = {"weak": NONVERIDICAL, "strong": ANTI_ADDITIVE, "superstrong": ANTI_MORPHIC}
KINDS = (
    *("negation", "scarcity", "barely", "only", "question", "conditional", "universal"),
    *("superlative", "comparative", "adversative", "distant"),
)
RANGES = ("clause", "phrase", "subordinate")
PAUSE = "^"  # in a pattern: punctuation, or either end of the sentence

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
    cost: float = 0.0  # added to the cost of a derivation that uses it
    untrained: bool = False  # the treebank has no such analysis, so training leaves it out


class Shift(NamedTuple):
    """A rule that lets a phrase serve as another category: as an atom, or as a modifier."""

    role: str
    source: Category
    target: Category
    term: Term
    pause: int = 0  # punctuation needed: 1 between it and its host, 2 on both its sides
    cost: float = 0.0  # added to the cost of a derivation that uses it
    untrained: bool = False  # the treebank has no such analysis, so training leaves it out
    catch_all: bool = False  # it takes in a phrase that nothing else could place
    head_set: str = ""  # the name of a set of words, for the head of the phrase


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


class Place(NamedTuple):
    """One word of a pattern: any of these forms, lemmas, tags and <sets>."""

    choices: frozenset[str]
    context: bool = False  # it must be there, but is no part of what is found
    absent: bool = False


# Runs of neighbouring words. The runs stand anywhere in one clause.
Pattern = tuple[tuple[Place, ...], ...]


class Item(NamedTuple):
    """A negative polarity item."""

    pattern: Pattern
    strength: str
    accepts: frozenset[str] = frozenset()  # kinds of licensor, whatever their class
    rejects: frozenset[str] = frozenset()
    unless: Place | None = None  # along with this word it is no item
    harmless: Place | None = None  # along with this word it is an item only where it is licensed


class Declared(NamedTuple):
    """A licensor whose term is opaque."""

    pattern: Pattern
    kind: str
    negativity: str
    range: str


class Relation(NamedTuple):
    """Of two lemmas: the first is a kind of the second, or they exclude each other."""

    first: str
    excludes: bool
    second: str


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
    semantics: tuple[Item | Declared | Relation, ...] = ()

    def members(self, name: str) -> frozenset[str]:
        return self.sets.get(name, frozenset())

    def without_untrained(self) -> "Lexicon":
        """This lexicon without the entries and rules that are marked `{untrained}`."""
        entries = tuple(entry for entry in self.entries if not entry.untrained)
        shifts = tuple(shift for shift in self.shifts if not shift.untrained)
        return replace(self, entries=entries, shifts=shifts)

    def pins(self, word: str) -> bool:
        """Whether the word has written functors only, wherever it stands."""
        own = self.by_word.get(word, ())
        return any(entry.pinned and not (entry.words[1:] or entry.guards) for entry in own)

    @cached_property
    def by_word(self) -> Mapping[str, tuple[Entry, ...]]:
        """The entries that begin with each word, in the order written."""
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            found.setdefault(entry.words[0], []).append(entry)
        return {word: tuple(entries) for word, entries in found.items()}
