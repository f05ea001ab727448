"""A decision procedure for the Lambek calculus with product, and the term of each proof.

The search is cut-free, and each rule removes a connective, so it ends. It is focused: rules that
lose nothing come first, and a functor once chosen takes all its arguments. Without products
that leaves one derivation for each term; with them, derivations are told apart by their terms.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import tee
from typing import NamedTuple

from cgneg.errors import LimitError
from cgneg.logic.categories import Atom, unify_atoms
from cgneg.logic.evaluation import Value
from cgneg.logic.lambek.sequents import (
    OVER,
    PRODUCT,
    UNDER,
    Compound,
    Formula,
    GroupWord,
    Sequent,
    times,
    word_of,
)
from cgneg.logic.terms import App, Arrow, Const, Lam, Term, Type, arrow, canonical, fresh

MAX_STEPS = 300_000
AXIOM, LEFT, RIGHT = "Ax", "L", "R"


class Proof(NamedTuple):
    sequent: Sequent
    rule: str  # Ax, or a connective with L or R
    place: int  # of the premise that a left rule takes apart
    parts: tuple["Proof", ...]  # for a functor, the proof of its argument comes first


class _Task(NamedTuple):
    sequent: Sequent
    focus: int | None = None  # the premise that must be used next


class _Way(NamedTuple):
    rule: str
    place: int
    tasks: tuple[_Task, ...]


def proofs(sequent: Sequent) -> Iterator[Proof]:
    """One for each distinct term, lazily. Raises LimitError after MAX_STEPS."""
    premises, goal = sequent
    if premises and reduce(times, map(word_of, premises)) == word_of(goal):
        yield from _Search(sequent).proofs(_Task(sequent))


class _Search:
    def __init__(self, sequent: Sequent) -> None:
        self.table: dict[_Task, list[_Way]] = {}
        self.started: dict[_Task, Iterator[Proof]] = {}
        self.has_product = PRODUCT in str(sequent)
        self.steps = 0

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise LimitError(f"the search for proofs takes more than {MAX_STEPS:,} steps")

    def proofs(self, task: _Task) -> Iterator[Proof]:
        if task not in self.started:
            self.started[task] = self._distinct(task)
        self.started[task], copy = tee(self.started[task])
        return copy

    def _distinct(self, task: _Task) -> Iterator[Proof]:
        ways, seen = self._ways(task), set()
        for way in ways:
            for parts in self._parts(way.tasks):
                proof = Proof(task.sequent, way.rule, way.place, parts)
                self._spend(1)
                if self.has_product and ways[1:]:
                    self._spend(len(str(task.sequent)))
                    names = map(str, range(len(task.sequent.premises)))
                    if (term := term_of(proof, list(names))) in seen:
                        continue
                    seen.add(term)
                yield proof

    def _parts(self, tasks: tuple[_Task, ...]) -> Iterator[tuple[Proof, ...]]:
        if not tasks:
            yield ()
            return
        for first in self.proofs(tasks[0]):
            for rest in self._parts(tasks[1:]):
                yield first, *rest

    def _ways(self, task: _Task) -> list[_Way]:
        """The last steps that lead to a proof."""
        if task not in self.table:
            self._spend(1 + len(task.sequent.premises))
            self.table[task] = [
                way for way in _steps(task) if all(map(self._ways, reversed(way.tasks)))
            ]
        return self.table[task]


def _steps(task: _Task) -> Iterator[_Way]:
    (premises, goal), focus = task
    if focus is not None:
        yield from _left(task.sequent, focus)
        return
    if isinstance(goal, Compound) and goal.sign != PRODUCT:
        wider = (*premises, goal.right) if goal.sign == OVER else (goal.left, *premises)
        yield _Way(goal.sign + RIGHT, 0, (_Task(Sequent(wider, goal.result)),))
        return
    for i, premise in enumerate(premises):
        if isinstance(premise, Compound) and premise.sign == PRODUCT:
            apart = *premises[:i], premise.left, premise.right, *premises[i + 1 :]
            yield _Way(PRODUCT + LEFT, i, (_Task(Sequent(apart, goal)),))
            return
    if isinstance(goal, Compound):
        for k in _lengths(premises[:-1], goal.left, OVER):
            halves = Sequent(premises[:k], goal.left), Sequent(premises[k:], goal.right)
            yield _Way(PRODUCT + RIGHT, 0, tuple(map(_Task, halves)))
    for i in range(len(premises)):
        yield from _left(task.sequent, i)


def _left(sequent: Sequent, i: int) -> Iterator[_Way]:
    premises, goal = sequent
    functor = last = premises[i]
    while isinstance(last, Compound) and last.sign != PRODUCT:
        last = last.result
    if isinstance(last, Atom) and not (isinstance(goal, Atom) and unify_atoms(last, goal, {}, {})):
        return
    if isinstance(functor, Atom):
        if len(premises) == 1:
            yield _Way(AXIOM, 0, ())
        return
    beside = premises[i + 1 :] if functor.sign == OVER else premises[:i][::-1]
    for k in _lengths(beside, functor.argument, functor.sign):
        start, end = (i, i + k + 1) if functor.sign == OVER else (i - k, i + 1)
        argument = Sequent(premises[start:i] + premises[i + 1 : end], functor.argument)
        rest = Sequent((*premises[:start], functor.result, *premises[end:]), goal)
        is_pair = functor.result is last and isinstance(last, Compound)
        yield _Way(
            functor.sign + LEFT, i, (_Task(argument), _Task(rest, None if is_pair else start))
        )


def _lengths(nearest_first: Sequence[Formula], wanted: Formula, sign: str) -> Iterator[int]:
    """How many of these neighbours may make up what is wanted, by their value in the group."""
    value: GroupWord = ()
    for k, word in enumerate(map(word_of, nearest_first), 1):
        value = times(word, value) if sign == UNDER else times(value, word)
        if value == word_of(wanted):
            yield k


def term_of(proof: Proof, names: Sequence[str]) -> Term:
    """The normal term, with a constant for each premise. Products give pair, fst and snd."""
    premises, goal = proof.sequent
    given = (_reflect(Const(n, _type(p)), p) for n, p in zip(names, premises, strict=True))
    return canonical(_reify(_value(proof, tuple(given)), goal))


def _value(proof: Proof, given: tuple[Value, ...]) -> Value:
    """A functor's value is a Python function, and a product's is a pair."""
    _, rule, i, parts = proof
    if rule == AXIOM:
        return given[0]
    if rule == OVER + RIGHT:
        return lambda x: _value(parts[0], (*given, x))
    if rule == UNDER + RIGHT:
        return lambda x: _value(parts[0], (x, *given))
    if rule == PRODUCT + LEFT:
        return _value(parts[0], (*given[:i], *given[i], *given[i + 1 :]))
    k = len(parts[0].sequent.premises)
    if rule == PRODUCT + RIGHT:
        return [_value(parts[0], given[:k]), _value(parts[1], given[k:])]
    start, end = (i, i + k + 1) if rule == OVER + LEFT else (i - k, i + 1)
    result = given[i](_value(parts[0], given[start:i] + given[i + 1 : end]))
    return _value(parts[1], (*given[:start], result, *given[end:]))


def _type(formula: Formula) -> Type:
    """Each atom is a basic type, and so, to a term, is each product."""
    if isinstance(formula, Atom):
        return formula.name
    if formula.sign == PRODUCT:
        return f"{_type(formula.left)}×{_type(formula.right)}"
    return Arrow(_type(formula.argument), _type(formula.result))


def _call(name: str, parts: Sequence[tuple[Term, Formula]], result: Formula) -> Term:
    type_ = arrow(*(_type(formula) for _, formula in parts), _type(result))
    return App(Const(name, type_), tuple(term for term, _ in parts))


def _reflect(term: Term, formula: Formula) -> Value:
    if isinstance(formula, Atom):
        return term
    if formula.sign == PRODUCT:
        halves = ("fst", formula.left), ("snd", formula.right)
        return [_reflect(_call(name, [(term, formula)], half), half) for name, half in halves]
    head, args = term if isinstance(term, App) else (term, ())
    return lambda x: _reflect(App(head, (*args, _reify(x, formula.argument))), formula.result)


def _reify(value: Value, formula: Formula) -> Term:
    if isinstance(formula, Atom):
        normal: Term = value
        return normal
    if formula.sign == PRODUCT:
        halves = zip(value, (formula.left, formula.right), strict=True)
        return _call("pair", [(_reify(v, half), half) for v, half in halves], formula)
    var = fresh(_type(formula.argument))
    return Lam(var, _reify(value(_reflect(var, formula.argument)), formula.result))
