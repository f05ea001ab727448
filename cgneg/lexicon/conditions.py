"""Testing the conditions of entries, such as `{before quantifier}`, on a sentence's word forms."""

from collections.abc import Sequence

from cgneg.lexicon.entries import Condition
from cgneg.lexicon.patterns import EDGE, Matcher, Names, PatternIndex
from cgneg.logic.token_sets import TokenSet, first_token, last_token, single
from cgneg.values import Frozen

FULL_STOP = "."  # to `before` and `after`, a set with this member also has the sentence's ends


class Guard(Frozen, frozen=True):
    """A condition, ready to be tested."""

    position: str  # before, after, along or since
    patterns: PatternIndex
    is_wanted: bool  # whether there must be a match in that position, or must not be


def guard_for(condition: Condition, matcher: Matcher) -> Guard:
    position = condition.kind.removeprefix("not-")
    return Guard(position, matcher.index(condition.name), position == condition.kind)


def edge_names(matcher: Matcher) -> Names:
    """What a condition may call either end of the sentence."""
    return EDGE | matcher.with_sets([FULL_STOP]) - {FULL_STOP}


class Surroundings:
    """The folded tokens of one sentence, as conditions see them.

    Each end of the sentence counts as one more token here, so that `before` and `after` can ask
    for it. Token i of the sentence is therefore number i + 1.
    """

    def __init__(self, matcher: Matcher, edge: Names, tokens: Sequence[str]) -> None:
        self._names = [edge, *map(matcher.names, tokens), edge]
        self._found: dict[PatternIndex, list[TokenSet]] = {}

    def satisfy(self, guards: Sequence[Guard], start: int, end: int) -> bool:
        """Whether the conditions hold for an entry on the tokens from `start` up to `end`."""
        previous, following = start, end + 1
        for guard in guards:
            position, patterns = guard.position, guard.patterns
            if position == "before":
                is_possible = not patterns.names.isdisjoint(self._names[following])
                found = is_possible and following in map(first_token, self._matches(patterns))
            elif position == "after":
                is_possible = not patterns.names.isdisjoint(self._names[previous])
                found = is_possible and previous in map(last_token, self._matches(patterns))
            elif position == "along":
                found = any(first_token(match) >= following for match in self._inside(patterns))
            else:
                found = any(last_token(match) <= previous for match in self._inside(patterns))
            if found != guard.is_wanted:
                return False
        return True

    def _inside(self, patterns: PatternIndex) -> list[TokenSet]:
        """The matches that are not just an end of the sentence."""
        edges = single(0), single(len(self._names) - 1)
        return [match for match in self._matches(patterns) if match not in edges]

    def _matches(self, patterns: PatternIndex) -> list[TokenSet]:
        if patterns not in self._found:
            is_possible = not all(map(patterns.names.isdisjoint, self._names))
            found = patterns.find(self._names) if is_possible else []
            self._found[patterns] = [match.tokens for match in found]
        return self._found[patterns]
