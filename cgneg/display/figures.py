"""Derivations and scope graphs laid out as shapes, which SVG and LaTeX both draw.

Across, the unit is the width of a character; down, it is a row.
"""

import unicodedata
from collections.abc import Iterator
from itertools import accumulate, groupby
from statistics import fmean
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from cgneg.analysis import FULL, Analysis
from cgneg.display.steedman_rows import NO_TOKEN, Column, RuleLine, rows_of
from cgneg.display.styled_lines import printable
from cgneg.display.terminal import why_not_full, words
from cgneg.display.views import USUAL, DerivationView
from cgneg.values import Frozen

if TYPE_CHECKING:
    from networkx import DiGraph

GAP = 2  # between columns, and round the picture
WORD_ROW = 0.9  # the baseline of the words
BOLD_WIDTH = 1.1  # of a word's letters, to those of a category
RULE_SIZE = 0.8  # of the name beside a rule, to other text
TERM_LINE = 0.7  # what a step's term adds to its height
CAPTION_LINE = 0.7
NARROWEST = 60  # characters on a line of the caption
LAYER = 2  # rows for each layer of a scope graph
BOX = 0.9  # the height of a node of a scope graph


class Label(Frozen, frozen=True):
    """A piece of text, at its baseline."""

    x: float
    y: float
    text: str
    kind: str  # word, cue, predicate, category, rule, term or note
    align: float = 0.5  # the share of the text that is left of x


class Stroke(Frozen, frozen=True):
    """A straight line."""

    x: float
    y: float
    to_x: float
    to_y: float


class ShadedBox(Frozen, frozen=True):
    """A tinted box behind text."""

    x: float
    y: float
    width: float
    height: float


DrawnShape = ShadedBox | Stroke | Label


class Figure(NamedTuple):
    """A whole picture. Later shapes lie on top of earlier ones."""

    title: str
    width: float
    height: float
    shapes: list[DrawnShape]


class _Point(NamedTuple):
    x: float
    y: float


def derivation(analysis: Analysis, view: DerivationView = USUAL) -> Figure:
    """Lay out the derivation: the words on top, and under each line what it combines them into."""
    columns, steps = rows_of(analysis, view)
    texts, kinds = [_plain(column.text) for column in columns], _word_kinds(analysis, columns)
    pitch = 1 + TERM_LINE if view.terms else 1
    widths = _column_widths(texts, steps)
    lefts = list(accumulate((width + GAP for width in widths), initial=GAP))
    shapes: list[DrawnShape] = [*_scope_shades(analysis, columns, lefts)]
    for text, kind, left, width in zip(texts, kinds, lefts, widths, strict=False):
        shapes.append(Label(left + width / 2, WORD_ROW, text, kind))
    for step in steps:
        shapes += _step_shapes(step, lefts, pitch)
    height = max((step.row * pitch + 1.2 for step in steps), default=0.2)
    return _captioned(Figure(_plain(analysis.text), lefts[-1], height, shapes), analysis)


def _column_widths(texts: list[str], steps: list[RuleLine]) -> list[float]:
    """Start from the words, and widen the columns of each step that does not fit under them."""
    widths = [BOLD_WIDTH * _size(text) for text in texts]
    for step in steps:
        columns = range(step.first, step.last + 1)
        room = sum([widths[column] + GAP for column in columns]) - GAP
        needed = max(_size(step.category), _size(step.term), len(step.rule) + 2)
        if needed > room:
            for column in columns:
                widths[column] += (needed - room) / len(columns)
    return widths


def _scope_shades(
    analysis: Analysis, columns: list[Column], lefts: list[float]
) -> Iterator[ShadedBox]:
    """A shade behind each unbroken run of words in a negation's scope."""
    for negation in analysis.negations:
        scope = {token.number for token in negation.scope}
        column = 0
        for is_inside, run in groupby(each.token in scope for each in columns):
            left = lefts[column]
            column += len(list(run))
            if is_inside:
                yield ShadedBox(left - GAP / 3, 0.35, lefts[column] - left - GAP / 3, 1.6)


