"""The rules of combination, defined once: application, and composition where a slot allows it.

Both searches, the treebank conversion and the terms follow from the `Step`s made here.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.lexicon.entries import Lexicon, Root, Shift
from cgneg.logic.categories import (
    SCHEMA,
    Atom,
    Bindings,
    Category,
    Slot,
    substitute,
    unify,
    unify_atoms,
)

MAX_STACK = 6  # bounds composition, so that a lexicon yields finitely many categories
MODIFIER, ARGUMENT = "mod", "arg"  # the roles of dependents whose slot has no label
COORDINATOR, CONJUNCT = "cc", "conj"
CLOSED = "closed"
SETS = ("bracket", "bracketed", "agreeing")  # all of a lexicon's sets that the rules read


class Meeting(NamedTuple):
    """A functor has taken an argument, and with it what the argument still wanted."""

    result: Category
    slot: Slot
    passed: tuple[int, int, int] = (0, 0, 0)
    schema: Category | None = None


class Step(NamedTuple):
    """How two neighbouring phrases join: all that a term or a dependency needs to know."""

    forward: bool  # the functor is the left one
    head_left: bool
    role: str  # of the dependent
    pause: int
    slot: Slot
    own: tuple[int, int, int]  # what the functor still wants after this: right, left, gap
    passed: tuple[int, int, int]  # what the argument still wanted
    schema: Category | None  # what X stood for
    functor_shifts: tuple[int, ...]  # indices into the lexicon's shifts, innermost first
    argument_shifts: tuple[int, ...]

    @property
    def is_adjunct(self) -> bool:
        """Whether the functor leans on its argument, which then is the head."""
        return self.forward != self.head_left


Joins = tuple[tuple[Category, Step], ...]


def meet(functor: Category, forward: bool, argument: Category, lexicon: Lexicon) -> Meeting | None:
    """Let a functor take its nearest argument on one side."""
    result, left, right, gap, modifier = functor
    slot, left, right = (right[0], left, right[1:]) if forward else (left[0], left[1:], right)
    if slot.category.atom.name == SCHEMA:
        return _meet_schema(Category(result, left, right, gap), slot, argument, lexicon)

    wanted, mine, its = slot.category, Bindings(), Bindings()
    passed = argument.gap if wanted.gap is None else None
    if passed and (gap or isinstance(result, Category)):
        return None
    if slot.composes:
        if argument.modifies or not unify_atoms(wanted.atom, argument.atom, mine, its):
            return None
        extra = substitute(argument, its)
    elif unify(wanted, argument._replace(gap=None) if passed else argument, mine, its):
        extra = substitute(Category(argument.atom, gap=passed), its)
    else:
        return None

    result, left, right, gap, _ = substitute(Category(result, left, right, gap), mine)
    if isinstance(result, Atom):
        if modifier:
            result = extra.atom.updated(result)
        elif forward and _closes(slot, result, lexicon):
            result = result.updated(Atom(result.name, ((lexicon.attributes[CLOSED], (CLOSED,)),)))
    elif not extra.is_atomic:
        return None
    joined = Category(result, extra.left + left, extra.right + right, gap or extra.gap)
    if len(joined.slots) > max(MAX_STACK, len(functor.slots), len(argument.slots)):
        return None
    return Meeting(_opened(joined), slot, (len(extra.right), len(extra.left), bool(extra.gap)))


def _closes(slot: Slot, result: Atom, lexicon: Lexicon) -> bool:
    """Whether this argument ends the middle field of the clause that takes it."""
    return slot.category.atom.name in lexicon.members("bracket") and any(
        map(result.has, lexicon.members("bracketed"))
    )


def _opened(category: Category) -> Category:
    """A functor that has all its arguments is its result."""
    result = category.result
    return result if category.is_atomic and isinstance(result, Category) else category


def _meet_schema(
    rest: Category, slot: Slot, argument: Category, lexicon: Lexicon
) -> Meeting | None:
    if argument.atom.name == SCHEMA or isinstance(argument.result, Category):
        return None
    if not isinstance(rest.result, Category):
        # Of modifiers, only a determiner may be more than one word.
        fits = rest.is_atomic and not (argument.modifier and not argument.slots[0].label)
        return Meeting(argument, slot, schema=argument) if fits else None
    if argument.modifier or not rest.is_atomic or rest.result.atom.name != SCHEMA:
        return None
    return Meeting(instance(rest.result, argument, lexicon), slot, schema=argument)


def instance(schema: Category, bound: Category, lexicon: Lexicon) -> Category:
    """`X\\X` for one X. Conjuncts need agree only in the features that the lexicon lists."""
    kept = lexicon.members("agreeing") or None
    features = tuple(f for f in bound.atom.features if kept is None or f[0] in kept)
    host = bound._replace(result=Atom(bound.atom.name, features))
    left, right = (tuple(Slot(host, s.label) for s in side) for side in (schema.left, schema.right))
    return Category(bound, left, right, modifier=True)


class Guise(NamedTuple):
    """A category as it is, or after shifts."""

    category: Category
    shifts: tuple[int, ...] = ()
    role: str = ""
    pause: int = 0
    schema: Category | None = None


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
        return self.join([left], [right]).get((left, right), ())

    def join(
        self, lefts: Collection[Category], rights: Collection[Category]
    ) -> dict[tuple[Category, Category], Joins]:
        """Every way in which one of `lefts` combines with one of `rights`."""
        found = defaultdict(list)
        for forward, functors, arguments in ((True, lefts, rights), (False, rights, lefts)):
            offers = defaultdict(list)
            for source in arguments:
                for guise in self.as_argument(source):
                    for key in _offers(guise.category):
                        offers[key].append((source, guise))
            takers = defaultdict(list)
            for source in functors:
                for guise in self.as_functor(source):
                    takers[guise.category].append((source, guise))
            for functor, sources in takers.items():
                for slot in (functor.right if forward else functor.left)[:1]:
                    for argument, coerced in offers.get(_request(slot), ()):
                        if meeting := meet(functor, forward, coerced.category, self.lexicon):
                            for source, step in _steps(sources, forward, coerced, meeting):
                                pair = (source, argument) if forward else (argument, source)
                                found[pair].append((meeting.result, step))
        return {pair: self._simplest(joins) for pair, joins in found.items()}

    def _simplest(self, joins: list[tuple[Category, Step]]) -> Joins:
        """Drop each step that does what another does with no more pauses, cost and shifts."""
        if len(joins) == 1:
            return tuple(joins)

        def effort(join: tuple[Category, Step]) -> tuple[float, ...]:
            _, step = join
            shifts = len(step.argument_shifts), len(step.functor_shifts)
            return step.pause, self.step_cost(step), *shifts

        kept = []
        cheapest: dict[object, float] = {}
        for result, step in sorted(joins, key=effort):
            outcome = result, step.forward, step.head_left, step.role, self.head_sets(step)
            cost = self.step_cost(step)
            if cost < cheapest.get(outcome, inf):
                cheapest[outcome] = cost
                kept.append((result, step))
        return tuple(kept)

    def _as_argument(self, category: Category) -> tuple[Guise, ...]:
        found = {category: Guise(category)}
        for guise in (waiting := list(found.values())):
            for i, shift in enumerate(self.lexicon.shifts):
                target = shift.target.is_atomic and self._shifted(shift, guise.category)
                if not target:
                    continue
                shifts = (*guise.shifts, i)
                if target not in found or self.cost(shifts) < self.cost(found[target].shifts):
                    found[target] = Guise(target, shifts)
                    waiting.append(found[target])
        return tuple(found.values())

    def _as_functor(self, category: Category) -> tuple[Guise, ...]:
        return Guise(category), *(
            Guise(target, (*guise.shifts, i), shift.role, shift.pause, schema)
            for guise in self.as_argument(category)
            for i, shift in enumerate(self.lexicon.shifts)
            if shift.target.modifier and (target := self._shifted(shift, guise.category))
            for schema in [guise.category if shift.source.atom.name == SCHEMA else None]
        )

    def _shifted(self, shift: Shift, category: Category) -> Category | None:
        if shift.source.atom.name == SCHEMA:
            return None if category.modifies else instance(shift.target, category, self.lexicon)
        if shift.source.atom.name != category.atom.name:
            return None
        bindings = Bindings()
        matches = unify(shift.source, category, bindings, {})
        return substitute(shift.target, bindings) if matches else None

    def _as_root(self, category: Category) -> tuple[Root, tuple[int, ...]] | None:
        """How a category may be a whole sentence; with no %root listed, only `s` may."""
        for guise in sorted(self.as_argument(category), key=lambda guise: self.cost(guise.shifts)):
            for root in self.lexicon.roots or [Root(Category(Atom("s")), None)]:
                if unify(root.category, guise.category, {}, {}):
                    return root, guise.shifts
        return None


def _outline(category: Category) -> tuple[str, ...]:
    sides = ("/", category.right), ("\\", category.left)
    return category.atom.name, *(sign + s.category.atom.name for sign, side in sides for s in side)


def _offers(argument: Category) -> tuple[object, ...]:
    """Keys that spare `join` from trying every pair: a slot's request must be among them."""
    return SCHEMA, argument.atom.name, _outline(argument)


def _request(slot: Slot) -> object:
    name = slot.category.atom.name
    return name if slot.composes or name == SCHEMA else _outline(slot.category)


def _steps(
    sources: list[tuple[Category, Guise]], forward: bool, argument: Guise, meeting: Meeting
) -> Iterator[tuple[Category, Step]]:
    functor, (result, slot, passed, schema) = sources[0][1].category, meeting
    takes_host = functor.modifier or schema is not None or slot == Slot(result)
    adjunct = takes_host or (functor.modifies and slot.label == COORDINATOR)
    role = slot.label or (MODIFIER if adjunct else ARGUMENT)
    own = len(functor.right) - forward, len(functor.left) - (not forward), bool(functor.gap)
    for source, guise in sources:
        how = forward, forward != adjunct, guise.role or role, guise.pause, slot, own, passed
        yield source, Step(*how, schema or guise.schema, guise.shifts, argument.shifts)
