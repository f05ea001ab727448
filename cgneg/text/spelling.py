"""The one spelling under which a word is looked up."""

import unicodedata

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200c\u200d\u2060"))
_PLAIN = _INVISIBLE | str.maketrans("’‘‐‑“”„«»", '\'\'--"""""')


def fold(word: str) -> str:
    """A word without capitals, accents or typography: *Één* gives *een*."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.translate(_PLAIN).lower())
    return "".join(c for c in letters if not unicodedata.combining(c)) or word
