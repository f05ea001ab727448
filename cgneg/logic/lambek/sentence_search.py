"""The proof search, for premises that are words with several senses, and with a lexicon's rules.

Senses are not chosen beforehand: fifteen words with three each have 14 million combinations.
A subgoal holds the words themselves, so it is decided once for all their senses.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations
from typing import Any

from cgneg.logic.categories import Atom, Bindings
from cgneg.logic.lambek.alternatives import (
    Alternative,
    OpenFormula,
    SenseChoice,
    Variant,
    arguments_of,
)
from cgneg.logic.lambek.count_check import CountCheck
from cgneg.logic.lambek.proof_search import ProofSearch, RuleUse, Subgoal, with_premise
from cgneg.logic.lambek.proof_terms import CHOOSE, POSTULATE, Proof
from cgneg.logic.lambek.sequents import UNDER, Compound, Formula, Sequent
from cgneg.logic.terms import Term
from cgneg.values import Frozen

MAX_SENTENCE_STEPS = 2_000_000

Premises = tuple[Any, ...]
Wanted = tuple[Formula, ...]


class _Head(Frozen, frozen=True):
    """A sense of a word, as the head of a phrase with some goal."""

    pattern: OpenFormula
    origin: Any
    bindings: Bindings
    left: Wanted  # its arguments, from left to right
    right: Wanted
    uses_all: bool  # of its neighbours; a head that gives a product need not


class SentenceSearch(ProofSearch):
    """A search in which a premise may be a `SenseChoice`. Each postulate takes an atom."""

    steps_to_compare = 10  # a sentence's term takes longer to make

    def __init__(self, postulates: Sequence[Alternative], meaning: Callable[[Proof], Term]) -> None:
        super().__init__(meaning, MAX_SENTENCE_STEPS)
        self._postulates = postulates
        self.counts = CountCheck(postulates)
        self._heads = cache(self._heads_of)
        self._divides = cache(self._can_divide)

    def close(self) -> None:
        super().close()
        self.counts.clear()
        self._heads.cache_clear()
        self._divides.cache_clear()

    def sizes(
        self, nearest_first: Sequence[Any], wanted: Formula, sign: str, fewest: int = 1
    ) -> Iterator[int]:
        """How many of these neighbours may make what is wanted, by the count check."""
        for size in range(max(fewest, 1), len(nearest_first) + 1):
            taken = tuple(nearest_first[:size])
            if self.counts.passes(taken[::-1] if sign == UNDER else taken, (wanted,)):
                yield size

    def choosing_uses(self, subgoal: Subgoal) -> Iterator[RuleUse]:
        if self.counts.passes(subgoal.sequent.premises, (subgoal.sequent.goal,)):
            yield from super().choosing_uses(subgoal)
            for number in range(len(self._postulates)):
                yield from self._postulate_uses(subgoal, number)

    def left_uses(self, sequent: Sequent, place: int) -> Iterator[RuleUse]:
        if isinstance(sequent.premises[place], SenseChoice):
            return self._sense_uses(sequent, place)
        return super().left_uses(sequent, place)

    def _sense_uses(self, sequent: Sequent, place: int) -> Iterator[RuleUse]:
        """Take a word up as the head, in each sense that passes the count check."""
        premises, goal = sequent
        before, after = premises[:place], premises[place + 1 :]
        for head in self._heads(premises[place], goal, bool(before), bool(after)):
            if self._takes(before, after, head):
                use = partial(_choosing, sequent, place, head.origin)
                yield from self._for_each_value(head.pattern, head.bindings, use)

    def _heads_of(
        self, word: SenseChoice, goal: Formula, has_before: bool, has_after: bool
    ) -> list[_Head]:
        """The senses that can end in a goal, and have arguments on the sides that have premises."""
        heads = []
        for (pattern, origin), bindings in word.fitting(goal):
            left, right = arguments_of(pattern.bound(bindings))
            uses_all = isinstance(pattern.final, Atom)
            if not uses_all or (bool(left), bool(right)) == (has_before, has_after):
                heads.append(_Head(pattern, origin, bindings, left[::-1], right, uses_all))
        return heads

    def _takes(self, before: Premises, after: Premises, head: _Head) -> bool:
        """Whether the premises on each side of a head make its arguments there.

        The two sides are decided apart, so that neither is tried again for each way to divide the
        other. Whether the arguments agree with each other is left for later.
        """
        if not head.uses_all:
            return len(head.left) <= len(before) and len(head.right) <= len(after)
        passes = self.counts.passes
        if not (passes(before, head.left) and passes(after, head.right)):
            return False
        if len(before) < len(after):
            return self._divides(before, head.left) and self._divides(after, head.right)
        return self._divides(after, head.right) and self._divides(before, head.left)

    def _can_divide(self, premises: Premises, wanted: Wanted) -> bool:
        """Whether premises that pass the count check can be cut into a proof of each formula."""
        if len(wanted) < 2:
            return not wanted or self.is_theorem(Subgoal(Sequent(premises, *wanted)))
        self.spend(len(premises))
        first, others, passes = wanted[:1], wanted[1:], self.counts.passes
        for cut in range(1, len(premises) - len(others) + 1):
            start, rest = premises[:cut], premises[cut:]
            is_balanced = passes(start, first) and passes(rest, others)
            if is_balanced and self._divides(start, first) and self._divides(rest, others):
                return True
        return False

    def _may_take(
        self, before: Premises, after: Premises, final: Formula, left: Wanted, right: Wanted
    ) -> bool:
        """Whether the premises on each side of a head may be its arguments there.

        A head that gives a product need not use them all.
        """
        if not isinstance(final, Atom):
            return len(left) <= len(before) and len(right) <= len(after)
        return self.counts.passes(before, left) and self.counts.passes(after, right)

    def _postulate_uses(self, subgoal: Subgoal, number: int) -> Iterator[RuleUse]:
        """Let some neighbouring premises prove a postulate's source, and use its target next."""
        premises, goal = sequent = subgoal.sequent
        pattern, origin = self._postulates[number]
        bindings = pattern.bindings_for(goal)
        if bindings is None or number in subgoal.postulated:
            return
        left, (_, *right) = pattern.arguments  # the first on the right is the source
        for start, end in combinations(range(len(premises) + 1), 2):
            self.spend(1)
            if not self._may_take(premises[:start], premises[end:], pattern.final, left, (*right,)):
                continue
            is_whole = end - start == len(premises)
            chain = tuple(sorted([*subgoal.postulated, number])) if is_whole else ()
            use = partial(_postulating, sequent, range(start, end), chain, origin)
            yield from self._for_each_value(pattern, bindings, use)

    def _for_each_value(
        self, pattern: OpenFormula, bindings: Bindings, use: Callable[[Formula], RuleUse]
    ) -> Iterator[RuleUse]:
        """A use for each value of the variables that make arguments agree.

        None is tried if the proof fails even without that agreement.
        """
        loosely = use(pattern.bound(bindings))
        if not pattern.shared:
            yield loosely
        elif all(map(self.is_theorem, loosely.subgoals)):
            for formula in pattern.agreeing(bindings):
                self.spend(len(pattern.shared))
                yield use(formula)


def _choosing(sequent: Sequent, place: int, origin: Any, formula: Formula) -> RuleUse:
    chosen = with_premise(sequent, place, place + 1, formula)
    return RuleUse(CHOOSE, place, (chosen,), Variant(formula, origin))


def _postulating(
    sequent: Sequent, used: range, chain: tuple[int, ...], origin: Any, rule: Formula
) -> RuleUse:
    assert isinstance(rule, Compound)
    source = Subgoal(Sequent(sequent.premises[used.start : used.stop], rule.argument), None, chain)
    target = with_premise(sequent, used.start, used.stop, rule.result)
    return RuleUse(POSTULATE, used.start, (source, target), Variant(rule, origin))
