"""Finding the values for which the facts of a box are among those that are known."""

from collections.abc import Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from cgneg.semantics.entailment.drs import ACTUAL, THEN, Fact, Referent, Tense

Values = Mapping[Referent, Referent]  # what the referents of the boxes round a fact stand for


class FactLink(NamedTuple):
    """Two facts that a proof compares."""

    known: Fact
    other: Fact


class Goal(NamedTuple):
    fact: Fact
    supports: list[Fact]  # the known facts that give it, if their arguments fit


class Match(NamedTuple):
    values: Values
    links: tuple[FactLink, ...] = ()  # where one word was taken to give another


def in_search_order(goals: Sequence[Goal], unknown: AbstractSet[Referent]) -> list[Goal]:
    """Each next goal is one that has a referent already found, and few facts to try."""
    left = sorted(goals, key=lambda goal: len(goal.supports))
    ordered, unfound = [], set(unknown)
    while left:
        anchored = (i for i, goal in enumerate(left) if not unfound.issuperset(goal.fact.args))
        ordered.append(left.pop(next(anchored, 0)))
        unfound.difference_update(ordered[-1].fact.args)
    return ordered


def still_needed(goals: Sequence[Goal], wanted: AbstractSet[Referent]) -> list[set[Referent]]:
    """For each goal, the referents whose values matter after it: to later goals, or in the end."""
    needed = [set(wanted)]
    for fact, _ in reversed(goals[1:]):
        needed.append(needed[-1] | {*fact.args, fact.world, fact.occasion or THEN})
    return needed[::-1]


def extensions(match: Match, goal: Goal, unknown: AbstractSet[Referent]) -> Iterator[Match]:
    """The ways in which a match can be made to meet one more goal."""
    for fact in goal.supports:
        values = _unified(goal.fact, fact, unknown, match.values)
        if values is None:
            continue
        is_same_word = fact.name == goal.fact.name
        yield Match(
            values, match.links if is_same_word else (*match.links, FactLink(fact, goal.fact))
        )


def overlap_in_time(one: Fact, other: Fact) -> bool:
    return one.tense is other.tense or bool(one.tense & other.tense)


def _unified(
    goal: Fact, fact: Fact, unknown: AbstractSet[Referent], values: Values
) -> Values | None:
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


def renamed(fact: Fact, values: Values) -> Fact:
    first, second = fact.args
    return fact._replace(
        args=(values.get(first, first), values.get(second, second)),
        world=values.get(fact.world, fact.world),
        occasion=None if fact.occasion is None else values.get(fact.occasion, fact.occasion),
    )
