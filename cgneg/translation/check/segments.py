"""One side of a translation pair: its words, and what reverses their meaning.

A *place* is the number of a token in its side, counted on through all the side's sentences.
"""

from bisect import bisect_right
from collections.abc import Iterable
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from cgneg.formats.spans import Stretch
from cgneg.translation.check.bilingual_vocabulary import WordMeanings
from cgneg.translation.check.shades import Shades

# The weight of a word: how much a link to it says about where its clause went.
CONTENT, LIGHT, SLIGHT, PUNCTUATION = 1.0, 0.5, 0.2, 0.0
Spans = dict[str, list[Stretch]]  # the characters of cue, predicate and scope


class SegmentWord(NamedTuple):
    """A token, with what the check compares of it."""

    text: str
    start: int
    end: int
    senses: WordMeanings
    classes: frozenset[str]  # those of the lexicon that it matches here
    weight: float
    is_noun: bool
    head: int  # the place of the word that it depends on; its own, if there is none
    clause: int  # the place of the word that heads its clause
    passage: int  # the first place of its run of words between punctuation and conjunctions
    sentence: int  # the first place of its sentence


class ReversalKind(Enum):
    NEGATION = auto()  # niet, geen, without
    DENIAL = auto()  # a word whose signature denies its complement: fail to, weigeren
    EXCEPTION = auto()  # unless, behalve
    LIMIT = auto()  # at most, minder dan: they deny all greater amounts
    AFFIX = auto()  # onbekend, sugar-free
    HINT = auto()  # a word that often renders a negation, but need not: wrong, leeg


class Reversal(NamedTuple):
    """A word or phrase that reverses what is said of other words."""

    kind: ReversalKind
    words: tuple[int, ...]  # the cue comes first
    focus: frozenset[int]  # the words that it is about
    reach: frozenset[int]  # all that stand under it
    description: str  # as in: "niet" negates "ken"
    spans: Spans
    shades: Shades
    is_optional: bool = False  # a right translation may have nothing for it, as for an idiom
    is_sure: bool = True  # whether the parse that gave its focus can be trusted

    @property
    def cue(self) -> int:
        return self.words[0]


class Side(NamedTuple):
    """The source or the translation."""

    words: list[SegmentWord]
    reversals: list[Reversal]
    negations: list[Spans]  # those that the parser found

    @property
    def cues(self) -> set[int]:
        """The places of its negation words."""
        return {own.cue for own in self.reversals if own.kind is ReversalKind.NEGATION}

    def around(self, place: int) -> range:
        """The places of the passage that a word is in."""
        first = self.words[place].passage
        return range(first, bisect_right(self.words, first, place, key=attrgetter("passage")))

    def sentence(self, place: int) -> range:
        """The places of the sentence that a word is in."""
        first = self.words[place].sentence
        return range(first, bisect_right(self.words, first, place, key=attrgetter("sentence")))

    def having(self, name: str, places: Iterable[int]) -> list[int]:
        """Those of these words that match a class."""
        return [place for place in places if name in self.words[place].classes]
