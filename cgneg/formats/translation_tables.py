"""Tables with a column of sources and a column of translations: which columns those are."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cgneg.errors import CgnegError, UsageError
from cgneg.files import decode
from cgneg.formats.bilingual import Document, Segment, language_of
from cgneg.formats.table_rows import DELIMITERS, ZIP, TableRow, first_rows, sheets_in, text_rows

HEADER_ROWS = 30  # titles and notes may stand above the header
_SOURCES = frozenset(["source", "src", "original", "msgid", "bron", "brontekst", "origineel"])
_TARGETS = frozenset(["target", "tgt", "translation", "msgstr", "doel", "doeltekst", "vertaling"])
_KEYS = frozenset(["id", "key", "keys", "identifier", "sleutel", "name", "context", "msgctxt"])
# Other words that the name of a column of texts may have. `Source file` and `nl status` are none.
_FILLERS = frozenset(["text", "tekst", "string", "segment", "sentence", "zin", "label", "value"])
_REGIONS = frozenset(["be", "nl", "us", "gb", "uk", "au", "ca"])
_BRACKETED = re.compile(r"\([^()]*\)|\[[^][]*\]")
_KEY = re.compile(r"[^\W\d]*+\d\w*|[^\W_]++(?:[._]\w++)+")  # 12, u3, menu.save
_WORD = re.compile(r"[^\W_]+")

ColumnNames = Sequence[str | int]  # two: each a name in the header, or a number from 1


class NoColumnsError(UsageError):
    """A table in which no source and translation can be told."""


class _Heading(NamedTuple):
    """What a cell of the header says about its column."""

    column: int
    language: str = ""
    is_source: bool = False
    is_target: bool = False


class _Layout(NamedTuple):
    source: _Heading
    targets: Sequence[_Heading]
    header: TableRow | None = None


class TableChoice(NamedTuple):
    """What the user has said about the columns."""

    columns: ColumnNames | None = None
    original: str | None = None  # the language of the source, if both columns name theirs
    needs_header: bool = False


def read_table(data: bytes, name: str, choice: TableChoice) -> Document:
    """Read a CSV, TSV or XLSX file. Of a workbook, all sheets that have a header are read."""
    if data.startswith(ZIP):
        sheets = sheets_in(data, name)
    else:
        sheets = {"": _delimited(decode(data, name).text, name, choice)}
    layouts = {}
    for title, rows in sheets.items():
        if layout := _by_header(rows, choice):
            layouts[title] = layout
            choice = choice._replace(original=choice.original or layout.source.language)
    if not layouts and not choice.needs_header:
        found = {title: _by_content(rows, choice) for title, rows in sheets.items()}
        layouts = {title: layout for title, layout in found.items() if layout}
    if not layouts:
        raise _no_columns(name, choice)
    return Document(
        "table",
        name,
        [each for title in layouts for each in _segments(sheets[title], layouts[title], title)],
        frozenset(layout.source.language for layout in layouts.values()) - {""},
        frozenset(each.language for own in layouts.values() for each in own.targets) - {""},
    )


def _no_columns(name: str, choice: TableChoice) -> NoColumnsError:
    if choice.columns:
        return NoColumnsError(f"{name} has no columns {' and '.join(map(str, choice.columns))}")
    return NoColumnsError(
        f"{name} has no header that shows the source and the translation: head them nl and en, or"
        " source and target, or give `columns`"
    )


def _delimited(text: str, name: str, choice: TableChoice) -> list[TableRow]:
    """The delimiter is one that gives a header, or else the one that gives the most even rows."""
    starts = {delimiter: first_rows(text, delimiter, HEADER_ROWS) for delimiter in DELIMITERS}
    headed = [delimiter for delimiter, rows in starts.items() if _by_header(rows, choice)]
    if choice.needs_header and not headed:
        return []
    delimiter = max(headed or DELIMITERS, key=lambda each: _evenness(starts[each]))
    rows = text_rows(text, delimiter, name)
    layout = _by_header(rows, choice)
    if layout and layout.header and delimiter != "\t":
        width = len(layout.header.cells)
        for row in rows:
            if row.line > layout.header.line and any(row.cells[width:]):
                advice = f"put quotes round a text that holds {delimiter!r}"
                raise CgnegError(f"{name}, line {row.line}: more cells than the header: {advice}")
    return rows


def _evenness(rows: Sequence[TableRow]) -> int:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values(), default=0)


def _by_header(rows: Sequence[TableRow], choice: TableChoice) -> _Layout | None:
    for row in rows[:HEADER_ROWS]:
        layout = _chosen(row, choice.columns) if choice.columns else _recognised(row, choice)
        if layout:
            return layout
    return None


def _chosen(row: TableRow, columns: ColumnNames) -> _Layout | None:
    names = [cell.casefold() for cell in row.cells]
    wanted = [str(column).strip().casefold() for column in columns]
    if all(map(str.isdecimal, wanted)) or not set(wanted) <= set(names):
        return None
    source, target = (_heading(names.index(name), name) for name in wanted)
    return _Layout(source, [target], row)


def _recognised(row: TableRow, choice: TableChoice) -> _Layout | None:
    """Of two languages the first is the source, unless the header or the user says otherwise."""
    headings = [_heading(column, cell) for column, cell in enumerate(row.cells)]
    languages = [each for each in headings if each.language]
    sources = [each for each in headings if each.is_source]
    targets = [each for each in headings if each.is_target]
    if not (sources and targets) and len({each.language for each in languages}) > 1:
        # Both languages are named, so a column `Source` tells where a text came from.
        sources = [each for each in sources if each.language]
        targets = [each for each in targets if each.language]
    plain = [each for each in languages if not (each.is_source or each.is_target)]
    taken = {each.language for each in targets}
    preferred = [each for each in plain if each.language == choice.original]
    source = next(
        (each for each in sources + preferred + plain if each.language not in taken - {""}), None
    )
    if source is None:
        return None
    named = [each for each in targets if each.language]
    others = named or targets[:1] or [each for each in plain if each.language != source.language]
    others = [each for each in others if each.column != source.column]
    if dutch := [each for each in others if each.language == "nl"]:
        others = dutch  # `source, en-GB, nl`: the source is English too
    return _Layout(source, others, row) if others else None


def _heading(column: int, cell: str) -> _Heading:
    """Read such names as `nl`, `English (US)`, `Source text` and `target_nl-BE`."""
    words = _WORD.findall(cell.casefold())
    languages = [code for code in map(language_of, words) if code in ("nl", "en")]
    outside = _WORD.findall(_BRACKETED.sub("", cell.casefold()))
    known = _SOURCES | _TARGETS | _FILLERS | _REGIONS
    if not all(word in known or language_of(word) in ("nl", "en") for word in outside):
        return _Heading(column)
    is_source, is_target = bool(_SOURCES & set(outside)), bool(_TARGETS & set(outside))
    return _Heading(column, languages[0] if languages else "", is_source, is_target)


def _by_content(rows: Sequence[TableRow], choice: TableChoice) -> _Layout | None:
    """Without a header: the columns with the given numbers, or the only two that hold prose."""
    filled = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    used = [column for column in sorted(filled) if not _holds_keys(rows, column)]
    if choice.columns:
        columns = [int(each) - 1 for each in choice.columns if str(each).strip().isdecimal()]
    elif rows and _is_half_a_header(rows[0]):
        return None
    elif len(used) == 2:
        columns = used
    else:
        full = [row for row in rows if sum(map(bool, row.cells)) > 1]  # titles do not count
        columns = [each for each in used if any(" " in row.cell(each) for row in full)]
    if len(columns) != 2 or not set(columns) <= filled:
        return None
    source, target = map(_Heading, columns)
    return _Layout(source, [target])


def _is_half_a_header(row: TableRow) -> bool:
    """`id, nl` heads a table with one language, whose keys are no sources."""
    has_language = any(_heading(0, cell).language for cell in row.cells)
    return has_language or (len(row.cells) == 2 and row.cell(0).casefold() in ("id", "key"))


def _holds_keys(rows: Sequence[TableRow], column: int) -> bool:
    cells = [row.cell(column) for row in rows if row.cell(column)]
    return 2 * sum(1 for cell in cells if _KEY.fullmatch(cell)) > len(cells)


def _segments(rows: Sequence[TableRow], layout: _Layout, sheet: str) -> Iterator[Segment]:
    header = layout.header or TableRow(0, [])
    keys = [at for at, cell in enumerate(header.cells) if _is_key(cell)]
    for row in rows:
        if row.line <= header.line or row.cells == header.cells:
            continue
        place = f"sheet {sheet}, row {row.line}" if sheet else f"line {row.line}"
        key = ": ".join(filter(None, [sheet, row.cell(keys[0]) if keys else ""]))
        for target in layout.targets:
            texts = row.cell(layout.source.column), row.cell(target.column)
            if any(texts):
                yield Segment(place, *texts, line=row.line, key=key)


def _is_key(heading: str) -> bool:
    return not _KEYS.isdisjoint(_WORD.findall(heading.casefold()))
