"""A refutation prover over boxes: a tableau that is driven by the facts that it has.

To assume a box is to add its facts, and to remember that its negated boxes are denied. Where the
facts of a denied box all hold, one of the boxes that *it* negates must be true. If it has none,
the branch is refuted; if it has one, that is assumed; if it has more, each gets a branch.

The limit is in steps, so every machine gives the same answer.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from cgneg.semantics.entailment.drs import (
    ACTUAL,
    NAMED,
    OCCASION,
    THEN,
    Access,
    Box,
    Fact,
    Kind,
    Referent,
    access,
    equality,
    free_referents,
    is_equation,
)
from cgneg.semantics.entailment.fact_matching import (
    FactLink,
    Goal,
    Match,
    Values,
    extensions,
    in_search_order,
    overlap_in_time,
    renamed,
    still_needed,
)
from cgneg.semantics.entailment.knowledge import Knowledge
from cgneg.semantics.entailment.phrases import phrase_facts

MAX_STEPS = 20_000
FACTS_PER_STEP = 16  # looking at this many facts counts as a step

# What is so is possible, and can be supposed. What is obligatory is permitted.
AXIOMS = (
    access(Access.POSSIBLE, ACTUAL, ACTUAL),
    access(Access.SUPPOSED, ACTUAL, ACTUAL),
    access(Access.PERMITTED, ACTUAL, "a world where all obligations are met"),
    equality(THEN, THEN),
    Fact(OCCASION, Kind.LOGICAL, (THEN, THEN)),
)


class Refutation(NamedTuple):
    used: tuple[Box, ...] = ()  # the denied boxes that it rests on, the last one last
    links: tuple[FactLink, ...] = ()  # where one word was taken to give another
    clash: FactLink | None = None  # two words that exclude each other

    def then(self, later: "Refutation") -> "Refutation":
        clash = later.clash or self.clash
        return Refutation(self.used + later.used, self.links + later.links, clash)


class DeniedBox(NamedTuple):
    number: int
    box: Box
    values: Values


class Instance(NamedTuple):
    """A denied box whose facts hold, with the values that make them hold."""

    denial: DeniedBox
    values: Values
    links: tuple[FactLink, ...]
    passed_on: tuple[Referent | None, ...]  # the values that its negated boxes use

    @property
    def key(self) -> tuple[int, tuple[Referent | None, ...]]:
        return self.denial.number, self.passed_on


class TableauBranch(NamedTuple):
    """What is taken to be so in one case."""

    facts: tuple[Fact, ...] = AXIOMS
    denials: tuple[DeniedBox, ...] = ()
    done: frozenset[object] = frozenset()  # the keys of the instances that it has acted on
    proof: Refutation = Refutation()
    is_refuted: bool = False


class OutOfSteps(Exception):
    """The prover reached `MAX_STEPS`."""


def refute(box: Box, knowledge: Knowledge) -> Refutation | None:
    """A proof that the box cannot be true, if there is one. May raise `OutOfSteps`."""
    search = _Tableau(knowledge)
    return search.close(search.assume(TableauBranch(), box, {}, frozenset()))


class _Tableau:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._steps = 0
        self._numbers = count(-1, -1)  # negative, so apart from the referents of boxes
        # The denials whose use led to each referent. Using one again on its own outcome, as in
        # "everyone has a mother", would never end.
        self._origins: dict[Referent, frozenset[int]] = {}
        self._free: dict[int, set[Referent]] = {}  # by the identity of a box

    def close(self, branch: TableauBranch) -> Refutation | None:
        """Refute a branch. Assuming loses nothing, so no choice here is ever taken back."""
        while not branch.is_refuted:
            instances = [x for denial in branch.denials for x in self._instances(branch, denial)]
            if not instances:
                return None
            instances.sort(key=lambda instance: len(instance.denial.box.negated))
            first = instances[0]
            if len(first.denial.box.negated) != 1:
                return self._close_cases(branch, first)
            for instance in instances:
                if len(instance.denial.box.negated) == 1 and not branch.is_refuted:
                    branch = self._assume_case(branch, instance, *instance.denial.box.negated)
        return branch.proof

    def _close_cases(self, branch: TableauBranch, instance: Instance) -> Refutation | None:
        proof = branch.proof.then(Refutation((instance.denial.box,), instance.links))
        for case in instance.denial.box.negated:
            start = self._assume_case(branch._replace(proof=Refutation()), instance, case)
            refutation = self.close(start)
            if refutation is None:
                return None
            proof = proof.then(refutation)
        return proof

    def _assume_case(self, branch: TableauBranch, instance: Instance, case: Box) -> TableauBranch:
        proof = branch.proof.then(Refutation((instance.denial.box,), instance.links))
        branch = branch._replace(done=branch.done | {instance.key}, proof=proof)
        if groups := self._groups_in(instance):
            # "No three are not P" makes only one of any three P. The referent now stands for it.
            facts = (x for x in branch.facts if x.kind is not Kind.COUNT or x.args[0] not in groups)
            branch = branch._replace(facts=tuple(facts))
        origins = self._origins_of(instance) | {id(instance.denial.box)}
        return self.assume(branch, case, instance.values, origins)

    def _groups_in(self, instance: Instance) -> set[Referent]:
        """The groups that the instance has counted, and that its cases are about."""
        counted = (x.args[0] for x in instance.denial.box.facts if x.kind is Kind.COUNT)
        return {instance.values.get(x, x) for x in counted}.intersection(instance.passed_on)

    def _origins_of(self, instance: Instance) -> frozenset[int]:
        origins = (self._origins.get(value, ()) for value in instance.values.values())
        return frozenset().union(*origins)

    def assume(
        self, branch: TableauBranch, box: Box, values: Values, origins: frozenset[int]
    ) -> TableauBranch:
        self._step(1 + len(box.facts) // FACTS_PER_STEP)
        fresh = {referent: next(self._numbers) for referent in box.referents}
        self._origins.update(dict.fromkeys(fresh.values(), origins))
        values = {**values, **fresh}
        facts = [renamed(fact, values) for fact in dict.fromkeys(box.facts)]
        facts += phrase_facts(facts, self._knowledge)
        denials = [DeniedBox(next(self._numbers), inner, values) for inner in box.negated]
        branch = branch._replace(facts=(*branch.facts, *facts), denials=(*branch.denials, *denials))
        while not branch.is_refuted and (equation := next(filter(is_equation, branch.facts), None)):
            self._step(len(branch.facts) + len(branch.denials))
            branch = _merged(branch, *equation.args)
        return self._checked_for_contraries(branch)

    def _checked_for_contraries(self, branch: TableauBranch) -> TableauBranch:
        """Refute the branch if it says contraries of one subject, in one time and setting."""
        self._step(len(branch.facts) // FACTS_PER_STEP)
        said: dict[object, list[Fact]] = defaultdict(list)
        for one in branch.facts:
            if one.setting is None:
                continue
            alike = said[one.args[1], one.world, one.occasion, one.setting]
            self._step(len(alike) // FACTS_PER_STEP)
            for other in alike:
                if overlap_in_time(one, other) and self._knowledge.excludes(one, other):
                    proof = branch.proof._replace(clash=FactLink(other, one))
                    return branch._replace(proof=proof, is_refuted=True)
            alike.append(one)
        return branch

    def _instances(self, branch: TableauBranch, denial: DeniedBox) -> Iterator[Instance]:
        """The new ways in which the facts of a denied box hold."""
        box = denial.box
        goals = []
        for fact in sorted(box.facts, key=lambda fact: not fact.word):  # words fail soonest
            goals.append(Goal(fact, self._supports(branch, fact)))
            if not goals[-1].supports:
                return
        unknown = set(box.referents)
        passed_on = unknown.intersection(set().union(*map(self._free_in, box.negated)))
        known = {key: value for key, value in denial.values.items() if key not in unknown}
        for values, links in self._matches(goals, unknown, passed_on, known):
            instance = Instance(denial, values, links, tuple(map(values.get, passed_on)))
            is_circular = bool(box.negated) and id(box) in self._origins_of(instance)
            if instance.key not in branch.done and not is_circular:
                yield instance

    def _free_in(self, box: Box) -> set[Referent]:
        if id(box) not in self._free:
            self._free[id(box)] = free_referents(box)
        return self._free[id(box)]

    def _supports(self, branch: TableauBranch, goal: Fact) -> list[Fact]:
        self._step(1 + len(branch.facts) // FACTS_PER_STEP)
        giving = self._knowledge.giving(branch.facts, goal)
        return [fact for fact in giving if overlap_in_time(fact, goal)]

    def _matches(
        self, goals: list[Goal], unknown: set[Referent], wanted: set[Referent], known: Values
    ) -> list[Match]:
        """Meet the goals one by one. Matches that differ in nothing that matters count as one."""
        goals = in_search_order(goals, unknown)
        matches = [Match(known)]
        for goal, needed in zip(goals, still_needed(goals, wanted), strict=False):
            self._step(len(matches) * len(goal.supports))
            needed &= unknown
            distinct: dict[tuple[Referent | None, ...], Match] = {}
            for match in matches:
                for extended in extensions(match, goal, unknown):
                    distinct.setdefault(tuple(map(extended.values.get, needed)), extended)
            matches = list(distinct.values())
            if not matches:
                break
        return matches

    def _step(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise OutOfSteps


def _merged(branch: TableauBranch, first: Referent, second: Referent) -> TableauBranch:
    """The branch in which two referents are one. Two different names cannot be."""
    named = {fact.args[1]: fact for fact in branch.facts if fact.name == NAMED}
    if first in named and second in named and _are_other_names(str(first), str(second)):
        proof = branch.proof._replace(clash=FactLink(named[first], named[second]))
        return branch._replace(proof=proof, is_refuted=True)
    kept, dropped = sorted((first, second), key=lambda x: (x not in named, _age(x)))
    renaming = {dropped: kept}

    def with_new_values(denial: DeniedBox) -> DeniedBox:
        values = {key: renaming.get(value, value) for key, value in denial.values.items()}
        if isinstance(dropped, str):  # a name stands in the facts of boxes as itself
            values[dropped] = kept
        return denial._replace(values=values)

    return branch._replace(
        facts=tuple(dict.fromkeys(renamed(fact, renaming) for fact in branch.facts)),
        denials=tuple(map(with_new_values, branch.denials)),
    )


def _age(referent: Referent) -> int:
    """The order in which the prover met its referents."""
    return -referent if isinstance(referent, int) else 0


def _are_other_names(first: str, second: str) -> bool:
    """*Jan* is not *Piet*, but he may be *Jan Smit*."""
    one, other = set(first.split("_")), set(second.split("_"))
    return not (one <= other or other <= one)
