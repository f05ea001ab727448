"""How long to wait for a server, in seconds."""

import re
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple

FIRST_WAIT = 0.5
FIRST_WAIT_FOR_RATE = 10.0  # with 20 and 40 after it, this outlasts a limit by the minute
LONGEST_WAIT = 60.0
_MARGIN = 1.05  # on a server's rate, since requests do not arrive as evenly as they are sent
_SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}
_RATE = re.compile(
    r"\b(?P<requests>[1-9]\d{0,8}) per (?P<count>\d{1,4}) (?P<unit>second|minute|hour|day)"
)


def after_failure(attempt: int) -> float:
    """The wait after a failed try, counted from 0."""
    return _doubled(FIRST_WAIT, attempt)


def after_too_many(attempt: int) -> float:
    """The wait after "too many requests" from a server that does not say how long."""
    return _doubled(FIRST_WAIT_FOR_RATE, attempt)


def _doubled(wait: float, times: int) -> float:
    for _ in range(times):
        wait = min(2 * wait, LONGEST_WAIT)
    return wait


def retry_after(header: str) -> float | None:
    """Read a Retry-After header: a number of seconds, perhaps with a fraction, or a date."""
    if re.fullmatch(r"[0-9]*\.?[0-9]+", header.strip()):
        return float(header)
    try:
        date = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    date = date.replace(tzinfo=date.tzinfo or UTC)  # HTTP's oldest form names no zone
    return max((date - datetime.now(UTC)).total_seconds(), 0)


class RateLimit(NamedTuple):
    """So many requests are allowed in so many seconds."""

    requests: int
    seconds: int


def rate_limit_in(complaint: str) -> RateLimit | None:
    """Read the limit that LibreTranslate names in its error: "Slowdown: 20 per 1 minute"."""
    if match := _RATE.search(complaint):
        return RateLimit(int(match["requests"]), int(match["count"]) * _SECONDS_IN[match["unit"]])
    return None


class Pace:
    """Spaces requests once a limit is known. LibreTranslate bans those who keep running into it."""

    def __init__(self) -> None:
        self._interval = 0.0
        self._next_turn = 0.0

    def keep_under(self, limit: RateLimit) -> None:
        """Keep to this limit from now on."""
        self._interval = _MARGIN * limit.seconds / limit.requests

    def wait_for_turn(self) -> None:
        """Wait until the next request may go."""
        if (early := self._next_turn - time.monotonic()) > 0:
            time.sleep(early)
        self._next_turn = time.monotonic() + self._interval
