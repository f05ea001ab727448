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

FALSE = "*"
SHORTEST_STEM = r"\w{3}"


class CueList(NamedTuple):
    pattern: re.Pattern[str]  # only the false cues are groups

    def find(self, words: Sequence[str]) -> list[Span]:
        """A cue may cover several words, or a part of one."""
        words = [unicodedata.normalize("NFC", word).replace("’", "'") for word in words]
        starts = [0, *accumulate(len(word) + 1 for word in words)]
        found = []
        for match in self.pattern.finditer(" ".join(words)):
            first, last = (bisect_right(starts, at) - 1 for at in (match.start(), match.end() - 1))
            if not match.lastindex:
                found.append(
                    {
                        i: words[i][max(match.start() - starts[i], 0) : match.end() - starts[i]]
                        for i in range(first, last + 1)
                    }
                )
        return found


def bundled(language: str) -> Path | None:
    return next((p for p in LEXICONS.glob("*/cues.txt") if p.parent.name == language), None)


def read_cues(path: Path) -> CueList:
    return cue_list(read_lines(path), str(path))


def cue_list(lines: Iterable[str], name: str = "the list") -> CueList:
    written = (unicodedata.normalize("NFC", line.partition("#")[0].strip()) for line in lines)
    cues = {
        cue.lstrip("* ").replace("’", "'"): cue[0] == FALSE for cue in written if cue.strip("*- ")
    }
    if all(cues.values()):
        raise CgnegError(f"{name} holds no cue: write one on each line")
    longest_first = sorted(cues, key=lambda cue: -len(cue.strip("-")))
    choices = (f"({_pattern(cue)})" if cues[cue] else _pattern(cue) for cue in longest_first)
    return CueList(re.compile("|".join(choices), re.IGNORECASE))


def _pattern(cue: str) -> str:
    """Wide characters are written without spaces, so there a cue ignores the edges of words."""
    if unicodedata.east_asian_width(cue[0]) == "W":
        return " ?".join(map(re.escape, "".join(cue.split())))
    before = f"(?<={SHORTEST_STEM})" if cue.startswith("-") else r"(?<!\S)"
    after = f"(?={SHORTEST_STEM})" if cue.endswith("-") else r"(?!\S)"
    return before + re.escape(" ".join(cue.strip("-").split())) + after
