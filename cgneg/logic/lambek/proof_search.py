"""A decision procedure for the Lambek calculus with product.

The search is cut-free, and each rule removes a connective, so it ends. It is focused: rules that
lose nothing come first, and a functor once chosen takes all its arguments. Without products
that leaves one derivation for each term; with them, derivations are told apart by their terms.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import tee
from typing import Any, NamedTuple

from cgneg.errors import LimitError
from cgneg.logic.categories import Atom, unify_atoms
from cgneg.logic.distinct import distinct
from cgneg.logic.lambek.alternatives import Variant
from cgneg.logic.lambek.proof_terms import AXIOM, LEFT, RIGHT, Proof, term_of, used_span
from cgneg.logic.lambek.sequents import (
    OVER,
    PRODUCT,
    UNDER,
    Compound,
    Formula,
    GroupValue,
    Sequent,
    final_result,
    group_value,
    is_functor,
    is_product,
    times,
)
from cgneg.logic.terms import Term, subterms

MAX_STEPS = 300_000


class Subgoal(NamedTuple):
    """A sequent that is still to be proved."""

    sequent: Sequent
    focus: int | None = None  # the premise that must be used next
    postulated: tuple[int, ...] = ()  # the postulates that have led to it from these same premises


class RuleUse(NamedTuple):
    """A rule that may end a proof, with what is then left to prove."""

    rule: str
    place: int  # of the premise that a left rule takes apart
    subgoals: tuple[Subgoal, ...]
    variant: Variant | None = None


def proofs(sequent: Sequent) -> Iterator[Proof]:
    """One proof for each distinct term, lazily. Raises LimitError after MAX_STEPS."""
    premises, goal = sequent
    if premises and reduce(times, map(group_value, premises)) == group_value(goal):
        meaning = _plain_term if PRODUCT in str(sequent) else None
        yield from ProofSearch(meaning, MAX_STEPS).proofs(Subgoal(sequent))


def _plain_term(proof: Proof) -> Term:
    return term_of(proof, [str(number) for number in range(len(proof.sequent.premises))])


class ProofSearch:
    """Decides each subgoal once, and then lists the proofs as far as they are asked for.

    If a `meaning` is given, the proofs of a subgoal that have the same one count as one.
    """

    steps_to_compare = 2  # for each part of a term that is compared with others

    def __init__(self, meaning: Callable[[Proof], Term] | None, max_steps: int) -> None:
        self._meaning, self._max_steps = meaning, max_steps
        self._decided: dict[Subgoal, bool] = {}
        self._started: dict[Subgoal, Iterator[Proof]] = {}
        self._steps = 0

    def proofs(self, subgoal: Subgoal) -> Iterator[Proof]:
        """The proofs of a subgoal. Each is found once, however many callers ask."""
        if subgoal not in self._started:
            found = self._all_proofs(subgoal)
            if self._meaning and subgoal.focus is None and not is_functor(subgoal.sequent.goal):
                found = distinct(found, self._compared)
            self._started[subgoal] = found
        self._started[subgoal], copy = tee(self._started[subgoal])
        return copy

    def is_theorem(self, subgoal: Subgoal) -> bool:
        """Whether a subgoal has a proof."""
        decided = self._decided.get(subgoal)
        if decided is None:
            self.spend(1 + len(subgoal.sequent.premises))
            decided = self._decided[subgoal] = any(map(self._succeeds, self.rule_uses(subgoal)))
        return decided

    def spend(self, steps: int) -> None:
        """Count work towards the limit."""
        self._steps += steps
        if self._steps > self._max_steps:
            raise LimitError(f"the search for proofs takes more than {self._max_steps:,} steps")

    def stop_after(self, steps: int) -> None:
        """Lower the limit to so many steps from now."""
        self._max_steps = min(self._max_steps, self._steps + steps)

    def close(self) -> None:
        """Empty the tables, which lead back to the search.

        Left to the garbage collector, they would stall some later sentence.
        """
        self._decided.clear()
        self._started.clear()

    def _succeeds(self, use: RuleUse) -> bool:
        return all(map(self.is_theorem, use.subgoals))

    def _all_proofs(self, subgoal: Subgoal) -> Iterator[Proof]:
        for use in filter(self._succeeds, self.rule_uses(subgoal)):
            for parts in self._combinations(use.subgoals):
                self.spend(1)
                yield Proof(subgoal.sequent, use.rule, use.place, parts, use.variant)

    def _compared(self, proof: Proof) -> Term:
        assert self._meaning
        term = self._meaning(proof)
        self.spend(self.steps_to_compare * sum(1 for _ in subterms(term)))
        return term

    def _combinations(self, subgoals: tuple[Subgoal, ...]) -> Iterator[tuple[Proof, ...]]:
        """Each choice of a proof for every subgoal. Unlike `itertools.product`, this is lazy."""
        if not subgoals:
            yield ()
            return
        for first in self.proofs(subgoals[0]):
            for rest in self._combinations(subgoals[1:]):
                yield first, *rest

    def rule_uses(self, subgoal: Subgoal) -> Iterator[RuleUse]:
        """The rules that are worth trying last."""
        if subgoal.focus is not None:
            return self.left_uses(subgoal.sequent, subgoal.focus)
        if use := _invertible_use(subgoal.sequent):
            return iter([use])
        return self.choosing_uses(subgoal)

    def choosing_uses(self, subgoal: Subgoal) -> Iterator[RuleUse]:
        """The rules that may be a wrong guess: to divide a product, or to take up a premise."""
        premises, goal = sequent = subgoal.sequent
        if is_product(goal):
            for size in self.sizes(premises[:-1], goal.left, OVER):
                left = Subgoal(Sequent(premises[:size], goal.left))
                right = Subgoal(Sequent(premises[size:], goal.right))
                yield RuleUse(PRODUCT + RIGHT, 0, (left, right))
        for place in range(len(premises)):
            yield from self.left_uses(sequent, place)

    def left_uses(self, sequent: Sequent, place: int) -> Iterator[RuleUse]:
        """The ways to use one premise: as the axiom, or by giving it its next argument."""
        premises, goal = sequent
        functor = premises[place]
        final = final_result(functor)
        gives_atom = isinstance(final, Atom)
        if isinstance(final, Atom) and not (
            isinstance(goal, Atom) and unify_atoms(final, goal, {}, {})
        ):
            return
        if isinstance(functor, Atom):
            if len(premises) == 1:
                yield RuleUse(AXIOM, 0, ())
            return
        side = premises[place + 1 :] if functor.sign == OVER else premises[:place][::-1]
        is_last = gives_atom and not _has_argument(functor.result, functor.sign)
        fewest = len(side) if is_last else 1  # nothing else could use what the last one leaves
        for size in self.sizes(side, functor.argument, functor.sign, fewest):
            start, end = used_span(functor.sign, place, size)
            argument = Sequent(premises[start:place] + premises[place + 1 : end], functor.argument)
            rest = with_premise(sequent, start, end, functor.result)
            yield RuleUse(functor.sign + LEFT, place, (Subgoal(argument), rest))

    def sizes(
        self, nearest_first: Sequence[Any], wanted: Formula, sign: str, fewest: int = 1
    ) -> Iterator[int]:
        """How many of these neighbours may make what is wanted, by their free group value."""
        total: GroupValue = ()
        for size, value in enumerate(map(group_value, nearest_first), 1):
            total = times(value, total) if sign == UNDER else times(total, value)
            if size >= fewest and total == group_value(wanted):
                yield size


def with_premise(sequent: Sequent, start: int, end: int, formula: Formula) -> Subgoal:
    """The sequent with one formula in place of some premises. Unless a product, it is used next."""
    premises, goal = sequent
    changed = Sequent((*premises[:start], formula, *premises[end:]), goal)
    return Subgoal(changed, None if is_product(formula) else start)


def _has_argument(formula: Formula, sign: str) -> bool:
    """Whether a formula still wants an argument on the side of this slash."""
    while is_functor(formula):
        if formula.sign == sign:
            return True
        formula = formula.result
    return False


def _invertible_use(sequent: Sequent) -> RuleUse | None:
    """A rule that loses no proof: assume the goal's argument, or take a product premise apart."""
    premises, goal = sequent
    if is_functor(goal):
        wider = (*premises, goal.argument) if goal.sign == OVER else (goal.argument, *premises)
        return RuleUse(goal.sign + RIGHT, 0, (Subgoal(Sequent(wider, goal.result)),))
    for place, premise in enumerate(premises):
        if isinstance(premise, Compound) and premise.sign == PRODUCT:
            apart = *premises[:place], premise.left, premise.right, *premises[place + 1 :]
            return RuleUse(PRODUCT + LEFT, place, (Subgoal(Sequent(apart, goal)),))
    return None
