"""Sets of token indices, kept as the bits of an int so that every constant can carry one.

`a | b` is the union, `a & b` the intersection, `a & ~b` the difference, and an empty set is
false. Everything else goes through the functions here.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from itertools import compress, count
from operator import or_
from typing import TypeAlias

TokenSet: TypeAlias = int

NO_TOKENS: TokenSet = 0


def single(index: int) -> TokenSet:
    """The set with just this token."""
    return 1 << index


def token_set(indices: Iterable[int]) -> TokenSet:
    """The set of these tokens."""
    tokens = NO_TOKENS
    for index in indices:
        tokens |= 1 << index
    return tokens


def token_range(start: int, end: int) -> TokenSet:
    """The tokens from `start` up to, and not including, `end`."""
    return (1 << end) - (1 << start)


def union(sets: Iterable[TokenSet]) -> TokenSet:
    """The tokens that are in any of these sets."""
    return reduce(or_, sets, NO_TOKENS)


def moved(tokens: TokenSet, steps: int) -> TokenSet:
    """The set with `steps` added to each index. An index that falls below 0 is dropped."""
    return tokens << steps if steps >= 0 else tokens >> -steps


def contains(tokens: TokenSet, index: int) -> bool:
    """Whether the set has this token."""
    return tokens >> index & 1 == 1


count_tokens: Callable[[TokenSet], int] = int.bit_count  # how many tokens the set has


def first_token(tokens: TokenSet) -> int:
    """The lowest index in the set, or -1 if it is empty."""
    return (tokens & -tokens).bit_length() - 1


def last_token(tokens: TokenSet) -> int:
    """The highest index in the set, or -1 if it is empty."""
    return tokens.bit_length() - 1


@lru_cache(1 << 12)
def members(tokens: TokenSet) -> tuple[int, ...]:
    """The indices in the set, in order."""
    lowest_first = bin(tokens)[:1:-1]
    return tuple(compress(count(), map("1".__eq__, lowest_first)))
