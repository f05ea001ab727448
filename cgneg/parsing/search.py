"""The search with a model: the tagger ranks what the tables allow."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cgneg.cache import cached, digest
from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.lexicon.lookup import Lookup, Match
from cgneg.logic.categories import Category
from cgneg.parsing import chart, costs, head_sets
from cgneg.parsing.chart import Costs, Ints
from cgneg.parsing.derivations import Derivation, Leaf, Node, branch, heads_of
from cgneg.parsing.rule_tables import SENTENCE, Tables, compile_tables
from cgneg.parsing.rules import SETS, Rules
from cgneg.parsing.tagger.model import DESCRIPTION, Model, Scores
from cgneg.parsing.words import Words, leaf
from cgneg.text.sentences import sentence_ranges

IMPOSSIBLE = 1e4
MAX_STEPS = 60_000_000
SECOND_LOOKS = 8  # so many further searches of a sentence, for one purpose, share as many steps
# The sets of features that a sentence seldom has with this final stop, or ending in a negation.
UNLIKELY, DENIAL = {"?": "unlike-question", ".": "unlike-statement"}, "unlike-denial"
WRONG_ENDING = 6
WRONG_HEAD = 7.0  # for a rule that is used on a head word outside its set
FINITE = "VERB.pres", "VERB.past"
# For the head of a clause and for a noun: the word classes that suit it, and those that cannot.
_SUITS = {"s": (FINITE, ("NOUN", "ADJ", "PROPN")), "n": (("NOUN",), FINITE)}
MISPLACED = 7.0  # what a negation may add to the cost of the other words


class Scored(NamedTuple):
    """A sentence with the tagger's view of it."""

    words: Words
    scores: Scores
    matches: list[Match]
    pauses: "np.typing.NDArray[np.bool_]"
    leaves: Ints
    leaf_costs: Costs
    arcs: Costs
    roles: Costs
    chances: Costs
    tags: Ints


def _agreement(tag: str) -> int:
    if tag.startswith(FINITE):
        return costs.PLURAL if tag.endswith(".pl") else costs.SINGULAR
    return costs.COORDINATOR * (tag == "CCONJ")


def _tables(folder: Path, model: Model, rules: Rules) -> Tables:
    """Added entries extend the language's own tables, which is far quicker than starting anew."""
    lexicon, known = rules.lexicon, set(model.categories)

    def recipe(of: Lexicon) -> tuple[list[Category], object]:
        used = {entry.category for entry in of.entries}
        sets = [sorted(of.members(name)) for name in SETS]
        return sorted((c for c in used if str(c) not in known), key=str), (
            of.shifts,
            of.roots,
            sets,
        )

    written, grammar = recipe(lexicon)

    def compiled() -> Tables:
        from cgneg.logic.notation import Signature, read_category

        its_written, its_grammar = recipe(own := load_lexicon(folder))
        extends = its_grammar == grammar and set(its_written) < set(written)
        base = _tables(folder, model, Rules(own)) if extends else None
        signature = Signature(lexicon.atoms, lexicon.attributes)
        guessed = [read_category(text, signature) for text in model.categories]
        phrases = [read_category(text, signature) for text in model.phrases]
        return compile_tables(rules, guessed + written, phrases, model.roles, base)

    key = digest([folder / DESCRIPTION], written, grammar)
    return cached("the grammar's rules to tables", key, compiled)


