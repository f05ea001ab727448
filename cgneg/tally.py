"""How a run went: how many sentences were analysed, refused, or lost to a fault in cgneg.

The parser counts, `batches.mapped` brings the counts back from other processes, and the command
line reads its exit status off them. So no command needs code of its own for this.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto


class Fate(Enum):
    """What became of a sentence."""

    ANALYSED = auto()  # or skipped, because there was nothing to look for
    REFUSED = auto()
    FAILED = auto()  # cgneg itself raised an error


_current: ContextVar[Counter[Fate] | None] = ContextVar("tally", default=None)


@contextmanager
def tallying() -> Iterator[Counter[Fate]]:
    """Start a new count, of all that is noted inside the `with` block."""
    counts: Counter[Fate] = Counter()
    token = _current.set(counts)
    try:
        yield counts
    finally:
        _current.reset(token)


def note(fate: Fate, sentences: int = 1) -> None:
    """Add to the count, if one is being kept."""
    if (counts := _current.get()) is not None:
        counts[fate] += sentences


def has_analysed() -> bool:
    """Whether the run that is being counted has analysed any sentence."""
    counts = _current.get() or Counter()
    return counts[Fate.ANALYSED] > 0


def why_run_failed() -> str:
    """Why the run that is being counted is a failure so far, or "" if it is not."""
    counts = _current.get() or Counter()
    if failed := counts[Fate.FAILED]:
        return f"cgneg itself failed on {failed:,} {'sentence' if failed == 1 else 'sentences'}"
    if counts[Fate.REFUSED] and not counts[Fate.ANALYSED]:
        return "no sentence could be analysed"
    return ""
