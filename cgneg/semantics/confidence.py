"""How likely a negation's predicate is right, and the attachment that competes with it.

Two things count: whether the cue could as well hang elsewhere, and whether the parse around it is a
makeshift. docs/confidence.md has the method.
"""

from collections.abc import Iterator
from functools import cached_property
from math import exp, prod

import numpy as np

from cgneg.logic.token_sets import TokenSet, members, token_set, union
from cgneg.parsing import costs
from cgneg.parsing.catch_alls import caught_phrases
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Derivation, heads_of
from cgneg.parsing.search import Choice, Search
from cgneg.semantics.negations import Negation
from cgneg.semantics.scope.readings import Underspecified

SURE = 0.98  # above this, by the head scores alone, no rival is looked for
MARGIN = 5.0  # a rival that costs this much more is none
STEEPNESS = 0.7
# What remains wrong when no attachment is in doubt, in a full parse and in fragments.
CEILING, CEILING_IN_FRAGMENTS = 0.99, 0.85
# The share of its confidence that a negation loses for each sign of a makeshift.
CATCH_ALL, LOOSE_PART, OVERRULED_TAG, FAVOURED_CUE = 0.05, 0.025, 0.045, 0.01
PER_COST, MOST_FOR_COST = 0.007, 0.15
UNLIKELY_HEAD = 0.4  # times the chance that a word of the predicate hangs elsewhere,
MOST_FOR_HEAD = 0.1  # up to this
ANSWER_YES, ANSWER_NO, ASK_HEAD = 1, 0, -1  # the verdicts of `costs.reaches`


