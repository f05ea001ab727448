"""Telling without a parse that a pair has nothing to check. Most pairs end here."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon, Pattern
from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import BilingualVocabulary, WordMeanings
from cgneg.translation.check.matching import is_telling
from cgneg.translation.check.phrase_senses import senses_in

MOST_STRAYS = 3  # with more words that render nothing, one of them may hold a denial
_STRONG = (classes.STRONG, *classes.EXCEPTING)
_DENYING = (*_STRONG, *classes.DENYING, classes.MAXIMUM, classes.RESTRICTING)


class _Glance(NamedTuple):
    """What can be seen of a text from its words alone."""

    words: list[WordMeanings]  # less the grammar words
    unrendered: list[WordMeanings]  # those of them that share no sense with the other side
    lexicon: Lexicon


def may_clash(
    source: str, source_words: BilingualVocabulary, target: str, target_words: BilingualVocabulary
) -> bool:
    """Whether a side has a cue, or a word without a translation that is opposed or that denies."""
    if source == target:
        return False
    own, theirs = source_words.folded(source), target_words.folded(target)
    if not (source_words.cues.isdisjoint(own) and target_words.cues.isdisjoint(theirs)):
        return True
    own_senses, their_senses = senses_in(own, source_words), senses_in(theirs, target_words)
    one = _glance(own_senses, source_words, their_senses)
    other = _glance(their_senses, target_words, own_senses)
    return any(_may_deny(*sides) or _is_opposed(*sides) for sides in [(one, other), (other, one)])


def _glance(
    words: Sequence[WordMeanings], vocabulary: BilingualVocabulary, others: Sequence[WordMeanings]
) -> _Glance:
    present: set[str] = set().union(*[word.usual for word in others])
    kept = [
        word
        for word in words
        if word.word not in vocabulary.grammar_words and word.word[0].isalpha()
    ]
    unrendered = [word for word in kept if word.stem or present.isdisjoint(word.usual)]
    return _Glance(kept, unrendered, vocabulary.lexicon)


def _may_deny(own: _Glance, other: _Glance) -> bool:
    names = _DENYING if len(other.unrendered) <= MOST_STRAYS else _STRONG
    telltale = _telltale_words(own.lexicon, names)
    return any(not telltale.isdisjoint(word.lemmas) for word in own.unrendered)


def _is_opposed(own: _Glance, other: _Glance) -> bool:
    """Whether a word without a translation has its opposite on the other side, and that is free."""
    free = [*other.unrendered, *_repeated(other.words)]
    return any(
        is_telling(word, theirs, _opposition(word, theirs))
        for word in own.unrendered
        for theirs in free
        if word.same.keys() & theirs.opposite.keys() or theirs.same.keys() & word.opposite.keys()
    )


def _repeated(words: Sequence[WordMeanings]) -> Iterator[WordMeanings]:
    """The words that occur again, of which one may be rendered and another not."""
    seen: set[str] = set()
    for word in words:
        if not seen.isdisjoint(word.lemmas):
            yield word
        seen |= word.lemmas


def _opposition(one: WordMeanings, other: WordMeanings) -> float:
    """The strength of the link that two words would have as opposites."""
    return max(
        own.same[sense] * theirs.opposite[sense]
        for own, theirs in [(one, other), (other, one)]
        for sense in own.same.keys() & theirs.opposite.keys()
    )


@lru_cache(16)
def _telltale_words(lexicon: Lexicon, names: tuple[str, ...]) -> frozenset[str]:
    """Words of which a text must have one, to have a phrase of these classes.

    Phrases of particles alone, such as *op … na*, are left out: most texts have such words.
    """
    wanted = (own for name, own in lexicon.classes.items() if classes.class_name(name) in names)
    patterns = (pattern for own in wanted for pattern in own)
    words = frozenset(word for pattern in patterns for word in _rarest_place(pattern, lexicon))
    return words - lexicon.members("check-particle")


def _rarest_place(pattern: Pattern, lexicon: Lexicon) -> set[str]:
    """The words for that place of a pattern which has the longest ones, as those are rarest."""
    places = [
        {word for name in place.choices for word in _spellings(name, lexicon) if word.islower()}
        for run in pattern
        for place in run
        if not place.context
    ]
    return max(places, key=lambda words: min(map(len, words), default=0))


def _spellings(name: str, lexicon: Lexicon) -> frozenset[str]:
    return lexicon.members(name.strip("<>")) if name.startswith("<") else frozenset([name])
