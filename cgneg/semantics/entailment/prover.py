"""A refutation prover over boxes. Its limit is in steps, so every machine gives the same answer."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from cgneg.semantics.entailment.drs import NOW, PAST, QUALITY, THING, VERB, Box, Fact, Referent
from cgneg.semantics.entailment.knowledge import Knowledge

MAX_STEPS = 10_000
MAX_DEPTH = 6  # uses of a negation or universal on one branch

Values = Mapping[Referent, Referent]
Link = tuple[Fact, Fact]  # what is known, and what it is taken to give


class Refutation(NamedTuple):
    links: tuple[Link, ...] = ()
    assumed: tuple[Link, ...] = ()  # links that the lexicon does not have
    used: tuple[Box, ...] = ()  # the negated boxes that it rests on

    def and_(self, other: "Refutation") -> "Refutation":
        return Refutation(
            self.links + other.links, self.assumed + other.assumed, self.used + other.used
        )


class State(NamedTuple):
    """What is taken to be so."""

    facts: tuple[Fact, ...] = (Fact(THING, QUALITY, (NOW, NOW)), Fact(THING, QUALITY, (PAST, PAST)))
    negated: tuple[tuple[Box, Values], ...] = ()
    contents: tuple[tuple[Referent, Box, Values], ...] = ()
    opened: frozenset[object] = frozenset()  # each instance of a box that this branch has assumed


class OutOfSteps(Exception):
    pass


class Prover:
    """It may assume `spare` links for which `may_assume` holds."""

    def __init__(
        self,
        knowledge: Knowledge,
        spare: int = 0,
        may_assume: Callable[[Fact, Fact], bool] = lambda fact, goal: False,
    ) -> None:
        self.knowledge, self.spare, self.may_assume = knowledge, spare, may_assume
        self.steps, self._fresh = 0, count(-1, -1)

    def assume(self, state: State, box: Box, values: Values) -> State:
        self._step(1 + len(box.facts) // 16)
        opened = _instance_of(box, values)
        values = {**values, **{referent: next(self._fresh) for referent in box.referents}}
        facts = [_instance(fact, values) for fact in box.facts]
        state = State(
            (*state.facts, *facts, *self.knowledge.implied(facts, bool(self.spare))),
            (*state.negated, *((inner, values) for inner in box.negated)),
            (*state.contents, *((values.get(e, e), inner, values) for e, inner, _ in box.contents)),
            state.opened | {opened},
        )
        for inner in box.granted:
            state = self.assume(state, inner, values)
        return state

    def refute(self, state: State) -> Refutation | None:
        """A proof that the state cannot be."""
        deepest = MAX_DEPTH if any(box.negated for box, _ in state.negated) else 1
        proofs = (self._refute(state, depth, Refutation()) for depth in range(1, deepest + 1))
        return next(filter(None, proofs), None)

    def _refute(self, state: State, depth: int, so_far: Refutation) -> Refutation | None:
        for box, values in reversed(state.negated) if depth else ():
            if proof := self.prove(state, box, values, depth - 1, so_far):
                return proof._replace(used=(*proof.used, box))
        return None

    def prove(
        self, state: State, box: Box, values: Values, depth: int, so_far: Refutation
    ) -> Refutation | None:
        """Find the box's facts in the state, then refute each box that it negates."""
        if box.negated and not depth:
            return None
        open_ = frozenset(box.referents)
        values = {known: value for known, value in values.items() if known not in open_}
        options = [(goal, self._supports(state, goal)) for goal in box.facts]
        if sum(not any(known for _, known in found) for _, found in options) > self.spare:
            return None
        for found, start in self._matches(_ordered(options, open_), open_, values, so_far):
            if any(_instance_of(inner, found) in state.opened for inner in box.negated):
                continue
            proof: Refutation | None = start
            for event, inner, downward in box.contents:
                mine = found.get(event, event)
                proof = proof and self._content(state, mine, (inner, found), downward, depth, proof)
            for inner in box.negated:
                proof = proof and self._refute(self.assume(state, inner, found), depth, proof)
            if proof:
                return proof
        return None

    def _content(
        self,
        state: State,
        event: Referent,
        goal: tuple[Box, Values],
        downward: bool,
        depth: int,
        so_far: Refutation,
    ) -> Refutation | None:
        """Inside an attitude, only what is said of individuals counts beside its own content."""
        around = State(tuple(fact for fact in state.facts if fact.kind != VERB))
        for _, *known in (content for content in state.contents if content[0] == event):
            given, wanted = (goal, known) if downward else (known, goal)
            if proof := self.prove(self.assume(around, *given), *wanted, depth + 1, so_far):  # type: ignore[call-arg]
                return proof
        return None

    def _supports(self, state: State, goal: Fact) -> list[tuple[Fact, bool]]:
        self._step(1 + len(state.facts) // 16)
        gives = self.knowledge.gives
        known = [(fact, True) for fact in state.facts if gives(fact, goal)]
        guessed = (f for f in state.facts if self.may_assume(f, goal)) if self.spare else ()
        return known + [(fact, False) for fact in guessed if not gives(fact, goal)]

    def _matches(
        self,
        options: list[tuple[Fact, list[tuple[Fact, bool]]]],
        open_: frozenset[Referent],
        values: Values,
        proof: Refutation,
    ) -> Iterator[tuple[Values, Refutation]]:
        if not options:
            yield values, proof
            return
        (goal, supports), rest = options[0], options[1:]
        for fact, is_known in supports:
            self._step()
            timed = [(goal.time, fact.time)] if None not in (goal.time, fact.time) else []
            found = _unified([*zip(goal.args, fact.args, strict=True), *timed], open_, values)  # type: ignore[list-item]
            if found is None or (not is_known and len(proof.assumed) == self.spare):
                continue
            link = ((fact, goal),) * (fact.name != goal.name)
            more = Refutation(link, ()) if is_known else Refutation((), link)
            yield from self._matches(rest, open_, found, proof.and_(more) if link else proof)

    def _step(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise OutOfSteps


def _instance_of(box: Box, values: Values) -> object:
    return box, frozenset(values.items())


def _instance(fact: Fact, values: Values) -> Fact:
    name, kind, (first, second), time, word, is_plural = fact
    args = values.get(first, first), values.get(second, second)
    return Fact(name, kind, args, None if time is None else values.get(time, time), word, is_plural)


def _unified(
    pairs: Iterable[tuple[Referent, Referent]], open_: frozenset[Referent], values: Values
) -> Values | None:
    for wanted, given in pairs:
        if wanted in open_ and wanted not in values:
            values = {**values, wanted: given}
        elif values.get(wanted, wanted) != given:
            return None
    return values


def _ordered(
    options: list[tuple[Fact, list[tuple[Fact, bool]]]], open_: frozenset[Referent]
) -> list[tuple[Fact, list[tuple[Fact, bool]]]]:
    """Each next goal is one that has a referent already found, and few facts to try."""
    left, ordered, unknown = sorted(options, key=lambda option: len(option[1])), [], set(open_)
    while left:
        at = next((i for i, (goal, _) in enumerate(left) if not unknown.issuperset(goal.args)), 0)
        ordered.append(left.pop(at))
        unknown.difference_update(ordered[-1][0].args)
    return ordered
