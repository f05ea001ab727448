"""Finding the few steps that a sentence needs, with one look-up for each of its constants.

A step lists its needs. Each need is a list of alternatives, and one of them must be there:

| written | is there if |
|---|---|
| `@not`, `during` | the term has that constant |
| `<reporting>` | it has a member of that set of the lexicon |
| `^<of>` | the sentence opens with such a member |
| `?` | the sentence ends in that mark |
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.terms import Term
from cgneg.semantics.resolution.clues import Clues

OPENING = "^"


class ResolutionStep(NamedTuple):
    """A change to a term, and what a sentence must have for it to be worth trying."""

    change: Callable[[Term, Clues], Term]
    needs: tuple[str, ...] = ()
    test: Callable[[set[str], Clues], bool] | None = None  # of the constants' names; asked last


class StepTable:
    """The steps of resolution for one lexicon. Each need has a bit of an int."""

    def __init__(self, steps: Sequence[ResolutionStep], lexicon: Lexicon) -> None:
        needs = dict.fromkeys(need for step in steps for need in step.needs)
        bits = {need: 1 << number for number, need in enumerate(needs)}
        meets: dict[str, int] = defaultdict(int)
        for need, bit in bits.items():
            for alternative in need.split():
                for name in _names_for(alternative, lexicon):
                    meets[name] |= bit
        self._meets = dict(meets)
        self._steps = [(sum(bits[need] for need in step.needs), step) for step in steps]

    def steps_for(self, names: Iterable[str]) -> list[ResolutionStep]:
        """The steps whose needs these names meet, in their order."""
        met, meets = 0, self._meets
        for name in meets.keys() & names:
            met |= meets[name]
        return [step for needed, step in self._steps if needed & met == needed]


def _names_for(alternative: str, lexicon: Lexicon) -> Iterable[str]:
    if not alternative.endswith(">"):
        return [alternative]
    prefix, _, name = alternative.removesuffix(">").partition("<")
    return [prefix + member for member in lexicon.members(name)]
