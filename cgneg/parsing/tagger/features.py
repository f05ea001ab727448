"""What the tagger sees of a word: rows of one embedding table."""

from collections.abc import Sequence
from functools import lru_cache
from struct import Struct
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cgneg.parsing.words import spelled
from cgneg.text.escapes import unescaped
from cgneg.text.token_kinds import is_markup

BUCKETS = 1 << 14  # for affixes and shapes, which are hashed; whole words come after these
UNKNOWN = 0
WIDTH = 10
_packed = Struct(f"={WIDTH}i").pack
_ROOT = _packed(*range(1, WIDTH + 1))
_QUOTES = frozenset(['"', "'", "''", ",,", "``", "`"])


def _shape(word: str) -> str:
    if word.isalpha() and word.islower():
        return "a"
    kinds = (
        "A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c for c in word
    )
    return "".join(dict.fromkeys(kinds))[:4] + "!" * (len(word) > 1 and word.isupper())


def spelling(word: str) -> str:
    """A word as the tagger's vocabulary has it. Markup, which it never saw, counts as a quote."""
    folded = spelled(word)
    return '"' if folded in _QUOTES or is_markup(folded) else folded


class Features:
    def __init__(self, words: Sequence[str], paradigms: dict[str, list[str]]) -> None:
        """`paradigms` lists, for each set of inflections, the forms that can be just those."""
        self.rows = {word: BUCKETS + i for i, word in enumerate(words)}
        self._paradigm = {form: kind for kind, forms in paradigms.items() for form in forms}
        self._of_word = lru_cache(1 << 15)(self._compute)

    def __call__(self, words: Sequence[str]) -> NDArray[np.int32]:
        """One row for the root, then one for each word."""
        return np.frombuffer(b"".join([_ROOT, *map(self._of_word, words)]), np.int32).reshape(
            -1, WIDTH
        )

    def knows(self, word: str) -> bool:
        return word in self.rows or word in self._paradigm

    def _compute(self, word: str) -> bytes:
        w = spelling(word)
        shape = _shape(unescaped(word).replace("’", "'")) if w != '"' else w
        parts = (
            shape,
            self._paradigm.get(w, ""),
            w[-1:],
            w[-2:],
            w[-3:],
            w[-4:],
            w[-6:],
            w[:2],
            w[:4],
        )
        rows = [crc32(x.encode("utf-8", "replace"), i) % BUCKETS for i, x in enumerate(parts)]
        return _packed(self.rows.get(w, UNKNOWN), *rows)
