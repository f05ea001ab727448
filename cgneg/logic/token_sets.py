"""Sets of token indices, kept as the bits of an int so that every constant can carry one.

`a | b` is the union, `a & b` the intersection, `a & ~b` the difference, and an empty set is
false. Everything else goes through the functions here.
"""

from collections.abc import Iterable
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
    tokens = NO_TOKENS
    for own in sets:
        tokens |= own
    return tokens


def contains(tokens: TokenSet, index: int) -> bool:
    """Whether the set has this token."""
    return tokens >> index & 1 == 1


def count_tokens(tokens: TokenSet) -> int:
    """How many tokens the set has."""
    return tokens.bit_count()


def first_token(tokens: TokenSet) -> int:
    """The lowest index in the set, or -1 if it is empty."""
    return (tokens & -tokens).bit_length() - 1


def last_token(tokens: TokenSet) -> int:
    """The highest index in the set, or -1 if it is empty."""
    return tokens.bit_length() - 1


def members(tokens: TokenSet) -> tuple[int, ...]:
    """The indices in the set, in order."""
    if tokens.bit_count() == 1:
        return (tokens.bit_length() - 1,)
    lowest_first = bin(tokens)[:1:-1]
    return tuple([index for index, bit in enumerate(lowest_first) if bit == "1"])
