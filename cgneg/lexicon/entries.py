"""What a lexicon holds: a small record for each kind of line. docs/lexicon.md has the notation."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cgneg.logic.categories import Atom, Category
from cgneg.logic.lambek.sequents import Formula
from cgneg.logic.queries import constant_names
from cgneg.logic.terms import PROPERTY, E, T, Term, Type, arrow
from cgneg.values import Frozen, kept_property

# In a pattern, any word. Its entries give the term of a category to words that have none.
ANY_WORD = "*"
PAUSE = "^"  # in a pattern: punctuation, or either end of the sentence
CUE_SET = "cue"  # the built-in set of the words that negate
_NO_WORDS = frozenset[str]()

# The kinds of condition on an entry.
GUARDS = (
    *("before", "after", "along", "since"),
    *("not-before", "not-after", "not-along", "not-since"),
)

# Zwarts's classes of licensor, weakest first. A question licenses without being downward entailing.
NONVERIDICAL, DOWNWARD, ANTI_ADDITIVE, ANTI_MORPHIC = CLASSES = (
    "nonveridical",
    "downward",
    "anti-additive",
    "anti-morphic",
)
# The weakest class that licenses a polarity item of each strength.
NEEDS = {"weak": NONVERIDICAL, "strong": ANTI_ADDITIVE, "superstrong": ANTI_MORPHIC}
LICENSOR_KINDS = (
    *("negation", "scarcity", "barely", "only", "question", "conditional", "universal"),
    *("superlative", "comparative", "adversative"),
)
KINDS = (*LICENSOR_KINDS, "distant")  # what an item may accept or reject
RANGES = ("clause", "phrase", "subordinate")  # how far a declared licensor reaches

DEFAULT_ATOMS: Mapping[str, Type] = {
    "s": T,
    "np": E,
    "n": PROPERTY,
    "vp": PROPERTY,
    "ap": PROPERTY,
    "pp": PROPERTY,
    "adv": arrow(T, T),
}


class Condition(NamedTuple):
    """What an entry asks of its surroundings, as in `{not-before than}`."""

    kind: str  # one of GUARDS
    name: str  # of a set or class


class Entry(Frozen, frozen=True, dict=True):
    """One sense of a word or phrase."""

    words: tuple[str, ...]  # folded
    category: Category
    term: Term | None = None  # None: the term follows from the category's shape
    name: str = ""
    lemma: str = ""
    pinned: bool = False  # written with `::`, so the tagger's guesses for the word do not count
    guards: tuple[Condition, ...] = ()  # all must hold
    sole: bool = False  # where its conditions hold, the word has no other entry
    affix: tuple[int, int] | None = None  # if an affix made it: the lengths of prefix and suffix
    cost: float = 0.0  # added to the cost of a derivation that uses it
    untrained: bool = False  # the treebank has no such analysis, so training leaves it out
    opens: str = ""  # the name of the entry whose cue it begins: neither opens nor
    answer: bool = False  # it denies what someone else said, like the answer no
    negating: tuple[int, int] | None = None  # the span of the affix that negates, if not all of it

    @kept_property
    def constants(self) -> frozenset[str]:
        """The names of the constants in its term."""
        return constant_names(self.term) if self.term else _NO_WORDS

    @property
    def is_conditional(self) -> bool:
        """Whether it depends on its first word's neighbours: it has more words, or conditions."""
        return len(self.words) > 1 or bool(self.guards)


class WrittenSense(NamedTuple):
    """An entry as the Lambek calculus reads it, where its `Category` has lost the written form."""

    formula: Formula
    parts: tuple[Entry, ...]  # if its result is a product, one entry for each part of that


class Shift(NamedTuple):
    """A `%rule`, which lets a phrase serve as another category: as an atom, or as a modifier."""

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
    """A category that may be a whole sentence, and the term that makes it one."""

    category: Category
    term: Term | None


class Affix(NamedTuple):
    """A negative prefix or suffix; the other of the two is empty."""

    prefix: str
    suffix: str
    category: Category
    term: Term
    name: str
    any_stem: bool  # otherwise the stem must be a known word
    negating: str = ""  # the part that negates, if not all of it: the less of -lessly

    def stem(self, word: str) -> str:
        """A word that has this affix, without it."""
        return word[len(self.prefix) : len(word) - len(self.suffix)]