class Assessor:
    """Assesses the negations of one parse."""

    def __init__(
        self, choice: Choice, tree: Dependencies, scopes: Underspecified, search: Search
    ) -> None:
        self._choice, self._verbs, self._search = choice, scopes.words.verbs, search
        self._best, self._scored = choice.derivation, choice.scored
        self._tree, self._term = tree, scopes.likeliest

    def assess(self, negation: Negation, may_search: bool) -> tuple[float, Derivation | None]:
        """A negation's confidence, and the parse that competes with this one, if any."""
        ceiling = CEILING if self._best.root else CEILING_IN_FRAGMENTS
        cue, predicate = negation.cue[0].number, {token.number for token in negation.predicate}
        if cue in predicate or not predicate:
            return ceiling, None
        attached, rival = self._attachment(negation, may_search)
        return ceiling * attached * prod(1 - doubt for doubt in self._doubts(negation)), rival

    # ---- Where the cue hangs

    def _attachment(self, negation: Negation, may_search: bool) -> tuple[float, Derivation | None]:
        """The head scores decide where they are sure. Elsewhere a rival is searched for."""
        scope = {token.number for token in negation.scope}
        # The te of an infinitive is no part of the predicate, but a negation may hang under it.
        predicate = {token.number for token in negation.predicate} | {
            word.head
            for word in self._best.leaves
            if word.head in scope and not self._verbs & word.tokens and word.is_verb
        }
        chance, cue = self._chances(predicate), self._cue_head(negation)
        if chance[cue] >= SURE:
            return min(chance[cue], 1), None
        path = [cue]
        while path[-1] not in predicate and path[-1] in self._heads:
            path.append(self._heads[path[-1]])
        if self._is_favoured(cue):
            # The tagger has never seen this construction, so the chain starts above it.
            if path[-1] not in predicate or len(path) <= 2:
                return 1.0, None
            path = path[1:]
        if chance[path[0]] >= SURE or not (self._best.root and may_search):
            return min(chance[path[0]], 1), None
        if path[-1] not in predicate or len(path) < 2:
            governs = any(self._heads.get(word) == cue for word in scope)  # as zonder does
            return SURE if governs else max(chance[cue], 0.5), None
        return self._against_rival(path, chance)

    def _chances(self, predicate: set[int]) -> dict[int, float]:
        """For each word, the chance that its chain of heads meets the predicate as first verb."""
        words = self._scored.words
        places, verdicts = words.places, np.full(len(words.tokens), ASK_HEAD, np.float32)
        verdicts[list(members(self._verbs))] = ANSWER_NO
        verdicts[list(predicate)] = ANSWER_YES
        reached = costs.reaches(self._scored.chances, verdicts[places]).tolist()
        return dict(zip(places, reached, strict=False))

    def _against_rival(
        self, path: list[int], chance: dict[int, float]
    ) -> tuple[float, Derivation | None]:
        """Search again without the weakest link of the chain, and weigh the two costs."""
        heads, cost = self._heads, self._choice.cost
        weakest = min(path[:-1], key=lambda word: chance[word] / max(chance[heads[word]], 1e-6))
        banned = [word for word in chance if chance[word] > 0.5 or word == heads[weakest]]
        rival, its_cost = self._search.without(self._scored, weakest, banned, cost + MARGIN)
        if not rival.root:
            return SURE, None
        return 1 / (1 + exp(-STEEPNESS * (its_cost - cost))), rival

    def _cue_head(self, negation: Negation) -> int:
        """The word of a cue that hangs in the tree."""
        first = negation.cue[0].number
        leaf = self._tree.leaves[first]
        return leaf.head if leaf else first

    @cached_property
    def _heads(self) -> dict[int, int]:
        """The heads as the chart has them, which differ from the dependencies after composition."""
        return heads_of(self._best)

    def _is_favoured(self, word: int) -> bool:
        """Whether a word has an entry that the lexicon prefers to what the tagger says."""
        leaf = self._tree.leaves[word]
        return leaf is not None and leaf.entry.untrained and leaf.entry.cost < 0

    # ---- The parse around it

    def _doubts(self, negation: Negation) -> Iterator[float]:
        """The share of its confidence that a negation loses, for each sign of a makeshift."""
        cue, predicate = self._cue_head(negation), [token.number for token in negation.predicate]
        clause = token_set([token.number for token in (*negation.cue, *negation.scope)])
        yield min(PER_COST * self._choice.plain_cost, MOST_FOR_COST)
        # The noun of "Geen idee" is only mentioned, and that is all there is to say of it.
        if self._verbs and clause & self._caught:
            yield CATCH_ALL
        if self._has_loose_part({cue, *predicate}):
            yield LOOSE_PART
        if clause & self._overruled:
            yield OVERRULED_TAG
        if self._is_favoured(cue):
            yield FAVOURED_CUE
        else:
            chance = min(map(self._head_chance, predicate))
            yield min(UNLIKELY_HEAD * (1 - chance), MOST_FOR_HEAD)

    @cached_property
    def _caught(self) -> TokenSet:
        forms, lexicon = self._scored.words.folded, self._search.rules.lexicon
        caught = caught_phrases(self._best, self._term, forms, lexicon)
        return union(phrase.tokens for phrase in caught)

    def _has_loose_part(self, words: set[int]) -> bool:
        """Whether one of these words is glued to a phrase, or has one glued to it."""
        heads, roles = self._tree.heads, self._tree.roles
        glued = [word for word, role in enumerate(roles) if role == "glue"]
        return any(word in words or heads[word] in words for word in glued)

    @cached_property
    def _overruled(self) -> TokenSet:
        """The words that are a finite verb to the tagger and none in the parse, or the reverse."""
        finite, tags = self._search.classes.finite, self._search.model.tags
        guessed = dict(zip(self._scored.words.places, self._scored.tags.tolist(), strict=True))
        return union(
            word.tokens
            for word in self._best.leaves
            if (tags[guessed[word.head]] in finite) != (word.tag in finite and word.is_verb)
        )

    def _head_chance(self, word: int) -> float:
        """How likely the tagger finds the head that a word has in the parse."""
        leaf, head = self._tree.leaves[word], self._tree.heads[word]
        if leaf is None or leaf.head != word:
            return 1.0
        places = self._scored.words.places
        column = len(places) if head == ROOT else places.index(head)
        return float(self._scored.chances[places.index(word), column])
