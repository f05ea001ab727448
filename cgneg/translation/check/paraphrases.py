"""A language's lists of wordings that may stand for a negation, from its wordings.toml."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.resources import LEXICONS

GAP, PAUSE = "...", "|"
WIDEST_GAP = 8
SHORTEST_STEM = 3
Phrases = Mapping[str, list[list[str]]]  # by their first word


class Wordings(NamedTuple):
    denials: Phrases
    harmless: Phrases
    idioms: Phrases
    compounds: Phrases
    implied: dict[str, str]
    alternatives: frozenset[str]
    connectives: frozenset[str]
    raisers: frozenset[str]
    opposites: list[list[str]]
    inflections: list[tuple[str, str]]
    ending: re.Pattern[str]

    def variants(self, form: str) -> set[str]:
        """More names for a word: its parts by a hyphen, and lemmas that the tagger may miss."""
        found = {
            form.removesuffix(old) + new for old, new in self.inflections if form.endswith(old)
        }
        if "-" in form:
            found |= {form.partition("-")[0] + "-", "-" + form.rpartition("-")[2]}
        return found

    def stem(self, word: str) -> str:
        return self.ending.sub("", word)


@cache
def wordings_of(language: str) -> Wordings:
    path = LEXICONS / language / "wordings.toml"
    if not path.is_file():
        known = ", ".join(sorted(p.parent.name for p in LEXICONS.glob("*/wordings.toml")))
        raise CgnegError(f"translations can be checked between {known}, but not for {language}")
    lists = tomllib.loads(path.read_text("utf-8"))

    def entries(name: str) -> list[str]:
        return [entry.strip() for entry in lists.get(name, "").split(",") if entry.strip()]

    def changes(name: str) -> list[tuple[str, str]]:
        return [entry.partition(">")[::2] for entry in entries(name)]

    def phrases(name: str) -> Phrases:
        found: dict[str, list[list[str]]] = {}
        for words in map(str.split, entries(name)):
            found.setdefault(words[0], []).append(words)
        return found

    return Wordings(
        phrases("denials"),
        phrases("harmless"),
        phrases("idioms"),
        phrases("compounds"),
        dict(changes("implied")),
        frozenset(entries("alternatives")),
        frozenset(entries("connectives")),
        frozenset(entries("raisers")),
        [pair.split() for pair in entries("opposites")],
        changes("inflections"),
        re.compile(rf"(?<=\w{{{SHORTEST_STEM}}})(?:{'|'.join(entries('endings'))})$"),
    )


def occurrences(phrases: Phrases, words: Sequence[frozenset[str]]) -> Iterator[list[int]]:
    """The places of each phrase's words. Each of `words` is the names that one word goes by."""
    for start, names in enumerate(words):
        for name in names & phrases.keys():
            for phrase in phrases[name]:
                if found := _match(phrase, words, start):
                    yield found


def _match(phrase: list[str], words: Sequence[frozenset[str]], start: int) -> list[int]:
    found, reach = [start], 1
    for wanted in phrase[1:]:
        if wanted == GAP:
            reach += WIDEST_GAP
            continue
        ahead = range(found[-1] + 1, min(found[-1] + 1 + reach, len(words)))
        if (place := next((i for i in ahead if wanted in words[i]), None)) is None:
            return []
        found, reach = [*found, place], 1
    return found
