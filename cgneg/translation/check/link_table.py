"""The table of translations and opposites that `cgneg train-links` writes, and the check reads.

It is compressed text with a word on each line, after its language. The columns that follow are
those of a `LinkEntry`, and the words in a column are joined by a bar.
"""

import gzip
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cgneg.resources import LEXICONS

FILE_NAME = "links.tsv.gz"
HEADER = "! cgneg link table, format 1"
_BAR = "|"


class LinkEntry(NamedTuple):
    """What the table knows of one word. Apart from the lemmas, all its words are English."""

    lemmas: tuple[str, ...] = ()  # of an inflected form
    close: tuple[str, ...] = ()  # what a dictionary gives as its translations
    loose: tuple[str, ...] = ()  # words that share a WordNet sense with it
    opposite: tuple[str, ...] = ()
    loosely_opposite: tuple[str, ...] = ()  # in a rare sense, or through a synonym


class LinkTable:
    """The entries of one language. A line is decoded when it is asked for."""

    def __init__(self, lines: Mapping[str, str]) -> None:
        self._lines = lines
        self.entry = lru_cache(1 << 14)(self._entry)

    def __contains__(self, word: str) -> bool:
        return word in self._lines

    def _entry(self, word: str) -> LinkEntry:
        if word not in self._lines:
            return LinkEntry()
        columns = self._lines[word].split("\t")
        return LinkEntry(*(tuple(column.split(_BAR)) if column else () for column in columns))


@cache
def bundled_links() -> dict[str, LinkTable]:
    """The table of each language."""
    return read_links(LEXICONS / "nl" / FILE_NAME)


def read_links(path: Path) -> dict[str, LinkTable]:
    by_language: dict[str, dict[str, str]] = {}
    _, *lines = gzip.decompress(path.read_bytes()).decode().splitlines()
    for line in lines:
        language, word, columns = line.split("\t", 2)
        by_language.setdefault(language, {})[word] = columns
    return {language: LinkTable(own) for language, own in by_language.items()}


def write_links(path: Path, entries: Mapping[str, Mapping[str, LinkEntry]]) -> None:
    """Write the entries of each language. The same entries give the same bytes."""
    lines = [
        "\t".join([language, word, *map(_BAR.join, entry)])
        for language, own in sorted(entries.items())
        for word, entry in sorted(own.items())
    ]
    path.write_bytes(gzip.compress("\n".join([HEADER, *lines]).encode(), mtime=0))
