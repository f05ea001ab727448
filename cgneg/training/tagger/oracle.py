"""The derivation that the parser's own rules give a converted tree."""

from typing import NamedTuple

from cgneg.logic.categories import Category
from cgneg.parsing.rules import Rules, Step
from cgneg.text.tokens import is_word
from cgneg.training.tagger.induction import Induced
from cgneg.training.treebanks.trees import ROOT, Tree

WRONG_ROLE = 100  # so that a step with the tree's role wins over any number of shifts


class Gold(NamedTuple):
    categories: dict[int, Category]
    roles: dict[int, str]
    phrases: frozenset[Category]  # every category that the derivation passes through


class _Phrase(NamedTuple):
    cost: float
    start: int
    end: int
    # Flat, so that joining two phrases is cheap.
    categories: tuple[tuple[int, Category], ...]
    roles: tuple[tuple[int, str], ...] = ()
    phrases: tuple[Category, ...] = ()


class NoDerivation(Exception):
    """The word at which the rules gave out."""


def derive(tree: Tree, induced: Induced, rules: Rules) -> Gold:
    heads = induced.heads
    roots = [i for i, head in enumerate(heads) if head == ROOT]
    if len(roots) != 1:
        raise NoDerivation(0)

    def pauses(i: int) -> bool:
        return 0 <= i < len(tree) and not is_word(tree[i].form)

    def fits(step: Step, word: int, dependent: _Phrase) -> bool:
        near, far = dependent.start - 1, dependent.end
        near, far = (near, far) if step.head_left else (far, near)
        paused = step.pause == 0 or (pauses(near) and (step.pause == 1 or pauses(far)))
        return paused and step.head_left == (heads[word] < word)

    def attach(hosts: dict[Category, _Phrase], word: int, into: dict[Category, _Phrase]) -> None:
        for own, host in hosts.items():
            for other, dependent in done[word].items():
                pair = (own, other) if heads[word] < word else (other, own)
                for result, step in (
                    j for j in rules.combine(*pair) if fits(j[1], word, dependent)
                ):
                    cost = (
                        host.cost + dependent.cost + WRONG_ROLE * (step.role != induced.roles[word])
                    )
                    cost += len(step.argument_shifts)
                    if result not in into or cost < into[result].cost:
                        into[result] = _Phrase(
                            cost,
                            min(host.start, dependent.start),
                            max(host.end, dependent.end),
                            host.categories + dependent.categories,
                            (*host.roles, *dependent.roles, (word, step.role)),
                            (*host.phrases, *dependent.phrases, result),
                        )

    def build(word: int) -> None:
        dependents = [i for i, head in enumerate(heads) if head == word]
        for dependent in dependents:
            build(dependent)
        left, right = [i for i in dependents[::-1] if i < word], [i for i in dependents if i > word]
        options = enumerate(induced.categories[word])
        grid = {(0, 0): {c: _Phrase(k / 10, word, word + 1, ((word, c),)) for k, c in options}}
        for i in range(len(left) + 1):
            for j in range(len(right) + 1):
                cell = grid.setdefault((i, j), {})
                if i:
                    attach(grid[i - 1, j], left[i - 1], cell)
                if j:
                    attach(grid[i, j - 1], right[j - 1], cell)
        done[word] = grid[len(left), len(right)]
        if not done[word]:
            raise NoDerivation(word)

    done: dict[int, dict[Category, _Phrase]] = {}
    build(roots[0])
    whole = [phrase for category, phrase in done[roots[0]].items() if rules.as_root(category)]
    if not whole:
        raise NoDerivation(roots[0])
    best = min(whole, key=lambda phrase: phrase.cost)
    return Gold(
        dict(best.categories), {**dict(best.roles), roots[0]: "root"}, frozenset(best.phrases)
    )
