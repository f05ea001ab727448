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
from cgneg.translation.check.classes import STRONG
from cgneg.translation.check.shades import Shades

# The weight of a word: how much a link to it says about where its clause went.
CONTENT, LIGHT, SLIGHT, PUNCTUATION = 1.0, 0.5, 0.2, 0.0
PASSAGE_ENDS = frozenset([*",;:.!?()[]–—", "-", "--", "...", "…"])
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
    is_adjective: bool
    head: int  # the place of the word that it depends on; its own, if there is none
    clause: int  # the place of the word that heads its clause
    passage: int  # the first place of its run of words between punctuation and conjunctions
    sentence: int  # the first place of its sentence
    is_code: bool  # a placeholder, an option, or a name such as FILE in a text with small letters


class ReversalKind(Enum):
    NEGATION = auto()  # niet, geen, without
    DENIAL = auto()  # a word whose signature denies its complement: fail to, weigeren
    EXCEPTION = auto()  # unless, behalve
    LIMIT = auto()  # at most, minder dan: they deny all greater amounts
    AFFIX = auto()  # onbekend, sugar-free
    HINT = auto()  # a word that is defined as the negation of another: wrong, ontbreken


class Reversal(NamedTuple):
    """A word or phrase that reverses what is said of other words."""

    kind: ReversalKind
    words: tuple[int, ...]  # the cue comes first
    focus: frozenset[int]  # the words that it is about
    reach: frozenset[int]  # all that stand under it
    description: str  # as in: "niet" negates "ken"
    spans: Spans
    shades: Shades
    is_optional: bool = False  # a right translation may have nothing for it, as for *or not*
    expression: tuple[int, ...] = ()  # the other words of its fixed expression: *doubt*, for *no*
    is_sure: bool = True  # whether the parse that gave its focus can be trusted

    @property
    def cue(self) -> int:
        """The place of its main word."""
        return self.words[0]

    @property
    def is_negation(self) -> bool:
        """Whether it is a negation word such as *niet*, *geen* or *without*."""
        return self.kind is ReversalKind.NEGATION

    @property
    def is_lexical(self) -> bool:
        """Whether it is a word with a negative sense of its own, which denies no other word."""
        if self.kind is ReversalKind.DENIAL:
            return self.is_optional
        return self.kind in (ReversalKind.AFFIX, ReversalKind.HINT)


class Side(NamedTuple):
    """The source or the translation."""

    words: list[SegmentWord]
    reversals: list[Reversal]

    @property
    def places(self) -> range:
        """The places of all its words."""
        return range(len(self.words))

    @property
    def negating(self) -> list[Reversal]:
        """The reversals that are negations."""
        return [own for own in self.reversals if own.is_negation]

    @property
    def cues(self) -> set[int]:
        """The places of its negation words."""
        return {own.cue for own in self.negating}

    @property
    def negated(self) -> set[int]:
        """The places of the words that its negations are about."""
        return {place for own in self.negating for place in own.focus}

    @property
    def sentence_count(self) -> int:
        """How many sentences it has. A semicolon ends one too, as translators swap the two."""
        semicolons = sum(word.text == ";" for word in self.words)
        return len({word.sentence for word in self.words}) + semicolons

    def around(self, place: int) -> range:
        """The places of the passage that a word is in."""
        first = self.words[place].passage
        return range(first, bisect_right(self.words, first, place, key=attrgetter("passage")))

    def sentence(self, place: int) -> range:
        """The places of the sentence that a word is in."""
        first = self.words[place].sentence
        return range(first, bisect_right(self.words, first, place, key=attrgetter("sentence")))

    def length(self, place: int) -> int:
        """The number of words in a word's sentence, which a semicolon ends too."""
        sentence = self.sentence(place)
        breaks = [at for at in sentence if self.words[at].text == ";"]
        start = max((at for at in breaks if at < place), default=sentence.start)
        stop = min((at for at in breaks if at > place), default=sentence.stop)
        return sum(word.weight > PUNCTUATION for word in self.words[start:stop])

    def has_only_nouns(self, places: Iterable[int]) -> bool:
        """Whether these are nouns and grammar words, with no verb, adjective or adverb."""
        return all(self.words[at].is_noun or self.words[at].weight < LIGHT for at in places)

    def is_outright(self, reversal: Reversal) -> bool:
        """Whether it is a negation, or a word such as *unable* that always stands for one."""
        return reversal.is_negation or STRONG in self.words[reversal.cue].classes

    def having(self, name: str, places: Iterable[int]) -> list[int]:
        """Those of these words that match a class."""
        return [place for place in places if name in self.words[place].classes]
