"""A proposal for another search, and the ways to change a sentence's costs for it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Category
from cgneg.parsing.chart import CATEGORY, COLUMNS, END, HEAD, SOURCE, START
from cgneg.parsing.costs import GUESS, IMPOSSIBLE
from cgneg.parsing.dependencies import Dependencies, dependencies
from cgneg.parsing.derivations import Derivation
from cgneg.parsing.rule_tables import Tables
from cgneg.parsing.sentence_costs import Scored, SentenceScorer
from cgneg.parsing.tagger.model import Model
from cgneg.parsing.words import StandIn

# What a new derivation may cost more than one that cannot be right, and than an unlikely one.
MARGIN, NARROW_MARGIN = 12.0, 4.0


class Proposal(NamedTuple):
    """Costs under which a search should find a better derivation."""

    scored: Scored
    margin: float
    is_mended_in: Callable[[Dependencies], bool]

    def is_met_by(self, derivation: Derivation) -> bool:
        """Whether the derivation that the search found is without the fault."""
        return self.is_mended_in(dependencies(derivation, len(self.scored.words.tokens)))


class Doubted(NamedTuple):
    """A derivation that may have a fault, with the costs that led to it. Words go by token."""

    derivation: Derivation
    plain_cost: float  # how far it is from what the tagger expected
    tree: Dependencies
    scored: Scored
    scorer: SentenceScorer
    model: Model
    tables: Tables

    @property
    def lexicon(self) -> Lexicon:
        return self.scorer.lexicon

    @property
    def forms(self) -> list[str]:
        """The folded tokens."""
        return self.scored.words.folded

    def proposal(
        self, is_mended_in: Callable[[Dependencies], bool], margin: float = MARGIN
    ) -> Proposal:
        """A proposal to search with these costs."""
        return Proposal(self.scored, margin, is_mended_in)

    def reading(self, word: int, stand_ins: str) -> "Doubted":
        """The same, tagged again with the member of a set in a word's place.

        The word keeps its own entries. Without such a set, nothing changes.
        """
        words, text = self.scored.words, min(self.lexicon.members(stand_ins), default="")
        if not text or any(word in name.tokens for name in words.names):
            return self
        is_capital = words.tokens[word].text[0].isupper()
        stand_in = StandIn(range(word, word + 1), word, text.capitalize() if is_capital else text)
        return self._replace(scored=self.scorer.read_as(self.scored, stand_in))

    def forbidding(self, word: int, is_wrong: Callable[[Category], bool]) -> "Doubted":
        """The same, with costs under which a word cannot have some categories.

        The chart needs a free leaf for each word. So what the cheapest one that is left would cost
        goes to the word's arcs, and if none would be left, nothing is forbidden.
        """
        scored, place = self.scored, self.scored.words.places.index(word)
        rows = np.flatnonzero(self._is_own_leaf(place))
        categories = scored.leaves[rows, CATEGORY].tolist()
        wrong = [is_wrong(self.tables.categories[category]) for category in categories]
        own_costs = np.where(wrong, IMPOSSIBLE, scored.leaf_costs[rows])
        cheapest = own_costs.min(initial=IMPOSSIBLE)
        if cheapest > MARGIN:
            return self
        leaf_costs, arcs = scored.leaf_costs.copy(), scored.arcs.copy()
        leaf_costs[rows] = own_costs - cheapest
        arcs[place] += cheapest
        return self._replace(scored=scored._replace(leaf_costs=leaf_costs, arcs=arcs))

    def offering(self, word: int, is_fit: Callable[[Category], bool]) -> "Doubted":
        """The same, with costs under which a word has some categories for free, and no others."""
        scored, place = self.scored, self.scored.words.places.index(word)
        fit = self.scorer.categories_that(is_fit)
        if not fit:
            return self
        added = np.zeros((len(fit), COLUMNS), scored.leaves.dtype)
        added[:, [START, END, HEAD, SOURCE]] = place, place + 1, place, GUESS
        added[:, CATEGORY] = fit
        others = ~self._is_own_leaf(place)
        leaves, costs = scored.leaves[others], scored.leaf_costs[others]
        at = np.searchsorted(leaves[:, START], place)
        leaf_costs = np.insert(costs, at, np.zeros(len(fit), costs.dtype))
        scored = scored._replace(leaves=np.insert(leaves, at, added, 0), leaf_costs=leaf_costs)
        return self._replace(scored=scored)

    def writing(self, word: int, is_fit: Callable[[Category], bool]) -> "Doubted":
        """The same, with costs under which a word has only some written entries, and for free."""
        scored, categories = self.scored, self.tables.categories
        rows = np.flatnonzero(self._is_own_leaf(scored.words.places.index(word)))
        fits = [
            source != GUESS and is_fit(categories[category])
            for category, source in scored.leaves[rows][:, [CATEGORY, SOURCE]].tolist()
        ]
        if not any(fits):
            return self
        leaf_costs = scored.leaf_costs.copy()
        leaf_costs[rows] = np.where(fits, 0.0, IMPOSSIBLE)
        return self._replace(scored=scored._replace(leaf_costs=leaf_costs))

    def _is_own_leaf(self, place: int) -> NDArray[np.bool_]:
        """For each leaf, whether it covers just the word at this place."""
        leaves = self.scored.leaves
        is_own: NDArray[np.bool_] = (leaves[:, START] == place) & (leaves[:, END] == place + 1)
        return is_own

    def freeing(self, word: int, head: int, roles: Iterable[str]) -> "Doubted":
        """The same, with costs under which a word may hang under a head in these roles for free."""
        scored, place = self.scored, self.scored.words.places.index
        arcs, role_costs = scored.arcs.copy(), scored.roles.copy()
        arcs[place(word), place(head)] = 0
        role_costs[place(word), [self.scorer.role_column(role) for role in roles]] = 0
        return self._replace(scored=scored._replace(arcs=arcs, roles=role_costs))

    def parting(self, word: int, head: int) -> "Doubted":
        """The same, with costs under which a word cannot hang under this head."""
        arcs, place = self.scored.arcs.copy(), self.scored.words.places.index
        arcs[place(word), place(head)] = IMPOSSIBLE
        return self._replace(scored=self.scored._replace(arcs=arcs))

    def confining(self, word: int, heads: Iterable[int]) -> "Doubted":
        """The same, with costs under which a word can only hang under one of these heads."""
        arcs, place = self.scored.arcs.copy(), self.scored.words.places.index
        kept = list(map(place, heads))
        arcs[place(word)] = IMPOSSIBLE
        arcs[place(word), kept] = self.scored.arcs[place(word), kept]
        return self._replace(scored=self.scored._replace(arcs=arcs))

    def barring(self, word: int, role: str) -> "Doubted":
        """The same, with costs under which a word cannot have this role."""
        role_costs = self.scored.roles.copy()
        role_costs[self.scored.words.places.index(word), self.scorer.role_column(role)] = IMPOSSIBLE
        return self._replace(scored=self.scored._replace(roles=role_costs))

    def forcing(self, word: int, head: int, role: str) -> "Doubted":
        """The same, with costs under which a word can only hang under this head, in this role."""
        scored, place = self.scored, self.scored.words.places.index(word)
        arcs, role_costs = scored.arcs.copy(), scored.roles.copy()
        arcs[place], role_costs[place] = IMPOSSIBLE, IMPOSSIBLE
        scored = scored._replace(arcs=arcs, roles=role_costs)
        return self._replace(scored=scored).freeing(word, head, [role])


def attaches(word: int, head: int, role: str) -> Callable[[Dependencies], bool]:
    """The test whether a word hangs under this head, in this role."""
    return lambda tree: (tree.heads[word], tree.roles[word]) == (head, role)


def has_role(word: int, *roles: str) -> Callable[[Dependencies], bool]:
    """The test whether a word has one of these roles."""
    return lambda tree: tree.roles[word] in roles
