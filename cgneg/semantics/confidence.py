"""How likely a negation's predicate is right, and the attachment that competes with it.

Two things count: whether the cue could as well hang elsewhere, and whether the parse around it
shows the signs that go with a wrong predicate. docs/confidence.md has the method.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import exp, prod

import numpy as np

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.token_sets import TokenSet, contains, members, union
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
# The share of its confidence that a negation loses for each sign of a wrong predicate.
CATCH_ALL, TWO_CLAUSES, VERB_LEFT_OUT = 0.05, 0.18, 0.4
LONG_CHAIN, FAVOURED_CUE, PAUSE_BETWEEN = 0.07, 0.2, 0.25  # none of these in a short sentence
PER_COST, MOST_FOR_COST = 0.005, 0.15
UNLIKELY_HEAD = 0.4  # times the chance that a word of the predicate hangs elsewhere,
MOST_FOR_HEAD = 0.1  # up to this
WEAK_LINK = 0.05  # times that chance, for a word between the cue and the predicate
SHORT = 10  # tokens
LONGEST_PLAIN_CHAIN = 3  # words, from the cue to its predicate
AUXILIARIES = ("tense-auxiliary", "nonfactual", "pro-verb")  # sets of verbs that are not full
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
        """The share of its confidence that a negation loses, for each sign of a wrong predicate."""
        cue, predicate = self._cue_head(negation), [token.number for token in negation.predicate]
        chain = self._chain(cue, predicate)
        yield min(PER_COST * self._choice.plain_cost, MOST_FOR_COST)
        # The noun of "Geen idee" is only mentioned, and that is all there is to say of it.
        if self._verbs and self._is_caught(negation):
            yield CATCH_ALL
        if len(predicate) > 1 and self._may_be_two_clauses(predicate):
            yield TWO_CLAUSES
        if self._leaves_out_verb(predicate):
            yield VERB_LEFT_OUT
        is_long = len(self._tree.heads) > SHORT
        if is_long and len(chain) > LONGEST_PLAIN_CHAIN:
            yield LONG_CHAIN
        if is_long and self._has_pause_between(cue, predicate):
            yield PAUSE_BETWEEN
        if not self._is_favoured(cue):
            chance = min(map(self._head_chance, predicate))
            yield min(UNLIKELY_HEAD * (1 - chance), MOST_FOR_HEAD)
            yield WEAK_LINK * (1 - min(map(self._head_chance, chain[:-1]), default=1))
        elif is_long:
            yield FAVOURED_CUE

    def _chain(self, cue: int, predicate: list[int]) -> list[int]:
        """The cue, its head and so on, up to the predicate or a word over it, such as *do*."""
        chain, heads = [cue], self._tree.heads
        ends = {*predicate, *(heads[word] for word in predicate if self._tree.roles[word] == "vc")}
        while chain[-1] not in ends and heads[chain[-1]] != ROOT:
            chain.append(heads[chain[-1]])
        return chain

    def _is_caught(self, negation: Negation) -> bool:
        """Whether the cue or its scope overlaps a phrase that needs a catch-all."""
        words = (*negation.cue, *negation.scope)
        return bool(self._caught) and any(contains(self._caught, word.number) for word in words)

    @cached_property
    def _caught(self) -> TokenSet:
        forms, lexicon = self._scored.words.folded, self._search.rules.lexicon
        caught = caught_phrases(self._best, self._term, forms, lexicon)
        return union(phrase.tokens for phrase in caught)

    def _may_be_two_clauses(self, predicate: list[int]) -> bool:
        """Whether a predicate has two finite verbs, or two full ones as *laat vallen* has."""
        auxiliaries = _auxiliaries(self._search.rules.lexicon)
        leaves = (self._tree.leaves[word] for word in predicate if contains(self._verbs, word))
        verbs = list(filter(None, leaves))
        finite = [verb for verb in verbs if verb.category.atom.name == "s"]
        full = [verb for verb in verbs if verb.lemma not in auxiliaries]
        return len(finite) > 1 or len(full) > 1

    def _leaves_out_verb(self, predicate: list[int]) -> bool:
        """Whether a verb that is not finite is joined to the predicate, or left out of it."""
        heads, roles, leaves = self._tree.heads, self._tree.roles, self._tree.leaves
        for verb in members(self._verbs):
            if heads[verb] not in predicate and verb not in predicate:
                continue
            is_apart = roles[verb] == "conj" or (roles[verb] == "vc" and verb not in predicate)
            if is_apart and (leaf := leaves[verb]) and leaf.category.atom.name != "s":
                return True
        return False

    def _has_pause_between(self, cue: int, predicate: list[int]) -> bool:
        """Whether punctuation parts the cue from the nearest word of its predicate."""
        start, end = sorted((cue, min(predicate, key=lambda word: abs(word - cue))))
        return "punct" in self._tree.roles[start:end]

    def _head_chance(self, word: int) -> float:
        """How likely the tagger finds the head that a word has in the parse."""
        leaf, head = self._tree.leaves[word], self._tree.heads[word]
        if leaf is None or leaf.head != word:
            return 1.0
        places = self._scored.words.places
        column = len(places) if head == ROOT else places.index(head)
        return float(self._scored.chances[places.index(word), column])


@lru_cache(16)
def _auxiliaries(lexicon: Lexicon) -> frozenset[str]:
    return frozenset().union(*map(lexicon.members, AUXILIARIES))
