"""The senses of the words of a text, where some words make one only together: *schakel … uit*."""

from collections.abc import Sequence

from cgneg.translation.check.bilingual_vocabulary import (
    REMOTE,
    BilingualVocabulary,
    WordMeanings,
    strongest,
    weaker,
)

ENGLISH_REACH, DUTCH_REACH = 4, 12  # words from a verb to its particle


def senses_in(words: Sequence[str], vocabulary: BilingualVocabulary) -> list[WordMeanings]:
    """The senses of each of these folded tokens. Those of a phrase go to its first word."""
    found = list(map(vocabulary.senses, words))
    for at, word in enumerate(words):
        if word not in vocabulary.particles:
            continue
        if joined := _with_infinitive(words[at : at + 3], vocabulary):
            found[at + 2] = _merged(found[at + 2], joined)
        elif _may_be_particle(words, at, vocabulary):
            _join_to_verb(found, words, at, vocabulary)
    for phrase in vocabulary.given_phrases:
        for at in range(len(words) - len(phrase) + 1):
            if all(part in found[at + i].lemmas for i, part in enumerate(phrase)):
                found[at] = _merged(found[at], vocabulary.senses(" ".join(phrase)))
    return found


def _with_infinitive(words: Sequence[str], vocabulary: BilingualVocabulary) -> WordMeanings | None:
    """The senses of a Dutch particle verb that *te* splits: *uit te zetten*."""
    match words:
        case [particle, marker, verb] if marker in vocabulary.lexicon.members("check-splitting"):
            return vocabulary.with_particle(verb, particle)
    return None


def _may_be_particle(words: Sequence[str], at: int, vocabulary: BilingualVocabulary) -> bool:
    """A Dutch particle closes its clause, so no noun phrase follows it."""
    following = words[at + 1] if at + 1 < len(words) else "."
    is_last = not (following[0].isalnum() or following[0] in "%{'\"‘“«")
    return vocabulary.is_english or is_last or following in vocabulary.lexicon.members("check-tail")


def _join_to_verb(
    found: list[WordMeanings], words: Sequence[str], particle: int, vocabulary: BilingualVocabulary
) -> None:
    reach = ENGLISH_REACH if vocabulary.is_english else DUTCH_REACH
    for at in reversed(range(max(particle - reach, 0), particle)):
        if words[at] in ",.;:!?":
            return
        if joined := vocabulary.with_particle(words[at], words[particle]):
            # Only a word that ends its phrase is surely a particle: turn it on, turn on the path.
            is_last = particle + 1 == len(words) or not words[particle + 1][0].isalnum()
            if vocabulary.is_english and not is_last and at + 1 < particle:
                return
            found[at] = _merged(found[at], joined, is_sure=is_last or not vocabulary.is_english)
            return


def _merged(word: WordMeanings, phrase: WordMeanings, is_sure: bool = True) -> WordMeanings:
    """A phrase's senses, and more weakly those of its first word."""
    factor = REMOTE if is_sure or phrase.opposite else 1.0
    return WordMeanings(
        word.word,
        word.lemmas | phrase.lemmas,
        strongest(phrase.same, weaker(word.same, factor)),
        strongest(phrase.opposite, weaker(word.opposite, factor)),
        word.stem,
        word.usual | phrase.usual if factor == 1 else phrase.usual,
    )
