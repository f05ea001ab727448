"""A list of negation cues, for a language that has no grammar."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.formats.sem import Span
from cgneg.resources import LEXICONS

FALSE_CUE_MARK = "*"
SHORTEST_STEM = r"\w{3}"  # what an affix must leave of its word


class CueList(NamedTuple):
    """One pattern for all of a list. Its groups are the false cues, such as *nicht nur*."""

    pattern: re.Pattern[str]

    def find(self, words: Sequence[str]) -> list[Span]:
        """Find the cues in a sentence. A cue may cover several words, or a part of one."""
        plain_words = [_plain(word) for word in words]
        starts = [0, *accumulate(len(word) + 1 for word in plain_words)]
        cues = []
        for match in self.pattern.finditer(" ".join(plain_words)):
            is_false_cue = match.lastindex is not None
            if is_false_cue:
                continue
            first = bisect_right(starts, match.start()) - 1
            last = bisect_right(starts, match.end() - 1) - 1
            cues.append(
                {
                    i: _part_as_written(
                        words[i], match.start() - starts[i], match.end() - starts[i]
                    )
                    for i in range(first, last + 1)
                }
            )
        return cues


def _plain(text: str) -> str:
    """Give accents and apostrophes one spelling."""
    return unicodedata.normalize("NFC", text).replace("’", "'")


def _part_as_written(word: str, start: int, end: int) -> str:
    """Return the part of a word that lies between two offsets in its plain spelling."""
    composed = unicodedata.normalize("NFC", word)
    part = composed[max(start, 0) : end]
    if part == composed:
        return word
    return part if part in word else unicodedata.normalize("NFD", part)


def bundled_list(language: str) -> Path | None:
    """Return the list of cues that comes with cgneg for a language, if there is one."""
    lists = LEXICONS.glob("*/cues.txt")
    return next((path for path in lists if path.parent.name == language), None)


def read_cues(path: Path) -> CueList:
    return cue_list(read_lines(path), str(path))


def cue_list(lines: Iterable[str], name: str = "the list") -> CueList:
    """Compile lines such as `nicht`, `gar nicht`, `un-`, `-los` and `*nicht nur`."""
    is_false: dict[str, bool] = {}
    for line in lines:
        written, _, _comment = line.partition("#")
        written = _plain(written.strip())
        if written.strip("*- "):
            is_false[written.lstrip("* ")] = written.startswith(FALSE_CUE_MARK)
    if all(is_false.values()):
        raise CgnegError(f"{name} holds no cue: write one on each line")
    longest_first = sorted(is_false, key=lambda cue: -len(cue.strip("-")))
    choices = (f"({_pattern(cue)})" if is_false[cue] else _pattern(cue) for cue in longest_first)
    return CueList(re.compile("|".join(choices), re.IGNORECASE))


def _pattern(cue: str) -> str:
    """Return a regular expression that finds the cue in words with spaces between them."""
    if unicodedata.east_asian_width(cue[0]) == "W":
        # Chinese and Japanese are written without spaces, so a cue ignores the edges of words.
        characters = "".join(cue.split())
        return " ?".join(map(re.escape, characters))
    before = f"(?<={SHORTEST_STEM})" if cue.startswith("-") else r"(?<!\S)"
    after = f"(?={SHORTEST_STEM})" if cue.endswith("-") else r"(?!\S)"
    return before + re.escape(" ".join(cue.strip("-").split())) + after
