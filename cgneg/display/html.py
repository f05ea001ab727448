"""Analyses as one page that needs no other file and runs no script."""

from collections.abc import Iterable, Iterator
from html import escape

from cgneg.analysis import Analysis
from cgneg.display import figures, svg
from cgneg.display.styled_lines import StyledLine, printable, unstyled
from cgneg.display.terminal import summary_rows
from cgneg.display.views import USUAL, DerivationView
from cgneg.formats import spans

# Styles are inline, since a notebook takes a section without the page around it.
_MARKS = {
    "scope": f"background:{svg.SCOPE}30;border-radius:.2em",
    "predicate": f"color:{svg.PREDICATE};font-weight:bold;text-decoration:underline",
    "cue": f"color:{svg.CUE};font-weight:bold",
}
_SECTION = f"background:#fff;color:{svg.INK};font-family:sans-serif;padding:1em;margin:1em 0"
_CELL = "text-align:left;vertical-align:top;background:#fff;padding:.15em 1em .15em 0"
_HEAD = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>cgneg</title>
<style>body{background:#eef1f4;margin:1em}@media print{svg{max-width:100%;height:auto}}</style>
</head>
<body>
"""


def _sentence(analysis: Analysis) -> Iterator[str]:
    text = printable(analysis.text)
    for event, span in spans.nested(spans.spans_of(analysis.negations, analysis.tokens), len(text)):
        if event == spans.OPEN:
            yield f'<span class="{span.part}" style="{_MARKS[span.part]}">'
        elif event == spans.CLOSE:
            yield "</span>"
        else:
            yield escape(text[span.start : span.end])


def _row(name: str, value: str | StyledLine) -> str:
    head = f'<th style="{_CELL};white-space:pre;font-weight:normal;color:{svg.QUIET}">'
    cell = f'<td style="{_CELL};overflow-wrap:anywhere;color:{svg.INK}">'
    return f"<tr>{head}{escape(name)}</th>{cell}{escape(printable(unstyled(value)))}</td></tr>"


def _pictures(analysis: Analysis, view: DerivationView) -> Iterator[str]:
    if analysis.derivation.pieces:
        yield svg.render(analysis, "derivation", view)
        if analysis.negations and _has_lines(scopes := figures.scope_graph(analysis)):
            yield svg.drawn(scopes)


def _has_lines(figure: figures.Figure) -> bool:
    return any(isinstance(shape, figures.Stroke) for shape in figure.shapes)


def render(analysis: Analysis, view: DerivationView = USUAL) -> str:
    """One sentence as a section: its highlighted text, its summary and its pictures."""
    language = escape(analysis.grammar.language)
    pictures = _pictures(analysis, view)
    lines = (
        # The classes keep a notebook from reading the dollar signs of categories as mathematics.
        f'<section class="tex2jax_ignore mathjax_ignore" style="{_SECTION}">',
        f'<p lang="{language}" style="font-size:1.3em">{"".join(_sentence(analysis))}</p>',
        f"<table>{''.join(_row(*row) for row in summary_rows(analysis))}</table>",
        *(f'<div style="overflow-x:auto">{picture}</div>' for picture in pictures),
        "</section>\n",
    )
    return "\n".join(lines)


def document(pieces: Iterable[str]) -> Iterator[str]:
    """The page round the sections."""
    yield _HEAD
    yield from pieces
    yield "</body>\n</html>\n"
