"""Figures as SVG. Each has its own light ground, so that it can be read on a dark page."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape

from cgneg.analysis import Analysis
from cgneg.display.figures import RULE_SIZE, DrawnShape, Figure, Label, ShadedBox, Stroke, figure_of
from cgneg.display.views import USUAL, DerivationView

FONT, CELL, ROW = 14, 8.45, 28  # in pixels; a monospaced character is 0.6 of its size wide
FAMILY = "'DejaVu Sans Mono', Menlo, Consolas, monospace"
INK, QUIET, CUE, PREDICATE, SCOPE = "#1f2328", "#59636e", "#b3261e", "#0a4fa0", "#3b8eea"
_STYLES = {
    "word": 'font-weight="bold"',
    "cue": f'font-weight="bold" fill="{CUE}"',
    "predicate": f'font-weight="bold" fill="{PREDICATE}" text-decoration="underline"',
    "rule": f'font-size="{RULE_SIZE * FONT:.1f}" fill="{QUIET}"',
    "note": f'fill="{QUIET}"',
}
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_OPENING = re.compile(r'<svg (?=xmlns="[^"]*" width="(?P<width>\d+)" height="(?P<height>\d+)")')


def _opening(width: int, height: int) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}'


def _element(shape: DrawnShape) -> str:
    x, y = f"{shape.x * CELL:.1f}", f"{shape.y * ROW:.1f}"
    if type(shape) is Label:
        return f'<text x="{x}" y="{y}" {_styled_text(shape.text, shape.kind, shape.align)}</text>'
    if type(shape) is Stroke:
        end = f"{shape.to_x * CELL:.1f} {shape.to_y * ROW:.1f}"
        return f'<path d="M{x} {y}L{end}" stroke="{QUIET}"/>'
    assert isinstance(shape, ShadedBox)
    size = f'width="{shape.width * CELL:.1f}" height="{shape.height * ROW:.1f}"'
    return f'<rect x="{x}" y="{y}" {size} rx="5" fill="{SCOPE}" fill-opacity="0.18"/>'


@lru_cache(1 << 12)
def _styled_text(text: str, kind: str, align: float) -> str:
    """The part of a text element between its place and its closing tag."""
    style = f'text-anchor="{_ANCHORS[align]}" {_STYLES.get(kind, "")}'.rstrip()
    return f"{style}>{escape(text)}"


def drawn(figure: Figure) -> str:
    """A figure as an svg element."""
    width, height = round(figure.width * CELL), round(figure.height * ROW)
    font = f'font-family="{FAMILY}" font-size="{FONT}" fill="{INK}"'
    lines = (
        f'{_opening(width, height)} role="img" {font}>',
        f"<title>{escape(figure.title)}</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
        *map(_element, figure.shapes),
        "</svg>\n",
    )
    return "\n".join(lines)


def render(analysis: Analysis, picture: str = "derivation", view: DerivationView = USUAL) -> str:
    """One sentence's picture."""
    return drawn(figure_of(analysis, picture, view))


def document(pieces: Iterable[str]) -> Iterator[str]:
    """One picture, with the sentences under each other."""
    body = "".join(pieces)
    width = height = 1  # so that a picture of no sentences is still valid

    def placed(match: re.Match[str]) -> str:
        nonlocal width, height
        top = height - 1
        width = max(width, int(match["width"]))
        height += int(match["height"])
        return f'<svg y="{top}" '

    stacked, count = _OPENING.subn(placed, body)
    yield body if count == 1 else f"{_opening(width, height)}>\n{stacked}</svg>\n"
