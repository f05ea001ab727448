"""Choosing among weighted variants: of a transfer rule, or of a word's translation.

A variant has a weight of its own, and gains from each partner that is present.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError

HEADER = "# cgneg transfer table, format 1"
UNSEEN = 1e-3  # the weight of a written variant that the corpus never showed
WRITTEN_FIRST = 1.15  # the corpus must clearly prefer another variant to the first written
Site = Hashable  # where in a sentence a choice is made
Partners = Callable[[], Iterable[str]]


class Weights(NamedTuple):
    own: dict[str, float]
    gains: dict[str, dict[str, float]]  # by partner, then by variant


class Table:
    """A file with a key and its weights on each line. A line is read when it is first needed."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._read: dict[str, Weights] = {}

    @cached_property
    def _lines(self) -> dict[str, str]:
        if not self.path or not self.path.exists():
            return {}
        header, *lines = self.path.read_text("utf-8").splitlines()
        if header != HEADER:
            raise CgnegError(f"{self.path} does not start with “{HEADER}”")
        return dict(line.split("\t") for line in lines)

    def get(self, key: str) -> Weights | None:
        if key not in self._read and key in self._lines:
            self._read[key] = Weights(*json.loads(self._lines[key]))
        return self._read.get(key)


def written(table: Mapping[str, Weights]) -> str:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    return HEADER + "\n" + "".join(f"{key}\t{encode(table[key])}\n" for key in sorted(table))


def weighed(weights: Weights, variants: Sequence[str], partners: Partners) -> dict[str, float]:
    scores = {variant: weights.own.get(variant, UNSEEN) for variant in variants}
    if gains := weights.gains:
        for partner in partners():
            if partner in gains:
                for variant, gain in gains[partner].items():
                    if variant in scores:
                        scores[variant] += gain
    return scores


class Point(NamedTuple):
    """A choice that was made."""

    key: str
    partners: Partners
    shares: dict[str, float]
    chosen: str


class Chooser:
    """Takes the weightiest variant, unless another is `forced`; may record what there was."""

    def __init__(self, forced: Mapping[Site, str] = {}, record: bool = False) -> None:
        self.forced, self.record = forced, record
        self.points: dict[Site, Point] = {}

    def pick(
        self,
        site: Site,
        key: str,
        variants: Sequence[str],
        weights: Weights | None,
        partners: Partners,
    ) -> str:
        if len(variants) == 1 or not (weights or self.record or self.forced):
            return variants[0]
        if weights:
            scores = weighed(weights, variants, partners)
            scores[variants[0]] *= WRITTEN_FIRST
        else:
            scores = {variant: 1 / rank**2 for rank, variant in enumerate(variants, 1)}
        chosen = self.forced.get(site)
        if chosen is None or chosen not in scores:
            chosen = max(scores, key=scores.__getitem__)
        if self.record:
            total = sum(scores.values())
            self.points[site] = Point(
                key, partners, {v: s / total for v, s in scores.items()}, chosen
            )
        return chosen
