"""The search with a model: the tagger ranks what the rules allow."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from cgneg.lexicon.entries import Entry
from cgneg.lexicon.lookup import Lookup
from cgneg.logic.categories import Category
from cgneg.parsing import chart
from cgneg.parsing.chart import NO_CHILD, ChartRules, ChartWords, Ints
from cgneg.parsing.costs import GUESS, IMPOSSIBLE
from cgneg.parsing.dependencies import dependencies
from cgneg.parsing.derivations import Derivation, Leaf, Node, branch, heads_of
from cgneg.parsing.gapping import is_polarity_of_remnant
from cgneg.parsing.placement import has_misplaced_cue
from cgneg.parsing.proposals import Doubted
from cgneg.parsing.rules import Rules
from cgneg.parsing.second_thoughts import ROUNDS, proposals
from cgneg.parsing.sentence_costs import UNLIKE_STOP, Scored, SentenceScorer
from cgneg.parsing.strays import can_stray, with_strays
from cgneg.parsing.table_cache import tables_for
from cgneg.parsing.tagger.lemmatiser import LemmaSets
from cgneg.parsing.tagger.model import Model
from cgneg.parsing.words import Words, leaf

__all__ = ["SECOND_LOOKS", "Choice", "Scored", "Search"]

MAX_STEPS, SECOND_LOOK_STEPS = 60_000_000, 2_000_000
STEPS_A_CELL = 3000  # what the first search of a sentence may take more than a second look
SECOND_LOOKS = 8  # the most further searches of a sentence for one purpose
MISPLACED = 7.0  # what a negation may add to the cost of the other words

_ONLY_STATES = attrgetter("only_states")

Leaves = tuple[Leaf, ...]


class Costed(NamedTuple):
    derivation: Derivation
    cost: float


class Choice(NamedTuple):
    """The derivation that the search settled on, and the costs by which it did."""

    derivation: Derivation
    cost: float
    scored: Scored

    @property
    def plain_cost(self) -> float:
        """How far the derivation is from what the tagger expected."""
        return self.scored.plain_cost(self.derivation, self.cost)


class Search:
    """Call `score` on a batch of sentences, and then `best` on each."""

    def __init__(self, folder: Path, lookup: Lookup, rules: Rules) -> None:
        self.model = Model(folder, LemmaSets.of(rules.lexicon))
        self.lookup, self.rules = lookup, rules
        self.tables = tables_for(folder, self.model, rules)
        self._scorer = SentenceScorer(self.model, lookup, rules, self.tables)
        own = self.tables
        self._arrays = own.starts, own.rows, own.partners, own.kinds, own.step_costs
        self._guess = cache(self._guessed_entry)
        self.classes = self._scorer.classes
        self._unsuited = cache(lambda number: self.classes.unsuited(own.categories[number]))
        self._is_command = cache(
            lambda number: self._scorer.imperatives.is_bare_command(own.categories[number])
        )

    def _guessed_entry(self, category: int) -> Entry:
        return Entry((), self.tables.categories[category])

    def score(self, sentences: Sequence[Words]) -> Iterator[Scored]:
        """Each sentence with the costs of its choices."""
        return self._scorer.score(sentences)

    def best(self, scored: Scored) -> Choice:
        """The best derivation."""
        return self._checked(Choice(*self._search(scored, inf), scored))

    def _checked(self, choice: Choice) -> Choice:
        """A negation that is out of place gives fragments, not a parse twisted to fit it."""
        choice = self._or_with_strays(choice)
        (derivation, _, scored), tags, lexicon = choice, self.model.tags, self.rules.lexicon
        if derivation.root and has_misplaced_cue(
            derivation, scored, tags, lexicon, choice.plain_cost
        ):
            refused = Derivation(derivation.pieces, derivation.leaves, has_misplaced_cue=True)
            return choice._replace(derivation=refused)
        return choice

    def _or_with_strays(self, choice: Choice) -> Choice:
        """The choice as it is, or as fragments whose lone negations are each given a verb."""
        derivation, cost, scored = choice
        if derivation.root and choice.plain_cost <= MISPLACED:
            return choice
        if misplaced := self._around_misplaced(choice):
            derivation, cue = misplaced
            lone = [cue]
        elif derivation.root:
            return choice
        else:
            lone = [piece for piece in derivation.pieces if isinstance(piece, Leaf)]
        return Choice(with_strays(derivation, lone, scored, self.lookup, self.rules), cost, scored)

    def reconsidered(self, choice: Choice) -> Choice:
        """The choice, or else a derivation without its faults that costs little more."""
        for _ in range(ROUNDS):
            better = self._better(choice) if choice.derivation.pieces else None
            if better is None:
                break
            choice = better
        return choice

    def _better(self, choice: Choice) -> Choice | None:
        derivation, cost, scored = choice
        tree = dependencies(derivation, len(scored.words.tokens))
        doubted = Doubted(
            derivation, choice.plain_cost, tree, scored, self._scorer, self.model, self.tables
        )
        for proposal in proposals(doubted):
            # With a ceiling, a search that can find nothing gives up early.
            found, its_cost = self._search(proposal.scored, cost + proposal.margin)
            if found.root and proposal.is_met_by(found):
                other = self._checked(Choice(found, its_cost, proposal.scored))
                if other.derivation.root:
                    return other
        return None

    def _around_misplaced(self, choice: Choice) -> tuple[Derivation, Leaf] | None:
        """If the sentence is far cheaper without a negation: it and the rest as two fragments."""
        derivation, _, scored = choice
        cues = [word for word in derivation.leaves if can_stray(word, self.lookup)]
        if not self.rules.lexicon.members("affirming").isdisjoint(scored.words.folded):
            # An earlier wel vouches for the niet of a remnant.
            cues = [cue for cue in cues if not is_polarity_of_remnant(cue.category)]
        for cue in cues[:SECOND_LOOKS]:
            # What the model holds against the cue's own head, the grammar may overrule.
            head = heads_of(derivation).get(cue.head)
            own_cost = 0.0 if head is None else scored.arc_cost(cue.head, head)
            ceiling = choice.plain_cost - own_cost - MISPLACED
            others = self._scorer.without_token(scored, cue.head)
            rest, cost = self._search(others, ceiling + others.lift)
            is_cheap = rest.root and others.plain_cost(rest, cost) <= ceiling
            if is_cheap and any(word.is_verb for word in rest.leaves):
                leaves = tuple(sorted((*rest.leaves, cue), key=lambda word: word.head))
                return Derivation((*rest.pieces, cue), leaves), cue
        return None

    def without(self, scored: Scored, dependent: int, heads: list[int], ceiling: float) -> Costed:
        """The best derivation in which a token hangs under none of these tokens, and its cost."""
        arcs, place = scored.arcs.copy(), scored.words.places.index
        arcs[place(dependent), [place(head) for head in heads]] = IMPOSSIBLE
        return self._search(scored._replace(arcs=arcs), ceiling)

    def runners_up(self, scored: Scored, best: Derivation, ceiling: float) -> list[Derivation]:
        """For each attachment of the best derivation, the best full one without it; best first."""
        attachments = heads_of(best).items()
        found = [self.without(scored, word, [head], ceiling) for word, head in attachments]
        found.sort(key=lambda rival: rival.cost)
        return [rival.derivation for rival in found if rival.derivation.root]

    def _search(self, scored: Scored, ceiling: float) -> Costed:
        """The best derivation and its cost. It is empty if it would cost more than `ceiling`."""
        if ceiling < 0 or not scored.words.places:
            return Costed(Derivation(), inf)
        root_costs = self._scorer.root_costs(scored.words)
        items, cost, is_full = chart.search(
            ChartWords(scored.leaves, scored.leaf_costs, scored.arcs, scored.roles, scored.pauses),
            ChartRules(*self._arrays, root_costs),
            ceiling,
            _first_budget(len(scored.arcs)) if ceiling == inf else SECOND_LOOK_STEPS,
        )
        if cost > ceiling or cost == inf:
            return Costed(Derivation(), cost)
        pieces, leaves = self._trees(items, scored)
        rooting = self.rules.as_root(pieces[0].category) if is_full else None
        if not rooting:
            return Costed(Derivation(pieces, leaves), cost)
        root = rooting.root
        if self._only_states(root.category, pieces[0].head, leaves, scored.words):
            root = root._replace(term=None)
        return Costed(Derivation(pieces, leaves, root, rooting.shifts), cost)

    def _only_states(self, root: Category, verb: int, leaves: Leaves, words: Words) -> bool:
        """Whether a sentence has the form of a question or a command, but is a statement.

        *Weet ik niet.* asks nothing, and *Kan niet wachten!* commands nothing.
        """
        if any(word.head == verb for word in filter(_ONLY_STATES, leaves)):
            return True
        unlikely = self.rules.lexicon.members(UNLIKE_STOP.get(words.final_stop(), ""))
        return any(map(root.atom.has, unlikely))

    def _trees(self, items: Ints, scored: Scored) -> tuple[tuple[Node, ...], Leaves]:
        """The trees that the chart's items spell, children first; and their leaves."""
        categories, steps = self.tables.categories, self.tables.steps
        words, lookup, lemma_of = scored.words, self.lookup, self.model.lemma_of
        tags = list(map(self.model.tags.__getitem__, scored.tags.tolist()))
        stack: list[Node] = []
        leaves = []
        for _, right_child, category, head, source in items.tolist():
            if right_child != NO_CHILD:
                right = stack.pop()
                stack[-1] = branch(categories[category], steps[source], stack[-1], right)
                continue
            if source == GUESS:
                start, entry = head, self._guess(category)
            else:
                start, entry = scored.matches[source]
            tag = tags[head]
            if tag in self._unsuited(category):
                tag = self._suited_tag(entry.category, scored, head)
            word = leaf(words, start, head, entry, tag, lookup, lemma_of)
            if self._is_command(category):
                form = words.folded[word.head]
                imperatives = self._scorer.imperatives
                can_command = imperatives.can_command(form, word.lemma, tag, entry.category)
                word = word._replace(only_states=not can_command)
            leaves.append(word)
            stack.append(word)
        return tuple(stack), tuple(leaves)

    def _suited_tag(self, category: Category, scored: Scored, word: int) -> str:
        """The likeliest word class that suits the category which the grammar chose."""
        scores = scored.scores.labels[scored.words.places[word], -len(self.model.tags) :]
        return self.classes.best_suited(category, scores.tolist())


def _first_budget(words: int) -> int:
    """The steps that the first search of a sentence may take."""
    cells = words * (words + 1) // 2
    return min(SECOND_LOOK_STEPS + STEPS_A_CELL * cells, MAX_STEPS)
