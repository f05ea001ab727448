"""Testing the conditions of entries, such as `{before quantifier}`, on a sentence's word forms."""

from collections.abc import Sequence

from cgneg.lexicon.entries import Condition
from cgneg.lexicon.patterns import EDGE, Matcher
from cgneg.logic.token_sets import TokenSet, first_token, last_token, single

FULL_STOP = "."  # to `before` and `after`, a set with this member also has the sentence's ends


class Surroundings:
    """The folded tokens of one sentence, as conditions see them.

    Each end of the sentence counts as one more token here, so that `before` and `after` can ask
    for it. Token i of the sentence is therefore number i + 1.
    """

    def __init__(self, matcher: Matcher, tokens: Sequence[str]) -> None:
        self._matcher = matcher
        edge = EDGE | matcher.with_sets([FULL_STOP]) - {FULL_STOP}
        self._names = [edge, *map(matcher.names, tokens), edge]
        self._edges = (single(0), single(len(tokens) + 1))
        self._found: dict[str, list[TokenSet]] = {}

    def satisfy(self, condition: Condition, start: int, end: int) -> bool:
        """Whether a condition holds for an entry on the tokens from `start` up to `end`."""
        kind, name = condition
        position = kind.removeprefix("not-")
        found = self._has_match(position, name, previous=start, following=end + 1)
        return found if position == kind else not found

    def _has_match(self, position: str, name: str, previous: int, following: int) -> bool:
        """Whether a class has a match in this position. `previous` and `following` are the
        neighbours of the entry.
        """
        wanted = self._matcher.index(name).names
        if position == "before":
            possible = not wanted.isdisjoint(self._names[following])
            return possible and any(first_token(m) == following for m in self._matches(name))
        if position == "after":
            possible = not wanted.isdisjoint(self._names[previous])
            return possible and any(last_token(m) == previous for m in self._matches(name))
        inside = [match for match in self._matches(name) if match not in self._edges]
        if position == "along":
            return any(first_token(match) >= following for match in inside)
        return any(last_token(match) <= previous for match in inside)

    def _matches(self, name: str) -> list[TokenSet]:
        if name not in self._found:
            found = self._matcher.index(name).find(self._names)
            self._found[name] = [match.tokens for match in found]
        return self._found[name]
