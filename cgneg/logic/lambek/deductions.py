"""Proofs in natural deduction, as textbooks draw them: the words and hypotheses in a row on top.

A functor takes its argument by an elimination, `/E` or `\\E`. An introduction, `/I` or `\\I`,
withdraws a hypothesis from the edge of a phrase, which then wants that category there.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from cgneg.logic.categories import Atom
from cgneg.logic.evaluation import Value
from cgneg.logic.lambek.alternatives import SenseChoice, Variant
from cgneg.logic.lambek.proof_terms import Proof, value_of
from cgneg.logic.lambek.sequents import OVER, PRODUCT, UNDER, Compound, Formula, is_product

WORD, HYPOTHESIS, RULE = "word", "hypothesis", "rule"
OVER_E, UNDER_E, OVER_I, UNDER_I = OVER + "E", UNDER + "E", OVER + "I", UNDER + "I"
PRODUCT_I, FIRST, SECOND = PRODUCT + "I", PRODUCT + "E1", PRODUCT + "E2"


class Deduction(NamedTuple):
    """A formula, the rule that gives it, and the deductions that the rule needs, left to right.

    The two halves of a product, FIRST and SECOND, have the same part.
    """

    formula: Formula
    rule: str
    parts: tuple["Deduction", ...] = ()
    number: int = 0  # of a hypothesis, or of the one that an introduction withdraws
    variant: Variant | None = None  # the sense of a word, or the lexicon's rule

    @property
    def functor(self) -> "Deduction":
        """Of an elimination of a slash."""
        return self.parts[0] if self.rule == OVER_E else self.parts[1]

    @property
    def argument(self) -> "Deduction":
        return self.parts[1] if self.rule == OVER_E else self.parts[0]

    @property
    def shown_parts(self) -> tuple["Deduction", ...]:
        """The parts, but that of a product's halves only once."""
        return () if self.rule == SECOND else self.parts

    @property
    def origin(self) -> Any:
        """What the caller gave with this word's sense or this rule."""
        assert self.variant
        return self.variant.origin


def steps_of(deduction: Deduction) -> Iterator[Deduction]:
    """A deduction and all those in it: the whole before its parts, left before right."""
    waiting = [deduction]
    while waiting:
        yield (step := waiting.pop())
        waiting += reversed(step.shown_parts)


def deduction_of(proof: Proof) -> Deduction:
    """The normal deduction for a proof. Its hypotheses are numbered from left to right."""
    reader = _ProofReader()
    premises = proof.sequent.premises
    given = tuple(None if isinstance(p, SenseChoice) else reader.assumed(p)[1] for p in premises)
    whole = reader.deduction(value_of(proof, given, reader.lexical), proof.sequent.goal)
    in_order = (step.number for step in steps_of(whole) if step.rule == HYPOTHESIS)
    numbers = {old: new for new, old in enumerate(in_order, 1)}
    return _renumbered(whole, numbers) if numbers else whole


def _renumbered(step: Deduction, numbers: Mapping[int, int]) -> Deduction:
    parts = tuple([_renumbered(part, numbers) for part in step.parts])
    return Deduction(step.formula, step.rule, parts, numbers.get(step.number, 0), step.variant)


class _ProofReader:
    """Evaluates a proof as `proof_terms` does, with deductions in the place of terms."""

    def __init__(self) -> None:
        self._numbers = count(1)

    def assumed(self, formula: Formula) -> tuple[Deduction, Value]:
        """A new hypothesis, and its value."""
        hypothesis = Deduction(formula, HYPOTHESIS, number=next(self._numbers))
        return hypothesis, self.value(hypothesis)

    def lexical(self, variant: Variant) -> Value:
        """The value of a word's sense, or of a rule, whose origin is its number."""
        formula = variant.formula
        if not isinstance(variant.origin, int):
            return self.value(Deduction(formula, WORD, variant=variant))
        assert isinstance(formula, Compound)

        def shifted(source: Value) -> Value:
            return self.value(Deduction(formula.result, RULE, (source,), variant=variant))

        return shifted

    def value(self, step: Deduction) -> Value:
        formula = step.formula
        if isinstance(formula, Atom):
            return step
        if is_product(formula):
            halves = (formula.left, FIRST), (formula.right, SECOND)
            return [self.value(Deduction(half, rule, (step,))) for half, rule in halves]

        def eliminated(value: Value) -> Value:
            argument = self.deduction(value, formula.argument)
            if formula.sign == OVER:
                return self.value(Deduction(formula.result, OVER_E, (step, argument)))
            return self.value(Deduction(formula.result, UNDER_E, (argument, step)))

        return eliminated

    def deduction(self, value: Value, formula: Formula) -> Deduction:
        """An introduction that only undoes an elimination is left out, with that elimination."""
        if isinstance(formula, Atom):
            step: Deduction = value
            return step
        if is_product(formula):
            left, right = map(self.deduction, value, (formula.left, formula.right))
            if (left.rule, right.rule) == (FIRST, SECOND) and left.parts[0] is right.parts[0]:
                return left.parts[0]
            return Deduction(formula, PRODUCT_I, (left, right))
        hypothesis, assumed = self.assumed(formula.argument)
        body = self.deduction(value(assumed), formula.result)
        elimination, introduction = (OVER_E, OVER_I) if formula.sign == OVER else (UNDER_E, UNDER_I)
        if body.rule == elimination and body.argument is hypothesis:
            return body.functor
        return Deduction(formula, introduction, (body,), hypothesis.number)
