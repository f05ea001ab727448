"""The exhaustive search: a packed chart, unpacked lazily into one derivation for each meaning."""

from collections.abc import Callable, Hashable, Iterator
from itertools import tee
from typing import TypeVar

from cgneg.errors import LimitError
from cgneg.lexicon.entries import Entry
from cgneg.lexicon.lookup import Lookup
from cgneg.logic.categories import Atom, Category
from cgneg.parsing import head_sets
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node, branch, leaves
from cgneg.parsing.rules import Rules, Step
from cgneg.parsing.words import Words, leaf

MAX_STEPS = 3_000_000

Item = TypeVar("Item")
Span = tuple[int, int]
Way = Leaf | tuple[int, Category, Category, Step]
_UNKNOWN = Entry((), Category(Atom("np")))


class Forest:
    """For each span and category, every way to build it from smaller spans."""

    def __init__(self, words: Words, lookup: Lookup, rules: Rules) -> None:
        self.words, self.lookup, self.rules = words, lookup, rules
        self.size = len(words.places)
        self.cells: dict[Span, dict[Category, list[Way]]] = {}
        for start, entry in lookup.matches(words.folded, words.places):
            cell = self.cells.setdefault((start, start + len(entry.words)), {})
            cell.setdefault(entry.category, []).append(self._leaf(start, entry))
        self._fill()

    def _leaf(self, start: int, entry: Entry) -> Leaf:
        return leaf(self.words, start, start, entry, "", self.lookup, lambda word, tag: word)

    def _fill(self) -> None:
        pauses, cells, steps = self.words.pauses(), self.cells, 0
        for width in range(2, self.size + 1):
            for start in range(self.size - width + 1):
                end = start + width
                for split in range(start + 1, end):
                    if (start, split) not in cells or (split, end) not in cells:
                        continue
                    steps += len(cells[start, split]) * len(cells[split, end])
                    for left in cells[start, split]:
                        for right in cells[split, end]:
                            for result, step in self.rules.combine(left, right):
                                far = pauses[end if step.head_left else start]
                                if step.pause <= pauses[split] * (1 + far):
                                    ways = cells.setdefault((start, end), {}).setdefault(result, [])
                                    ways.append((split, left, right, step))
                if steps > MAX_STEPS:
                    raise LimitError(f"finding every parse takes more than {MAX_STEPS:,} steps")

    def derivations(self, meaning: Callable[[Node], Hashable]) -> Iterator[Derivation]:
        """Those that span the sentence. Phrases with the same `meaning` count as one."""
        trees = self._unpacker(meaning)
        for category in self.cells.get((0, self.size), ()):
            if root := self.rules.as_root(category):
                for tree in trees(0, self.size, category):
                    yield Derivation((tree,), leaves(tree), *root)

    def fragments(self) -> Derivation:
        """The fewest phrases that cover the sentence, complete ones first."""
        trees = self._unpacker(id)
        best: list[tuple[float, tuple[Node, ...]]] = [(0, ())]
        for end in range(1, self.size + 1):
            options = [
                (best[start][0] + 1 + len(category.slots) / 10, start, category)
                for start in range(end)
                for category in self.cells.get((start, end), ())
            ]
            pieces = (
                (cost, start, tree)
                for cost, start, category in sorted(options, key=lambda o: o[0])
                for tree in trees(start, end, category)
            )
            unknown = best[-1][0] + 2, end - 1, self._leaf(end - 1, _UNKNOWN)
            cost, start, piece = next(pieces, unknown)
            best.append((cost, (*best[start][1], piece)))
        return Derivation(best[-1][1], leaves(*best[-1][1]))

    def _unpacker(
        self, meaning: Callable[[Node], Hashable]
    ) -> Callable[[int, int, Category], Iterator[Node]]:
        started: dict[tuple[int, int, Category], Iterator[Node]] = {}

        def trees(start: int, end: int, category: Category) -> Iterator[Node]:
            key = start, end, category
            if key not in started:
                started[key] = distinct(build(*key), meaning)
            started[key], copy = tee(started[key])
            return copy

        def build(start: int, end: int, category: Category) -> Iterator[Node]:
            for way in self.cells[start, end][category]:
                if isinstance(way, Leaf):
                    yield way
                    continue
                split, left, right, step = way
                for first in trees(start, split, left):
                    for second in trees(split, end, right):
                        tree = branch(category, step, first, second)
                        if self._has_fitting_head(tree):
                            yield tree

        return trees

    def _has_fitting_head(self, tree: Branch) -> bool:
        """Whether the functor's head word is one that its rules are meant for."""
        if not (names := self.rules.head_sets(tree.step)):
            return True
        head = next(word for word in leaves(tree.functor) if word.head == tree.functor.head)
        form, lexicon = self.words.folded[head.head], self.rules.lexicon
        return all(head_sets.is_member(lexicon, name, form, head.lemma) for name in names)


def distinct(items: Iterator[Item], key: Callable[[Item], Hashable]) -> Iterator[Item]:
    """The first item's key is computed only if a second is asked for."""
    for first in items:
        yield first
        seen = None
        for item in items:
            seen = seen or {key(first)}
            if (own := key(item)) not in seen:
                seen.add(own)
                yield item
