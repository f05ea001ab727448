"""A language's rules for English: the written tables, and what is learned."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cgneg.resources import GRAMMARS, LEXICONS
from cgneg.transfer.choices import Table

WRITTEN, WEIGHTS, DICTIONARY = "english.toml", "english-weights.tsv", "english-words.tsv"
Lists = dict[str, list[str]]


class TransferRules(NamedTuple):
    settled: list[str]
    clause: Lists
    places: Lists
    negations: Lists
    affixes: dict[str, str]
    auxiliaries: Lists
    complements: Lists
    modals: Lists
    words: Lists
    infinite: dict[str, str]
    experiencers: dict[str, str]
    negated: dict[str, str]
    insertions: Lists
    contractions: dict[str, str]
    sets: dict[str, frozenset[str]]
    weights: Table
    dictionary: Table


@cache
def rules_of(language: str, folder: Path | None = None) -> TransferRules | None:
    """What `folder` holds takes the place of what is bundled."""

    def found(name: str, home: Path) -> Path:
        return folder / name if folder and (folder / name).exists() else home / language / name

    if not (path := found(WRITTEN, GRAMMARS)).exists():
        return None
    written = tomllib.loads(path.read_text("utf-8"))
    del written["format"]
    sets = {name: frozenset(words) for name, words in written.pop("sets").items()}
    weights, dictionary = Table(found(WEIGHTS, GRAMMARS)), Table(found(DICTIONARY, LEXICONS))
    return TransferRules(**written, sets=sets, weights=weights, dictionary=dictionary)
