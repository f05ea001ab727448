"""Telling by a text's words alone whether it may have a phrase of some classes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon, Pattern, Place
from cgneg.translation.check.classes import class_name

Needs = tuple[frozenset[str], ...]  # a text must have a word from each of these sets


@lru_cache(64)
def telltales(lexicon: Lexicon, names: tuple[str, ...]) -> Mapping[str, list[Needs]]:
    """For the rarest word of each phrase of these classes, what else that phrase needs."""
    found: dict[str, list[Needs]] = defaultdict(list)
    for pattern in _patterns(lexicon, names):
        places = [place for run in pattern for place in run if not place.absent]
        own = [_words(place, lexicon) for place in places if not place.context]
        needs = tuple(_words(place, lexicon) for place in places if _is_literal(place))
        for word in max(own, key=lambda words: min(map(len, words), default=0)):
            found[word].append(needs)
    for word in frozenset[str]().union(*map(lexicon.members, names)):
        found[word].append(())
    return dict(found)


def _patterns(lexicon: Lexicon, names: tuple[str, ...]) -> Iterator[Pattern]:
    for name, patterns in lexicon.classes.items():
        if class_name(name) in names:
            yield from patterns


def _is_literal(place: Place) -> bool:
    """Whether only words can fill a place, and no tag or pause."""
    return all(name.islower() and name[0].isalpha() for name in place.choices)


def _words(place: Place, lexicon: Lexicon) -> frozenset[str]:
    sets = (lexicon.members(name.strip("<>")) for name in place.choices if name.startswith("<"))
    words = (name for name in place.choices if name.islower() and not name.startswith("<"))
    return frozenset(words).union(*sets)
