"""The written part of the dictionary: the usual sense of some words, and fixed phrases."""

import tomllib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.values import kept_property

PHRASES, PREPOSITIONS = "phrases", "prepositions"


class FixedPhrase(NamedTuple):
    words: list[str]
    english: str


class WrittenSenses:
    """The file english-senses.toml, which is read when first needed. There may be none."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path

    @kept_property
    def _tables(self) -> dict[str, dict[str, str]]:
        if not self.path or not self.path.exists():
            return {}
        try:
            return tomllib.loads(self.path.read_text("utf-8-sig"))
        except ValueError as error:
            raise CgnegError(f"{self.path} is not TOML in UTF-8: {error}") from None

    @kept_property
    def by_word(self) -> dict[str, dict[str, list[str]]]:
        """The written translations of each word, by word class.

        `"maken +verbinding" = "connect"` gives *maken* the variant `connect +verbinding`.
        """
        found: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for word_class, table in self._tables.items():
            if word_class not in (PHRASES, PREPOSITIONS):
                for written, english in table.items():
                    word, space, absorbed = written.partition(" ")
                    found[word].setdefault(word_class, []).append(english + space + absorbed)
        return dict(found)

    @property
    def prepositions(self) -> dict[str, str]:
        """The English of a preposition after a word that governs it: `rekenen op` has *on*."""
        return self._tables.get(PREPOSITIONS, {})

    @kept_property
    def phrases(self) -> dict[tuple[str, ...], list[FixedPhrase]]:
        """The fixed phrases by their first two words, the longest first."""
        found = defaultdict(list)
        table = self._tables.get(PHRASES, {})
        for written in sorted(table, key=len, reverse=True):
            words = written.split()
            found[tuple(words[:2])].append(FixedPhrase(words, table[written]))
        return dict(found)
