"""A derivation or a proof as an indented tree of text."""

from collections.abc import Sequence

from cgneg.analysis import Analysis
from cgneg.display.step_terms import step_term
from cgneg.display.styled_lines import QUIET, Canvas, StyledLine, printable
from cgneg.display.views import USUAL, DerivationView
from cgneg.logic.lambek import deductions
from cgneg.logic.lambek.deductions import Deduction
from cgneg.parsing.derivations import Branch, Leaf, Node
from cgneg.text.tokens import Token
from cgneg.values import Frozen

DEEPEST_INDENT = 12  # levels of a derivation
_TWIG, _LAST_TWIG = "├ ", "└ "
_STEM_UNDER = {_TWIG: "│ ", _LAST_TWIG: "  ", "": ""}


class _Twig(Frozen, frozen=True):
    """A line of a tree, with the lines under it."""

    word: str  # "" for a phrase
    category: str
    note: str
    term: str
    below: list["_Twig"]

    def line(self) -> StyledLine:
        word = f"{self.word}  " if self.word else ""
        term = f" : {printable(self.term)}" if self.term else ""
        note = f"  {self.note}".rstrip()
        return (word, "bold"), (self.category, "green"), (term, ""), (note, QUIET)


def tree_lines(analysis: Analysis, canvas: Canvas, view: DerivationView = USUAL) -> list[str]:
    """Draw a tree: each phrase has under it its head word, and the phrases that this takes.

    In a proof, each step has under it the steps that it needs.
    """
    if analysis.proof:
        trees = [_proof_twig(analysis.proof, analysis, view)]
    else:
        trees = [_phrase_twig(piece, "", analysis, view) for piece in analysis.derivation.pieces]
    return [line for tree in trees for line in _lines(tree, "", "", canvas)]


def _lines(twig: _Twig, stem: str, joint: str, canvas: Canvas) -> list[str]:
    """`stem` has the lines of the phrases above, and `joint` joins this phrase to them.

    A line that is too long goes on to the right of the tree's stems.
    """
    indent, under = stem[: 2 * DEEPEST_INDENT], _STEM_UNDER[joint]
    margin = indent + under + ("│   " if twig.below else "    ")
    lines = canvas.indented(indent + joint, margin, twig.line())
    for each in twig.below:
        lines += _lines(each, stem + under, _LAST_TWIG if each is twig.below[-1] else _TWIG, canvas)
    return lines


def _phrase_twig(node: Node, role: str, analysis: Analysis, view: DerivationView) -> _Twig:
    """A head word, and a whole sentence, have no role."""
    category, role = view.category(node.category), role if view.labels else ""
    term = step_term(node, analysis.grammar.composer) if view.terms else ""
    if type(node) is Leaf:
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
    while type(node) is Branch:
        children.append((node.dependent, node.step.role))
        node = node.left if node.step.head_left else node.right
    return sorted([*children, (node, "")], key=lambda child: child[0].head)
