"""One side of a translation pair: its words, clauses and negations, across its sentences.

A *place* is the number of a token in its side, counted on through all the side's sentences.
"""

from typing import NamedTuple

from cgneg.formats.spans import Stretch
from cgneg.translation.check.paraphrases import Wordings

# The weight of a word: how much a link to it says about where its clause went.
CONTENT, LIGHT, SLIGHT, PUNCTUATION = 1.0, 0.5, 0.2, 0.0
Spans = dict[str, list[Stretch]]  # the characters of cue, predicate and scope


class SegmentWord(NamedTuple):
    """A token, with what the check compares of it."""

    start: int
    end: int
    names: frozenset[str]  # what a pattern may call it: its form, its lemma, its sets
    senses: frozenset[str]  # the stems of its English translations, and of itself
    weight: float
    head: int  # the place of the word that it depends on; its own, if there is none
    clause: int  # the place of the word that heads its clause


class Denial(NamedTuple):
    """A negation, by the places of its words."""

    cue: int
    negated: frozenset[int]
    following: int | None  # the content word that the cue stands before
    preceding: int | None  # if there is none, the one that the cue follows
    scope: frozenset[int]
    clause: int
    stem: frozenset[str] | None  # for an affix, the senses of the rest of its word
    optional: bool  # in an idiom or an answer, which a translation may render with no negation
    description: str  # as in: "niet" negates "ken"
    spans: Spans

    @property
    def is_affix(self) -> bool:
        return self.stem is not None


class Side(NamedTuple):
    """The source or the translation."""

    wordings: Wordings
    words: list[SegmentWord]
    denials: list[Denial]
    implicit: list[list[int]]  # the phrases that deny and are no negation to the parser: fail, lack
