"""Rounding off a projected scope to whole phrases of the translation."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    first_token,
    last_token,
    members,
    token_range,
)
from cgneg.parsing.derivations import nodes
from cgneg.text.tokens import is_word

# A phrase joins the scope if its words together are worth more than it costs.
LINKED_TO_NEGATION, NOT_LINKED, LINKED_ELSEWHERE = 4, 1, -2
PHRASE_COST = 3

PhraseRange = tuple[int, int]  # a phrase's first token, and the token after its last


class _Cover(NamedTuple):
    """Some phrases that do not overlap."""

    worth: int
    tokens: TokenSet


def covered_by_phrases(
    words: Sequence[str],
    in_negation: Collection[int],
    linked: Collection[int],
    phrases: Collection[PhraseRange],
) -> tuple[int, ...]:
    """Return the tokens of the phrases that best fit the words that are linked to a negation.

    `linked` has all the words that have a link, to the negation or to anything else.
    """

    def worth(i: int) -> int:
        if not is_word(words[i]):
            return 0
        if i in in_negation:
            return LINKED_TO_NEGATION
        return LINKED_ELSEWHERE if i in linked else NOT_LINKED

    return members(_best_cover([worth(i) for i in range(len(words))], phrases).tokens)


def _best_cover(worths: Sequence[int], phrases: Collection[PhraseRange]) -> _Cover:
    """Choose the phrases that do not overlap and together are worth most."""
    worth_before = [0, *accumulate(worths)]
    starts_by_end: list[list[int]] = [[] for _ in worth_before]
    for start, end in sorted(phrases):
        starts_by_end[end].append(start)
    best_before = [_Cover(0, NO_TOKENS)]
    for end in range(1, len(worth_before)):
        best = best_before[-1]
        for start in starts_by_end[end]:
            earlier = best_before[start]
            worth = earlier.worth + worth_before[end] - worth_before[start] - PHRASE_COST
            if worth > best.worth:
                best = _Cover(worth, earlier.tokens | token_range(start, end))
        best_before.append(best)
    return best_before[-1]


def constituents(analysis: Analysis) -> Iterator[PhraseRange]:
    """Yield the phrases that the parser found."""
    for piece in analysis.derivation.pieces:
        for node in nodes(piece):
            yield first_token(node.tokens), last_token(node.tokens) + 1


def stretches(words: Sequence[str]) -> Iterator[PhraseRange]:
    """Yield what counts as a phrase without a parser: words that start or end at punctuation."""
    for run in unbroken_runs(i for i, word in enumerate(words) if is_word(word)):
        for i in run:
            yield run[0], i + 1
            yield i, run[-1] + 1


def unbroken_runs(indices: Iterable[int]) -> list[list[int]]:
    """Group neighbouring indices: 1, 2, 5 gives [1, 2] and [5]."""
    runs: list[list[int]] = []
    for i in sorted(indices):
        if runs and runs[-1][-1] == i - 1:
            runs[-1].append(i)
        else:
            runs.append([i])
    return runs
