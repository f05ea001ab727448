"""The rows of a CSV, TSV or XLSX file."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cgneg.errors import CgnegError, LimitError
from cgneg.formats import spreadsheets
from cgneg.formats.markup import writable

DELIMITERS = "\t;,|"  # those that prose holds less often come first
MAX_UNPACKED = 200_000_000  # bytes in a workbook
MAX_ROWS, MAX_COLUMNS = 1_048_576, 500  # the first is the format's own limit
ZIP = b"PK\x03\x04"


class TableRow(NamedTuple):
    """A row that is not blank. `line` is where it starts in the file, or its number in a sheet."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def text_rows(text: str, delimiter: str, name: str) -> list[TableRow]:
    """The rows of delimited text."""
    try:
        return list(_quoted_rows(text, delimiter, name))
    except CgnegError:
        if delimiter != "\t":
            raise
    # Tab-separated text is also written without any quoting, and then a quote is text.
    rows = enumerate(map(spreadsheets.cells, io.StringIO(text, newline=None)), 1)
    return [TableRow(line, cells) for line, cells in rows if any(cells)]


def first_rows(text: str, delimiter: str, count: int) -> list[TableRow]:
    """The first rows as far as they can be read, to see whether this delimiter is the file's."""
    rows = []
    try:
        for row in _quoted_rows(text, delimiter, "", strict=False):
            rows.append(row)
            if len(rows) == count:
                break
    except CgnegError:
        pass
    return rows


def _quoted_rows(text: str, delimiter: str, name: str, strict: bool = True) -> Iterator[TableRow]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield TableRow(line, [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        advice = "put the whole cell in quotes, and double each quote in it"
        raise CgnegError(
            f"{name}, line {line}: this is not valid CSV ({error}): {advice}"
        ) from None


def sheets_in(data: bytes, name: str) -> dict[str, list[TableRow]]:
    """The rows of each sheet of a workbook. A formula gives the value that was saved with it."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # zipfile unpacks no more than an entry declares.
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                raise LimitError(f"{name}: a workbook may unpack to {MAX_UNPACKED:,} bytes")
            warnings.simplefilter("ignore")  # they are about styles and the like
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            return {sheet.title: list(_sheet_rows(sheet)) for sheet in book.worksheets}
    except (CgnegError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged file causes
        reason = f"is not an XLSX workbook that can be read ({type(error).__name__})"
        raise CgnegError(f"{name} {reason}: save it again as XLSX or CSV") from None


def _sheet_rows(sheet: Any) -> Iterator[TableRow]:
    # The size that a sheet declares is often wrong, so it is not used.
    rows = sheet.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS, values_only=True)
    for number, values in enumerate(rows, 1):
        if values.count(None) < len(values) and any(cells := _cells(values)):
            yield TableRow(number, cells)


def _cells(values: Iterable[object]) -> list[str]:
    from openpyxl.utils.escape import unescape

    filled = {column: value for column, value in enumerate(values) if value is not None}
    texts = (str(filled.get(column, "")) for column in range(max(filled) + 1))
    return [writable(unescape(text)).strip() for text in texts]
