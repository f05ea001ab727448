"""Files that hold the same sentences in the same order."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from typing import Any

from cgneg.errors import CgnegError


def in_step(*files: tuple[object, Iterable[Any]]) -> Iterator[tuple[Any, ...]]:
    """One item of each named file at a time. Only blank lines may be left over at the end."""
    rows, done = zip_longest(*(items for _, items in files)), 0
    for row in rows:
        if any(item is None for item in row):
            break
        done += 1
        yield row
    else:
        return
    counts = [done] * len(files)
    for number, rest in enumerate(chain([row], rows), done + 1):
        counts = [number if _has_text(item) else n for n, item in zip(counts, rest, strict=True)]
    if max(counts) > done:
        sizes = ", ".join(f"{name} has {n:,}" for (name, _), n in zip(files, counts, strict=True))
        raise CgnegError(f"the files must hold the same number of sentences, but {sizes}")


def _has_text(item: object) -> bool:
    return bool(item.strip() if isinstance(item, str) else item)
