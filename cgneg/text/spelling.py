"""The one spelling under which a word is looked up."""

import unicodedata
from collections.abc import Mapping
from itertools import filterfalse

SPELLING = "spelling-"  # and a word: the name of the set of its other spellings

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200c\u200d\u2060"))
_PLAIN = _INVISIBLE | str.maketrans("’‘‐‑“”„«»", '\'\'--"""""')


def fold(word: str) -> str:
    """A word without capitals, accents or typography: *Één* gives *een*."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.translate(_PLAIN).lower())
    return "".join(filterfalse(unicodedata.combining, letters)) or word


def has_lexical_accent(word: str) -> bool:
    """Whether a word has an accent that does not just stress it: *gêne*, but not *nié*."""
    marks = filter(unicodedata.combining, unicodedata.normalize("NFD", word))
    return any(mark != "\N{COMBINING ACUTE ACCENT}" for mark in marks)


def other_spellings(sets: Mapping[str, frozenset[str]]) -> dict[str, str]:
    """The standard word for each spelling that a lexicon's sets list: *niet* for *nie*."""
    own = (name for name in sets if name.startswith(SPELLING))
    return {spelling: name.removeprefix(SPELLING) for name in own for spelling in sets[name]}
