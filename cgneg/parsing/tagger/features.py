"""What the tagger sees of a word: rows of one embedding table."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from operator import methodcaller
from struct import Struct
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cgneg.parsing.words import spelled
from cgneg.text.escapes import unescaped
from cgneg.text.token_kinds import is_markup

BUCKETS = 1 << 14  # for affixes and shapes, which are hashed; whole words come after these
UNKNOWN = 0
WIDTH = 10  # features of a word
LONGEST_SHAPE = 4
_packed = Struct(f"={WIDTH}i").pack
_ROOT = _packed(*range(1, WIDTH + 1))
_encoded = methodcaller("encode", "utf-8", "replace")
_QUOTES = frozenset(['"', "'", "''", ",,", "``", "`"])


def _shape(word: str) -> str:
    """The kinds of character in a word, in order: *Jan* gives `Aa`, and *MP3* gives `A0!`."""
    if word.isalpha() and word.islower():
        return "a"
    if word.isascii() and word.isalpha() and word.istitle() and len(word) > 1:
        return "Aa"
    shape = "".join(dict.fromkeys(map(_kind, word)))[:LONGEST_SHAPE]
    return shape + "!" if len(word) > 1 and word.isupper() else shape


def _kind(character: str) -> str:
    if character.isupper():
        return "A"
    if character.isalpha():
        return "a"
    return "0" if character.isdigit() else character


def spelling(word: str) -> str:
    """A word as the tagger's vocabulary has it. Markup, which it never saw, counts as a quote."""
    folded = spelled(word)
    if folded.isalpha():
        return folded
    return '"' if folded in _QUOTES or is_markup(folded) else folded


class Features:
    """Turns words into the network's input."""

    def __init__(self, words: Sequence[str], paradigms: dict[str, list[str]]) -> None:
        """`paradigms` lists, for each set of inflections, the forms that can be just those."""
        self.rows = {word: BUCKETS + i for i, word in enumerate(words)}
        self._paradigm = {form: kind for kind, forms in paradigms.items() for form in forms}
        self._of_word = lru_cache(1 << 15)(self._compute)

    def __call__(self, words: Sequence[str]) -> NDArray[np.int32]:
        """The features of the root, and then those of each word."""
        packed = b"".join([_ROOT, *map(self._of_word, words)])
        return np.frombuffer(packed, np.int32).reshape(-1, WIDTH)

    def knows(self, word: str) -> bool:
        """Whether training met this folded word, in a sentence or in a list of forms."""
        return word in self.rows or word in self._paradigm

    def inflections(self, word: str) -> list[str]:
        """What the list of forms says that a folded word can be, such as `V;IMP;SG`."""
        return self._paradigm.get(word, "").split()

    def _compute(self, word: str) -> bytes:
        """The word's own row, and rows for its shape, its inflections, its endings and starts."""
        form = spelling(word)
        shape = form if form == '"' else _shape(unescaped(word).replace("’", "'"))
        endings = form[-1:], form[-2:], form[-3:], form[-4:], form[-6:]
        parts = shape, self._paradigm.get(form, ""), *endings, form[:2], form[:4]
        hashes = map(crc32, map(_encoded, parts), count())
        return _packed(self.rows.get(form, UNKNOWN), *[own % BUCKETS for own in hashes])
