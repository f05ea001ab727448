"""Putting the tags of a Dutch text round the words of its English, which was made without them.

What stands between two tags is also translated on its own. The tags go round the stretch of the
English that is most like that.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cgneg.formats.bilingual import spliced

_TAG = re.compile(r"</?g\d+>")
_PAIR = re.compile(r"<(?P<name>g\d+)>(?P<inside>.*)</(?P=name)>", re.DOTALL)
# The 's of an owner is no part of its word: <b>the user</b>'s name.
_WORD = re.compile(r"\{\d+\}|\w+(?:['’](?!s\b)\w+)*")
_SLACK = 2  # words by which a stretch may be longer than the translation of the phrase


class TaggedEnglish(NamedTuple):
    """English with tags in it."""

    text: str
    is_sure: bool = True  # whether the words for each pair of tags were found


def bare(text: str) -> str:
    """A text without the stand-ins for its tags."""
    return _TAG.sub("", text)


def phrases_in(text: str) -> list[str]:
    """What each pair of tags holds, without tags."""
    insides = [pair["inside"] for pair in _PAIR.finditer(text)]
    return [phrase for inside in insides for phrase in (bare(inside), *phrases_in(inside))]


def with_tags(dutch: str, english: str, translations: Mapping[str, str]) -> TaggedEnglish:
    """`translations` has the English of each of the `phrases_in` the Dutch."""
    words = list(_WORD.finditer(english))
    free: list[str | None] = [word[0].casefold() for word in words]
    placed: list[tuple[int, int, str]] = []
    unplaced, is_sure = "", True
    for pair in _PAIR.finditer(dutch):
        phrase = bare(pair["inside"])
        wanted = _WORD.findall(translations[phrase].casefold())
        if phrase.strip() == bare(dutch).strip() and not placed:
            start, end = 0, len(english)
        elif found := _best_stretch(free, wanted, pair.start() / len(dutch)):
            start, end = words[found.start].start(), words[found.stop - 1].end()
            start, end = _with_punctuation(english, start, end, translations[phrase])
            free[found.start : found.stop] = [None for _ in found]
        else:
            unplaced += "".join(_TAG.findall(pair[0]))
            continue
        inner = with_tags(pair["inside"], english[start:end], translations)
        is_sure = is_sure and inner.is_sure
        placed.append((start, end, f"<{pair['name']}>{inner.text}</{pair['name']}>"))
    return TaggedEnglish(spliced(english, placed) + unplaced, is_sure and not unplaced)


def _with_punctuation(english: str, start: int, end: int, phrase: str) -> tuple[int, int]:
    """Widen a stretch by the marks that stand round the words of its phrase too: `(500)`."""
    before, *_, after = _WORD.split(phrase.strip())
    if english.endswith(before, 0, start):
        start -= len(before)
    if english.startswith(after, end):
        end += len(after)
    return start, end


def _best_stretch(words: Sequence[str | None], wanted: Sequence[str], where: float) -> range | None:
    """The free words with most of the wanted ones and fewest others; of equals, the nearest.

    `where` is the phrase's place in the Dutch, from 0 to 1.
    """
    best, best_score = None, (0.0, 0.0)
    for start, first in enumerate(words):
        left, gain = Counter(wanted), 0.0
        if first not in left:
            continue
        for end in range(start, min(start + len(wanted) + _SLACK, len(words))):
            if (word := words[end]) is None:
                break
            gain += 1 if left[word] > 0 else -0.5
            left[word] -= 1
            score = gain, -abs(start / len(words) - where)
            if best is None or score > best_score:
                best, best_score = range(start, end + 1), score
    return best
