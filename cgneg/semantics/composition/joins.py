"""Each step of a derivation as a function of its functor's and its argument's values."""

import operator
from collections.abc import Callable, Iterable
from functools import cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.categories import Category, semantic_type
from cgneg.logic.evaluation import Value, applied, curried, program
from cgneg.logic.queries import constant_names
from cgneg.logic.terms import App, Const, Type, unfold
from cgneg.logic.token_sets import NO_TOKENS
from cgneg.parsing.rules import COORDINATOR, Step
from cgneg.semantics.composition.coordination import schema_program
from cgneg.values import Frozen

NO_WORD = ("", NO_TOKENS)  # the lemma and tokens for the term of a rule
_CLAUSE = Const(op.CLAUSE, op.TYPES[op.CLAUSE])

Combine = Callable[[Value, Value], Value]


class Join(Frozen, frozen=True):
    step: Step  # held, so that no other step gets its identity
    combine: Combine
    constants: frozenset[str]  # those that its rules add


class Joins:
    """The joins of one lexicon. Each is worked out when a sentence first has its step."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rules = [program(shift.term)(NO_WORD) for shift in lexicon.shifts]
        self._known: dict[int, Join] = {}
        self.type_of: Callable[[Category], Type] = cache(
            lambda category: semantic_type(category, lexicon.atoms)
        )

    def of(self, step: Step) -> Join:
        """How the two phrases of this step combine."""
        return self._known.get(id(step)) or self._new_join(step)

    def _new_join(self, step: Step) -> Join:
        constants = self.constants_of((*step.functor_shifts, *step.argument_shifts))
        is_of_nouns = step.schema is not None and step.schema.atom.name == "n"
        constants |= {op.NOUNS} if is_of_nouns else set()
        self._known[id(step)] = Join(step, self._with_rules(step), constants)
        return self._known[id(step)]

    def arity(self, category: Category) -> int:
        """How many arguments a value of this category takes."""
        return len(unfold(self.type_of(category))[0])

    def shifted(self, value: Value, shifts: Iterable[int]) -> Value:
        """A phrase's value after these `%rule`s, given by their numbers."""
        for number in shifts:
            value = self._rules[number](value)
        return value

    def constants_of(self, shifts: Iterable[int]) -> frozenset[str]:
        """The names of the constants that these rules add."""
        terms = (self._lexicon.shifts[number].term for number in shifts)
        return frozenset[str]().union(*map(constant_names, terms))

    def _with_rules(self, step: Step) -> Combine:
        combine, shifted = self._with_clause(step), self.shifted
        own, its = step.functor_shifts, step.argument_shifts
        if step.schema and own:
            # The last rule is one over X, as for a list with commas.
            term = self._lexicon.shifts[own[-1]].term
            rule = schema_program(term, self._lexicon)(NO_WORD)(step.schema)
            return lambda f, a: combine(rule(shifted(f, own[:-1])), shifted(a, its))
        if step.schema:
            return lambda f, a: combine(f(step.schema), shifted(a, its))
        if len(own) == 1 and not its:  # the commonest case by far, without a loop
            only = self._rules[own[0]]
            return lambda f, a: combine(only(f), a)
        if own or its:
            return lambda f, a: combine(shifted(f, own), shifted(a, its))
        return combine

    def _with_clause(self, step: Step) -> Combine:
        """A sentence that is an argument, and no modifier's host, is a clause of its own."""
        combine, wanted = _application(step), step.slot.category
        is_host = step.is_adjunct and step.role != COORDINATOR
        if wanted.atom.name != "s" or is_host or step.schema:
            return combine
        arity = self.arity(wanted) + sum(step.passed)
        return lambda f, a: combine(f, under_operator(_CLAUSE, a, arity))


def under_operator(constant: Const, value: Value, arity: int) -> Value:
    """The value with an operator round the sentence that it gives after `arity` arguments."""
    if arity == 0:
        return App(constant, (value,))
    return lambda x: under_operator(constant, value(x), arity - 1)


def _application(step: Step) -> Combine:
    """Give the functor its argument, and the argument what it still wanted.

    The result takes its own arguments in this order: on the right the argument's and then the
    functor's, on the left the same, and last the functor's gap or the argument's.
    """
    (own_right, own_left, own_gap), (its_right, its_left, its_gap) = step.own, step.passed
    if not any(step.passed) and (step.forward or not own_right):
        return operator.call
    lefts_start = its_right + own_right
    lefts_end = lefts_start + its_left + own_left + own_gap

    def call(functor: Value, argument: Value, args: tuple[Value, ...]) -> Value:
        its_own = args[:its_right] + args[lefts_start : lefts_start + its_left] + args[lefts_end:]
        complete = applied(argument, its_own)
        rights, lefts = args[its_right:lefts_start], args[lefts_start + its_left : lefts_end]
        in_order = (complete, *rights, *lefts) if step.forward else (*rights, complete, *lefts)
        return applied(functor, in_order)

    return lambda f, a: curried(lefts_end + its_gap, lambda args: call(f, a, args))
