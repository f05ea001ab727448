"""The proofs of a sentence in the Lambek calculus, as derivations."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cache, lru_cache
from itertools import chain

from cgneg.lexicon.entries import Entry, Lexicon, Root
from cgneg.lexicon.lookup import Lookup
from cgneg.logic.categories import SCHEMA, Category, has_gap
from cgneg.logic.lambek.alternatives import Alternative, OpenFormula, SenseChoice
from cgneg.logic.lambek.category_formulas import formula_of
from cgneg.logic.lambek.deductions import Deduction, deduction_of
from cgneg.logic.lambek.proof_search import Subgoal
from cgneg.logic.lambek.sentence_search import SentenceSearch
from cgneg.logic.lambek.sequents import Formula, Sequent
from cgneg.logic.terms import Term
from cgneg.parsing.calculus import coordinated
from cgneg.parsing.calculus.word_formulas import (
    WordSense,
    entry_formula,
    open_formula,
    rule_formula,
    stated_values,
    why_left_out,
)
from cgneg.parsing.calculus.word_trees import as_dependent, word_tree
from cgneg.parsing.derivations import Derivation, leaves
from cgneg.parsing.words import Words, leaf

SAMPLE_STEPS = 5_000

Span = tuple[int, int]  # of words


class LambekParser:
    """Proves sentences from one lexicon. Proofs with the same `meaning` count as one."""

    def __init__(self, lookup: Lookup, meaning: Callable[[Deduction], Term]) -> None:
        self._lookup, self._lexicon, self._meaning = lookup, lookup.lexicon, meaning
        lexicon = lookup.lexicon
        self._roles = [shift.role for shift in lexicon.shifts]
        self._roots = [root for root in lexicon.sentence_roots if not has_gap(root.category)]
        self._rules = {i: rule for i, rule in enumerate(lexicon.shifts) if not why_left_out(rule)}
        # What rules and roots state counts in every sentence.
        self._fixed = [rule_formula(rule) for rule in self._rules.values()]
        self._fixed += [formula_of(root.category) for root in self._roots]
        self._formula = lru_cache(1 << 12)(self._usable_formula)

    def _usable_formula(self, entry: Entry) -> Formula | None:
        return None if why_left_out(entry) else entry_formula(entry, self._lexicon)

    def derivations(self, words: Words, as_sample: bool = False) -> Iterator[Derivation]:
        """One for each root and meaning, lazily. Raises `LimitError` if that takes too long.

        `as_sample` gives up soon after the first one.
        """
        search, sequents = self._task(words)
        with closing(search):
            for root, sequent in sequents:
                for proof in search.proofs(Subgoal(sequent)):
                    if as_sample:
                        search.stop_after(SAMPLE_STEPS)
                    deduction = deduction_of(proof)
                    tree = word_tree(deduction, self._roles)
                    yield Derivation((tree,), leaves(tree), root, proof=deduction)

    def balances(self, words: Words) -> bool:
        """Whether some choice of senses may pass the count check."""
        search, sequents = self._task(words)
        return any(search.counts.passes(premises, (goal,)) for _, (premises, goal) in sequents)

    def _task(self, words: Words) -> tuple[SentenceSearch, Iterator[tuple[Root, Sequent]]]:
        """A search for this sentence, and the sequents that would each make it one."""
        senses = self._senses(words)
        formulas = _Formulas([*chain(*senses.values())], self._fixed, self._lexicon)
        choices = {span: formulas.choice(own) for span, own in senses.items()}
        postulates = [
            Alternative(formulas.opened(rule_formula(rule)), number)
            for number, rule in self._rules.items()
        ]
        search = SentenceSearch(postulates, lambda proof: self._meaning(deduction_of(proof)))

        def sequents() -> Iterator[tuple[Root, Sequent]]:
            for premises in _segmentations(choices, len(words.places)):
                search.spend(len(premises))
                for root in self._roots:
                    goal = formulas.opened(formula_of(root.category)).bound({})
                    yield root, Sequent(premises, goal)

        return search, sequents()

    def _senses(self, words: Words) -> dict[Span, list[WordSense]]:
        found = defaultdict(list)
        for start, entry in self._lookup.matches(words.folded, words.places):
            if formula := self._formula(entry):
                word = leaf(words, start, start, entry, "", self._lookup, lambda word, tag: word)
                sense = WordSense(as_dependent(word, formula), formula)
                found[start, start + len(entry.words)].append(sense)
        return found


class _Formulas:
    """Makes the premises of one sentence. Its variables range over the values that it has."""

    def __init__(self, senses: Sequence[WordSense], fixed: list[Formula], lexicon: Lexicon) -> None:
        self._senses, self._lexicon = senses, lexicon
        self._all = [*dict.fromkeys(sense.formula for sense in senses), *fixed]
        self._values = stated_values(self._all)
        self._instances = cache(self._instances_of)

    def opened(self, formula: Formula) -> OpenFormula:
        """A formula whose variables range over this sentence's values."""
        return open_formula(formula, self._values)

    def choice(self, senses: Sequence[WordSense]) -> SenseChoice:
        """A word as a premise. A sense with X gives an alternative for each category of X."""
        alternatives = []
        for sense in senses:
            if sense.leaf.category.atom.name != SCHEMA:
                alternatives.append(Alternative(self.opened(sense.formula), sense))
                continue
            for category, pattern in self._instances(sense.formula):
                alternatives.append(Alternative(pattern, sense._replace(schema=category)))
        return SenseChoice(tuple(alternatives))

    def _instances_of(self, schema: Formula) -> list[tuple[Category, OpenFormula]]:
        lexicon = self._lexicon
        entries = (sense.leaf.entry for sense in self._senses)
        categories = [part.category for entry in entries for part in lexicon.parts_of(entry)]
        categories += [rule.target for rule in lexicon.shifts if not why_left_out(rule)]
        own = coordinated.candidates(each for each in categories if each.atom.name != SCHEMA)
        features = coordinated.carried_features(
            self._all, self._values, lexicon.members("agreeing")
        )
        return [
            (x.category, self.opened(coordinated.instantiated(schema, x, features))) for x in own
        ]


def _segmentations(
    choices: Mapping[Span, SenseChoice], size: int
) -> Iterator[tuple[SenseChoice, ...]]:
    """Each way to divide a sentence into entries, those with entries of several words first."""
    ends: dict[int, list[int]] = {size: []}  # only of entries after which the rest can be divided
    for start, end in sorted(choices, reverse=True):
        if end in ends:
            ends.setdefault(start, []).append(end)

    def divided(start: int) -> Iterator[tuple[SenseChoice, ...]]:
        if start == size:
            yield ()
        for end in ends.get(start, ()):
            yield from ((choices[start, end], *rest) for rest in divided(end))

    return divided(0)
