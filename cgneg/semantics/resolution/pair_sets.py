"""The sets of the lexicon whose members are pairs, such as `denken+aan`."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon

Pairs = Mapping[str, set[str]]  # for each word, those that it is paired with


@lru_cache(64)
def pairs_of(lexicon: Lexicon, name: str, by_last: bool = False) -> Pairs:
    """A set of pairs by their first word, or else by their last."""
    found = defaultdict(set)
    for pair in lexicon.members(name):
        first, _, last = pair.rpartition("+")
        key, other = (last, first) if by_last else (first, last)
        found[key].add(other)
    return dict(found)


def has_pair(names: set[str], pairs: Pairs) -> bool:
    """Whether both words of some pair are among the names."""
    return not all(map(names.isdisjoint, map(pairs.__getitem__, pairs.keys() & names)))
