"""A language's table of WordNet senses, as `cgneg train-wordnet` writes it.

The file is compressed text with its lines in order, so that a look-up is a binary search and
nothing needs to be built when it is loaded. A sense is a number, and there are two kinds of line:

    dog n <TAB> senses that it has <TAB> senses that it can name <TAB> opposite senses
    #1234 <TAB> the senses that this one is a kind of
"""

import gzip
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

FILE_NAME = "wordnet.tsv.gz"
HEADER = "! cgneg wordnet table, format 1"
SENSE_MARK = "#"
NOUN, VERB, ADJECTIVE, ADVERB = "n", "v", "a", "r"

Senses = frozenset[str]


class WordSenses(NamedTuple):
    """The senses of one word, the commonest first."""

    own: tuple[str, ...] = ()  # the word is taken in these
    named: tuple[str, ...] = ()  # a kind of one of these may be called by the word
    opposite: tuple[str, ...] = ()


class WordNet:
    """The table in this file. Without the file it knows no word."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    @cached_property
    def _lines(self) -> list[bytes]:
        if self._path is None or not self._path.is_file():
            return []
        return gzip.decompress(self._path.read_bytes()).splitlines()

    def _columns(self, key: str) -> list[tuple[str, ...]]:
        start = f"{key}\t".encode(errors="replace")
        at = bisect_left(self._lines, start)
        if at == len(self._lines) or not self._lines[at].startswith(start):
            return []
        columns = self._lines[at].removeprefix(start).decode().split("\t")
        return [tuple(column.split()) for column in columns]

    def senses(self, lemma: str, word_class: str) -> WordSenses:
        return WordSenses(*self._columns(f"{lemma} {word_class}"))

    def wider(self, senses: Iterable[str]) -> Senses:
        """All the senses that these are a kind of."""
        found: set[str] = set()
        waiting = list(senses)
        while waiting:
            for parents in self._columns(SENSE_MARK + waiting.pop()):
                waiting += set(parents) - found
                found.update(parents)
        return frozenset(found)
