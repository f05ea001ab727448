"""Where the work on many texts is done: here, on several processes, or as a command arranges it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from cgneg.batches import mapped

# It applies a function to batches of the items, and gives the results in order.
Runner = Callable[[Callable[[list[Any]], list[Any]], Iterable[Any]], Iterator[Any]]
Jobs = int | Runner


def runner_for(jobs: Jobs) -> Runner:
    """A number of processes as a runner. A command gives its own, to show progress."""
    return jobs if callable(jobs) else partial(mapped, jobs=jobs)
