"""Which word renders which. Their senses propose links, and their neighbours decide.

Two words that are each other's opposite are linked too, if neither has a better partner.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import (
    DERIVED,
    GIVEN,
    LOOSE,
    REMOTE,
    Strengths,
    WordMeanings,
)
from cgneg.translation.check.segments import CONTENT, LIGHT, SegmentWord, Side
from cgneg.values import kept_property

# The least strength of a link; and of one between a content word and a grammar word.
WEAKEST, UNEVEN = 0.45, 0.7
# What adds to the score of a link, and what each word between it and its expected place takes off.
SAME_HEAD, SAME_NEIGHBOUR, DISTANCE, FARTHEST = 0.4, 0.3, 0.04, 30
BOTH_NEGATED, UNDONE, IN_COMPOUND = 0.15, 0.4, 0.5
# What is left of the strength of an opposite or of an uneven link, when it competes with others.
OF_OPPOSITE, OF_AFFIXED, OF_UNEVEN = 0.6, 0.8, 0.4

NEAR = 2  # words

Item = TypeVar("Item")
Places = tuple[int, int]  # a place in the source, and one in the translation


class Link(NamedTuple):
    place: int  # on the other side
    strength: float
    is_opposite: bool


@dataclass(frozen=True)
class View:
    """A pair as seen from one side. Every rule of the check holds in both directions."""

    own: Side
    other: Side
    links: Mapping[int, Link]  # from own places
    back: Mapping[int, Link]

    @kept_property
    def reversed(self) -> "View":
        """The same pair as seen from the other side."""
        return View(self.other, self.own, self.back, self.links)

    def renderings(self, places: Iterable[int], least: float = LIGHT) -> set[int]:
        """The places of the words that render those of these words that weigh enough."""
        heavy = (place for place in places if self.own.words[place].weight >= least)
        return {other for place in heavy for other in self._renderings.get(place, ())}

    def unlinked(self, places: Iterable[int], least: float = CONTENT) -> list[int]:
        """Those of these words that weigh enough, and for which the other side has no word.

        Code and names in capitals are left out: a translator may rename them, but not to deny.
        """
        words = self.own.words
        free = (at for at in places if at not in self.links)
        return [at for at in free if words[at].weight >= least and not words[at].is_code]

    def region(self, place: int) -> list[int]:
        """The words of the other side that render a word's passage, with all that is near them."""
        others = [at for at in self.own.around(place) if at != place]
        found = self.renderings(others) or self.renderings(self._nearest(place))
        if not found:
            return list(self.other.places)
        passages = {self.other.words[at].passage for at in found}
        return [at for passage in sorted(passages) for at in self.other.around(passage)]

    def other_sentence(self, place: int) -> range:
        """The sentence of the other side that renders a word's passage."""
        region = self.region(place)
        return self.other.sentence(region[0]) if region else range(0)

    def distance(self, place: int, other_place: int) -> int:
        """How far a word of the other side stands from where this one would be expected."""
        landmarks = [(at, self.links[at].place) for at in self._nearest(place)]
        landmarks = [own for own in landmarks if own[0] != place]
        return _distance((place, other_place), landmarks or [(0, 0)])

    def _nearest(self, place: int) -> Sequence[int]:
        return _around(self._landmarks, bisect_left(self._landmarks, place))

    @kept_property
    def _renderings(self) -> dict[int, set[int]]:
        """A compound has several."""
        found = {place: {link.place} for place, link in self.links.items()}
        for other, link in self.back.items():
            found[link.place].add(other)
        return found

    @kept_property
    def _landmarks(self) -> list[int]:
        return sorted(place for place in self.links if self.own.words[place].weight == CONTENT)


def view_of(source: Side, target: Side) -> View:
    """Link the words of two sides by competitive linking: the best link first, no word twice."""
    proposed = _proposed(source.words, target.words)
    scores = _scores(proposed, source.words, target.words)
    negated, their_negated = source.negated, target.negated
    for i, j in scores:  # of several like words, take the one that makes the two sides agree
        count = (i in negated) + (j in their_negated)
        if count == (1 if proposed[i, j].is_opposite else 2):
            scores[i, j] += UNDONE if proposed[i, j].is_opposite else BOTH_NEGATED
    ranked = sorted(scores, key=lambda places: (-scores[places], places))
    links: dict[int, Link] = {}
    back: dict[int, Link] = {}
    for i, j in ranked:
        if i not in links and j not in back:
            links[i], back[j] = proposed[i, j], proposed[i, j]._replace(place=i)
    for i, j in ranked:  # a compound is rendered by several words that stand together
        link = proposed[i, j]
        if j not in back and _may_share(source.words[i], links[i], link):
            back[j] = link._replace(place=i)
        elif i not in links and _may_share(target.words[j], back[j], link._replace(place=i)):
            links[i] = link
    return View(source, target, links, back)


def _may_share(word: SegmentWord, first: Link, second: Link) -> bool:
    """Whether a word can have a second link. A part of it may be an opposite: *audio-invoer*."""
    if first.is_opposite or abs(first.place - second.place) > NEAR:
        return False
    return not second.is_opposite or (not word.senses.is_known and second.strength >= DERIVED)


