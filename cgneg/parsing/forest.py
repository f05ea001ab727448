"""The exhaustive search: a packed chart, unpacked lazily into one derivation for each meaning."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product, tee
from typing import NamedTuple

from cgneg.errors import LimitError
from cgneg.lexicon.entries import Entry
from cgneg.lexicon.lookup import Lookup
from cgneg.logic.categories import Atom, Category
from cgneg.logic.distinct import distinct
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node, branch, head_word, leaves
from cgneg.parsing.head_sets import head_sets_of
from cgneg.parsing.rules import Rules, Step
from cgneg.parsing.words import Words, leaf

MAX_STEPS = 3_000_000
# What a fragment counts for: each piece, each slot that it has open, and an unknown word.
PIECE, OPEN_SLOT, UNKNOWN_WORD = 1, 0.1, 2

# A way to build a phrase: as a leaf, or at a split, from two categories, by a step.
Way = Leaf | tuple[int, Category, Category, Step]
Meaning = Callable[[Node], Hashable]
_UNKNOWN = Entry((), Category(Atom("np")))


class _Fragments(NamedTuple):
    """Fragments that cover the start of a sentence."""

    cost: float
    pieces: tuple[Node, ...]


class Forest:
    """For each span and category, every way to build it from smaller spans."""

    def __init__(self, words: Words, lookup: Lookup, rules: Rules) -> None:
        self.words, self.lookup, self.rules = words, lookup, rules
        self.size = len(words.places)
        self.cells: dict[tuple[int, int], dict[Category, list[Way]]] = {}
        self._pauses = words.pauses()
        for start, entry in lookup.matches(words.folded, words.places):
            self._add(start, start + len(entry.words), entry.category, self._leaf(start, entry))
        self._fill()

    def _leaf(self, start: int, entry: Entry) -> Leaf:
        return leaf(self.words, start, start, entry, "", self.lookup, lambda word, tag: word)

    def _add(self, start: int, end: int, category: Category, way: Way) -> None:
        self.cells.setdefault((start, end), {}).setdefault(category, []).append(way)

    def _fill(self) -> None:
        cells, steps = self.cells, 0
        for width in range(2, self.size + 1):
            for start in range(self.size - width + 1):
                end = start + width
                for split in range(start + 1, end):
                    if (start, split) in cells and (split, end) in cells:
                        steps += len(cells[start, split]) * len(cells[split, end])
                        self._join_cells(start, split, end)
                if steps > MAX_STEPS:
                    raise LimitError(f"finding every parse takes more than {MAX_STEPS:,} steps")

    def _join_cells(self, start: int, split: int, end: int) -> None:
        for left, right in product(self.cells[start, split], self.cells[split, end]):
            for result, step in self.rules.combine(left, right):
                if not step.pause or self._has_pauses(step, start, split, end):
                    self._add(start, end, result, (split, left, right, step))

    def _has_pauses(self, step: Step, start: int, split: int, end: int) -> bool:
        """Whether there is the punctuation that a step wants: at the split, or on both sides."""
        far_side = end if step.head_left else start
        return self._pauses[split] and (step.pause == 1 or self._pauses[far_side])

    def derivations(self, meaning: Meaning) -> Iterator[Derivation]:
        """Those that span the sentence. Phrases with the same `meaning` count as one."""
        unpacker = _Unpacker(self, meaning)
        for category in self.cells.get((0, self.size), ()):
            if rooting := self.rules.as_root(category):
                for tree in unpacker.trees(0, self.size, category):
                    yield Derivation((tree,), leaves(tree), rooting.root, rooting.shifts)

    def fragments(self) -> Derivation:
        """The fewest phrases that cover the sentence, complete ones first."""
        unpacker = _Unpacker(self, id)
        best = [_Fragments(0, ())]
        for end in range(1, self.size + 1):
            best.append(self._cover(end, best, unpacker))
        return Derivation(best[-1].pieces, leaves(*best[-1].pieces))

    def _cover(self, end: int, shorter: list[_Fragments], unpacker: "_Unpacker") -> _Fragments:
        """The best cover up to `end`, given the best for each position before it."""
        costs = {
            (start, category): shorter[start].cost + PIECE + OPEN_SLOT * len(category.slots)
            for start in range(end)
            for category in self.cells.get((start, end), ())
        }
        for start, category in sorted(costs, key=costs.__getitem__):
            if tree := next(unpacker.trees(start, end, category), None):
                return _Fragments(costs[start, category], (*shorter[start].pieces, tree))
        unknown = self._leaf(end - 1, _UNKNOWN)
        return _Fragments(shorter[-1].cost + UNKNOWN_WORD, (*shorter[-1].pieces, unknown))


class _Unpacker:
    """The trees in a forest. Each is built once, and only when it is asked for."""

    def __init__(self, forest: Forest, meaning: Meaning) -> None:
        self._forest, self._meaning = forest, meaning
        self._started: dict[tuple[int, int, Category], Iterator[Node]] = {}

    def trees(self, start: int, end: int, category: Category) -> Iterator[Node]:
        """One tree for each meaning that a category has over a span."""
        key = start, end, category
        if key not in self._started:
            self._started[key] = distinct(self._build(*key), self._meaning)
        self._started[key], copy = tee(self._started[key])
        return copy

    def _build(self, start: int, end: int, category: Category) -> Iterator[Node]:
        for way in self._forest.cells[start, end][category]:
            if isinstance(way, Leaf):
                yield way
                continue
            split, left, right, step = way
            for first in self.trees(start, split, left):
                for second in self.trees(split, end, right):
                    if self._has_fitting_head(tree := branch(category, step, first, second)):
                        yield tree

    def _has_fitting_head(self, tree: Branch) -> bool:
        """Whether the functor's head word is one that its rules are meant for."""
        rules = self._forest.rules
        if not (names := rules.head_sets(tree.step)):
            return True
        head = head_word(tree.functor)
        form = self._forest.words.folded[head.head]
        return head_sets_of(rules.lexicon).of(form, head.lemma).issuperset(names)
