"""`kill` and a closed terminal end a command as Ctrl-C does: by an exception, so it clears up."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Stopped(BaseException):
    """The process was told to end. As with KeyboardInterrupt, `except Exception` lets it pass."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.signal = number


@contextmanager
def stoppable() -> Iterator[None]:
    """Raise `Stopped` at the first such signal. One that is ignored, as under nohup, stays so."""
    is_stopping = False

    def stop(number: int, frame: FrameType | None) -> None:
        nonlocal is_stopping
        if not is_stopping:  # a closed terminal may send two, and the clearing up must finish
            is_stopping = True
            raise Stopped(number)

    caught = []
    if threading.current_thread() is threading.main_thread():  # no other may set a handler
        caught = [number for number in _ENDING if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
