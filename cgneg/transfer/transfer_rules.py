"""Loading a language's rules for English: the written tables, and the learned ones."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cgneg.errors import CgnegError
from cgneg.resources import GRAMMARS, LEXICONS
from cgneg.transfer.choices import TransferTable
from cgneg.transfer.written_senses import WrittenSenses

RULES_FILE, WEIGHTS_FILE, DICTIONARY_FILE = (
    "english.toml",
    "english-weights.tsv",
    "english-words.tsv",
)
SENSES_FILE = "english-senses.toml"
FORMAT = 1
DEFAULT_RULES = GRAMMARS / "nl" / RULES_FILE
SPLIT = "…"  # in a negation's variant, what stands before this goes to the verb: "not … anything"
_MERGED_TABLES = "sets", "spelling", "irregular"

Variants = dict[str, list[str]]  # for each pattern, its English variants


class TransferRules(NamedTuple):
    """The tables of english.toml, where each is explained, and what training has learned."""

    settled: list[str]
    clause: dict[str, list[str]]
    places: Variants
    negations: Variants
    affixes: dict[str, str]
    auxiliaries: Variants
    complements: Variants
    modals: dict[str, list[str]]
    words: Variants
    infinite: dict[str, str]
    experiencers: dict[str, str]
    negated: dict[str, str]
    insertions: Variants
    contractions: dict[str, str]
    solid: dict[str, str]
    irregular: dict[str, str]
    ordinals: dict[str, str]
    quotes: dict[str, str]
    degrees: dict[str, str]
    spelling: dict[str, str]
    endings: dict[str, Variants]
    cognates: dict[str, Variants]
    sets: dict[str, frozenset[str]]
    parts_in_order: Variants  # of each kind of `clause`, with the lists inside it written out
    uses: dict[str, frozenset[str]]  # for a word, the uses that the table `words` has for it
    weights: TransferTable  # of the variants of the written rules
    dictionary: TransferTable  # of the translations of words
    senses: WrittenSenses  # written, to go with that dictionary


@cache
def rules_of(language: str, folder: Path | None = None) -> TransferRules | None:
    """Load a language's rules, if it has any. A file in `folder` replaces the bundled one."""

    def path_of(name: str, bundled_in: Path) -> Path:
        if folder and (folder / name).exists():
            return folder / name
        return bundled_in / language / name

    path = path_of(RULES_FILE, GRAMMARS)
    if not path.exists():
        return None
    tables = _read_toml(path)
    if path != DEFAULT_RULES:
        tables = _with_defaults(tables, path)
    sets = {name: frozenset(words) for name, words in tables.pop("sets").items()}
    sets.setdefault("negations", _moving_negations(tables["negations"]))
    dictionary = path_of(DICTIONARY_FILE, LEXICONS)
    senses = path_of(SENSES_FILE, LEXICONS)
    if senses.parent not in (folder, dictionary.parent):  # a user's dictionary is not overruled
        senses = dictionary.with_name(SENSES_FILE)
    return TransferRules(
        **tables,
        sets=sets,
        parts_in_order=_written_out(tables["clause"]),
        uses=_uses(tables["words"]),
        weights=TransferTable(path_of(WEIGHTS_FILE, GRAMMARS)),
        dictionary=TransferTable(dictionary),
        senses=WrittenSenses(senses),
    )


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise CgnegError(f"{path} is not TOML in UTF-8: {error}") from None
    if tables.pop("format", None) != FORMAT:
        raise CgnegError(f"{path} must start with the line: format = {FORMAT}")
    return tables


def _with_defaults(tables: dict[str, Any], path: Path) -> dict[str, Any]:
    """Fill in the tables, sets, spellings and irregular forms that a user's file leaves out."""
    defaults = _read_toml(DEFAULT_RULES)
    if unknown := sorted(tables.keys() - defaults.keys()):
        raise CgnegError(f"{path} has a table that cgneg does not know: {unknown[0]}")
    by_name = {name: defaults[name] | tables.get(name, {}) for name in _MERGED_TABLES}
    return defaults | tables | by_name


def _written_out(clause: Variants) -> Variants:
    """Replace each name that stands for a list of parts by that list."""
    return {
        kind: [name for part in parts for name in clause.get(part, [part])]
        for kind, parts in clause.items()
    }


def _uses(words: Variants) -> dict[str, frozenset[str]]:
    uses: dict[str, frozenset[str]] = {}
    for word, _, use in (key.partition(" ") for key in words):
        uses[word] = uses.get(word, frozenset()) | {use}
    return uses


def _moving_negations(negations: Variants) -> frozenset[str]:
    """Return the cues that move to the verb: those whose English goes there in every variant."""
    return frozenset(
        cue for cue, variants in negations.items() if all(SPLIT in variant for variant in variants)
    )
