"""Room to recurse, for as long as a call into cgneg lasts.

Derivations and terms are walked recursively, with a few calls for each word, so a long sentence
needs more than Python's usual 1,000 frames. The limit belongs to the whole process: it is raised
when the first thread comes in, and put back when the last one leaves.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from threading import RLock, local
from types import GeneratorType
from typing import Any, ParamSpec, TypeVar

FRAMES = 10_000  # 25 for each token of the longest sentence that is parsed

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Depth(local):
    calls = 0  # that this thread is in


_depth = _Depth()


class _RaisedLimit:
    """A context manager that any number of threads and nested calls may be in at once."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._threads = 0
        self._usual = 0

    def __enter__(self) -> None:
        if not _depth.calls:
            with self._lock:
                if self._threads == 0:
                    self._usual = sys.getrecursionlimit()
                    sys.setrecursionlimit(max(self._usual, FRAMES))
                self._threads += 1
        _depth.calls += 1

    def __exit__(self, *error: object) -> None:
        _depth.calls -= 1
        if _depth.calls:
            return
        with self._lock:
            self._threads -= 1
            # A limit that the program has set in the meantime stays.
            if self._threads == 0 and sys.getrecursionlimit() == FRAMES:
                sys.setrecursionlimit(self._usual)


room_to_recurse = _RaisedLimit()


def recursive(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Give a function room to recurse. If it returns a generator, each step of that has room."""

    @wraps(function)
    def with_room(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Any:
        if _depth.calls:  # as in nearly every call, and much quicker
            result = function(*args, **kwargs)
        else:
            with room_to_recurse:
                result = function(*args, **kwargs)
        return each_with_room(result) if isinstance(result, GeneratorType) else result

    return with_room


def each_with_room(items: Iterable[Result]) -> Iterator[Result]:
    """Work out each item with room to recurse. Between the items, the limit is the usual one."""
    iterator = iter(items)
    try:
        while True:
            with room_to_recurse:
                try:
                    item = next(iterator)
                except StopIteration:
                    return
            yield item
    finally:
        if isinstance(iterator, GeneratorType):
            iterator.close()
