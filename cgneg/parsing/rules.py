"""Every way in which two phrases may join, as they are or after a lexicon's shifts.

Both searches, the treebank conversion and the terms follow from the `Step`s made here.
`combination.py` has the step itself, from a functor and an argument to their result.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.lexicon.entries import Lexicon, Root, Shift
from cgneg.logic.categories import SCHEMA, Bindings, Category, Slot, substitute, unify
from cgneg.parsing.combination import Meeting, Wanted, instance, meet, wanted_by
from cgneg.values import Frozen, kept_property

MODIFIER, ARGUMENT = "mod", "arg"  # the roles of dependents whose slot has no label
COORDINATOR, CONJUNCT = "cc", "conj"
SETS = ("bracket", "bracketed", "agreeing")  # all of a lexicon's sets that the rules read


class Step(Frozen, frozen=True, dict=True):
    """How two neighbouring phrases join: all that a term or a dependency needs to know."""

    forward: bool  # the functor is the left one
    head_left: bool
    role: str  # of the dependent
    pause: int  # as in `Shift`
    slot: Slot
    own: Wanted  # by the functor, after this step
    passed: Wanted  # by the argument, and now by the whole
    schema: Category | None  # what X stood for
    functor_shifts: tuple[int, ...]  # indices into the lexicon's shifts, innermost first
    argument_shifts: tuple[int, ...]

    @kept_property
    def is_adjunct(self) -> bool:
        """Whether the functor depends on its argument, as a modifier does."""
        return self.forward != self.head_left


Join = tuple[Category, Step]  # with its result
Joins = tuple[Join, ...]


class Guise(NamedTuple):
    """A category that a phrase can serve as: its own, or one that shifts give it."""

    category: Category
    shifts: tuple[int, ...] = ()
    role: str = ""  # these three are those of the last shift, if it makes a modifier
    pause: int = 0
    schema: Category | None = None


class Rooting(NamedTuple):
    """How a category is a whole sentence."""

    root: Root
    shifts: tuple[int, ...]


class Rules:
    """The rules as one lexicon's shifts and roots complete them."""

    def __init__(self, lexicon: Lexicon) -> None:
        if cheap := next((shift for shift in lexicon.shifts if shift.cost < 0), None):
            # The search drops a phrase that costs too much, so growing must not make it cheaper.
            raise CgnegError(
                f"the rule {cheap.role} : {cheap.source} => {cheap.target} has a negative cost;"
                " give its rivals a positive one"
            )
        self.lexicon = lexicon
        self.combine = cache(self._combine)
        self.as_argument = cache(self._as_argument)
        self.as_functor = cache(self._as_functor)
        self.as_root = cache(self._as_root)

    def cost(self, shifts: tuple[int, ...]) -> float:
        """What the lexicon charges for using these shifts."""
        return sum([self.lexicon.shifts[i].cost for i in shifts])

    def step_cost(self, step: Step) -> float:
        """What the lexicon charges for the shifts of both phrases in a step."""
        return self.cost(step.functor_shifts + step.argument_shifts)

    def head_sets(self, step: Step) -> tuple[str, ...]:
        """The word sets that the head of a step's functor should be in."""
        shifts = self.lexicon.shifts
        return tuple([shifts[i].head_set for i in step.functor_shifts if shifts[i].head_set])

    def _combine(self, left: Category, right: Category) -> Joins:
        """Every way in which these two neighbours join."""
        return self.join([left], [right]).get((left, right), ())

    def join(
        self, lefts: Collection[Category], rights: Collection[Category]
    ) -> dict[tuple[Category, Category], Joins]:
        """Every way in which one of `lefts` joins one of `rights`."""
        found = defaultdict(list)
        for left, right, join in self._joins(lefts, rights, forward=True):
            found[left, right].append(join)
        for right, left, join in self._joins(rights, lefts, forward=False):
            found[left, right].append(join)
        return {pair: self._simplest(joins) for pair, joins in found.items()}

    def _joins(
        self, functors: Collection[Category], arguments: Collection[Category], forward: bool
    ) -> Iterator[tuple[Category, Category, Join]]:
        """Each functor and argument that join in one direction, and how."""
        offers = defaultdict(list)
        for argument in arguments:
            for guise in self.as_argument(argument):
                for key in _offers(guise.category):
                    offers[key].append((argument, guise))
        takers = defaultdict(list)  # many categories shift to the same modifier
        for functor in functors:
            for guise in self.as_functor(functor):
                takers[guise.category].append((functor, guise))
        distinct: dict[Join, Join] = {}  # many pairs join alike, and share one copy
        for taker, sources in takers.items():
            slots = taker.right if forward else taker.left
            if not slots:
                continue
            for argument, offered in offers.get(_request(slots[0]), ()):
                if meeting := meet(taker, forward, offered.category, self.lexicon):
                    plain = _step(taker, forward, meeting, offered.shifts)
                    for functor, guise in sources:
                        join = meeting.result, _in_guise(plain, guise)
                        yield functor, argument, distinct.setdefault(join, join)

    def _simplest(self, joins: list[Join]) -> Joins:
        """Drop each step that does what another does with no more pauses, cost and shifts."""
        if len(joins) == 1:
            return tuple(joins)

        def effort(join: Join) -> tuple[float, ...]:
            _, step = join
            shifts = len(step.argument_shifts), len(step.functor_shifts)
            return step.pause, self.step_cost(step), *shifts

        kept = []
        cheapest: dict[Hashable, float] = {}
        for result, step in sorted(joins, key=effort):
            outcome = result, step.forward, step.head_left, step.role, self.head_sets(step)
            cost = self.step_cost(step)
            if cost < cheapest.get(outcome, inf):
                cheapest[outcome] = cost
                kept.append((result, step))
        return tuple(kept)

    def _as_argument(self, category: Category) -> tuple[Guise, ...]:
        """The category, and each atom that it shifts to, by the cheapest and then fewest shifts."""
        found = {category: Guise(category)}
        waiting = [found[category]]
        while waiting:
            guise = waiting.pop(0)
            for i, shift in enumerate(self.lexicon.shifts):
                target = self._shifted(shift, guise.category) if shift.target.is_atomic else None
                if not target:
                    continue
                shifts = (*guise.shifts, i)
                if target not in found or self.cost(shifts) < self.cost(found[target].shifts):
                    found[target] = Guise(target, shifts)
                    waiting.append(found[target])
        return tuple(found.values())

    def _as_functor(self, category: Category) -> tuple[Guise, ...]:
        """The category, and each modifier that it shifts to."""
        found = [Guise(category)]
        for guise in self.as_argument(category):
            for i, shift in enumerate(self.lexicon.shifts):
                if shift.target.modifier and (target := self._shifted(shift, guise.category)):
                    schema = guise.category if shift.source.atom.name == SCHEMA else None
                    found.append(Guise(target, (*guise.shifts, i), shift.role, shift.pause, schema))
        return tuple(found)

    def _shifted(self, shift: Shift, category: Category) -> Category | None:
        if shift.source.atom.name == SCHEMA:
            return None if category.modifies else instance(shift.target, category, self.lexicon)
        if shift.source.atom.name != category.atom.name:
            return None
        bindings = Bindings()
        matches = unify(shift.source, category, bindings, {})
        return substitute(shift.target, bindings) if matches else None

    def _as_root(self, category: Category) -> Rooting | None:
        """The cheapest way for a category to be a sentence."""
        for guise in sorted(self.as_argument(category), key=lambda guise: self.cost(guise.shifts)):
            for root in self.lexicon.sentence_roots:
                if unify(root.category, guise.category, {}, {}):
                    return Rooting(root, guise.shifts)
        return None


