"""Tab-separated text as spreadsheets save it."""

import re

_QUOTED = re.compile(r'"((?:[^"]|"")++)"')


def unquoted(cell: str) -> str:
    '''Remove the quotes that a spreadsheet puts round a whole cell: `"a ""b"""` gives `a "b"`.

    Any other quote is text. The csv module cannot be told so: it takes a cell that is one
    quotation mark, which is a common token, for the start of a cell that never ends.
    '''
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def cells(line: str) -> list[str]:
    """Split a line at its tabs into cells, without white space or quotes round them."""
    return [unquoted(cell.strip()) for cell in line.split("\t")]
