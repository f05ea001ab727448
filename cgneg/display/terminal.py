"""Analyses for people, drawn with rich. Users' words go in as Text, never as markup."""

import io
from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from cgneg.analysis import FULL, Analysis
from cgneg.parsing.derivations import Branch, Leaf, Node
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token

CUE, PREDICATE, SCOPE, QUIET = "bold red", "bold underline cyan", "cyan", "dim"
DEEPEST_INDENT = 12
READINGS = 4


def printable(text: str) -> str:
    """The same length, with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() or c in "\u00ad\u200d" else " " for c in text)


def words(tokens: Sequence[Token]) -> str:
    """With … where words are left out."""
    gaps = (i and token.number > tokens[i - 1].number + 1 for i, token in enumerate(tokens))
    return printable(
        " ".join("… " * bool(gap) + t.text for gap, t in zip(gaps, tokens, strict=True))
    )


def highlighted(analysis: Analysis) -> Text:
    shown = Text(printable(analysis.text))
    for part, style in (("scope", SCOPE), ("predicate", PREDICATE), ("cue", CUE)):
        for negation in analysis.negations:
            spans = [(token.start, token.end) for token in getattr(negation, part)]
            for span in [negation.affix] if negation.affix and part == "cue" else spans:
                shown.stylize(style, *span)
    return shown


def fields(rows: Iterable[tuple[str, str | RenderableType]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style=QUIET, no_wrap=True, min_width=9)
    table.add_column(overflow="fold")
    for name, value in rows:
        table.add_row(Text(name), Text(printable(value)) if isinstance(value, str) else value)
    return table


def _negation(negation: Negation) -> Iterator[tuple[str, str | Text]]:
    detail = f"  ({negation.kind}, {negation.functor}, {negation.confidence:.2f})"
    yield (
        "negation",
        Text.assemble(
            (words(negation.cue), CUE),
            " negates ",
            (words(negation.predicate) or "nothing said", PREDICATE),
            (detail, QUIET),
        ),
    )
    yield from (
        (f"  {part}", words(getattr(negation, part)))
        for part in ("scope", "focus")
        if getattr(negation, part)
    )


def _meaning(analysis: Analysis) -> Iterator[tuple[str, str]]:
    yield "term", analysis.formula
    if (simplified := analysis.readings.simplified) != analysis.formula:
        yield "  that is", simplified
    for number, reading in enumerate(analysis.readings[1 : READINGS + 1], 2):
        yield (f"reading {number}", reading) if number <= READINGS else ("", "and more readings")
    for item in analysis.polarity_items:
        verdict = item.reason if item.licensed else f"not licensed: {item.reason}"
        yield "polarity", f"{words(item.tokens)} ({item.strength}) is {verdict}"


def summary_rows(analysis: Analysis) -> Iterator[tuple[str, str | RenderableType]]:
    if analysis.status != FULL:
        yield "status", f"{analysis.status}: {analysis.error or 'no derivation spans the sentence'}"
    if not analysis.parser.search and analysis.unknown:
        yield "unknown", ", ".join(token.text for token in analysis.unknown)
    if not analysis.derivation.pieces:
        return
    for negation in analysis.negations:
        yield from _negation(negation)
        for other in (n for rival in analysis.rivals for n in rival.negations):
            if other.cue == negation.cue and other.predicate != negation.predicate:
                yield "  or else", f"{words(other.cue)} negates {words(other.predicate)}"
    yield from _meaning(analysis)
    if analysis.parser.transfers:
        yield "order", analysis.reordered
        yield "english", analysis.english


def derivation(analysis: Analysis) -> RenderableType:
    """A phrase on a line, and under it its head word and the phrases that this combines with."""
    lines = []

    def draw(node: Node, role: str, stem: str, twig: str) -> None:
        word = words(analysis.tokens[node.head : node.head + 1]) if isinstance(node, Leaf) else ""
        if isinstance(node, Leaf) and node.entry.words[1:]:
            word = " ".join(node.entry.words)
        name = node.entry.name if isinstance(node, Leaf) else ""
        parts = (
            (word + "  " * bool(word), "bold"),
            (str(node.category), "green"),
            (f"  {role} {name}".rstrip(), QUIET),
        )
        lines.append(Text.assemble((stem[: 2 * DEEPEST_INDENT] + twig, QUIET), *parts))
        children, spine = [], node
        while isinstance(spine, Branch):
            children.append((spine.dependent, spine.step.role))
            spine = spine.left if spine.step.head_left else spine.right
        children = (
            sorted([*children, (spine, "")], key=lambda child: child[0].head) if children else []
        )
        below = stem + {"├ ": "│ ", "└ ": "  ", "": ""}[twig]
        for i, (child, its_role) in enumerate(children, 1):
            draw(child, its_role, below, "└ " if i == len(children) else "├ ")

    for piece in analysis.derivation.pieces:
        draw(piece, "", "", "")
    return Text("\n").join(lines)


def as_text(renderable: RenderableType, width: int = 80, colour: bool = False) -> str:
    file = io.StringIO()
    Console(
        file=file, width=width, force_terminal=colour, color_system="standard" if colour else None
    ).print(renderable)
    return "".join(line.rstrip() + "\n" for line in file.getvalue().splitlines())


def render(analysis: Analysis, width: int = 80, colour: bool = False) -> str:
    parts = highlighted(analysis), fields(summary_rows(analysis)), derivation(analysis), Text()
    return as_text(Group(*parts), width, colour)
