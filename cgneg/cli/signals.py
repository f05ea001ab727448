"""`kill` and a closed terminal end a command as Ctrl-C does: by an exception, so it clears up."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_GRACE = 5  # seconds to clear up undisturbed: a closed terminal may send its signal twice


class Stopped(BaseException):
    """The process was told to end. As with KeyboardInterrupt, `except Exception` lets it pass."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.signal = number


@contextmanager
def stoppable() -> Iterator[None]:
    """Raise `Stopped` at such a signal. One that is ignored, as under nohup, stays ignored."""
    deaf_until = 0.0

    def stop(number: int, frame: FrameType | None) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _GRACE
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
