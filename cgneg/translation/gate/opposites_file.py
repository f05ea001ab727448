"""A user's own opposites, from a file or from a list."""

import os
from collections.abc import Iterable
from pathlib import Path
from unicodedata import normalize

from cgneg.errors import CgnegError, UsageError
from cgneg.files import decode, read_bytes
from cgneg.formats.table_rows import DELIMITERS, ZIP, TableRow, sheets_in, text_rows
from cgneg.translation.check.checking import Opposites

GivenOpposites = str | os.PathLike[str] | Iterable[tuple[str, str]]


def opposites_of(given: GivenOpposites) -> Opposites:
    """The pairs in a file with two columns, or the given pairs."""
    if isinstance(given, str | os.PathLike):
        return _read(Path(given))
    pairs = list(given)
    for pair in pairs:
        is_pair = isinstance(pair, tuple | list) and len(pair) == 2
        if not is_pair or not all(isinstance(word, str) and word.strip() for word in pair):
            raise UsageError(f"`opposites` takes a file, or pairs of words, not {pair!r}")
    return frozenset((one, other) for one, other in pairs)


def _read(path: Path) -> Opposites:
    pairs = set()
    for row in _rows(read_bytes(path), str(path)):
        cells = [" ".join(normalize("NFC", cell).split()) for cell in row.cells if cell]
        words = cells if len(cells) > 1 else cells[0].split()
        if words[0].startswith("#"):
            continue
        if len(words) != 2:
            advice = "give two words, or two phrases with a tab or a comma between them"
            raise CgnegError(f"{path}, line {row.line}: {advice}")
        one, other = words
        pairs.add((one, other))
    return frozenset(pairs)


def _rows(data: bytes, name: str) -> list[TableRow]:
    if data.startswith(ZIP):
        return [row for rows in sheets_in(data, name).values() for row in rows]
    lines = [
        "" if line.lstrip().startswith("#") else line
        for line in decode(data, name).text.splitlines()
    ]
    text = "\n".join(lines)
    return text_rows(text, next((each for each in DELIMITERS if each in text), "\t"), name)
