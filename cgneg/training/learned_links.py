"""Learning translations from parallel text, by competitive linking (Melamed's method).

Two words are tied as strongly as they occur together. In each pair of texts the strongest ties are
linked first, and no word twice. The links then give the strengths for the next round.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

ROUNDS = 2
WEAKEST_TIE = 0.01  # a Dice coefficient

Texts = tuple[frozenset[str], frozenset[str]]  # the words of a text, and of its translation
WordPair = tuple[str, str]


class LearnedLink(NamedTuple):
    """How often two words were linked, and which share that is of each word's occurrences."""

    word: str
    translation: str
    times: int
    share_of_word: float
    share_of_translation: float


def learned_links(texts: Sequence[Texts]) -> Iterator[LearnedLink]:
    """Each two words that are linked in some pair of texts."""
    words = Counter(word for own, _ in texts for word in own)
    translations = Counter(word for _, theirs in texts for word in theirs)
    counts = Counter(pair for own, theirs in texts for pair in product(own, theirs))
    for _ in range(ROUNDS):
        ties = {(a, b): 2 * n / (words[a] + translations[b]) for (a, b), n in counts.items()}
        ties = {pair: tie for pair, tie in ties.items() if tie >= WEAKEST_TIE}
        counts = Counter(pair for own in texts for pair in _links(own, ties))
    for (word, translation), times in counts.items():
        shares = times / words[word], times / translations[translation]
        yield LearnedLink(word, translation, times, *shares)


def _links(texts: Texts, ties: Mapping[WordPair, float]) -> Iterator[WordPair]:
    words, translations = map(set, texts)
    tied = sorted(((ties[pair], pair) for pair in product(*texts) if pair in ties), reverse=True)
    for _, (word, translation) in tied:
        if word in words and translation in translations:
            words.remove(word)
            translations.remove(translation)
            yield word, translation
