"""Lexicon coverage, for use in tests."""

import os
from collections.abc import Iterable
from functools import partial
from os import PathLike
from pathlib import Path

from cgneg.batches import mapped
from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.parser import Parser, Unit
from cgneg.workbench.coverage import Coverage, findings, shortfalls, tally

__all__ = ["Coverage", "assert_coverage", "coverage"]

Text = str | PathLike[str] | Iterable[str]


def coverage(text: Text, parser: Parser | None = None, jobs: int = 1) -> Coverage:
    """Of running text, of the running text in a file given as a `Path`, or of sentences."""
    parser = parser or Parser()
    units: Iterable[Unit]
    if isinstance(text, PathLike):
        units = parser.sentences(read_lines(Path(text)))
    elif isinstance(text, str):
        if os.path.isfile(text):  # noqa: PTH113 (any text is allowed)
            raise CgnegError(f"{text} is a file: give it as Path({text!r})")
        units = parser.sentences(text)
    else:
        units = text
    return tally(mapped(partial(findings, parser), units, jobs), parser.lexicon)


def assert_coverage(
    text: Text,
    parser: Parser | None = None,
    *,
    full: float = 1.0,
    known: float = 0.0,
    handled: float = 0.0,
    every_functor: bool = False,
    jobs: int = 1,
) -> Coverage:
    """Fail, with the report, if the share of full parses, known words or handled cues is lower
    than given, or, with `every_functor`, if a negation functor is never used.
    """
    __tracebackhide__ = True
    floors = {"full": full, "known": known, "handled": handled}
    if not all(0 <= floor <= 1 for floor in floors.values()):
        raise CgnegError("a minimum is a share between 0 and 1, such as 0.95")
    found = coverage(text, parser, jobs)
    faults = shortfalls(found, floors)
    if every_functor and found.unused:
        faults.append(f"no example uses {', '.join(found.unused)}")
    if faults:
        raise AssertionError("\n".join([*faults, "", found.report()]))
    return found
