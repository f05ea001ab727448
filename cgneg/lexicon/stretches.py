"""Finding many rows of neighbouring places in a sentence at once, by the Shift-And algorithm.

Each place of each row has a number. On the way through the sentence, one set holds the places that
the current token fills, with the tokens before it filling all earlier places of the same row. A row
is found where its last place is in that set. The sets are the bits of an int, so a step for all
rows is a shift and an *and*.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from cgneg.lexicon.entries import Place

Stretch = tuple[Place, ...]  # places without a gap between them
Places: TypeAlias = int  # a set of the numbers of places


class StretchFinder:
    """Finds these stretches. Each goes by its last place, which `last_place` has as a set."""

    def __init__(self, stretches: Iterable[Stretch]) -> None:
        self.last_place: dict[Stretch, Places] = {}
        self._naming: dict[str, Places] = defaultdict(int)
        self._firsts = self._lasts = self._absent = 0
        own = 1
        for stretch in dict.fromkeys(stretches):
            self._firsts |= own
            for place in stretch:
                for name in place.choices:
                    self._naming[name] |= own
                if place.absent:
                    self._absent |= own
                self.last_place[stretch], own = own, own << 1
            self._lasts |= self.last_place[stretch]
        self._filled_by = lru_cache(1 << 13)(self._places_for)

    def _places_for(self, names: frozenset[str]) -> Places:
        named = 0
        for name in self._naming.keys() & names:
            named |= self._naming[name]
        return named ^ self._absent

    def ends(self, names: Sequence[frozenset[str]]) -> dict[int, Places]:
        """For each token that ends any stretches, their last places. `names` are by token."""
        firsts, lasts, reached, found = self._firsts, self._lasts, 0, {}
        for token, filled in enumerate(map(self._filled_by, names)):
            reached = (reached << 1 | firsts) & filled
            if reached & lasts:
                found[token] = reached & lasts
        return found


def each_place(places: Places) -> list[Places]:
    """Each place of a set, as a set of its own."""
    found = []
    while places:
        found.append(lowest := places & -places)
        places ^= lowest
    return found
