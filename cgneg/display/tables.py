"""Rows of names and numbers: in columns for the eye, or tab-separated for a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from cgneg.text.control_codes import harmless

Cell = str | int | float
Table = Sequence[Sequence[Cell]]  # the first row is the header


def aligned(table: Table) -> str:
    """Write a table in columns, with text flush left and numbers flush right."""
    shown = [[_shown(cell) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    pads = [str.ljust if isinstance(cell, str) else str.rjust for cell in table[-1]]
    lines = (
        "  ".join(pad(cell, width) for pad, cell, width in zip(pads, row, widths, strict=True))
        for row in shown
    )
    return "".join(line.rstrip() + "\n" for line in lines)


def _shown(cell: Cell) -> str:
    return f"{cell:.3f}" if isinstance(cell, float) else " ".join(harmless(str(cell)).split())


def tsv(table: Table) -> str:
    """Write a table with tabs between its cells."""
    file = io.StringIO()
    csv.writer(file, "excel-tab", lineterminator="\n").writerows(map(_inert, row) for row in table)
    return file.getvalue()


def _inert(cell: Cell) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    shown = _shown(cell)
    looks_like_formula = isinstance(cell, str) and shown.startswith(("=", "+", "-", "@"))
    return f"'{shown}" if looks_like_formula else shown
