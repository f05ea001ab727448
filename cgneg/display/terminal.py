"""Analyses for people, drawn with rich. Users' words go in as Text, never as markup."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.table import Table
from rich.text import Text

from cgneg.analysis import FULL, Analysis
from cgneg.display.step_terms import step_term
from cgneg.display.views import USUAL, DerivationView
from cgneg.logic.lambek import deductions
from cgneg.logic.lambek.deductions import Deduction
from cgneg.parsing.derivations import Branch, Leaf, Node
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token

CUE, PREDICATE, SCOPE, QUIET = "bold red", "bold underline cyan", "cyan", "dim"
DEEPEST_INDENT = 12  # levels of a derivation
NARROWEST = 20  # characters of a line that goes on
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


def why_not_full(analysis: Analysis) -> str:
    """Why a sentence has no full parse, in a few words."""
    grammar, pieces = analysis.grammar, analysis.derivation.pieces
    if analysis.derivation.has_misplaced_cue:
        return "a negation is out of place"
    if analysis.error or grammar.search or analysis.unknown or len(pieces) != 1:
        return analysis.error or "no derivation spans the sentence"
    if grammar.calculus and grammar.rules.as_root(pieces[0].category):
        return "the chart derives it, but the Lambek calculus has no proof"
    roots = " or ".join(str(root.category) for root in grammar.lexicon.sentence_roots)
    return f"this is {pieces[0].category}, and a sentence is {roots}; %root says what may be one"


def summary_rows(analysis: Analysis) -> Iterator[SummaryRow]:
    """What is shown of a sentence: its negations, what it denies, its meaning and its English."""
    if analysis.status != FULL:
        yield "status", f"{analysis.status}: {why_not_full(analysis)}"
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
    # The rules for English need the word classes and the lemmas, which only a model gives.
    if analysis.grammar.transfers and analysis.grammar.search:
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
    readings, has_more = analysis.first_readings(READINGS)
    for number, reading in enumerate(readings[1:], 2):
        yield f"reading {number}", reading
    if has_more:
        yield "", "and more readings" if len(readings) == READINGS else "there may be more readings"
    for item in analysis.polarity_items:
        verdict = item.reason if item.licensed else f"not licensed: {item.reason}"
        yield "polarity", f"{words(item.tokens)} ({item.strength}) is {verdict}"


class _Twig(NamedTuple):
    """A line of a tree, with the lines under it."""

    word: str  # "" for a phrase
    category: str
    note: str
    term: str
    below: list["_Twig"]


def derivation(analysis: Analysis, view: DerivationView = USUAL) -> RenderableType:
    """Draw a tree: each phrase has under it its head word, and the phrases that this takes.

    In a proof, each step has under it the steps that it needs.
    """
    if analysis.proof:
        trees = [_proof_twig(analysis.proof, analysis, view)]
    else:
        trees = [_phrase_twig(piece, "", analysis, view) for piece in analysis.derivation.pieces]
    return Group(*(line for tree in trees for line in _lines(tree, "", "")))


@dataclass(frozen=True)
class _Line:
    """A line of a tree. If it is too long, it goes on to the right of the tree's stems."""

    start: str
    margin: str
    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        width = max(options.max_width - len(self.margin), NARROWEST)
        fits = len(self.start) + self.text.cell_len <= options.max_width
        first, *rest = [self.text] if fits else self.text.wrap(console, width)
        yield Text.assemble((self.start, QUIET), first)
        yield from (Text.assemble((self.margin, QUIET), line) for line in rest)


def _lines(twig: _Twig, stem: str, joint: str) -> list[_Line]:
    """`stem` has the lines of the phrases above, and `joint` joins this phrase to them."""
    text = Text()
    if twig.word:
        text.append(f"{twig.word}  ", "bold")
    text.append(twig.category, "green")
    if twig.term:
        text.append(f" : {printable(twig.term)}")
    text.append(f"  {twig.note}".rstrip(), QUIET)
    indent = stem[: 2 * DEEPEST_INDENT]
    margin = indent + _STEM_UNDER[joint] + ("│   " if twig.below else "    ")
    lines = [_Line(indent + joint, margin, text)]
    for each in twig.below:
        its_joint = _LAST_TWIG if each is twig.below[-1] else _TWIG
        lines += _lines(each, stem + _STEM_UNDER[joint], its_joint)
    return lines


def _phrase_twig(node: Node, role: str, analysis: Analysis, view: DerivationView) -> _Twig:
    """A head word, and a whole sentence, have no role."""
    category, role = view.category(node.category), role if view.labels else ""
    term = step_term(node, analysis.grammar.composer) if view.terms else ""
    if isinstance(node, Leaf):
        note = f"{role} {node.entry.name}" if view.labels else node.entry.name
        return _Twig(_spelling(node, analysis.tokens), category, note, term, [])
    below = [_phrase_twig(child, its_role, analysis, view) for child, its_role in _children(node)]
    return _Twig("", category, role, term, below)


def _proof_twig(step: Deduction, analysis: Analysis, view: DerivationView) -> _Twig:
    word, note = hypothesis_name(step), rule_name(step, analysis)
    if step.rule == deductions.WORD:
        word, note = _spelling(step.origin.leaf, analysis.tokens), step.origin.leaf.entry.name
    term = step_term(step, analysis.grammar.composer) if view.terms else ""
    below = [_proof_twig(part, analysis, view) for part in step.shown_parts]
    return _Twig(word, view.category(step.formula), note, term, below)


def hypothesis_name(step: Deduction) -> str:
    """What stands in a word's place: a hypothesis, or dots for the second half of a product."""
    if step.rule == deductions.HYPOTHESIS:
        return f"[v{step.number}]"
    return "…" if step.rule == deductions.SECOND else ""


def rule_name(step: Deduction, analysis: Analysis) -> str:
    """The rule of a proof's step, with the hypothesis that it withdraws. A word has none."""
    if step.rule in (deductions.WORD, deductions.HYPOTHESIS):
        return ""
    if step.rule == deductions.RULE:
        role: str = analysis.grammar.lexicon.shifts[step.origin].role
        return role
    return f"{step.rule} v{step.number}" if step.number else step.rule


def _spelling(leaf: Leaf, tokens: Sequence[Token]) -> str:
    if len(leaf.entry.words) > 1:
        return " ".join(leaf.entry.words)
    return printable(tokens[leaf.head].text)


def _children(node: Node) -> list[tuple[Node, str]]:
    """A phrase's head word and all its dependents with their roles, from left to right."""
    children = []
    while isinstance(node, Branch):
        children.append((node.dependent, node.step.role))
        node = node.left if node.step.head_left else node.right
    return sorted([*children, (node, "")], key=lambda child: child[0].head)


def as_text(renderable: RenderableType, width: int = 80, colour: bool = False) -> str:
    """Have rich draw into a string."""
    file = io.StringIO()
    console = Console(
        file=file, width=width, force_terminal=colour, color_system="standard" if colour else None
    )
    console.print(renderable)
    return "".join(line.rstrip() + "\n" for line in file.getvalue().splitlines())


def render(
    analysis: Analysis, width: int = 80, colour: bool = False, view: DerivationView = USUAL
) -> str:
    """The sentence, its summary and its derivation, with a blank line after them."""
    summary, tree = fields(summary_rows(analysis)), derivation(analysis, view)
    return as_text(Group(highlighted(analysis), summary, tree, Text()), width, colour)
