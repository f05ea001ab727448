"""Files that hold the same sentences in the same order."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any

from cgneg.errors import CgnegError


def in_step(*files: tuple[object, Iterable[Any]]) -> Iterator[tuple[Any, ...]]:
    """Give one item of each file at a time. A file is its name and its items.

    Files of unequal length are refused, unless what is left over at the end is blank.
    """
    rows = zip_longest(*(items for _, items in files))
    for done, row in enumerate(rows):
        if any(item is None for item in row):
            _refuse_leftovers([name for name, _ in files], chain([row], rows), done)
            return
        yield row


def _refuse_leftovers(names: Sequence[object], rows: Iterable[tuple[Any, ...]], done: int) -> None:
    lengths = [done for _ in names]
    for number, row in enumerate(rows, done + 1):
        for file, item in enumerate(row):
            if _has_text(item):
                lengths[file] = number
    if max(lengths) > done:
        sizes = ", ".join(f"{name} has {n:,}" for name, n in zip(names, lengths, strict=True))
        raise CgnegError(f"the files must hold the same number of sentences, but {sizes}")


def _has_text(item: object) -> bool:
    return bool(item.strip() if isinstance(item, str) else item)
