"""A derivation or a proof as rows of lines under its words, in the style of Steedman's books."""

from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.display.step_terms import step_term
from cgneg.display.terminal import words
from cgneg.display.text_trees import hypothesis_name, rule_name
from cgneg.display.views import DerivationView
from cgneg.logic.categories import Category
from cgneg.logic.lambek import deductions
from cgneg.logic.lambek.deductions import Deduction
from cgneg.logic.token_sets import members
from cgneg.parsing.derivations import Branch, Leaf, Node
from cgneg.values import Frozen

NO_TOKEN = -1


class Column(NamedTuple):
    """A word, or in a proof a hypothesis."""

    text: str
    token: int = NO_TOKEN  # the word's head


class RuleLine(Frozen, frozen=True):
    """A line under some words, with the name of its rule and the category that results."""

    first: int  # the column of its first word
    last: int
    row: int
    rule: str  # "" for a word's own category, which has no line
    category: str
    term: str  # "" if it is not shown


def rows_of(analysis: Analysis, view: DerivationView) -> tuple[list[Column], list[RuleLine]]:
    """The top row, and all the steps under it, premises before conclusions."""
    walk, derivation = _RowWalk(analysis, view._replace(labels=False)), analysis.derivation
    if derivation.proof:
        walk.proved(derivation.proof)
    else:
        walk.columns += map(walk.column, derivation.leaves)
        for piece in derivation.pieces:
            walk.shifted(piece, derivation.root_shifts)
    return walk.columns, walk.found


class _RowWalk:
    """Each method adds the steps of a phrase to `found`, and returns the last of them."""

    def __init__(self, analysis: Analysis, view: DerivationView) -> None:
        self._analysis, self._view, self._rules = analysis, view, analysis.grammar.rules
        self._places = {leaf.head: place for place, leaf in enumerate(analysis.derivation.leaves)}
        self.columns: list[Column] = []
        self.found: list[RuleLine] = []

    def column(self, leaf: Leaf) -> Column:
        return Column(words([self._analysis.tokens[i] for i in members(leaf.tokens)]), leaf.head)

    def proved(self, step: Deduction) -> RuleLine:
        """A step of a proof. It also adds the columns of its words and hypotheses."""
        category = self._view.category(step.formula)
        term = self._term(step)
        rule = rule_name(step, self._analysis)
        if parts := [self.proved(part) for part in step.shown_parts]:
            row = max(part.row for part in parts) + 1
            return self._add(RuleLine(parts[0].first, parts[-1].last, row, rule, category, term))
        place = len(self.columns)
        if step.rule == deductions.WORD:
            self.columns.append(self.column(step.origin.leaf))
        else:
            self.columns.append(Column(hypothesis_name(step)))
        return self._add(RuleLine(place, place, 2 if rule else 1, rule, category, term))

    def shifted(self, node: Node, shifts: tuple[int, ...]) -> RuleLine:
        """A phrase, and then a step with one premise for each `%rule` that changes its category."""
        last = self._word(node) if type(node) is Leaf else self._combination(node)
        for count, number in enumerate(shifts, 1):
            step = last._replace(
                row=last.row + 1,
                rule=self._rules.lexicon.shifts[number].role,
                category=self._view.category(self._after(node.category, shifts[:count])),
                term=self._term(node, shifts[:count]),
            )
            last = self._add(step)
        return last

    def _after(self, category: Category, shifts: tuple[int, ...]) -> Category:
        """The category that these rules give: with the phrase's own features, if they are known."""
        for guise in (*self._rules.as_argument(category), *self._rules.as_functor(category)):
            if guise.shifts == shifts:
                return guise.category
        return self._rules.lexicon.shifts[shifts[-1]].target

    def _word(self, leaf: Leaf) -> RuleLine:
        place, term = self._places[leaf.head], self._term(leaf)
        return self._add(RuleLine(place, place, 1, "", self._view.category(leaf.category), term))

    def _combination(self, branch: Branch) -> RuleLine:
        step = branch.step
        functor = self.shifted(branch.functor, step.functor_shifts)
        argument = self.shifted(branch.argument, step.argument_shifts)
        direction = ">" if step.forward else "<"
        return self._add(
            RuleLine(
                first=min(functor.first, argument.first),
                last=max(functor.last, argument.last),
                row=max(functor.row, argument.row) + 1,
                rule=f"{direction}B" if any(step.passed) else direction,
                category=self._view.category(branch.category),
                term=self._term(branch),
            )
        )

    def _term(self, step: Node | Deduction, shifts: tuple[int, ...] = ()) -> str:
        return step_term(step, self._analysis.grammar.composer, shifts) if self._view.terms else ""

    def _add(self, inference: RuleLine) -> RuleLine:
        self.found.append(inference)
        return inference
