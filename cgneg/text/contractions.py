"""Cutting a contraction into its words, where a lexicon's set `contraction` says.

A member has a `+` at the place of the cut: `+n't` cuts that ending off any word, `n'+` cuts that
beginning off, and `can+not` cuts just that word.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from cgneg.text.escapes import PlainText
from cgneg.text.token_kinds import APOSTROPHE

SEAM = "+"

_STRAY_SPACE = re.compile(rf"(?: {APOSTROPHE} ?|{APOSTROPHE} )(?=(\w)(?![\w'’]))")
_LAST_WORD = re.compile(r"\w+$")
_LONGEST = 20  # letters in a contraction


@cache
def last_part(contractions: frozenset[str]) -> re.Pattern[str]:
    """Matches what comes after the cut."""
    choices = "|".join(map(_last_part, sorted(contractions)))
    return re.compile(rf"(?:{choices})(?![\w-])", re.IGNORECASE)


def _last_part(contraction: str) -> str:
    first, _, last = (re.escape(x).replace("'", APOSTROPHE) for x in contraction.partition(SEAM))
    if not last:
        return rf"(?<=\b{first})\w[\w-]*"
    # The look back comes second, since a pattern that starts with letters is found much faster.
    return rf"{last}(?<=\b{first}{last})" if first else rf"{last}(?<=\w{last})"


def may_have_contraction(text: str, contractions: frozenset[str]) -> bool:
    """A quick test that spares most sentences the search with `last_part`."""
    plain = text.lower().replace("’", "'").replace("‘", "'")
    return any(map(plain.__contains__, _joined(contractions)))


@cache
def _joined(contractions: frozenset[str]) -> list[str]:
    return [own.replace(SEAM, "") for own in contractions]


def parts(text: str, start: int, end: int, last: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """The spans of the words in the token from `start` to `end`."""
    cuts = [start + match.start() for match in last.finditer(text[start:end])]
    return pairwise([start, *cuts, end])


def closed_up(plain: PlainText, contractions: frozenset[str]) -> PlainText:
    """Read `didn 't` and `didn' t` as `didn't`, if `did+nt` is among the contractions."""

    def apostrophe(gap: re.Match[str]) -> str | None:
        before = _LAST_WORD.search(plain.text, max(gap.start() - _LONGEST, 0), gap.start())
        is_one_word = before and (before[0] + gap[1]).lower() in _whole_words(contractions)
        return "'" if is_one_word else None

    return plain.rewritten(_STRAY_SPACE, apostrophe)


@cache
def _whole_words(contractions: frozenset[str]) -> frozenset[str]:
    return frozenset(own.replace(SEAM, "") for own in contractions if own == own.strip(SEAM))
