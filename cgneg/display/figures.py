"""Derivations and scope graphs laid out as shapes, which SVG and LaTeX both draw.

Across, the unit is the width of a character; down, it is a row.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, groupby
from textwrap import wrap
from typing import NamedTuple

from cgneg.analysis import FULL, Analysis
from cgneg.display.terminal import printable, words
from cgneg.logic.categories import Category
from cgneg.logic.token_sets import members
from cgneg.parsing.derivations import Leaf, Node
from cgneg.parsing.rules import Guise

GAP = 2
NARROWEST = 60
RULE_SIZE = 0.8  # of the name beside a rule, to other text


class Label(NamedTuple):
    x: float
    y: float
    text: str
    kind: str  # word, cue, predicate, category, rule, term or note
    align: float = 0.5  # the share of the text that is left of x


class Stroke(NamedTuple):
    x: float
    y: float
    to_x: float
    to_y: float


class Shade(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Figure(NamedTuple):
    title: str
    width: float
    height: float
    shapes: list[Shade | Stroke | Label]


class _Step(NamedTuple):
    first: int  # the columns that it spans
    last: int
    row: int
    rule: str
    category: str


def _size(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))


def _unlabelled(category: Category) -> str:
    return re.sub(r"<\w+>", "", str(category))


def _steps(analysis: Analysis) -> Iterator[_Step]:
    """Premises before conclusions. A rule of the lexicon is a step with one premise."""
    columns = {leaf.head: i for i, leaf in enumerate(analysis.derivation.leaves)}
    rules, found = analysis.parser.rules, list[_Step]()

    def shifted(node: Node, shifts: tuple[int, ...], guises: tuple[Guise, ...]) -> _Step:
        step = derived(node)
        for count, number in enumerate(shifts, 1):
            shift = rules.lexicon.shifts[number]
            target = next((g.category for g in guises if g.shifts == shifts[:count]), shift.target)
            found.append(step := _Step(*step[:2], step.row + 1, shift.role, _unlabelled(target)))
        return step

    def part(node: Node, shifts: tuple[int, ...]) -> _Step:
        guises = (
            rules.as_argument(node.category) + rules.as_functor(node.category) if shifts else ()
        )
        return shifted(node, shifts, guises)

    def derived(node: Node) -> _Step:
        category = _unlabelled(node.category)
        if isinstance(node, Leaf):
            found.append(_Step(columns[node.head], columns[node.head], 1, "", category))
            return found[-1]
        how = node.step
        a, b = part(node.functor, how.functor_shifts), part(node.argument, how.argument_shifts)
        rule = "<>"[how.forward] + "B" * any(how.passed)
        span = min(a.first, b.first), max(a.last, b.last)
        found.append(_Step(*span, max(a.row, b.row) + 1, rule, category))
        return found[-1]

    for piece in analysis.derivation.pieces:
        part(piece, analysis.derivation.root_shifts)
    return iter(found)


def derivation(analysis: Analysis) -> Figure:
    """In Steedman's style: the words on top, and under each line what it combines."""
    tokens, leaves, steps = analysis.tokens, analysis.derivation.leaves, list(_steps(analysis))
    texts = [_plain(words([tokens[i] for i in members(leaf.tokens)])) for leaf in leaves]
    widths: list[float] = [1.1 * _size(text) for text in texts]
    for first, last, _, rule, category in steps:
        own = range(first, last + 1)
        room = sum(widths[i] + GAP for i in own) - GAP
        for i in own:
            widths[i] += max(max(_size(category), len(rule) + 2) - room, 0) / len(own)
    lefts = list(accumulate((width + GAP for width in widths), initial=GAP))

    shapes: list[Shade | Stroke | Label] = []
    kinds: dict[int, str] = {}
    for negation in analysis.negations:
        scope = {token.number for token in negation.scope}
        for inside, run in groupby(range(len(leaves)), lambda i: leaves[i].head in scope):  # noqa: B023
            if inside and (own_columns := list(run)):
                left, right = lefts[own_columns[0]], lefts[own_columns[-1] + 1]
                shapes.append(Shade(left - GAP / 3, 0.35, right - left - GAP / 3, 1.6))
    for kind in ("predicate", "cue"):
        kinds |= {t.number: kind for n in analysis.negations for t in getattr(n, kind)}
    for leaf, text, left, width in zip(leaves, texts, lefts, widths, strict=False):
        shapes.append(Label(left + width / 2, 0.9, text, kinds.get(leaf.head, "word")))
    for first, last, row, rule, category in steps:
        left, right, y = lefts[first], lefts[last + 1] - GAP, row + 0.1
        if rule:
            shapes.append(Stroke(left, y, right - RULE_SIZE * len(rule) - 0.8, y))
            shapes.append(Label(right, y + 0.15, rule, "rule", 1))
        shapes.append(Label((left + right) / 2, y + 0.6, category, "category"))
    height = max((step.row + 1.2 for step in steps), default=0.2)
    return _captioned(Figure(_plain(analysis.text), lefts[-1], height, shapes), analysis)


def _captioned(figure: Figure, analysis: Analysis) -> Figure:
    notes = [
        (f"{words(n.cue)} negates {words(n.predicate) or 'nothing said'}", "note")
        for n in analysis.negations
    ]
    if analysis.status != FULL:
        notes.append((analysis.error or "no derivation spans the sentence", "note"))
    if analysis.derivation.pieces:
        notes.append((analysis.formula, "term"))
    room = max(int(figure.width) - 2 * GAP, NARROWEST)
    lines = [(line, kind) for note, kind in notes for line in wrap(_plain(note), room)]
    labels = [Label(GAP, figure.height + 0.7 * i + 0.4, *line, 0) for i, line in enumerate(lines)]
    width = max([figure.width, *(_size(line) + 2 * GAP for line, _ in lines)])
    return Figure(
        figure.title, width, figure.height + 0.7 * len(lines) + 0.3, figure.shapes + labels
    )


def scope_graph(analysis: Analysis) -> Figure:
    """In layers: a line runs down from each operator to what is under it in every reading."""
    import networkx

    graph = analysis.scope_graph
    texts = {node: _plain(str(label)) or "…" for node, label in graph.nodes(data="label")}
    places: dict[object, tuple[float, float]] = {}
    layers = list(networkx.topological_generations(graph))
    spans = [sum(_size(texts[node]) + 2 * GAP for node in layer) for layer in layers]
    width = max(spans, default=0) + 2 * GAP
    for row, (layer, span) in enumerate(zip(layers, spans, strict=True)):
        x = (width - span) / 2
        above = {node: [places[over][0] for over in graph.predecessors(node)] for node in layer}
        for node in sorted(layer, key=lambda n: sum(above[n]) / max(len(above[n]), 1)):
            half = _size(texts[node]) / 2 + GAP
            places[node], x = (x + half, 0.9 + 2 * row), x + 2 * half
    shapes: list[Shade | Stroke | Label] = [
        Stroke(places[a][0], places[a][1] + 0.45, places[b][0], places[b][1] - 0.45)
        for a, b in graph.edges
    ]
    for node, (x, y) in places.items():
        size = _size(texts[node]) + GAP
        shapes.append(Shade(x - size / 2, y - 0.45, size, 0.9))
        shapes.append(Label(x, y + 0.17, texts[node], "cue" if "¬" in texts[node] else "word"))
    return Figure(_plain(analysis.text), width, max(2 * len(layers) - 0.2, 1), shapes)


PICTURES = {"derivation": derivation, "scope": scope_graph}
