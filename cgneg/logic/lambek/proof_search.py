"""A decision procedure for the Lambek calculus with product.

The search is cut-free, and each rule removes a connective, so it ends. It is focused: rules that
lose nothing come first, and a functor once chosen takes all its arguments. Without products
that leaves one derivation for each term; with them, derivations are told apart by their terms.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import tee
from typing import NamedTuple

from cgneg.errors import LimitError
from cgneg.logic.categories import Atom, unify_atoms
from cgneg.logic.lambek.proof_terms import AXIOM, LEFT, RIGHT, Proof, term_of, used_span
from cgneg.logic.lambek.sequents import (
    OVER,
    PRODUCT,
    UNDER,
    Compound,
    Formula,
    GroupValue,
    Sequent,
    group_value,
    times,
)
from cgneg.logic.terms import Term

MAX_STEPS = 300_000


class _Subgoal(NamedTuple):
    sequent: Sequent
    focus: int | None = None  # the premise that must be used next


class _RuleUse(NamedTuple):
    """A rule that may end a proof, with what is then left to prove."""

    rule: str
    place: int  # of the premise that a left rule takes apart
    subgoals: tuple[_Subgoal, ...]


def proofs(sequent: Sequent) -> Iterator[Proof]:
    """One proof for each distinct term, lazily. Raises LimitError after MAX_STEPS."""
    premises, goal = sequent
    if premises and reduce(times, map(group_value, premises)) == group_value(goal):
        yield from _ProofSearch(sequent).proofs(_Subgoal(sequent))


class _ProofSearch:
    """Decides each subgoal once, and then lists the proofs as far as they are asked for."""

    def __init__(self, sequent: Sequent) -> None:
        self._decided: dict[_Subgoal, list[_RuleUse]] = {}
        self._started: dict[_Subgoal, Iterator[Proof]] = {}
        self._has_product = PRODUCT in str(sequent)
        self._steps = 0

    def proofs(self, subgoal: _Subgoal) -> Iterator[Proof]:
        """The proofs of a subgoal. Each is found once, however many callers ask."""
        if subgoal not in self._started:
            self._started[subgoal] = self._distinct_proofs(subgoal)
        self._started[subgoal], copy = tee(self._started[subgoal])
        return copy

    def _distinct_proofs(self, subgoal: _Subgoal) -> Iterator[Proof]:
        uses = self._successful_uses(subgoal)
        may_repeat = self._has_product and len(uses) > 1
        seen: set[Term] = set()
        for use in uses:
            for parts in self._combinations(use.subgoals):
                self._spend(1)
                proof = Proof(subgoal.sequent, use.rule, use.place, parts)
                if not may_repeat or self._is_new(proof, seen):
                    yield proof

    def _is_new(self, proof: Proof, seen: set[Term]) -> bool:
        """Whether a proof's term is not among those seen. It is then added to them."""
        self._spend(len(str(proof.sequent)))
        term = term_of(proof, [str(number) for number in range(len(proof.sequent.premises))])
        is_new = term not in seen
        seen.add(term)
        return is_new

    def _combinations(self, subgoals: tuple[_Subgoal, ...]) -> Iterator[tuple[Proof, ...]]:
        """Each choice of a proof for every subgoal. Unlike `itertools.product`, this is lazy."""
        if not subgoals:
            yield ()
            return
        for first in self.proofs(subgoals[0]):
            for rest in self._combinations(subgoals[1:]):
                yield first, *rest

    def _successful_uses(self, subgoal: _Subgoal) -> list[_RuleUse]:
        """The rules that end some proof of a subgoal; none if it is no theorem."""
        if subgoal not in self._decided:
            self._spend(1 + len(subgoal.sequent.premises))
            self._decided[subgoal] = [
                use
                for use in _rule_uses(subgoal)
                if all(map(self._successful_uses, reversed(use.subgoals)))
            ]
        return self._decided[subgoal]

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise LimitError(f"the search for proofs takes more than {MAX_STEPS:,} steps")


def _rule_uses(subgoal: _Subgoal) -> Iterator[_RuleUse]:
    """The rules that are worth trying last."""
    sequent = subgoal.sequent
    if subgoal.focus is not None:
        yield from _left_uses(sequent, subgoal.focus)
    elif use := _invertible_use(sequent):
        yield use
    else:
        yield from _product_splits(sequent)
        for place in range(len(sequent.premises)):
            yield from _left_uses(sequent, place)


def _invertible_use(sequent: Sequent) -> _RuleUse | None:
    """A rule that loses no proof: assume the goal's argument, or take a product premise apart."""
    premises, goal = sequent
    if isinstance(goal, Compound) and goal.sign != PRODUCT:
        wider = (*premises, goal.argument) if goal.sign == OVER else (goal.argument, *premises)
        return _RuleUse(goal.sign + RIGHT, 0, (_Subgoal(Sequent(wider, goal.result)),))
    for place, premise in enumerate(premises):
        if isinstance(premise, Compound) and premise.sign == PRODUCT:
            apart = *premises[:place], premise.left, premise.right, *premises[place + 1 :]
            return _RuleUse(PRODUCT + LEFT, place, (_Subgoal(Sequent(apart, goal)),))
    return None


def _product_splits(sequent: Sequent) -> Iterator[_RuleUse]:
    """For a goal that is a product, the ways to divide the premises over its halves."""
    premises, goal = sequent
    if isinstance(goal, Compound):
        for size in _sizes(premises[:-1], goal.left, OVER):
            left, right = Sequent(premises[:size], goal.left), Sequent(premises[size:], goal.right)
            yield _RuleUse(PRODUCT + RIGHT, 0, (_Subgoal(left), _Subgoal(right)))


def _left_uses(sequent: Sequent, place: int) -> Iterator[_RuleUse]:
    """The ways to use one premise: as the axiom, or by giving it its next argument."""
    premises, goal = sequent
    functor = premises[place]
    final = _final_result(functor)
    if isinstance(final, Atom) and not (
        isinstance(goal, Atom) and unify_atoms(final, goal, {}, {})
    ):
        return
    if isinstance(functor, Atom):
        if len(premises) == 1:
            yield _RuleUse(AXIOM, 0, ())
        return
    gives_product = functor.result is final and isinstance(final, Compound)
    nearest_first = premises[place + 1 :] if functor.sign == OVER else premises[:place][::-1]
    for size in _sizes(nearest_first, functor.argument, functor.sign):
        start, end = used_span(functor.sign, place, size)
        argument = Sequent(premises[start:place] + premises[place + 1 : end], functor.argument)
        rest = Sequent((*premises[:start], functor.result, *premises[end:]), goal)
        focus = None if gives_product else start
        yield _RuleUse(functor.sign + LEFT, place, (_Subgoal(argument), _Subgoal(rest, focus)))


def _final_result(formula: Formula) -> Formula:
    """The atom or product that is left when a formula has all its arguments."""
    while isinstance(formula, Compound) and formula.sign != PRODUCT:
        formula = formula.result
    return formula


def _sizes(nearest_first: Sequence[Formula], wanted: Formula, sign: str) -> Iterator[int]:
    """How many of these neighbours may make up what is wanted, by their value in the free group."""
    total: GroupValue = ()
    for size, value in enumerate(map(group_value, nearest_first), 1):
        total = times(value, total) if sign == UNDER else times(total, value)
        if total == group_value(wanted):
            yield size
