"""What each choice in a sentence costs: its leaves, its arcs, their roles, and its root."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import compress, count
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from cgneg.lexicon.lookup import Lookup, Match
from cgneg.logic.categories import Category
from cgneg.parsing import costs
from cgneg.parsing.chart import Costs, Ints
from cgneg.parsing.derivations import Derivation
from cgneg.parsing.head_sets import head_sets_of
from cgneg.parsing.imperatives import Imperatives
from cgneg.parsing.names import NameFinder
from cgneg.parsing.rule_tables import SENTENCE, Tables
from cgneg.parsing.rules import Rules
from cgneg.parsing.subjects import SUBJECT
from cgneg.parsing.tagger.lines import line_scores, scores_with
from cgneg.parsing.tagger.model import Model, Scores
from cgneg.parsing.word_classes import WordClasses
from cgneg.parsing.words import StandIn, Words
from cgneg.values import Frozen, kept_property

# The sets of features that a sentence seldom has with this final stop, or ending in a negation.
UNLIKE_STOP = {"?": "unlike-question", ".": "unlike-statement"}
UNLIKE_DENIAL = "unlike-denial"
WRONG_ENDING = 6.0  # for a sentence that has such a feature all the same
WRONG_HEAD = 7.0  # for a rule that is used on a head word outside its set
_START, _ENTRY = itemgetter(0), itemgetter(1)  # of a match


class Scored(Frozen, frozen=True):
    """A sentence with the tagger's view of it. The arrays are by word, as in `ChartWords`."""

    words: Words
    scores: Scores
    matches: list[Match]
    pauses: NDArray[np.bool_]
    leaves: Ints
    leaf_costs: Costs
    arcs: Costs
    roles: Costs
    chances: Costs  # of the arcs
    tags: Ints  # the best word classes
    lift: float  # what every derivation costs more, so that no favoured leaf is below zero

    def plain_cost(self, derivation: Derivation, cost: float) -> float:
        """A derivation's cost without the lift, and without what the lexicon's favour took off."""
        if not self.lift:
            return cost
        favour = sum(min(word.entry.cost, 0) for word in derivation.leaves)
        return max(cost - self.lift - favour, 0)

    def arc_cost(self, dependent: int, head: int) -> float:
        """The cost of hanging one token under another."""
        place = self.words.places.index
        return float(self.arcs[place(dependent), place(head)])


