"""The derivation that the parser's own rules give a tree whose heads are known."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from cgneg.logic.categories import Category
from cgneg.parsing.rules import Rules, Step
from cgneg.text.tokens import is_word
from cgneg.training.tagger.induction import Induced
from cgneg.training.treebanks.trees import ROOT

WRONG_ROLE = 100  # so that a step with the tree's role wins over any number of shifts


class Gold(NamedTuple):
    """A derivation's category and role for each word, by its place."""

    categories: dict[int, Category]
    roles: dict[int, str]
    phrases: frozenset[Category]  # every category that the derivation passes through


class _Partial(NamedTuple):
    """A derivation of the tokens from `start` to `end`."""

    cost: float
    start: int
    end: int
    # Flat, so that joining two derivations is cheap.
    categories: tuple[tuple[int, Category], ...]
    roles: tuple[tuple[int, str], ...] = ()
    phrases: tuple[Category, ...] = ()


_Cell = dict[Category, _Partial]  # the cheapest derivation of each category


def derive(forms: Sequence[str], induced: Induced, rules: Rules) -> Gold | None:
    """Find the cheapest derivation that has the induced heads, if the rules allow one."""
    if induced.heads.count(ROOT) != 1:
        return None
    root = induced.heads.index(ROOT)
    found = _Oracle(forms, induced, rules).phrase(root)
    whole = [partial for category, partial in found.items() if rules.as_root(category)]
    if not whole:
        return None
    best = min(whole, key=lambda partial: partial.cost)
    return Gold(dict(best.categories), {**dict(best.roles), root: "root"}, frozenset(best.phrases))


class _Oracle(NamedTuple):
    forms: Sequence[str]
    induced: Induced
    rules: Rules

    def phrase(self, head: int) -> _Cell:
        """Derive a word's phrase. It takes its dependents inside out, from either side first."""
        dependents = {i: self.phrase(i) for i, h in enumerate(self.induced.heads) if h == head}
        left = [i for i in reversed(dependents) if i < head]
        right = [i for i in dependents if i > head]
        # Of a word's categories, the one that is written first wins a tie.
        bare = {
            category: _Partial(rank / 10, head, head + 1, ((head, category),))
            for rank, category in enumerate(self.induced.categories[head])
        }
        grid = {(0, 0): bare}  # by the numbers of left and right dependents taken
        for i in range(len(left) + 1):
            for j in range(len(right) + 1):
                cell = grid.setdefault((i, j), {})
                if i > 0:
                    self._attach(grid[i - 1, j], left[i - 1], dependents[left[i - 1]], cell)
                if j > 0:
                    self._attach(grid[i, j - 1], right[j - 1], dependents[right[j - 1]], cell)
        return grid[len(left), len(right)]

    def _attach(self, hosts: _Cell, word: int, dependents: _Cell, into: _Cell) -> None:
        """Join each host with each derivation of the phrase of `word`, and keep the cheapest."""
        head_left = self.induced.heads[word] < word
        for (own, host), (other, dependent) in product(hosts.items(), dependents.items()):
            joins = self.rules.combine(own, other) if head_left else self.rules.combine(other, own)
            for result, step in joins:
                if step.head_left != head_left or not self._is_set_off(dependent, step):
                    continue
                cost = host.cost + dependent.cost
                cost += 0 if step.role == self.induced.roles[word] else WRONG_ROLE
                cost += len(step.argument_shifts)
                if result not in into or cost < into[result].cost:
                    into[result] = _Partial(
                        cost,
                        min(host.start, dependent.start),
                        max(host.end, dependent.end),
                        host.categories + dependent.categories,
                        (*host.roles, *dependent.roles, (word, step.role)),
                        (*host.phrases, *dependent.phrases, result),
                    )

    def _is_set_off(self, dependent: _Partial, step: Step) -> bool:
        """Whether the dependent has the punctuation that the step needs, on one side or both."""
        before, after = dependent.start - 1, dependent.end
        sides = (before, after) if step.head_left else (after, before)
        return all(
            i in range(len(self.forms)) and not is_word(self.forms[i]) for i in sides[: step.pause]
        )
