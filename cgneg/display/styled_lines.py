"""Lines of styled text, wrapped to a width and coloured for a terminal.

A sentence has dozens of lines, and having rich lay out each would take longer than parsing it. So
a line is a plain sequence here. rich turns the styles into escape codes, and wraps the few lines
that have wide characters or a word that must be cut. Nothing is ever read as markup.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rich.console import Console

StyledRun = tuple[str, str]  # a text, and its style in rich's notation; "" for none
StyledLine = Sequence[StyledRun]
SummaryRow = tuple[str, str | StyledLine]  # a name and a value

QUIET = "dim"
NAME_WIDTH, COLUMN_GAP = 9, 2  # in a table of names and values
NARROWEST = 20  # characters of a line of a tree that goes on
_INSIDE_WORDS = "\u00ad\u200d"  # a soft hyphen and a joiner: invisible, but harmless
# All but the Latin, Greek and Cyrillic letters, punctuation, signs of logic and lines of a tree.
_MAYBE_NOT_ONE_CELL = re.compile(
    "[^ -~\xa1-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u22ff\u2500-\u257f]"
)


def printable(text: str) -> str:
    """Put a space for each line break, control code or other invisible character."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _INSIDE_WORDS else " " for c in text)


def unstyled(line: str | StyledLine) -> str:
    """A line's text alone."""
    return line if isinstance(line, str) else "".join([text for text, _ in line])


class Canvas(NamedTuple):
    """What is drawn on. Each method gives finished lines, without their endings."""

    width: int = 80
    colour: bool = False

    def paragraph(self, line: StyledLine) -> list[str]:
        """A line, wrapped."""
        return self._wrapped(line, self.width)

    def table(self, rows: Iterable[SummaryRow]) -> list[str]:
        """Names and values in two columns. A value that is too long goes on in its column."""
        rows = list(rows)
        indent = max([NAME_WIDTH, *[len(name) for name, _ in rows]]) + COLUMN_GAP
        room, lines = max(self.width - indent, 1), []
        for name, value in rows:
            line = [(printable(value), "")] if isinstance(value, str) else value
            first, *rest = self._wrapped(line, room)
            lines.append(self._painted(name, QUIET) + " " * (indent - len(name)) + first)
            lines += [" " * indent + each for each in rest]
        return lines

    def indented(self, start: str, margin: str, line: StyledLine) -> list[str]:
        """A line after `start`. If it is too long, it goes on after `margin`."""
        text = unstyled(line)
        if len(start) + _cells(text) <= self.width:
            return [self._joined([(start, QUIET), *line]) if self.colour else start + text]
        lines: list[str] = []
        for first, end in _line_ranges(text, max(self.width - len(margin), NARROWEST)):
            # On a very narrow screen, even a piece of the line may be too long.
            lines += self.paragraph(
                [(margin if lines else start, QUIET), *_between(line, first, end)]
            )
        return lines

    def _wrapped(self, line: StyledLine, width: int) -> list[str]:
        text = unstyled(line)
        if not self.colour:
            return [text[start:end] for start, end in _line_ranges(text, width)]
        return [self._joined(_between(line, *each)) for each in _line_ranges(text, width)]

    def _joined(self, runs: Iterable[StyledRun]) -> str:
        return "".join([self._painted(text, style) for text, style in runs])

    def _painted(self, text: str, style: str) -> str:
        if not (self.colour and text and style):
            return text
        opening, closing = _escape_codes(style)
        return opening + text + closing


def as_text(lines: Iterable[str]) -> str:
    """Finished lines as one text."""
    return "".join([line.rstrip() + "\n" for line in lines])


def _between(line: StyledLine, start: int, end: int) -> Iterator[StyledRun]:
    """The runs of a line from one character up to another."""
    at = 0
    for text, style in line:
        yield text[max(start - at, 0) : max(end - at, 0)], style
        at += len(text)


def _cells(text: str) -> int:
    """The width of a text in a terminal."""
    if text.isascii() or not _MAYBE_NOT_ONE_CELL.search(text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _line_ranges(text: str, width: int) -> list[tuple[int, int]]:
    """Where each line of a wrapped text starts and ends."""
    if not text.isascii() and _MAYBE_NOT_ONE_CELL.search(text):
        return _ranges_by_rich(text, width)
    ranges, start, last = [], 0, len(text.rstrip())
    while last - start > width:
        space = text.rfind(" ", start, start + width + 1)
        end = start + len(text[start : max(space, start)].rstrip())
        if end == start:  # a word is wider than the line
            return _ranges_by_rich(text, width)
        ranges.append((start, end))
        start = len(text) - len(text[space:].lstrip())
    return [*ranges, (start, last)]


def _ranges_by_rich(text: str, width: int) -> list[tuple[int, int]]:
    from rich.text import Text

    ranges, end = [], 0
    for line in Text(text).wrap(_console(), width, overflow="fold"):
        piece = line.plain.rstrip()
        start = text.index(piece, end)
        end = start + len(piece)
        ranges.append((start, end))
    return ranges


@cache
def _console() -> "Console":
    from rich.console import Console

    return Console()


@cache
def _escape_codes(style: str) -> tuple[str, str]:
    """What turns a style on, and what turns it off."""
    from rich.color import ColorSystem
    from rich.style import Style

    opening, closing = Style.parse(style).render(" ", color_system=ColorSystem.STANDARD).split(" ")
    return opening, closing