def _word_kinds(analysis: Analysis, columns: list[Column]) -> list[str]:
    kinds = {t.number: "predicate" for negation in analysis.negations for t in negation.predicate}
    kinds |= {t.number: "cue" for negation in analysis.negations for t in negation.cue}
    kinds[NO_TOKEN] = "note"
    return [kinds.get(column.token, "word") for column in columns]


def _step_shapes(step: RuleLine, lefts: list[float], pitch: float) -> Iterator[DrawnShape]:
    """`pitch` is the height of a step, in rows."""
    left, right = lefts[step.first], lefts[step.last + 1] - GAP
    y = (step.row - 1) * pitch + 1.1
    if step.rule:
        yield Stroke(left, y, right - RULE_SIZE * len(step.rule) - 0.8, y)
        yield Label(right, y + 0.15, step.rule, "rule", align=1)
    yield Label((left + right) / 2, y + 0.6, step.category, "category")
    if step.term:
        yield Label((left + right) / 2, y + 0.6 + TERM_LINE, _plain(step.term), "term")


def _captioned(figure: Figure, analysis: Analysis) -> Figure:
    """Add the negations and the term under a figure."""
    room = max(int(figure.width) - 2 * GAP, NARROWEST)
    lines = [(line, kind) for note, kind in _notes(analysis) for line in wrap(_plain(note), room)]
    labels = [
        Label(GAP, figure.height + CAPTION_LINE * number + 0.4, line, kind, align=0)
        for number, (line, kind) in enumerate(lines)
    ]
    return figure._replace(
        width=max([figure.width, *(_size(label.text) + 2 * GAP for label in labels)]),
        height=figure.height + CAPTION_LINE * len(lines) + 0.3,
        shapes=[*figure.shapes, *labels],
    )


def _notes(analysis: Analysis) -> Iterator[tuple[str, str]]:
    """Each paragraph of the caption, with its kind of label."""
    for negation in analysis.negations:
        yield f"{words(negation.cue)} negates {words(negation.predicate) or 'nothing said'}", "note"
    if analysis.status != FULL:
        yield why_not_full(analysis), "note"
    if analysis.derivation.pieces:
        yield analysis.formula, "term"


def scope_graph(analysis: Analysis) -> Figure:
    """Lay out the operators: a line runs down from each to what is under it in every reading."""
    import networkx

    graph = analysis.scope_graph
    texts = {node: _plain(str(label)) or "…" for node, label in graph.nodes(data="label")}
    layers = list(networkx.topological_generations(graph))
    room = {node: _size(text) + 2 * GAP for node, text in texts.items()}
    width = max((sum(room[node] for node in layer) for layer in layers), default=0) + 2 * GAP
    centres = _centres(graph, layers, room, width)
    shapes: list[DrawnShape] = []
    for upper, lower in graph.edges:
        start, end = centres[upper], centres[lower]
        shapes.append(Stroke(start.x, start.y + BOX / 2, end.x, end.y - BOX / 2))
    for node, (x, y) in centres.items():
        size = room[node] - GAP
        shapes.append(ShadedBox(x - size / 2, y - BOX / 2, size, BOX))
        shapes.append(Label(x, y + 0.17, texts[node], "cue" if "¬" in texts[node] else "word"))
    return Figure(_plain(analysis.text), width, max(LAYER * len(layers) - 0.2, 1), shapes)


def _centres(
    graph: "DiGraph", layers: list[list[int]], room: dict[int, int], width: float
) -> dict[int, _Point]:
    """Centre each layer. Its nodes stand in the order of their parents, so that few lines cross."""
    centres: dict[int, _Point] = {}

    def under_parents(node: int) -> float:
        return fmean([centres[parent].x for parent in graph.predecessors(node)] or [0])

    for row, layer in enumerate(layers):
        left = (width - sum(room[node] for node in layer)) / 2
        for node in sorted(layer, key=under_parents):
            centres[node] = _Point(left + room[node] / 2, WORD_ROW + LAYER * row)
            left += room[node]
    return centres


def _size(text: str) -> int:
    """The width of a text. Chinese characters, for one, take two cells."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))


def figure_of(analysis: Analysis, picture: str, view: DerivationView) -> Figure:
    """The picture that is named "derivation" or "scope"."""
    return scope_graph(analysis) if picture == "scope" else derivation(analysis, view)