class Place(NamedTuple):
    """One word of a pattern: any of these forms, lemmas, tags and <sets>."""

    choices: frozenset[str]
    context: bool = False  # written (x): it must be there, but is no part of what is found
    absent: bool = False  # written (!x): it must not be there
    after_gap: bool = False  # written after `...`: a few tokens may stand before it


Run = tuple[Place, ...]  # neighbouring words
Pattern = tuple[Run, ...]  # written with + between the runs, which stand anywhere in one clause


class Item(NamedTuple):
    """A negative polarity item."""

    pattern: Pattern
    strength: str
    accepts: frozenset[str] = frozenset()  # kinds of licensor, whatever their class
    rejects: frozenset[str] = frozenset()
    unless: Place | None = None  # along with this word it is no item
    harmless: Place | None = None  # along with this word it is an item only where it is licensed


class Declared(NamedTuple):
    """A `%licensor`: a word that licenses polarity items, though its term does not show it."""

    pattern: Pattern
    kind: str
    negativity: str  # one of CLASSES
    range: str


class Relation(NamedTuple):
    """Of two lemmas: the first is a kind of the second, or they exclude each other."""

    first: str
    excludes: bool
    second: str


@dataclass(frozen=True, eq=False)
class Lexicon:
    """All that the files of a language say, in the order written."""

    atoms: Mapping[str, Type] = field(default_factory=lambda: DEFAULT_ATOMS)
    attributes: Mapping[str, str] = field(default_factory=dict)  # the feature of each value
    aliases: Mapping[str, str] = field(default_factory=dict)
    sets: Mapping[str, frozenset[str]] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()
    shifts: tuple[Shift, ...] = ()
    roots: tuple[Root, ...] = ()
    affixes: tuple[Affix, ...] = ()
    orders: tuple[tuple[Category, tuple[str, ...]], ...] = ()
    semantics: tuple[Item | Declared | Relation, ...] = ()
    classes: Mapping[str, tuple[Pattern, ...]] = field(default_factory=dict)
    as_written: Mapping[Entry, WrittenSense] = field(default_factory=dict)

    @property
    def sentence_roots(self) -> tuple[Root, ...]:
        """What may be a whole sentence. Without any `%root`, that is `s`, and `S` if declared."""
        names = [name for name in ("s", "S") if name in self.atoms]
        return self.roots or tuple(Root(Category(Atom(name)), None) for name in names)

    def parts_of(self, entry: Entry) -> tuple[Entry, ...]:
        """An entry for each part of the product that this one gives; if it gives none, itself."""
        written = self.as_written.get(entry) if self.as_written else None
        return written.parts if written and written.parts else (entry,)

    def members(self, name: str) -> frozenset[str]:
        """The folded words of a `%set`; none if there is no such set."""
        return self.sets.get(name, _NO_WORDS)

    def without_untrained(self) -> "Lexicon":
        """This lexicon without the entries and rules that are marked `{untrained}`."""
        entries = tuple(entry for entry in self.entries if not entry.untrained)
        shifts = tuple(shift for shift in self.shifts if not shift.untrained)
        return replace(self, entries=entries, shifts=shifts)

    def pins(self, word: str) -> bool:
        """Whether the word has written functors only, wherever it stands."""
        own = self.by_word.get(word, ())
        return any(entry.pinned and not entry.is_conditional for entry in own)

    def in_force(self, word: str) -> tuple[Entry, ...]:
        """The entries that begin with a word, in the order written, less those that are cancelled.

        A pinned entry for the word alone cancels the earlier ones for it that are not pinned.
        """
        kept: list[Entry] = []
        cancelling = False
        for entry in reversed(self.by_word.get(word, ())):
            alone = len(entry.words) == 1
            if alone and entry.pinned:
                cancelling = True
            elif alone and cancelling:
                continue
            kept.append(entry)
        return tuple(reversed(kept))

    @cached_property
    def by_word(self) -> Mapping[str, tuple[Entry, ...]]:
        """The entries that begin with each word, in the order written."""
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            found.setdefault(entry.words[0], []).append(entry)
        return {word: tuple(entries) for word, entries in found.items()}
