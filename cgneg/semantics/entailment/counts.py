"""The sizes that a group can be said to reach, and which of them includes which.

A size is a number, written in digits, or one of the vague sizes here.
"""

from cgneg.semantics.entailment.drs import Fact

JUST = "just "  # before the number of a measure, which is no lower bound
PRECISELY = "precisely "  # before the *four* of *not three but four*, which is not also three
BEYOND_FEW = "more than a few"  # *hardly anyone came* denies that this many did
MANY = "many"
TOO_MANY = "too many"
ENOUGH = "enough"

# Shares of a whole, which the fact's `standard` names.
HALF = "half"
MOST = "most"
NEARLY_ALL = "nearly all"
TYPICAL = "the typical ones"  # what a generic sentence is about
ALL = "all"
SHARES = frozenset({HALF, MOST, NEARLY_ALL, TYPICAL, ALL})
MAJORITIES = SHARES - {HALF}  # two of these, of the same whole, have members in common
# Before the words of a share or a comparison, which holds only of the very same words.
RELATIVE, BEYOND_RELATIVE = "relative: ", "relative: beyond "

_INCLUDED = {
    TOO_MANY: {MANY, BEYOND_FEW, "2"},
    MANY: {BEYOND_FEW, "2"},
    MOST: {HALF},
    NEARLY_ALL: {MOST, HALF},
    ALL: {NEARLY_ALL, MOST, HALF, TYPICAL},
}


def reaches(count: Fact, goal: Fact) -> bool:
    """Whether a group of the one size also has the other: three dogs are at least two."""
    if count.standard != goal.standard:
        return False
    names = count.name, goal.name
    if any(name.startswith(PRECISELY) for name in names):
        return len({name.removeprefix(PRECISELY).removeprefix(JUST) for name in names}) == 1
    number = count.name.removeprefix(JUST)
    if number.isdecimal() and goal.name.isdecimal():
        return int(number) >= int(goal.name)
    return count.name == goal.name or goal.name in _INCLUDED.get(count.name, ())