class SentenceScorer:
    """Weighs sentences with one model and one lexicon."""

    def __init__(self, model: Model, lookup: Lookup, rules: Rules, tables: Tables) -> None:
        self._model, self._lookup, self._rules, self._tables = model, lookup, rules, tables
        self.classes = WordClasses(rules.lexicon, model.tags)
        self.lexicon = rules.lexicon
        self.imperatives = Imperatives(rules.lexicon, model.features)
        self._names = NameFinder(rules.lexicon)
        entries = rules.lexicon.entries
        numbers = {category: i for i, category in enumerate(tables.categories)}
        rows = [
            (len(entry.words), numbers[entry.category], entry.pinned, entry.untrained)
            for entry in entries
        ]
        self._scales = costs.Scales(
            model.open_count,
            len(model.categories),
            len(model.roles),
            agreement=np.array([self.classes.agreement(tag) for tag in model.tags], np.int8),
            entries=np.array(rows, np.int32).reshape(-1, costs.ENTRY_WIDTH),
            stated=np.array([entry.cost for entry in entries], np.float32),
        )
        # By identity, since hashing an entry would walk its whole term.
        self._entry_numbers = {id(entry): i for i, entry in enumerate(entries)}
        self._root_costs = cache(self._root_costs_without)
        self._head_sets = head_sets_of(rules.lexicon)
        self._head_costs = lru_cache(1 << 16)(self._head_costs_of)
        self.categories_that = lru_cache(1 << 10)(self._categories_that)
        self._costs_in_sets = cache(self._restricted_costs)
        self._restricted_columns = np.array([role.column for role in tables.restricted_roles])

    @kept_property
    def commands(self) -> NDArray[np.bool_]:
        """For each category, whether it is that of a command without a subject."""
        return np.array(list(map(self.imperatives.is_bare_command, self._tables.categories)))

    def _categories_that(self, is_fit: Callable[[Category], bool]) -> list[int]:
        """The numbers of the categories that pass a test."""
        return list(compress(count(), map(is_fit, self._tables.categories)))

    def score(self, lines: Sequence[Words]) -> Iterator[Scored]:
        """Weigh each line. One that has a name of ordinary words is tagged again."""
        for words, scores in zip(lines, line_scores(self._model, lines), strict=True):
            named = self._names.with_names(words, partial(self._model.best_tag, scores))
            if named is words:
                yield self.weighed(words, scores, words.pauses())
            else:
                again = scores_with(self._model, named, named.names, scores)
                yield self.weighed(named, again, named.pauses())

    def read_as(self, scored: Scored, stand_in: StandIn) -> Scored:
        """The sentence weighed as if this word stood in the place of one of its own."""
        words = scored.words
        scores = scores_with(self._model, words, [*words.names, stand_in], scored.scores)
        return self.weighed(words, scores, words.pauses())

    def with_stand_in(self, scored: Scored, stand_in: StandIn) -> Scored:
        """The sentence weighed as if a phrase hung where this word would. Its inside stays."""
        words, old, model = scored.words, scored.scores, self._model
        names = [name for name in words.names if name.head not in stand_in.tokens]
        new = scores_with(model, words, [*names, stand_in], old)
        categories, tags = slice(len(model.categories)), slice(-len(model.tags), None)
        for own in (categories, tags):
            new.labels[stand_in.head, own] = old.labels[stand_in.head, own]
        return self.weighed(words, new, words.pauses())

    def statement_for(self, command: int, subject: Category) -> int | None:
        """The category that is like a command's, but takes this subject on its left."""
        categories = self._tables.categories
        fitting = (
            number
            for number, category in enumerate(categories)
            if category.right == categories[command].right
            if self._rules.as_root(Category(category.result)) and not category.gap
            if [slot.label for slot in category.left] == [SUBJECT]
            if any(step.role == SUBJECT for _, step in self._rules.combine(subject, category))
        )
        return next(fitting, None)

    def role_column(self, role: str) -> int:
        """Where a role is in the role costs. One that the model lacks is in the free column."""
        roles = self._model.roles
        return roles.index(role) if role in roles else len(roles)

    def without_token(self, scored: Scored, token: int) -> Scored:
        """The sentence weighed as if this word were not in it."""
        at = scored.words.places.index(token)
        pauses = scored.pauses.tolist()
        pauses[at : at + 2] = [any(pauses[at : at + 2])]
        places = [place for place in scored.words.places if place != token]
        return self.weighed(scored.words._replace(places=places), scored.scores, pauses)

    def weighed(self, words: Words, scores: Scores, pauses: list[bool]) -> Scored:
        """The costs that follow from these scores and pauses."""
        matches = self._lookup.matches(words.folded, words.places)
        entries = map(self._entry_numbers.get, map(id, map(_ENTRY, matches)))
        numbered = np.array([*map(_START, matches), *entries], np.int32).reshape(2, -1)
        leaves, leaf_costs, arcs, roles, chances, tags, lift = costs.weigh(
            scores.arcs, scores.labels, np.array(words.places, np.int32), numbered, self._scales
        )
        if self._tables.restricted_roles and words.places:
            roles = self._with_restricted(roles, words, tags)
        by_word = np.array(pauses), leaves, leaf_costs, arcs, roles, chances, tags
        return Scored(words, scores, matches, *by_word, lift)

    def _with_restricted(self, roles: Costs, words: Words, tags: Ints) -> Costs:
        """The role costs, with a column more for each role that a rule gives to some heads only."""
        forms = map(words.folded.__getitem__, words.places)
        packed = b"".join(map(self._head_costs, forms, tags.tolist()))
        penalties = np.frombuffer(packed, np.float32).reshape(len(roles), -1)
        return np.concatenate([roles, roles.take(self._restricted_columns, 1) + penalties], 1)

    def _head_costs_of(self, form: str, tag_number: int) -> bytes:
        tag = self._model.tags[tag_number]
        return self._costs_in_sets(self._head_sets.of(form, self._model.lemma_of(form, tag), tag))

    def _restricted_costs(self, sets: frozenset[str]) -> bytes:
        """What a word in these sets pays for each restricted role. Bytes are quickest to join."""
        fits = [sets.issuperset(role.sets) for role in self._tables.restricted_roles]
        return np.where(fits, 0.0, WRONG_HEAD).astype(np.float32).tobytes()

    def root_costs(self, words: Words) -> Costs:
        """What each category costs as the whole of a sentence that ends as this one does."""
        is_denial = len(words.places) > 1 and self._lookup.is_adverbial_cue(
            words.folded[words.places[-1]]
        )
        unlike_stop = UNLIKE_STOP.get(words.final_stop(), "")
        return self._root_costs(unlike_stop, UNLIKE_DENIAL if is_denial else "")

    def _root_costs_without(self, *sets: str) -> Costs:
        """The cost of each category's shifts to a root; more, with a feature in these sets."""
        lexicon, categories = self._rules.lexicon, self._tables.categories
        root_costs = np.zeros(len(categories), np.float32)
        unlikely = [feature for name in sets for feature in lexicon.members(name)]
        for i in np.flatnonzero(self._tables.kinds == SENTENCE):
            rooting = self._rules.as_root(categories[i])
            shifts = rooting.shifts if rooting else ()
            whole = lexicon.shifts[shifts[-1]].target if shifts else categories[i]
            root_costs[i] = self._rules.cost(shifts)
            if any(map(whole.atom.has, unlikely)):
                root_costs[i] += WRONG_ENDING
        return root_costs
