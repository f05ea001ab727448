"""Choosing among weighted variants: of a transfer rule, or of a word's translation.

A variant has a weight of its own, and gains from each of its partners that is present. A *partner*
is a fact about the sentence, written as text: `obj>vraag` says that the word has the object
*vraag*, which favours *ask* as the translation of *stellen*. The learned tables name partners by
that text, so a change in how one is written needs new training.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from cgneg.errors import CgnegError
from cgneg.values import kept_property

HEADER = "# cgneg transfer table, format 1"
UNSEEN_WEIGHT = 1e-3  # of a written variant that the corpus never showed
FIRST_VARIANT_BONUS = 1.15  # the corpus must clearly prefer another variant to the first

Site = Hashable  # where in a sentence a choice is made: a token, and what is chosen for it
Partners = Callable[[], Iterable[str]]  # called only if some variant can gain from a partner


class Weights(NamedTuple):
    """What training learned of one rule or word."""

    own: dict[str, float]  # by variant, the commonest first
    gains: dict[str, dict[str, float]]  # by partner, then by variant


class Options(NamedTuple):
    """A word's translations, as dictionary.py sorts them."""

    weights: Weights
    contenders: list[str]  # of those that are possible in any sentence, the ones that can win
    absorbed_words: frozenset[str]  # the first word of each phrase that another one covers too


class TransferTable:
    """A file with a key and its weights on each line. A line is decoded when first needed."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._decoded: dict[str, Weights] = {}
        self.options: dict[str, Options | None] = {}  # of the words that were needed so far

    def all_keys(self) -> list[str]:
        return list(self._json_by_key)

    def get(self, key: str) -> Weights | None:
        if key not in self._decoded and key in self._json_by_key:
            try:
                self._decoded[key] = Weights(*msgspec.json.decode(self._json_by_key[key]))
            except (ValueError, TypeError):
                raise CgnegError(f"{self.path}: the weights of “{key}” are damaged") from None
        return self._decoded.get(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._json_by_key)

    @kept_property
    def _json_by_key(self) -> dict[str, str]:
        if not self.path or not self.path.exists():
            return {}
        try:
            with self.path.open(encoding="utf-8-sig") as lines:
                return _keyed(lines, self.path)
        except UnicodeError:
            raise CgnegError(f"{self.path} is not in UTF-8: save it as that") from None


def _keyed(lines: Iterator[str], path: Path) -> dict[str, str]:
    """The JSON after each key of a table."""
    if next(lines, "").removesuffix("\n") != HEADER:
        raise CgnegError(f"{path} does not start with “{HEADER}”")
    found = {}
    for number, line in enumerate(lines, 2):
        if line.count("\t") == 1:
            key, weights = line.split("\t")
            found[key] = weights
        elif line != "\n":
            raise CgnegError(f"{path}, line {number}: write a key, a tab and JSON")
    return found


def table_text(table: Mapping[str, Weights]) -> str:
    """Write weights as the file that `TransferTable` reads."""
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    return HEADER + "\n" + "".join(f"{key}\t{encode(table[key])}\n" for key in sorted(table))


class MadeChoice(NamedTuple):
    """One choice, as a `Chooser` records it."""

    key: str  # of the rule or the word
    partners: Partners
    shares: dict[str, float]  # each variant's share of the total weight
    chosen: str


class Chooser:
    """Picks the weightiest variant at each site, except where another is `forced`.

    With `record`, it keeps its `choices`, so that a caller can go on to force the other variants.
    """

    def __init__(self, forced: Mapping[Site, str] | None = None, record: bool = False) -> None:
        self.forced: Mapping[Site, str] = {} if forced is None else forced
        self.record = record
        self.choices: dict[Site, MadeChoice] = {}

    def pick(
        self,
        site: Site,
        key: str,
        variants: Sequence[str],
        weights: Weights | None,
        partners: Partners,
    ) -> str:
        """Choose one of the variants. Without weights, the first is the best."""
        if len(variants) == 1 or not (weights or self.record or self.forced):
            return variants[0]
        if weights:
            scores = _scores(variants, weights, partners)
        else:
            scores = {variant: 1 / rank**2 for rank, variant in enumerate(variants, 1)}
        chosen = self.forced.get(site)
        if chosen is None or chosen not in scores:
            chosen = max(scores, key=scores.__getitem__)
        if self.record:
            total = sum(scores.values())
            shares = {variant: score / total for variant, score in scores.items()}
            self.choices[site] = MadeChoice(key, partners, shares, chosen)
        return chosen


def _scores(variants: Sequence[str], weights: Weights, partners: Partners) -> dict[str, float]:
    """Add to each variant's own weight what it gains from the partners that are present."""
    own, gains = weights
    scores = {variant: own.get(variant, UNSEEN_WEIGHT) for variant in variants}
    if gains:
        for by_variant in filter(None, map(gains.get, partners())):
            for variant, gain in by_variant.items():
                if variant in scores:
                    scores[variant] += gain
    scores[variants[0]] *= FIRST_VARIANT_BONUS
    return scores
