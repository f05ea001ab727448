"""Tab-separated text as spreadsheets save it."""

import re

_QUOTED = re.compile(r'"((?:[^"]|"")++)"')
# A cell in quotes may hold tabs.
_CELL = re.compile(r'\t( *"(?:[^"]|"")++" *(?=\t|$)|[^\t]*)')


def unquoted(cell: str) -> str:
    '''Remove the quotes that a spreadsheet puts round a whole cell: `"a ""b"""` gives `a "b"`.

    Any other quote is text. The csv module cannot be told so: it takes a cell that is one
    quotation mark, which is a common token, for the start of a cell that never ends.
    '''
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def cells(line: str) -> list[str]:
    """Split a line at its tabs into cells, without white space or quotes round them."""
    return [unquoted(cell.strip()) for cell in _CELL.findall("\t" + line)]


def is_cut_off(cell: str) -> bool:
    """Whether a cell opens a quote and does not close it, as when a line break stands in it."""
    return cell.startswith('"') and cell.count('"') % 2 == 1


def is_remainder(cell: str) -> bool:
    """Whether a cell closes a quote that it did not open, as after a line break in it."""
    return cell.endswith('"') and cell.count('"') % 2 == 1
