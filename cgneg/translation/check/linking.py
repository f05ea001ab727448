"""Which word renders which. The bilingual lexicon proposes links, and their neighbours decide."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from cgneg.translation.check.segments import CONTENT, Denial, Side

# What adds to the score of a proposed link, and what its distance from the diagonal takes off.
SAME_HEAD, SAME_NEIGHBOUR, BOTH_NEGATED, DISTANCE = 0.5, 0.4, 0.4, 1.5
NEGATED = 3  # how many times a negated word counts in its clause

Link = tuple[int, int]  # a place in the source, and one in the translation


@dataclass(frozen=True)
class View:
    """A pair as seen from one side. Every rule of the check holds in both directions."""

    own: Side
    other: Side
    links: Mapping[int, int]  # from own places to the other side's
    back: Mapping[int, int]

    @cached_property
    def _linked_by_clause(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for place in self.links:
            found[self.own.words[place].clause].append(place)
        return found

    @cached_property
    def reversed(self) -> "View":
        """The same pair as seen from the other side."""
        return View(self.other, self.own, self.back, self.links)

    def renderings(self, places: Iterable[int | None], least: float = 0) -> list[int]:
        """The places of the words that render these, by links of at least this weight."""
        linked = (place for place in places if place is not None and place in self.links)
        return [self.links[place] for place in linked if self.weight(place) >= least]

    def weight(self, place: int) -> float:
        """The weight of a word's link, which is that of its lighter end."""
        return min(self.own.words[place].weight, self.other.words[self.links[place]].weight)

    def is_free_for(self, other_place: int, place: int) -> bool:
        """Whether a word of the other side renders this word, or none."""
        return self.back.get(other_place, place) == place

    def clause_shares(self, denial: Denial) -> dict[int, float]:
        """For each clause of the other side, its share of the words of a negation's clause."""
        weights: dict[int, float] = defaultdict(float)
        for place in self._linked_by_clause[denial.clause]:
            emphasis = NEGATED if place in denial.negated else 1
            weights[self.other.words[self.links[place]].clause] += emphasis * self.weight(place)
        total = sum(weights.values())
        return {clause: weight / total for clause, weight in weights.items()}


def view_of(source: Side, target: Side) -> View:
    """Link the words of two sides by competitive linking: the best link first, no word twice."""
    scores = _scores(source, target)
    links: dict[int, int] = {}
    back: dict[int, int] = {}
    for i, j in sorted(scores, key=lambda link: (-scores[link], link)):
        if i not in links and j not in back:
            links[i], back[j] = j, i
    return View(source, target, links, back)


def _proposed(source: Side, target: Side) -> dict[Link, float]:
    """Each two words that share a sense, with the weight of the lighter one."""
    by_sense = defaultdict(set)
    for j, word in enumerate(target.words):
        for sense in word.senses:
            by_sense[sense].add(j)
    return {
        (i, j): min(word.weight, target.words[j].weight)
        for i, word in enumerate(source.words)
        for sense in word.senses & by_sense.keys()
        for j in by_sense[sense]
    }


def _scores(source: Side, target: Side) -> dict[Link, float]:
    """Score each proposed link. It gains from a link between its heads or its neighbours."""
    weights = _proposed(source, target)
    negated_in_source, negated_in_target = _negated_content(source), _negated_content(target)
    scores = dict(weights)
    for (i, j), weight in weights.items():
        scores[i, j] -= DISTANCE * abs(_position(i, source) - _position(j, target))
        if i in negated_in_source and j in negated_in_target:
            scores[i, j] += BOTH_NEGATED
        heads = source.words[i].head, target.words[j].head
        for near, share in (heads, SAME_HEAD), ((i + 1, j + 1), SAME_NEIGHBOUR):
            if near in weights and near != (i, j):
                scores[near] += share * weight
                scores[i, j] += share * weights[near]
    return scores


def _position(place: int, side: Side) -> float:
    """How far through its side a word stands, from 0 to 1."""
    return (place + 0.5) / len(side.words)


def _negated_content(side: Side) -> set[int]:
    places = (place for denial in side.denials for place in denial.negated)
    return {place for place in places if side.words[place].weight == CONTENT}
