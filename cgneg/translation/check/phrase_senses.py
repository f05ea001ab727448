"""The senses of the words of a text, where some words make one only together: *schakel … uit*."""

from collections.abc import Sequence
from itertools import takewhile

from cgneg.translation.check.bilingual_vocabulary import (
    CLOSE,
    REMOTE,
    BilingualVocabulary,
    WordMeanings,
    strongest,
    weaker,
)

ENGLISH_REACH, DUTCH_REACH = 4, 24  # words from a verb to its particle


def senses_in(words: Sequence[str], vocabulary: BilingualVocabulary) -> list[WordMeanings]:
    """The senses of each of these folded tokens. Those of a phrase go to its first word."""
    found = list(map(vocabulary.senses, words))
    particles, phrases = vocabulary.particles, vocabulary.phrases
    for at in [at for at, word in enumerate(words) if word in particles]:
        if _is_alternative(words, at, vocabulary):
            continue
        if joined := _with_infinitive(words[at : at + 3], vocabulary):
            is_sure = words[at] not in vocabulary.lexicon.members("check-purpose")  # om te sluiten
            found[at + 2] = _merged(found[at + 2], joined, vocabulary, is_sure)
        elif _may_be_particle(words, at, vocabulary):
            _join_to_verb(found, words, at, vocabulary)
    for at in [at for at, word in enumerate(words) if word in phrases]:
        for phrase in phrases[words[at]]:
            _join_phrase(found, phrase, at - phrase.index(words[at]), vocabulary)
    return found


def _join_phrase(
    found: list[WordMeanings], phrase: Sequence[str], start: int, vocabulary: BilingualVocabulary
) -> None:
    """Give a phrase's senses to its negation word, or else to its first word, if it starts here."""
    words = found[max(start, 0) : start + len(phrase)]
    if len(words) < len(phrase) or any(
        a not in b.lemmas for a, b in zip(phrase, words, strict=True)
    ):
        return
    senses = vocabulary.senses(" ".join(phrase))
    at = start + next((i for i, word in enumerate(phrase) if word in vocabulary.cues), 0)
    found[at] = _merged(found[at], senses, vocabulary, is_sure=not senses.expression)


def _is_alternative(words: Sequence[str], at: int, vocabulary: BilingualVocabulary) -> bool:
    """Whether it is one of two particles of one verb, which then means neither: *in of uit*."""
    joining, particles = vocabulary.lexicon.members("check-joining"), vocabulary.particles
    for step in -1, 1:
        other = at + 2 * step
        if 0 <= other < len(words) and words[at + step] in joining and words[other] in particles:
            return True
    return False


def _with_infinitive(words: Sequence[str], vocabulary: BilingualVocabulary) -> WordMeanings | None:
    """The senses of a Dutch particle verb that *te* splits: *uit te zetten*."""
    match words:
        case [particle, marker, verb] if marker in vocabulary.lexicon.members("check-splitting"):
            return vocabulary.with_particle(verb, particle)
    return None


def _may_be_particle(words: Sequence[str], at: int, vocabulary: BilingualVocabulary) -> bool:
    """A Dutch particle closes its clause, so no noun phrase follows it."""
    following = words[at + 1] if at + 1 < len(words) else "."
    is_last = not _is_wordlike(following)
    return vocabulary.is_english or is_last or following in vocabulary.lexicon.members("check-tail")


def _is_wordlike(token: str) -> bool:
    """Whether a token is a word or a placeholder, or opens a quotation."""
    return token[0].isalnum() or token[0] in "%{'\"‘“«"


def _join_to_verb(
    found: list[WordMeanings], words: Sequence[str], particle: int, vocabulary: BilingualVocabulary
) -> None:
    # Only a word that ends its phrase is surely a particle: turn it on, turn on the path.
    is_last = particle + 1 == len(words) or not _is_wordlike(words[particle + 1])
    for at in _possible_verbs(words, particle, vocabulary):
        if joined := vocabulary.with_particle(words[at], words[particle]):
            if is_last or not vocabulary.is_english or at + 1 == particle:
                is_sure = is_last or not vocabulary.is_english
                found[at] = _merged(found[at], joined, vocabulary, is_sure)
                found[particle] = found[particle]._replace(is_negative=False)  # as dicht is alone
            return


def _possible_verbs(
    words: Sequence[str], particle: int, vocabulary: BilingualVocabulary
) -> list[int]:
    """The words that a particle may belong to, the likeliest first.

    Those are the words before it in its clause, the nearest first. A Dutch command starts with its
    verb, so that word comes before all: *Pak deel 1 uit*, *Schakel wifi, radio en geluid uit*.
    """
    reach = ENGLISH_REACH if vocabulary.is_english else DUTCH_REACH
    earlier = range(particle - 1, max(particle - reach, 0) - 1, -1)
    sentence = list(takewhile(lambda at: words[at] not in ".;:!?", earlier))
    clause = list(takewhile(lambda at: words[at] != ",", sentence))
    if vocabulary.is_english:
        return clause
    joining = vocabulary.lexicon.members("check-joining")
    is_one_clause = clause == sentence and joining.isdisjoint(words[at] for at in clause)
    first = sentence[-1:]
    return [*first, *clause] if is_one_clause else [*clause, *first]


def _merged(
    word: WordMeanings, phrase: WordMeanings, vocabulary: BilingualVocabulary, is_sure: bool = True
) -> WordMeanings:
    """A phrase's senses, and more weakly those of its first word."""
    is_sure = is_sure or CLOSE in phrase.opposite.values()  # turn on is meant if it can be
    factor = REMOTE if is_sure else 1.0
    own = {sense: strength for sense, strength in word.same.items() if sense not in phrase.opposite}
    if vocabulary.usual_only and factor < 1:
        own = {}
    return word._replace(
        lemmas=word.lemmas | phrase.lemmas,
        same=strongest(phrase.same, weaker(own, factor)),
        opposite=strongest(phrase.opposite, weaker(word.opposite, factor)),
        is_negative=phrase.is_negative,
        expression=phrase.expression,
    )