def _proposed(source: Sequence[SegmentWord], target: Sequence[SegmentWord]) -> dict[Places, Link]:
    """Each two words that share a sense, or of which one has a sense that the other opposes."""
    same, opposite = (
        _index(w.senses.same for w in target),
        _index(w.senses.opposite for w in target),
    )
    found: dict[Places, Link] = {}
    for i, word in enumerate(source):
        if not word.weight:
            continue
        own = word.senses
        both_opposed = [
            (j, strength if own.stem and target[j].senses.stem else LOOSE * strength)
            for j, strength in _shared(own.opposite, opposite)
        ]
        alike = _best([*_shared(own.same, same), *both_opposed])
        opposed = _best([*_shared(own.same, opposite), *_shared(own.opposite, same)])
        for j in alike.keys() | opposed.keys():
            is_opposite = _is_opposite(own, target[j].senses, alike.get(j, 0), opposed.get(j, 0))
            strength = opposed[j] if is_opposite else alike.get(j, 0)
            is_uneven = (word.weight == CONTENT) != (target[j].weight == CONTENT)
            least = UNEVEN if is_uneven and not _are_opposable(word, target[j]) else WEAKEST
            if strength >= least and (not is_opposite or _may_oppose(word, target[j], strength)):
                found[i, j] = Link(j, strength, is_opposite)
    return found


def _are_opposable(*words: SegmentWord) -> bool:
    return all(classes.OPPOSABLE in word.classes for word in words)


def _may_oppose(one: SegmentWord, other: SegmentWord, strength: float) -> bool:
    """Most small words have too many senses to be called opposites."""
    are_plain = all(x.weight >= LIGHT or classes.OPPOSABLE in x.classes for x in (one, other))
    return are_plain and strength >= REMOTE


def _is_opposite(one: WordMeanings, other: WordMeanings, alike: float, opposed: float) -> bool:
    """Whether two words are opposites. *Blijven* can be *stop*, but it can be *continue* too."""
    if one.stem and other.stem:
        return opposed >= GIVEN
    if _is_borrowed(one, other) or _is_borrowed(other, one):
        return False
    is_sure = one.stem or other.stem or opposed >= GIVEN
    return opposed > alike and bool(is_sure or alike <= REMOTE)


def _is_borrowed(word: WordMeanings, other: WordMeanings) -> bool:
    """Whether a word's negative prefix is in the other word too: *deinterlace*, *de-interlace*."""
    if not word.stem or not word.word.endswith(word.stem):
        return False
    prefix = word.word.removesuffix(word.stem).rstrip("-")
    return other.word.replace("-", "").startswith(prefix + word.stem[:NEAR])


_Index = Mapping[str, list[tuple[int, float]]]  # for each sense, its places and its strength there


def _index(words: Iterable[Strengths]) -> _Index:
    found = defaultdict(list)
    for place, strengths in enumerate(words):
        for sense, strength in strengths.items():
            found[sense].append((place, strength))
    return found


def _shared(own: Strengths, index: _Index) -> Iterator[tuple[int, float]]:
    for sense in own.keys() & index.keys():
        yield from ((place, own[sense] * strength) for place, strength in index[sense])


def _best(strengths: Iterable[tuple[int, float]]) -> dict[int, float]:
    return dict(sorted(strengths))


def _scores(
    proposed: Mapping[Places, Link], source: Sequence[SegmentWord], target: Sequence[SegmentWord]
) -> dict[Places, float]:
    """Score each proposed link. It gains from a link between its heads or its neighbours."""
    weights = {
        (i, j): min(source[i].weight, target[j].weight) * link.strength
        for (i, j), link in proposed.items()
    }
    landmarks = _landmarks([places for places, weight in weights.items() if weight >= LOOSE])
    scores: dict[Places, float] = defaultdict(float)
    distances = {}
    for (i, j), link in proposed.items():
        near = [own for own in _around(landmarks, bisect_left(landmarks, (i, j))) if own[0] != i]
        distances[i, j] = _distance((i, j), near or [(0, 0)])
        is_even = (source[i].weight == CONTENT) == (target[j].weight == CONTENT)
        factor = (1 if is_even else OF_UNEVEN) * _likelihood(link, source[i], target[j])
        scores[i, j] += factor * link.strength + weights[i, j] / 4
        scores[i, j] -= DISTANCE * distances[i, j]
        heads = source[i].head, target[j].head
        shares = {(i + 1, j + 1): SAME_NEIGHBOUR}
        for other in (i, j + 1), (i + 1, j):
            if other in proposed and not (link.is_opposite or proposed[other].is_opposite):
                shares[other] = IN_COMPOUND
        for other, share in (heads, SAME_HEAD), *shares.items():
            if other in weights and other != (i, j):
                scores[other] += share * weights[i, j]
                scores[i, j] += share * weights[other]
    return {places: score for places, score in scores.items() if distances[places] <= FARTHEST}


def _likelihood(link: Link, one: SegmentWord, other: SegmentWord) -> float:
    """An opposite is seldom what renders a word, unless only an affix makes it one."""
    if not link.is_opposite:
        return 1
    return OF_AFFIXED if one.senses.is_negated or other.senses.is_negated else OF_OPPOSITE


def _landmarks(strong: Sequence[Places]) -> list[Places]:
    """The links that have no rival. They show where each part of a text went."""
    sources, targets = Counter(i for i, _ in strong), Counter(j for _, j in strong)
    return sorted((i, j) for i, j in strong if sources[i] == targets[j] == 1)


def _around(items: Sequence[Item], at: int) -> Sequence[Item]:
    return items[max(at - NEAR, 0) : at + NEAR]


def _distance(places: Places, landmarks: Iterable[Places]) -> int:
    i, j = places
    return min(abs((j - other) - (i - own)) for own, other in landmarks)
