"""The proof search, for premises that are words with several senses, and with a lexicon's rules.

Senses are not chosen beforehand: fifteen words with three each have 14 million combinations.
A subgoal holds the words themselves, so it is decided once for all their senses.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import combinations
from typing import Any

from cgneg.logic.categories import Atom, Bindings
from cgneg.logic.lambek.choices import Alternative, Choice, CountCheck, OpenFormula, Variant
from cgneg.logic.lambek.proof_search import ProofSearch, RuleUse, Subgoal, with_premise
from cgneg.logic.lambek.proof_terms import CHOOSE, POSTULATE, Proof
from cgneg.logic.lambek.sequents import Compound, Formula, Sequent

MAX_SENTENCE_STEPS = 2_000_000


class SentenceSearch(ProofSearch):
    """A search in which a premise may be a `Choice`. Each postulate takes an atom."""

    def __init__(
        self, postulates: Sequence[Alternative], meaning: Callable[[Proof], Hashable]
    ) -> None:
        super().__init__(meaning, MAX_SENTENCE_STEPS)
        self._postulates = postulates
        self.counts = CountCheck(postulates)

    def sizes(self, nearest_first: Sequence[Any], wanted: Formula, sign: str) -> Iterator[int]:
        """Any number of neighbours is tried: each subgoal has its own count check."""
        return iter(range(1, len(nearest_first) + 1))

    def choosing_uses(self, subgoal: Subgoal) -> Iterator[RuleUse]:
        if self.counts.passes(subgoal.sequent):
            yield from super().choosing_uses(subgoal)
            for number in range(len(self._postulates)):
                yield from self._postulate_uses(subgoal, number)

    def left_uses(self, sequent: Sequent, place: int) -> Iterator[RuleUse]:
        word = sequent.premises[place]
        if not isinstance(word, Choice):
            yield from super().left_uses(sequent, place)
            return
        after = len(sequent.premises) - place - 1
        for alternative in word.alternatives:
            pattern = alternative.pattern
            if _has_room(pattern, pattern.arity, place, after):
                yield from self._sense_uses(sequent, place, alternative)

    def _sense_uses(self, sequent: Sequent, place: int, sense: Alternative) -> Iterator[RuleUse]:
        def use(formula: Formula) -> RuleUse:
            chosen = with_premise(sequent, place, place + 1, formula)
            return RuleUse(CHOOSE, place, (chosen,), Variant(formula, sense.origin))

        bindings = sense.pattern.bindings_for(sequent.goal)
        return iter(()) if bindings is None else self._for_each_value(sense.pattern, bindings, use)

    def _postulate_uses(self, subgoal: Subgoal, number: int) -> Iterator[RuleUse]:
        """Let some neighbouring premises prove a postulate's source, and use its target next."""
        premises, goal = sequent = subgoal.sequent
        pattern, origin = self._postulates[number]
        bindings = pattern.bindings_for(goal)
        if bindings is None or number in subgoal.postulated:
            return
        lefts, rights = pattern.arity
        for start, end in combinations(range(len(premises) + 1), 2):
            if not _has_room(pattern, (lefts, rights - 1), start, len(premises) - end):
                continue
            is_whole = end - start == len(premises)
            chain = tuple(sorted([*subgoal.postulated, number])) if is_whole else ()

            def use(
                rule: Formula, start: int = start, end: int = end, chain: tuple[int, ...] = chain
            ) -> RuleUse:
                assert isinstance(rule, Compound)
                source = Subgoal(Sequent(premises[start:end], rule.argument), None, chain)
                target = with_premise(sequent, start, end, rule.result)
                return RuleUse(POSTULATE, start, (source, target), Variant(rule, origin))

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


def _has_room(pattern: OpenFormula, arity: tuple[int, int], before: int, after: int) -> bool:
    """Whether a head with so many premises on each side can use them all as its arguments."""
    lefts, rights = arity
    if lefts > before or rights > after:
        return False
    takes_all = (lefts > 0 or before == 0) and (rights > 0 or after == 0)
    return takes_all or not isinstance(pattern.final, Atom)
