"""Lexicon coverage, for use in tests."""

from cgneg.errors import UsageError
from cgneg.parser import Parser
from cgneg.workbench.coverage import Text, coverage
from cgneg.workbench.coverage_report import Coverage

__all__ = ["Coverage", "assert_coverage", "coverage"]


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
    """Raise an `AssertionError` with the report if the coverage of a text falls short.

    `full`, `known` and `handled` are the lowest shares allowed of full parses, known words and
    handled cues. With `every_functor`, each negation functor must also be used.
    """
    __tracebackhide__ = True
    floors = {"full": full, "known": known, "handled": handled}
    for name, floor in floors.items():
        if not 0 <= floor <= 1:
            raise UsageError(f"`{name}` is a share between 0 and 1, such as 0.95, not {floor}")
    found = coverage(text, parser, jobs)
    faults = found.shortfalls(floors)
    if every_functor and found.unused:
        faults.append(f"no example uses {', '.join(found.unused)}")
    if faults:
        raise AssertionError("\n".join([*faults, "", found.report()]))
    return found
