"""Relations between words, learned from labelled pairs of sentences.

Where the prover misses a label, the learner tries a link or two between the words that only one
of the sentences has. A link is kept if it mends more pairs than it spoils, by a wide margin.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from cgneg.errors import CgnegError, LimitError
from cgneg.lexicon.entries import Lexicon, Relation
from cgneg.lexicon.reading import FORMAT
from cgneg.parser import Parser
from cgneg.semantics.entailment.drs import OBJECT, Fact, Kind, Meaning, all_facts
from cgneg.semantics.entailment.knowledge import PHRASE, WORD_KINDS, Knowledge, written_relations
from cgneg.semantics.entailment.phrases import phrases_in
from cgneg.semantics.entailment.verdicts import CONTRADICTION, ENTAILMENT, NEUTRAL, judge, meanings

MENDED_PER_SPOILT = 5
MOST_LINKS = 12  # a pair with more links to try than this says too little about any of them
# A word is seldom much commoner than the one that it is a kind of, and one pair says little of
# a common word: for each pair that suggests a link, its first word may stand in so many.
PER_WIDER_WORD, PER_SUGGESTION = 3, 15
LEAST_FOR_PREPOSITIONS = 3  # pairs mended: a relation between these touches every sentence

Guess = tuple[Relation, ...]  # links that mend a pair together


class LabelledPair(NamedTuple):
    premise: Meaning
    hypothesis: Meaning
    label: str


def learn_relations(
    parser: Parser, rows: Iterable[Sequence[str]], same_situation: bool = False
) -> str:
    """The text of a lexicon with the relations that labelled pairs teach, beyond the parser's own.

    Each row has a premise, a hypothesis and a label: entailment, contradiction or neutral.
    """
    learner = _Learner(list(_labelled_pairs(parser, rows, same_situation)), parser.lexicon)
    for size in (1, 2):
        learner.learn(size)
    lines = [
        f"%relation {first} {'|' if excludes else '<'} {second}\n"
        for first, excludes, second in sorted(set(learner.kept))
    ]
    return f"# Written by `cgneg entails --learn`.\n%format {FORMAT}\n\n{''.join(lines)}"


def _labelled_pairs(
    parser: Parser, rows: Iterable[Sequence[str]], same_situation: bool
) -> Iterator[LabelledPair]:
    for number, row in enumerate(rows, 1):
        label = row[2].strip().lower() if len(row) > 2 else ""
        if label not in (ENTAILMENT, CONTRADICTION, NEUTRAL):
            is_header = number == 1 and label
            if is_header or not row:
                continue
            reason = f"the third column must be {ENTAILMENT}, {CONTRADICTION} or {NEUTRAL}"
            raise CgnegError(f"line {number}: {reason}")
        analyses = parser.parse_batch(row[:2])
        try:
            premise, hypothesis = (next(meanings(x, same_situation), None) for x in analyses)
        except LimitError:
            continue
        if premise and hypothesis:
            yield LabelledPair(premise, hypothesis, label)


class _Learner:
    def __init__(self, pairs: Sequence[LabelledPair], lexicon: Lexicon) -> None:
        self.kept: list[Relation] = []
        self._pairs, self._lexicon = pairs, lexicon
        self._knowledge = self._with(())
        self._labels = [_label(pair, self._knowledge) for pair in pairs]
        self._pairs_with: dict[str, set[int]] = defaultdict(set)  # by word
        self._prepositions: set[str] = set()
        for index, pair in enumerate(pairs):
            for word in (*_words(pair.premise), *_words(pair.hypothesis)):
                self._pairs_with[word.name].add(index)
                if word.kind is Kind.ROLE:
                    self._prepositions.add(word.name)

    def _with(self, guess: Guess) -> Knowledge:
        return Knowledge([*written_relations(self._lexicon), *self.kept, *guess], self._lexicon)

    def learn(self, size: int) -> None:
        """Keep the guesses of this many links that do well, the commonest first."""
        missed = [
            pair
            for pair, label in zip(self._pairs, self._labels, strict=True)
            if label == NEUTRAL and pair.label != NEUTRAL
        ]
        guesses = Counter(guess for pair in missed for guess in self._guesses(pair, size))
        suggested = Counter(link for guess in guesses.elements() for link in guess)
        for guess in sorted(guesses, key=lambda guess: (-guesses[guess], guess)):
            if all(suggested[x] >= size and self._is_likely(x, suggested[x]) for x in guess):
                self._keep_if_better(guess)

    def _guesses(self, pair: LabelledPair, size: int) -> Iterator[Guess]:
        links = _possible_links(pair, self._knowledge, with_phrases=size == 1)
        if len(links) <= MOST_LINKS:
            for guess in combinations(links, size):
                if _label(pair, self._with(guess)) == pair.label:
                    yield guess

    def _is_likely(self, link: Relation, suggestions: int) -> bool:
        wider = len(self._pairs_with[link.second])
        allowed = suggestions * min(PER_SUGGESTION, PER_WIDER_WORD * wider)
        return len(self._pairs_with[link.first]) <= allowed

    def _keep_if_better(self, guess: Guess) -> None:
        knowledge = self._with(guess)
        touched = {i for x in guess for word in (x.first, x.second) for i in self._pairs_with[word]}
        labels = {index: _label(self._pairs[index], knowledge) for index in touched}
        changed = [index for index in touched if labels[index] != self._labels[index]]
        mended = sum(labels[index] == self._pairs[index].label for index in changed)
        is_of_prepositions = any(link.first in self._prepositions for link in guess)
        least = LEAST_FOR_PREPOSITIONS if is_of_prepositions else 1
        if mended >= max(least, MENDED_PER_SPOILT * (len(changed) - mended)):
            self.kept += guess
            self._knowledge = knowledge
            for index in changed:
                self._labels[index] = labels[index]


def _label(pair: LabelledPair, knowledge: Knowledge) -> str:
    return judge(pair.premise, pair.hypothesis, knowledge).label


def _words(meaning: Meaning) -> list[Fact]:
    """The words and two-word phrases of a sentence that a `%relation` line can name."""
    facts = list(all_facts(meaning.claim))
    return [
        fact
        for fact in (*facts, *phrases_in(facts))
        if (fact.kind in WORD_KINDS or fact.kind is Kind.ROLE) and fact.name != OBJECT
        if fact.name.replace("-", "").replace("_", "").replace(PHRASE, "").isalpha()
    ]


def _possible_links(pair: LabelledPair, knowledge: Knowledge, with_phrases: bool) -> list[Relation]:
    """The links between words of one class that only one of the two sentences has."""
    first, second = _words(pair.premise), _words(pair.hypothesis)
    shared = {word.name for word in first} & {word.name for word in second}
    links = set()
    for one, other in product(first, second):
        if one.kind is not other.kind or {one.name, other.name} & shared:
            continue
        if knowledge.gives(one, other) or knowledge.gives(other, one):
            continue
        for narrow, wide in ((one, other), (other, one)):
            if PHRASE not in wide.name and (with_phrases or PHRASE not in narrow.name):
                links.add(Relation(narrow.name, False, wide.name))
        if pair.label == CONTRADICTION and PHRASE not in one.name + other.name:
            links.add(Relation(one.name, True, other.name))
    return sorted(links)
