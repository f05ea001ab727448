"""Pairs of sentences on lines, with a tab between them, as editors and spreadsheets save them."""

import csv
from collections.abc import Iterable, Iterator

from cgneg.errors import CgnegError
from cgneg.semantics.entailment.verdicts import Verdict


def cells(line: str) -> list[str]:
    """Quotes are a spreadsheet's only if they enclose whole cells."""
    try:
        return next(csv.reader([line], "excel-tab", strict=True), [])
    except csv.Error:
        return line.split("\t")


def rows(lines: Iterable[str], name: str) -> Iterator[list[str]]:
    """A row for each line. A file whose first row has one cell is no file of pairs."""
    is_first = True
    for number, line in enumerate(lines, 1):
        row = cells(line) if line.strip() else []
        if is_first and len(row) == 1:
            raise CgnegError(f"{name}, line {number}: put a tab between premise and hypothesis")
        is_first = is_first and not row
        yield row


def explained(verdict: Verdict, separator: str) -> str:
    """A reason never starts with a user's word, so no spreadsheet takes it for a formula."""
    from cgneg.display.terminal import printable

    return f"{verdict.label}{separator}{printable(verdict.reason)}\n"
