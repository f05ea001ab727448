"""What the lexicon knows of how words relate."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from cgneg.lexicon.entries import Lexicon, Relation
from cgneg.lexicon.spelling import fold
from cgneg.meaning.boxes import NOUN, ROLE, Fact

LONGEST_CHAIN = 3
SHORTEST_PART = 3  # of a compound


class Knowledge:
    def __init__(self, relations: Iterable[Relation], lexicon: Lexicon) -> None:
        self.members = lexicon.members
        self._wider: dict[str, set[str]] = defaultdict(set)
        self._excluded: dict[str, set[str]] = defaultdict(set)
        for first, excludes, second in relations:
            if excludes:
                self._excluded[first].add(second)
                self._excluded[second].add(first)
            else:
                self._wider[first].add(second)
        self._compounds = "last" in lexicon.members("compound-head")
        self.kinds_of = lru_cache(1 << 14)(self._kinds_of)

    def _kinds_of(self, name: str) -> frozenset[str]:
        found = {name}
        for _ in range(LONGEST_CHAIN):
            found = found.union(*(self._wider.get(one, ()) for one in found))
        return frozenset(found)

    def gives(self, fact: Fact, goal: Fact) -> bool:
        """Whether what the fact says is a case of what the goal says."""
        if (fact.kind == ROLE) != (goal.kind == ROLE):
            return False
        if goal.name in self.kinds_of(fact.name):
            return True
        if not (fact.kind == goal.kind == NOUN):
            return False
        rest = len(fact.name) - len(goal.name)
        is_head = fact.name.endswith(goal.name) and min(rest, len(goal.name)) >= SHORTEST_PART
        return (self._compounds and is_head) or fold(fact.word) == fold(goal.word)

    def excludes(self, fact: Fact, goal: Fact) -> bool:
        return goal.name in self._excluded.get(fact.name, ())


@lru_cache(16)
def knowledge_of(lexicon: Lexicon) -> Knowledge:
    return Knowledge((x for x in lexicon.semantics if isinstance(x, Relation)), lexicon)