class Search:
    def __init__(self, folder: Path, lookup: Lookup, rules: Rules) -> None:
        model, lexicon = Model(folder), rules.lexicon
        self.model, self.lookup, self.rules = model, lookup, rules
        self.tables = _tables(folder, model, rules)
        numbers = {category: i for i, category in enumerate(self.tables.categories)}
        # By identity, since hashing an entry would walk its whole term.
        self._numbers = {id(entry): i for i, entry in enumerate(lexicon.entries)}
        rows = [(len(e.words), numbers[e.category], e.pinned) for e in lexicon.entries]
        self._entries = np.array(rows, np.int32).reshape(-1, 3)
        self._guesses = [Entry((), c) for c in self.tables.categories[: model.open_count]]
        self._root_costs = cache(self._root_costs_without)
        self._agreement = np.array([_agreement(tag) for tag in model.tags], np.int8)
        self._mistaken = [
            _SUITS[c.atom.name][1] if c.atom.name in _SUITS and not c.modifies else ()
            for c in self.tables.categories
        ]
        self._head_costs = lru_cache(1 << 15)(self._head_costs_of)
        self._counts = model.open_count, len(model.categories), len(model.roles)

    def _root_costs_without(self, *sets: str) -> Costs:
        """What each category costs as a sentence; more, if it has a feature in these sets."""
        lexicon = self.rules.lexicon
        root_costs = np.zeros(len(self.tables.categories), np.float32)
        unlikely = [feature for name in sets for feature in lexicon.members(name)]
        for i in np.flatnonzero(self.tables.kinds == SENTENCE):
            root = self.rules.as_root(category := self.tables.categories[i])
            shifts = root[1] if root else ()
            whole = lexicon.shifts[shifts[-1]].target if shifts else category
            root_costs[i] = self.rules.cost(shifts)
            if any(map(whole.atom.has, unlikely)):
                root_costs[i] += WRONG_ENDING
        return root_costs

    def _root_costs_for(self, words: Words) -> Costs:
        places, is_adverbial_cue = words.places, self.lookup.is_adverbial_cue
        denies = len(places) > 1 and is_adverbial_cue(words.folded[places[-1]])
        return self._root_costs(UNLIKELY.get(words.folded[-1], ""), DENIAL if denies else "")

    def score(self, sentences: Sequence[Words]) -> Iterator[Scored]:
        """The tagger knows single sentences, so it sees those of one line apart."""
        spans = [list(sentence_ranges(words.tokens)) for words in sentences]
        texts = [
            [token.text for token in words.tokens[first:end]]
            for words, own in zip(sentences, spans, strict=True)
            for first, end in own
        ]
        scores = dict(self.model.scores(texts))
        parts = (scores.pop(i) for i in range(len(texts)))
        for words, own in zip(sentences, spans, strict=True):
            yield self._weighed(words, self.model.joined(own, parts), words.pauses())

    def _weighed(self, words: Words, scores: Scores, pauses: list[bool]) -> Scored:
        matches, numbers = self.lookup.matches(words.folded, words.places), self._numbers
        written = np.array(
            [x for start, entry in matches for x in (start, numbers[id(entry)])], np.int32
        )
        places = np.array(words.places, np.int32)
        weighed = costs.weigh(*scores, places, written.reshape(-1, 2), self._entries, *self._counts)
        costs.agree(weighed[2], weighed[5], self._agreement)
        scored = Scored(words, scores, matches, np.array(pauses), *weighed)
        if self.tables.restricted_roles and words.places:
            scored = scored._replace(roles=self._with_restricted_roles(scored))
        stated = [entry.cost for _, entry in matches]
        if not any(stated):
            return scored
        leaf_costs = costs.with_stated(
            scored.leaves, scored.leaf_costs, np.array(stated, np.float32), len(places)
        )
        return scored._replace(leaf_costs=leaf_costs)

    def _with_restricted_roles(self, scored: Scored) -> Costs:
        """The role costs, with a column more for each role that a rule gives to some heads only."""
        forms = [scored.words.folded[place] for place in scored.words.places]
        penalties = np.array(list(map(self._head_costs, forms, scored.tags.tolist())), np.float32)
        columns = [column for column, _ in self.tables.restricted_roles]
        return np.concatenate([scored.roles, scored.roles.take(columns, 1) + penalties], 1)

    def _head_costs_of(self, form: str, tag_number: int) -> list[float]:
        tag = self.model.tags[tag_number]
        word = form, self.model.lemma_of(form, tag), tag
        fits = (
            all(head_sets.is_member(self.rules.lexicon, name, *word) for name in names)
            for _, names in self.tables.restricted_roles
        )
        return [0.0 if fit else WRONG_HEAD for fit in fits]

    def best(self, scored: Scored) -> tuple[Derivation, float]:
        """A negation that is out of place gives fragments, not a parse twisted to fit it."""
        derivation, cost = self._search(scored, scored.arcs, np.inf)
        if derivation.root and cost <= MISPLACED:
            return derivation, cost
        lone = [piece for piece in derivation.pieces if isinstance(piece, Leaf)]
        for cue in [x for x in derivation.leaves if self._can_stray(x)][:SECOND_LOOKS]:
            at = scored.words.places.index(cue.head)
            ceiling = cost - self._attachment_cost(derivation, cue, scored) - MISPLACED
            rest, _ = self._search(without := self._without_word(scored, at), without.arcs, ceiling)
            if rest.root and any(leaf.is_verb for leaf in rest.leaves):
                leaves = tuple(sorted((*rest.leaves, cue), key=lambda leaf: leaf.head))
                derivation, lone = Derivation((*rest.pieces, cue), leaves), [cue]
                break
        if derivation.root:
            return derivation, cost
        verbs = [leaf for leaf in derivation.leaves if leaf.is_verb and leaf.tag.startswith("VERB")]
        strays = (
            (cue, self._verb_for(cue, verbs, scored))
            for cue in lone
            if verbs and self._can_stray(cue)
        )
        return derivation._replace(strays=tuple(strays)), cost

    def _can_stray(self, leaf: Leaf) -> bool:
        alone = leaf.tokens == 1 << leaf.head and leaf.entry.pinned
        return alone and self.lookup.is_adverbial_cue(leaf.entry.words[0])

    def _attachment_cost(self, derivation: Derivation, cue: Leaf, scored: Scored) -> float:
        """What the model holds against the cue's own head, which the grammar may overrule."""
        place, head = scored.words.places.index, heads_of(derivation).get(cue.head)
        return 0 if head is None else float(scored.arcs[place(cue.head), place(head)])

    def _without_word(self, scored: Scored, at: int) -> Scored:
        tokens, places, folded = scored.words
        pauses = scored.pauses.tolist()
        pauses[at : at + 2] = [any(pauses[at : at + 2])]
        words = Words(tokens, places[:at] + places[at + 1 :], folded)
        return self._weighed(words, scored.scores, pauses)

    def _verb_for(self, cue: Leaf, verbs: list[Leaf], scored: Scored) -> Leaf:
        """Of the verbs that may take a stranded negation, the best by the head scores."""
        place, combine = scored.words.places.index, self.rules.combine
        functors = [entry.category for entry in self.lookup.entries(cue.entry.words[0])]

        def may_take(verb: Leaf) -> bool:
            clause, (first, last) = Category(verb.category.atom), sorted((cue.head, verb.head))
            pairs = ((clause, f) if verb.head < cue.head else (f, clause) for f in functors)
            unbroken = verb.head < cue.head or place(last) - place(first) == last - first
            return unbroken and any(not step.pause for pair in pairs for _, step in combine(*pair))

        return min(
            verbs, key=lambda v: (not may_take(v), scored.arcs[place(cue.head), place(v.head)])
        )

    def _search(self, scored: Scored, arcs: Costs, ceiling: float) -> tuple[Derivation, float]:
        if ceiling < 0 or not len(arcs):
            return Derivation(), np.inf
        tables = self.tables
        items, cost, full = chart.search(
            scored.leaves,
            scored.leaf_costs,
            arcs,
            scored.roles,
            scored.pauses,
            tables.starts,
            tables.rows,
            tables.kinds,
            tables.step_costs,
            self._root_costs_for(scored.words),
            ceiling,
            MAX_STEPS if ceiling == np.inf else MAX_STEPS // SECOND_LOOKS,
        )
        if cost > ceiling:
            return Derivation(), cost
        pieces, leaves = self._trees(items, scored)
        root = self.rules.as_root(pieces[0].category) if full else None
        if root and self._only_states(root[0].category, pieces[0].head, scored.words):
            root = root[0]._replace(term=None), root[1]
        return Derivation(pieces, leaves, *root or ()), cost

    def _only_states(self, root: Category, verb: int, words: Words) -> bool:
        """ "Weet ik niet." asks nothing, and "Kan niet wachten!" commands nothing."""
        members = self.rules.lexicon.members
        if root.atom.has("imp") and words.folded[verb] in members("declarative"):
            return True
        return any(map(root.atom.has, members(UNLIKELY.get(words.folded[-1], ""))))

    def without(
        self, scored: Scored, dependent: int, heads: list[int], ceiling: float
    ) -> tuple[Derivation, float]:
        """The best derivation in which a token hangs under none of these tokens."""
        arcs, place = scored.arcs.copy(), scored.words.places.index
        arcs[place(dependent), [place(head) for head in heads]] = IMPOSSIBLE
        return self._search(scored, arcs, ceiling)

    def runners_up(self, scored: Scored, best: Derivation, ceiling: float) -> list[Derivation]:
        """For each attachment of the best derivation, the best full one without it; best first."""
        found = [
            self.without(scored, word, [head], ceiling) for word, head in heads_of(best).items()
        ]
        return [
            derivation for derivation, _ in sorted(found, key=lambda x: x[1]) if derivation.root
        ]

    def _tag_for(self, entry: Entry, scores: Costs) -> str:
        """The likeliest word class that suits the category which the grammar chose."""
        tags, wanted = self.model.tags, _SUITS[entry.category.atom.name][0]
        scored = zip(scores[-len(tags) :].tolist(), tags, strict=True)
        return max(scored, key=lambda pair: (pair[1].startswith(wanted), pair[0]))[1]

    def _trees(self, items: Ints, scored: Scored) -> tuple[tuple[Node, ...], tuple[Leaf, ...]]:
        categories, steps = self.tables.categories, self.tables.steps
        tags = [self.model.tags[tag] for tag in scored.tags.tolist()]
        stack: list[Node] = []
        leaves = []
        for _, right, category, head, source in items.tolist():
            if right >= 0:
                second = stack.pop()
                stack[-1] = branch(categories[category], steps[source], stack[-1], second)
                continue
            start, entry = (
                scored.matches[source] if source >= 0 else (head, self._guesses[category])
            )
            tag = tags[head]
            if tag.startswith(self._mistaken[category]):
                tag = self._tag_for(entry, scored.scores[1][scored.words.places[head]])
            leaves.append(
                leaf(scored.words, start, head, entry, tag, self.lookup, self.model.lemma_of)
            )
            stack.append(leaves[-1])
        return tuple(stack), tuple(leaves)
