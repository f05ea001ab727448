"""Which word renders which: the bilingual lexicon proposes, and their neighbours decide."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cgneg.translators.sides import Denial, Side, Word

SAME_HEAD, SAME_NEIGHBOUR, DISTANCE = 0.5, 0.4, 1.5
NEGATED = 3  # how many times a negated word counts in its clause


def linked(source: Sequence[Word], target: Sequence[Word]) -> dict[int, int]:
    """Competitive linking: the best pair first, and no word twice."""
    by_sense = defaultdict(set)
    for j, word in enumerate(target):
        for sense in word.senses:
            by_sense[sense].add(j)
    weights = {
        (i, j): min(word.weight, target[j].weight)
        for i, word in enumerate(source)
        for sense in word.senses & by_sense.keys()
        for j in by_sense[sense]
    }
    scores = dict(weights)
    for (i, j), weight in weights.items():
        scores[i, j] -= DISTANCE * abs((i + 0.5) / len(source) - (j + 0.5) / len(target))
        for pair, share in (
            ((source[i].head, target[j].head), SAME_HEAD),
            ((i + 1, j + 1), SAME_NEIGHBOUR),
        ):
            if pair in weights and pair != (i, j):
                scores[pair] += share * weight
                scores[i, j] += share * weights[pair]
    links: dict[int, int] = {}
    taken = set()
    for i, j in sorted(scores, key=lambda pair: (-scores[pair], pair)):
        if i not in links and j not in taken:
            links[i] = j
            taken.add(j)
    return links


class View(NamedTuple):
    """A pair as seen from one side. Every rule of the check holds in both directions."""

    own: Side
    other: Side
    links: dict[int, int]
    back: dict[int, int]

    @property
    def reversed(self) -> "View":
        return View(self.other, self.own, self.back, self.links)

    def images(self, places: Iterable[int | None], least: float = 0) -> list[int]:
        """The words that render these, by links of at least this weight."""
        return [self.links[i] for i in places if i in self.links and self.weight(i) >= least]

    def weight(self, place: int) -> float:
        return min(self.own.words[place].weight, self.other.words[self.links[place]].weight)

    def landing(self, denial: Denial) -> dict[int, float]:
        """For each clause of the other side, its share of what became of a negation's clause."""
        found: dict[int, float] = defaultdict(float)
        for i, j in self.links.items():
            if self.own.words[i].clause == denial.clause:
                emphasis = NEGATED if i in denial.core else 1
                found[self.other.words[j].clause] += emphasis * self.weight(i)
        total = sum(found.values())
        return {clause: weight / total for clause, weight in found.items()}


def view_of(source: Side, target: Side) -> View:
    links = linked(source.words, target.words)
    return View(source, target, links, {j: i for i, j in links.items()})
