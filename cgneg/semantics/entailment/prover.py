"""A refutation prover over boxes: a tableau that is driven by the facts that it has.

To assume a box is to add its facts, and to remember that its negated boxes are denied. Where the
facts of a denied box all hold, one of the boxes that *it* negates must be true. If it has none,
the branch is refuted; if it has one, that is assumed; if it has more, each gets a branch.

The limit is in steps, so every machine gives the same answer.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from cgneg.semantics.entailment.drs import (
    ACTUAL,
    EQUALS,
    NAMED,
    OCCASION,
    THEN,
    Access,
    Box,
    Fact,
    Kind,
    Referent,
    Tense,
    access,
    equality,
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

Values = Mapping[Referent, Referent]  # what the referents of the boxes round a fact stand for


class Link(NamedTuple):
    """Two facts that a proof compares."""

    known: Fact
    other: Fact


class Refutation(NamedTuple):
    used: tuple[Box, ...] = ()  # the denied boxes that it rests on, the last one last
    links: tuple[Link, ...] = ()  # where one word was taken to give another
    clash: Link | None = None  # two words that exclude each other

    def then(self, later: "Refutation") -> "Refutation":
        clash = later.clash or self.clash
        return Refutation(self.used + later.used, self.links + later.links, clash)


class Denial(NamedTuple):
    number: int
    box: Box
    values: Values


class Instance(NamedTuple):
    """A denied box whose facts hold, with the values that make them hold."""

    denial: Denial
    values: Values
    links: tuple[Link, ...]

    @property
    def key(self) -> tuple[int, tuple[Referent | None, ...]]:
        return self.denial.number, tuple(map(self.values.get, self.denial.box.referents))


class Branch(NamedTuple):
    """What is taken to be so in one case."""

    facts: tuple[Fact, ...] = AXIOMS
    denials: tuple[Denial, ...] = ()
    done: frozenset[object] = frozenset()  # the keys of the instances that it has acted on
    proof: Refutation = Refutation()
    is_refuted: bool = False


class OutOfSteps(Exception):
    """The prover reached `MAX_STEPS`."""


def refute(box: Box, knowledge: Knowledge) -> Refutation | None:
    """A proof that the box cannot be true, if there is one. May raise `OutOfSteps`."""
    search = _Tableau(knowledge)
    return search.close(search.assume(Branch(), box, {}, frozenset()))


class _Tableau:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._steps = 0
        self._numbers = count(-1, -1)  # negative, so apart from the referents of boxes
        # The denials whose use led to each referent. Using one again on its own outcome, as in
        # "everyone has a mother", would never end.
        self._origins: dict[Referent, frozenset[int]] = {}

    def close(self, branch: Branch) -> Refutation | None:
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

    def _close_cases(self, branch: Branch, instance: Instance) -> Refutation | None:
        proof = branch.proof.then(Refutation((instance.denial.box,), instance.links))
        for case in instance.denial.box.negated:
            start = self._assume_case(branch._replace(proof=Refutation()), instance, case)
            refutation = self.close(start)
            if refutation is None:
                return None
            proof = proof.then(refutation)
        return proof

    def _assume_case(self, branch: Branch, instance: Instance, case: Box) -> Branch:
        proof = branch.proof.then(Refutation((instance.denial.box,), instance.links))
        branch = branch._replace(done=branch.done | {instance.key}, proof=proof)
        origins = self._origins_of(instance) | {id(instance.denial.box)}
        return self.assume(branch, case, instance.values, origins)

    def _origins_of(self, instance: Instance) -> frozenset[int]:
        origins = (self._origins.get(value, ()) for value in instance.values.values())
        return frozenset().union(*origins)

    def assume(self, branch: Branch, box: Box, values: Values, origins: frozenset[int]) -> Branch:
        self._step(1 + len(box.facts) // FACTS_PER_STEP)
        fresh = {referent: next(self._numbers) for referent in box.referents}
        self._origins.update(dict.fromkeys(fresh.values(), origins))
        values = {**values, **fresh}
        facts = [_renamed(fact, values) for fact in box.facts]
        facts += phrase_facts(facts, self._knowledge)
        denials = [Denial(next(self._numbers), inner, values) for inner in box.negated]
        branch = branch._replace(
            facts=(*branch.facts, *facts), denials=(*branch.denials, *denials)
        )
        while equation := _unsolved_equation(branch):
            self._step(len(branch.facts) + len(branch.denials))
            branch = _merged(branch, *equation.args)
        return self._checked_for_contraries(branch)

    def _checked_for_contraries(self, branch: Branch) -> Branch:
        said = [fact for fact in branch.facts if fact.setting is not None]
        self._step(len(said) ** 2 // FACTS_PER_STEP**2)
        for index, one in enumerate(said):
            for other in said[:index]:
                if _are_of_the_same(one, other) and self._knowledge.excludes(one, other):
                    proof = branch.proof._replace(clash=Link(other, one))
                    return branch._replace(proof=proof, is_refuted=True)
        return branch

    def _instances(self, branch: Branch, denial: Denial) -> Iterator[Instance]:
        """The new ways in which the facts of a denied box hold. One is enough to refute."""
        box = denial.box
        options = []
        for goal in box.facts:
            supports = self._supports(branch, goal)
            if not supports:
                return
            options.append((goal, supports))
        unknown = frozenset(box.referents)
        known = {key: value for key, value in denial.values.items() if key not in unknown}
        for values, links in self._matches(_in_search_order(options, unknown), unknown, known):
            instance = Instance(denial, values, links)
            if not box.negated:
                yield instance
                return
            if instance.key not in branch.done and id(box) not in self._origins_of(instance):
                yield instance

    def _supports(self, branch: Branch, goal: Fact) -> list[Fact]:
        self._step(1 + len(branch.facts) // FACTS_PER_STEP)
        gives = self._knowledge.gives
        return [fact for fact in branch.facts if gives(fact, goal) and _overlap(fact, goal)]

    def _matches(
        self, options: Sequence["_Option"], unknown: frozenset[Referent], values: Values
    ) -> Iterator[tuple[Values, tuple[Link, ...]]]:
        if not options:
            yield values, ()
            return
        (goal, supports), *rest = options
        for fact in supports:
            self._step(1)
            extended = _unified(goal, fact, unknown, values)
            if extended is None:
                continue
            for found, links in self._matches(rest, unknown, extended):
                yield found, links if fact.name == goal.name else (Link(fact, goal), *links)

    def _step(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise OutOfSteps


_Option = tuple[Fact, list[Fact]]  # a goal, and the facts that may give it


def _in_search_order(options: list[_Option], unknown: frozenset[Referent]) -> list[_Option]:
    """Each next goal is one that has a referent already found, and few facts to try."""
    left = sorted(options, key=lambda option: len(option[1]))
    ordered, unfound = [], set(unknown)
    while left:
        anchored = (i for i, (goal, _) in enumerate(left) if not unfound.issuperset(goal.args))
        goal, supports = left.pop(next(anchored, 0))
        ordered.append((goal, supports))
        unfound.difference_update(goal.args)
    return ordered


def _overlap(one: Fact, other: Fact) -> bool:
    return one.tense is other.tense or bool(one.tense & other.tense)


def _unified(goal: Fact, fact: Fact, unknown: frozenset[Referent], values: Values) -> Values | None:
    """The values, with those for unknown referents that make the goal be this fact."""
    pairs = list(zip(goal.args, fact.args, strict=True))
    # A real dog is still a dog in what someone wants or believes.
    if goal.tense is not Tense.TIMELESS or fact.world != ACTUAL:
        pairs.append((goal.world, fact.world))
    if goal.occasion is not None:
        pairs.append((goal.occasion, fact.occasion or THEN))
    for wanted, given in pairs:
        if wanted in unknown and wanted not in values:
            values = {**values, wanted: given}
        elif values.get(wanted, wanted) != given:
            return None
    return values


def _renamed(fact: Fact, values: Values) -> Fact:
    name, kind, (first, second), world, occasion, *rest = fact
    args = values.get(first, first), values.get(second, second)
    occasion = None if occasion is None else values.get(occasion, occasion)
    return Fact._make((name, kind, args, values.get(world, world), occasion, *rest))


def _are_of_the_same(one: Fact, other: Fact) -> bool:
    """Whether two predicates are said of one subject, at one time and in one setting."""
    return (
        one.args[1] == other.args[1]
        and (one.world, one.occasion, one.setting) == (other.world, other.occasion, other.setting)
        and _overlap(one, other)
    )


def _unsolved_equation(branch: Branch) -> Fact | None:
    if branch.is_refuted:
        return None
    equations = (x for x in branch.facts if x.name == EQUALS and x.kind is Kind.LOGICAL)
    return next((fact for fact in equations if fact.args[0] != fact.args[1]), None)


def _merged(branch: Branch, first: Referent, second: Referent) -> Branch:
    """The branch in which two referents are one. Two different names cannot be."""
    named = {fact.args[1]: fact for fact in branch.facts if fact.name == NAMED}
    if first in named and second in named and _are_other_names(str(first), str(second)):
        proof = branch.proof._replace(clash=Link(named[first], named[second]))
        return branch._replace(proof=proof, is_refuted=True)
    kept, dropped = sorted((first, second), key=lambda x: (x not in named, isinstance(x, int)))
    renaming = {dropped: kept}

    def with_new_values(denial: Denial) -> Denial:
        values = {key: renaming.get(value, value) for key, value in denial.values.items()}
        return denial._replace(values={**values, **renaming})

    return branch._replace(
        facts=tuple(_renamed(fact, renaming) for fact in branch.facts),
        denials=tuple(map(with_new_values, branch.denials)),
    )


def _are_other_names(first: str, second: str) -> bool:
    """*Jan* is not *Piet*, but he may be *Jan Smit*."""
    one, other = set(first.split("_")), set(second.split("_"))
    return not (one <= other or other <= one)
