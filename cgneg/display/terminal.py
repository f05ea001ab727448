"""Analyses for people, drawn with rich. Users' words go in as Text, never as markup."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from cgneg.analysis import FULL, Analysis
from cgneg.parsing.derivations import Branch, Leaf, Node
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token

CUE, PREDICATE, SCOPE, QUIET = "bold red", "bold underline cyan", "cyan", "dim"
DEEPEST_INDENT = 12  # levels of a derivation
READINGS = 4  # a summary shows no more
LONGEST_SHOWN = 5000  # characters of a refused sentence
_INSIDE_WORDS = "\u00ad\u200d"  # a soft hyphen and a joiner: invisible, but harmless
_TWIG, _LAST_TWIG = "├ ", "└ "
_STEM_UNDER = {_TWIG: "│ ", _LAST_TWIG: "  ", "": ""}

SummaryRow = tuple[str, RenderableType]  # a name and a value


def printable(text: str) -> str:
    """Put a space for each line break, control code or other invisible character."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _INSIDE_WORDS else " " for c in text)


def words(tokens: Sequence[Token]) -> str:
    """The tokens' text, with … where words of the sentence are left out between them."""
    if not tokens:
        return ""
    parts = [tokens[0].text]
    for before, token in pairwise(tokens):
        if token.number > before.number + 1:
            parts.append("…")
        parts.append(token.text)
    return printable(" ".join(parts))


def highlighted(analysis: Analysis) -> Text:
    """The sentence, with its scopes, predicates and cues in colour."""
    if analysis.error and len(analysis.text) > LONGEST_SHOWN:
        return Text(printable(analysis.text[:LONGEST_SHOWN]) + "…")
    shown = Text(printable(analysis.text))
    for negation in analysis.negations:
        _colour(shown, negation.scope, SCOPE)
    for negation in analysis.negations:
        _colour(shown, negation.predicate, PREDICATE)
    for negation in analysis.negations:
        if negation.affix:
            shown.stylize(CUE, *negation.affix)
        else:
            _colour(shown, negation.cue, CUE)
    return shown


def _colour(sentence: Text, tokens: Iterable[Token], style: str) -> None:
    for token in tokens:
        sentence.stylize(style, token.start, token.end)


def fields(rows: Iterable[SummaryRow]) -> Table:
    """Names and values, in two columns."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style=QUIET, no_wrap=True, min_width=9)
    table.add_column(overflow="fold")
    for name, value in rows:
        table.add_row(Text(name), Text(printable(value)) if isinstance(value, str) else value)
    return table


def summary_rows(analysis: Analysis) -> Iterator[SummaryRow]:
    """What is shown of a sentence: its negations, what it denies, its meaning and its English."""
    if analysis.status != FULL:
        yield "status", f"{analysis.status}: {analysis.error or 'no derivation spans the sentence'}"
    if not analysis.grammar.search and analysis.unknown:
        yield "unknown", ", ".join(token.text for token in analysis.unknown)
    if not analysis.derivation.pieces:
        return
    for negation in analysis.negations:
        yield from _negation_rows(negation)
        yield from _rival_rows(negation, analysis.rivals)
    if analysis.denied:
        yield "denied", words(analysis.denied)
    yield from _meaning_rows(analysis)
    if analysis.grammar.transfers:
        yield "order", analysis.reordered
        yield "english", analysis.english


def _negation_rows(negation: Negation) -> Iterator[SummaryRow]:
    cue, predicate = words(negation.cue), words(negation.predicate) or "nothing said"
    detail = f"  ({negation.kind}, {negation.functor}, {negation.confidence:.2f})"
    statement = Text.assemble((cue, CUE), " negates ", (predicate, PREDICATE), (detail, QUIET))
    yield "negation", statement
    if negation.scope:
        yield "  scope", words(negation.scope)
    if negation.focus:
        yield "  focus", words(negation.focus)


def _rival_rows(negation: Negation, rivals: Iterable[Analysis]) -> Iterator[SummaryRow]:
    for rival in rivals:
        for other in rival.negations:
            if other.cue == negation.cue and other.predicate != negation.predicate:
                yield "  or else", f"{words(other.cue)} negates {words(other.predicate)}"


def _meaning_rows(analysis: Analysis) -> Iterator[SummaryRow]:
    yield "term", analysis.formula
    if (simplified := analysis.readings.simplified) != analysis.formula:
        yield "  that is", simplified
    for number, reading in enumerate(islice(analysis.readings, 1, READINGS + 1), 2):
        if number <= READINGS:
            yield f"reading {number}", reading
        else:
            yield "", "and more readings"
    for item in analysis.polarity_items:
        verdict = item.reason if item.licensed else f"not licensed: {item.reason}"
        yield "polarity", f"{words(item.tokens)} ({item.strength}) is {verdict}"


class _Child(NamedTuple):
    node: Node
    role: str = ""  # none for a head word, or for a whole sentence


def derivation(analysis: Analysis) -> RenderableType:
    """Draw a tree: each phrase has under it its head word, and the phrases that this takes."""
    trees = (_tree(_Child(piece), analysis.tokens, "", "") for piece in analysis.derivation.pieces)
    return Text("\n").join(line for tree in trees for line in tree)


def _tree(child: _Child, tokens: Sequence[Token], stem: str, twig: str) -> list[Text]:
    """`stem` has the lines of the phrases above, and `twig` joins this phrase to them."""
    line = Text.assemble((stem[: 2 * DEEPEST_INDENT] + twig, QUIET))
    if isinstance(child.node, Leaf):
        line.append(f"{_spelling(child.node, tokens)}  ", "bold")
    line.append(str(child.node.category), "green")
    entry_name = child.node.entry.name if isinstance(child.node, Leaf) else ""
    line.append(f"  {child.role} {entry_name}".rstrip(), QUIET)
    lines = [line]
    below = _children(child.node)
    for each in below:
        its_twig = _LAST_TWIG if each is below[-1] else _TWIG
        lines += _tree(each, tokens, stem + _STEM_UNDER[twig], its_twig)
    return lines


def _spelling(leaf: Leaf, tokens: Sequence[Token]) -> str:
    if len(leaf.entry.words) > 1:
        return " ".join(leaf.entry.words)
    return printable(tokens[leaf.head].text)


def _children(node: Node) -> list[_Child]:
    """A phrase's head word and all its dependents, from left to right. A word has none."""
    if isinstance(node, Leaf):
        return []
    children = []
    while isinstance(node, Branch):
        children.append(_Child(node.dependent, node.step.role))
        node = node.left if node.step.head_left else node.right
    return sorted([*children, _Child(node)], key=lambda child: child.node.head)


def as_text(renderable: RenderableType, width: int = 80, colour: bool = False) -> str:
    """Have rich draw into a string."""
    file = io.StringIO()
    console = Console(
        file=file, width=width, force_terminal=colour, color_system="standard" if colour else None
    )
    console.print(renderable)
    return "".join(line.rstrip() + "\n" for line in file.getvalue().splitlines())


def render(analysis: Analysis, width: int = 80, colour: bool = False) -> str:
    """The sentence, its summary and its derivation, with a blank line after them."""
    parts = highlighted(analysis), fields(summary_rows(analysis)), derivation(analysis), Text()
    return as_text(Group(*parts), width, colour)