def _outline(category: Category) -> tuple[str, ...]:
    """A category without its features."""
    right = [f"/{slot.category.atom.name}" for slot in category.right]
    left = [f"\\{slot.category.atom.name}" for slot in category.left]
    return category.atom.name, *right, *left


def _offers(argument: Category) -> tuple[Hashable, ...]:
    """Keys that spare `join` from trying every pair: a slot's `_request` must be among them."""
    return SCHEMA, argument.atom.name, _outline(argument)


def _request(slot: Slot) -> Hashable:
    name = slot.category.atom.name
    return name if slot.composes or name == SCHEMA else _outline(slot.category)


def _step(
    functor: Category, forward: bool, meeting: Meeting, argument_shifts: tuple[int, ...]
) -> Step:
    """The step for a meeting, as if the functor had this category by itself."""
    slot = meeting.slot
    keeps_host = functor.modifier or meeting.schema is not None or slot == Slot(meeting.result)
    is_adjunct = keeps_host or (functor.modifies and slot.label == COORDINATOR)
    right, left, gap = wanted_by(functor)
    return Step(
        forward=forward,
        head_left=not forward if is_adjunct else forward,
        role=slot.label or (MODIFIER if is_adjunct else ARGUMENT),
        pause=0,
        slot=slot,
        own=Wanted(right - 1, left, gap) if forward else Wanted(right, left - 1, gap),
        passed=meeting.passed,
        schema=meeting.schema,
        functor_shifts=(),
        argument_shifts=argument_shifts,
    )


def _in_guise(step: Step, functor: Guise) -> Step:
    """The step, for a functor that got its category by shifts."""
    if not functor.shifts:
        return step
    return step._replace(
        role=functor.role or step.role,
        pause=functor.pause,
        schema=step.schema or functor.schema,
        functor_shifts=functor.shifts,
    )
