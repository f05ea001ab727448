"""One function over many items: streaming and in order, on one core, several, or a cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from cgneg.errors import CgnegError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")
CHUNK = 128
AHEAD = 3  # chunks in flight for each worker, which bounds memory


def chunks(items: Iterable[Item], is_ready: Callable[[], bool], size: int) -> Iterator[list[Item]]:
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
    is_ready: Callable[[], bool] = lambda: True,
    size: int = CHUNK,
) -> Iterator[Result]:
    """`function` takes a chunk. While more input is not ready, what has come is finished first."""
    if jobs < 1:
        raise CgnegError(f"the number of jobs must be 1 or more, not {jobs}")
    if jobs == 1 and not scheduler:
        for chunk in chunks(items, is_ready, size):
            yield from function(chunk)
        return
    waiting: deque[Future[list[Result]]] = deque()
    with _cluster(scheduler) if scheduler else _processes(jobs) as (executor, workers):
        try:
            for chunk in chunks(items, is_ready, size):
                waiting.append(executor.submit(function, chunk))
                while waiting and (len(waiting) >= AHEAD * workers or not is_ready()):
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()


@contextmanager
def _processes(jobs: int) -> Iterator[tuple["Executor", int]]:
    import signal
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    deaf = signal.SIGINT, signal.SIG_IGN  # Ctrl-C is the parent's to handle
    try:
        with ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=deaf) as pool:
            yield pool, jobs
    except BrokenExecutor:
        raise CgnegError("a worker process died, perhaps for lack of memory") from None


@contextmanager
def _cluster(address: str) -> Iterator[tuple["Executor", int]]:
    """Dask itself runs a lost worker's chunks again elsewhere."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise CgnegError("--scheduler needs Dask: install cgneg with its extra [cluster]") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CgnegError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        with client:
            yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 2)
    except KilledWorker as error:
        raise CgnegError(f"workers died on the same sentences again and again: {error}") from None
