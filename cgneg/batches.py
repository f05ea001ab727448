"""One function over many items: streaming and in order, on one core, several, or a cluster."""

import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from cgneg.errors import CgnegError, UsageError
from cgneg.recursion import room_to_recurse
from cgneg.tally import note, tallying

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")
CHUNK = 128
AHEAD = 3  # chunks in flight for each worker, which bounds memory


class _Workers(NamedTuple):
    executor: "Executor"
    size: int


def always() -> bool:
    """The `is_ready` of input that is never waited for."""
    return True


def chunks(items: Iterable[Item], is_ready: Callable[[], bool], size: int) -> Iterator[list[Item]]:
    """Lists of `size` items, or of fewer when the next item is not ready."""
    chunk: list[Item] = []
    for item in items:
        chunk.append(item)
        if len(chunk) == size or not is_ready():
            yield chunk
            chunk = []
    if chunk:
        yield chunk


def mapped(
    function: Callable[[list[Item]], list[Result]],
    items: Iterable[Item],
    jobs: int = 1,
    scheduler: str | None = None,
    is_ready: Callable[[], bool] = always,
    size: int = CHUNK,
) -> Iterator[Result]:
    """Apply `function` to chunks of the items, and give its results one by one.

    `scheduler` is the address of a Dask cluster. While `is_ready` says that the next item has not
    come, the items that have come are finished first, so that a program on a pipe gets its answer.
    """
    if jobs < 1:
        raise UsageError(f"`jobs` must be 1 or more, not {jobs}")
    batches = chunks(items, is_ready, size)
    if jobs == 1 and not scheduler:
        return _here(function, batches)
    return _elsewhere(function, batches, jobs, scheduler, is_ready)


def _here(
    function: Callable[[list[Item]], list[Result]], batches: Iterator[list[Item]]
) -> Iterator[Result]:
    for batch in batches:
        with room_to_recurse:
            results = function(batch)
        yield from results


def _elsewhere(
    function: Callable[[list[Item]], list[Result]],
    batches: Iterator[list[Item]],
    jobs: int,
    scheduler: str | None,
    is_ready: Callable[[], bool],
) -> Iterator[Result]:
    waiting: deque[Future[bytes]] = deque()
    with _cluster(scheduler) if scheduler else _processes(jobs) as workers:
        try:
            for batch in batches:
                waiting.append(workers.executor.submit(_packed, function, batch))
                while waiting and (len(waiting) >= AHEAD * workers.size or not is_ready()):
                    yield from _unpacked(waiting.popleft().result())
            while waiting:
                yield from _unpacked(waiting.popleft().result())
        finally:
            for future in waiting:
                future.cancel()


def _packed(function: Callable[[list[Item]], list[Result]], batch: list[Item]) -> bytes:
    """A worker's results and its tally. They are pickled here, where there is room to recurse."""
    with room_to_recurse, tallying() as counts:
        return pickle.dumps((function(batch), counts))


def _unpacked(packed: bytes) -> Iterator[Any]:
    with room_to_recurse:
        results, counts = pickle.loads(packed)
    for fate, sentences in counts.items():
        note(fate, sentences)
    yield from results


def _start_worker() -> None:
    """Leave Ctrl-C and a closed terminal to the parent, which then ends its workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # not a handler inherited from the parent


@contextmanager
def _processes(jobs: int) -> Iterator[_Workers]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    try:
        with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
            yield _Workers(pool, jobs)
    except BrokenExecutor:
        raise CgnegError("a worker process died, perhaps for lack of memory") from None


@contextmanager
def _cluster(address: str) -> Iterator[_Workers]:
    """Dask itself runs a lost worker's chunks again elsewhere."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise UsageError("`scheduler` needs Dask: install cgneg with its extra [cluster]") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CgnegError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        with client:
            threads = sum(client.nthreads().values())
            yield _Workers(client.get_executor(pure=False), max(threads, 2))
    except KilledWorker as error:
        raise CgnegError(f"workers died on the same sentences again and again: {error}") from None
