"""What hints know of a language: its risky words, and how the other language says them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cgneg.resources import GRAMMARS


class ModalFrame(NamedTuple):
    """A modal under a negation."""

    means: str  # forbids
    frame: str  # how to say that in the other language, and how not to
    before: str = ""  # the word that must follow it, if any


class QuantifierFrame(NamedTuple):
    """The other language's words for each order of a quantifier and a negation."""

    over: str
    under: str
    wavers: bool = False  # before the negation it has both readings


class HintFrames(NamedTuple):
    target: str = "English"
    modals: Mapping[str, ModalFrame] = {}  # by lemma
    quantifiers: Mapping[str, QuantifierFrame] = {}  # by form
    unquantifying: frozenset[str] = frozenset()
    reasons: frozenset[str] = frozenset()
    full_verbs: frozenset[str] = frozenset()  # raising verbs that a negation does not pass
    phrases: Mapping[str, str] = {}  # the frame for each other kind of risk


@cache
def frames_of(language: str) -> HintFrames:
    """The frames in a language's `hints.toml`; none if it has no such file."""
    path = GRAMMARS / language / "hints.toml"
    if not path.is_file():
        return HintFrames()
    tables = tomllib.loads(path.read_text("utf-8"))
    return HintFrames(
        target=tables["target"],
        modals={
            lemma: ModalFrame(row["means"], row["frame"], row.get("before", ""))
            for row in tables["modal"]
            for lemma in row["lemmas"]
        },
        quantifiers={
            form: QuantifierFrame(row["over"], row["under"], row.get("wavers", False))
            for row in tables["quantifier"]
            for form in row["forms"]
        },
        unquantifying=frozenset(tables["unquantifying"]),
        reasons=frozenset(tables["reasons"]),
        full_verbs=frozenset(tables.get("full_verbs", ())),
        phrases=tables["phrases"],
    )
