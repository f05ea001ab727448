"""Relations between words, learned from labelled pairs of sentences by abduction.

Where the prover misses a label, it may assume a link or two between words. A link is kept if it
mends more pairs than it spoils, by a wide margin.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.lexicon.entries import Lexicon, Relation
from cgneg.lexicon.reading import FORMAT
from cgneg.parser import Parser
from cgneg.semantics.entailment import verdicts
from cgneg.semantics.entailment.drs import ROLE, THING, Drawn, Fact, nested
from cgneg.semantics.entailment.knowledge import PHRASE, Knowledge
from cgneg.semantics.entailment.prover import OutOfSteps, Prover
from cgneg.semantics.entailment.verdicts import CONTRADICTION, ENTAILMENT, NEUTRAL

MENDED_PER_SPOILT = 5
MOST_ASSUMED = 2
# A word is seldom much commoner than the one that it is a kind of, and one pair says little of
# a common word: for each pair that suggests a link, its first word may stand in so many.
PER_WIDER_WORD, PER_SUGGESTION = 3, 15
LEAST_FOR_ROLES = 3  # a relation between prepositions touches every sentence


class LabelledPair(NamedTuple):
    premise: Drawn
    hypothesis: Drawn
    label: str


def learn(parser: Parser, rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """The lines of a lexicon with what the rows teach beyond the parser's own relations."""
    found = learned(examples_of(parser, rows), parser.lexicon)
    yield f"# Written by `cgneg entails --learn`.\n%format {FORMAT}\n\n"
    for first, excludes, second in sorted(found):
        yield f"%relation {first} {'|' if excludes else '<'} {second}\n"


def examples_of(parser: Parser, rows: Iterable[Sequence[str]]) -> list[LabelledPair]:
    examples = []
    for number, row in enumerate(rows, 1):
        label = "".join(row[2:3]).strip().lower()
        if label not in (ENTAILMENT, CONTRADICTION, NEUTRAL):
            if not row or (number == 1 and label):  # a header
                continue
            reason = f"the third column must be {ENTAILMENT}, {CONTRADICTION} or {NEUTRAL}"
            raise CgnegError(f"line {number}: {reason}")
        premise, hypothesis = map(verdicts.drawings, parser.parse_batch(row[:2]))
        examples += (
            [LabelledPair(premise[0], hypothesis[0], label)] if premise and hypothesis else []
        )
    return examples


def learned(examples: Sequence[LabelledPair], lexicon: Lexicon) -> list[Relation]:
    written = [x for x in lexicon.semantics if isinstance(x, Relation)]
    kept: list[Relation] = []
    knowledge = given = Knowledge(written, lexicon)
    labels = [_label(example, knowledge) for example in examples]
    having: dict[str, set[int]] = defaultdict(set)
    roles = set()
    for i, example in enumerate(examples):
        boxes = nested(example.premise.box, example.hypothesis.box)
        for fact in (f for box in boxes for f in (*box.facts, *given.implied(box.facts, True))):
            having[fact.name].add(i)
            roles |= {fact.name} if fact.kind == ROLE else set()
    for spare in range(1, MOST_ASSUMED + 1):
        missed = (
            x for x, label in zip(examples, labels, strict=True) if label == NEUTRAL != x.label
        )
        guesses = Counter(guess for x in missed for guess in _guesses(x, knowledge, spare))
        seen = Counter(relation for guess in guesses.elements() for relation in guess)
        for guess in sorted(guesses, key=lambda guess: (-guesses[guess], guess)):
            if not all(seen[x] >= spare and _is_likely(x, seen[x], having, given) for x in guess):
                continue
            tried = Knowledge([*written, *kept, *guess], lexicon)
            touched = set()
            for first, _, second in guess:
                narrower = (
                    own for name, own in having.items() if first in knowledge.kinds_of(name)
                )
                wider = (having.get(name, ()) for name in knowledge.kinds_of(second))
                touched |= set().union(*narrower) & set().union(*wider)
            new = {i: _label(examples[i], tried) for i in touched}
            changed = [label == examples[i].label for i, label in new.items() if label != labels[i]]
            least = LEAST_FOR_ROLES if any(first in roles for first, *_ in guess) else 1
            if changed.count(True) >= max(least, MENDED_PER_SPOILT * changed.count(False)):
                kept, knowledge = [*kept, *guess], tried
                labels = [new.get(i, label) for i, label in enumerate(labels)]
    return list(dict.fromkeys(kept))


def _is_likely(link: Relation, seen: int, having: dict[str, set[int]], given: Knowledge) -> bool:
    first, _, second = link
    allowed = seen * min(PER_SUGGESTION, PER_WIDER_WORD * len(having[second]))
    return len(having[first]) <= allowed and first not in given.kinds_of(second)


def _label(example: LabelledPair, knowledge: Knowledge) -> str:
    return verdicts.judge(example.premise, example.hypothesis, knowledge).label


def _guesses(
    example: LabelledPair, knowledge: Knowledge, spare: int
) -> Iterator[tuple[Relation, ...]]:
    ways = [(verdicts.entailment, False)]
    if example.label == CONTRADICTION:
        ways = [(verdicts.contradiction, False), *[(verdicts.opposition, True)] * (spare == 1)]
    for (way, excludes), alike in product(ways, (_are_words, _is_phrase)[: 3 - spare]):
        with suppress(OutOfSteps):
            proof = way(example.premise, example.hypothesis, Prover(knowledge, spare, alike))
            if proof and proof.assumed:
                yield tuple(sorted({Relation(a.name, excludes, b.name) for a, b in proof.assumed}))


def _is_phrase(fact: Fact, goal: Fact) -> bool:
    return PHRASE in fact.name and _are_words(
        fact._replace(name=fact.name.replace(PHRASE, "")), goal
    )


def _are_words(fact: Fact, goal: Fact) -> bool:
    names = fact.name, goal.name
    are_words = all(name.replace("-", "").replace("_", "").isalpha() for name in names)
    return fact.kind == goal.kind and are_words and THING not in names
