"""Taking a batch of sentences through the work one stage at a time.

The code of one stage then stays in the processor's cache, which makes the whole a fifth quicker
than finishing each sentence before the next.
"""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from cgneg.errors import refusal

Item = TypeVar("Item")
Result = TypeVar("Result")


class Failure(NamedTuple):
    """What stands in the place of a sentence once a stage has failed on it."""

    reason: str


@contextmanager
def collector_paused() -> Iterator[None]:
    """Hold the garbage collector back during a short job that makes many objects and no cycles.

    It would look at them again and again, which takes a fifth of the time.
    """
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def stage(
    step: Callable[..., Result], items: Sequence[Item | Failure], *more: Sequence[Any]
) -> list[Result | Failure]:
    """Like `map`, but an error on one item gives a Failure, which later stages pass on."""
    results: list[Result | Failure] = []
    for item, *rest in zip(items, *more, strict=True):
        try:
            results.append(item if type(item) is Failure else step(item, *rest))
        except Exception as error:
            results.append(Failure(refusal(error)))
    return results


@collector_paused()
def work_out(properties: Iterable[str], items: Sequence[object]) -> None:
    """Work out these kept properties, each as a stage. An error is left for whoever reads one."""
    for name in properties:
        for item in items:
            with suppress(Exception):
                getattr(item, name)
