"""Which word renders which: the bilingual lexicon proposes, and their neighbours decide."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from cgneg.translation.check.segments import CONTENT, Denial, Side

SAME_HEAD, SAME_NEIGHBOUR, BOTH_NEGATED, DISTANCE = 0.5, 0.4, 0.4, 1.5
NEGATED = 3  # how many times a negated word counts in its clause


def linked(sides: tuple[Side, Side]) -> dict[int, int]:
    """Competitive linking: the best pair first, and no word twice."""
    source, target = (side.words for side in sides)
    negated = [
        {i for denial in side.denials for i in denial.core if side.words[i].weight == CONTENT}
        for side in sides
    ]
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
        scores[i, j] += BOTH_NEGATED * (i in negated[0] and j in negated[1])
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


@dataclass(frozen=True)
class View:
    """A pair as seen from one side. Every rule of the check holds in both directions."""

    own: Side
    other: Side
    links: dict[int, int]
    back: dict[int, int]

    @cached_property
    def _by_clause(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for i in self.links:
            found[self.own.words[i].clause].append(i)
        return found

    @cached_property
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
        for i in self._by_clause[denial.clause]:
            emphasis = NEGATED if i in denial.core else 1
            found[self.other.words[self.links[i]].clause] += emphasis * self.weight(i)
        total = sum(found.values())
        return {clause: weight / total for clause, weight in found.items()}


def view_of(source: Side, target: Side) -> View:
    links = linked((source, target))
    return View(source, target, links, {j: i for i, j in links.items()})
