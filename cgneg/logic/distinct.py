"""Dropping the repeats from a lazy list, as both exhaustive searches must."""

from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def distinct(items: Iterator[Item], key: Callable[[Item], Hashable]) -> Iterator[Item]:
    """The first item with each key. No key is computed until a second item is asked for."""
    for first in items:
        yield first
        seen: set[Hashable] = set()
        for item in items:
            if not seen:
                seen.add(key(first))
            if (own := key(item)) not in seen:
                seen.add(own)
                yield item
