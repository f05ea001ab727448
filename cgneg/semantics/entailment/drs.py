"""Discourse representation structures, or boxes: the form in which the prover has a sentence.

A box says that its referents exist, that its facts hold, and that none of its negated boxes does.
That is enough for all of first-order logic: *every dog barks* is "no dog does not bark".
"""

from collections.abc import Iterator
from enum import Enum, IntFlag, StrEnum, auto
from itertools import count
from typing import NamedTuple

from cgneg.values import Frozen

# An individual, an event, an occasion or a world. A string is the same one in both sentences.
Referent = int | str

ACTUAL = "the actual world"
THEN = "the occasion spoken of"

# The names of facts that are no word of a sentence.
EQUALS = "="  # said of a referent and itself, it says only that it exists
NAMED = "named"  # the bearer of a proper name, who bears no other
OCCASION = "occasion"
OBJECT = "object"

_referents = count(1)


class Kind(StrEnum):
    """What a fact says of its two arguments."""

    NOUN = auto()  # of a state and the individual that is in it
    QUALITY = auto()  # the same, for an adjective or an adverb
    VERB = auto()  # of an event and its subject
    ROLE = auto()  # of an event or individual, and its object or the object of its preposition
    COUNT = auto()  # of a group, twice: how large it is at least
    UNLIKE = auto()  # as a noun: the individual is of some other kind than this
    LOGICAL = auto()  # equality, and how worlds relate


class Tense(IntFlag):
    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()
    TIMELESS = PAST | PRESENT | FUTURE  # of what describes an individual: the *dog* of *a dog*


class Access(Enum):
    """The ways in which one world can be an alternative to another."""

    POSSIBLE = "possible"
    PERMITTED = "permitted"
    SUPPOSED = "supposed"  # in a conditional
    CONTENT = "content"  # of an event: the world agrees with what is said, thought or wanted
    AVOIDED = "avoided"  # of an event: the world has nothing of what is denied or refused


class Fact(Frozen, frozen=True):
    name: str
    kind: Kind
    args: tuple[Referent, Referent]
    world: Referent = ACTUAL
    occasion: Referent | None = None  # bound by a word such as *always*
    tense: Tense = Tense.TIMELESS
    standard: str = ""  # what it is measured against: *small* for an elephant, *most* of the dogs
    # The objects and adjuncts of a main predicate. Contraries clash only in the same setting.
    setting: str | None = None
    word: str = ""  # as written


class Box(Frozen, frozen=True):
    referents: tuple[Referent, ...] = ()
    facts: tuple[Fact, ...] = ()
    negated: tuple["Box", ...] = ()
    cue: str = ""  # the word that negates it, for the reason


TRUE = Box()


class Mention(NamedTuple):
    """An individual that the other sentence may be about as well."""

    referent: Referent
    nouns: tuple[Fact, ...]  # what it is called
    words: tuple[Fact, ...]  # all the words that describe it
    whole: str | None = None  # if it is a majority, the words for what it is a majority of


class Meaning(NamedTuple):
    """One reading of a sentence."""

    goal: Box  # what must be proved to prove the sentence
    claim: Box  # the same, with what its words imply: *forgot to pay* implies *did not pay*
    given: Box  # what it takes for granted: that *the king* and *all dogs* refer to something
    names: Box  # the bearers of its names and pronouns
    mentions: tuple[Mention, ...]


def new_referent() -> Referent:
    return next(_referents)


def stating(*facts: Fact) -> Box:
    return Box(facts=facts)


def introducing(referent: Referent, *facts: Fact) -> Box:
    return Box((referent,), facts)


def equality(first: Referent, second: Referent, world: Referent = ACTUAL) -> Fact:
    return Fact(EQUALS, Kind.LOGICAL, (first, second), world)


def is_equation(fact: Fact) -> bool:
    """Whether the fact says that two referents are one."""
    return fact.name == EQUALS and fact.kind is Kind.LOGICAL and fact.args[0] != fact.args[1]


def access(way: Access, source: Referent, world: Referent) -> Fact:
    return Fact(way.value, Kind.LOGICAL, (source, world))


def conjunction(*boxes: Box) -> Box:
    referents: tuple[Referent, ...] = ()
    facts: tuple[Fact, ...] = ()
    negated: tuple[Box, ...] = ()
    for box in boxes:
        referents += box.referents
        facts += box.facts
        negated += box.negated
    return Box(referents, facts, negated)


def negation(box: Box, cue: str = "") -> Box:
    """The negation of a box. A double negation cancels."""
    if len(box.negated) == 1 and not box.referents and not box.facts:
        return box.negated[0]._replace(cue="")
    return Box(negated=(box._replace(cue=cue),))


def disjunction(*boxes: Box, cue: str = "") -> Box:
    return negation(conjunction(*(negation(box, cue) for box in boxes)), cue)


def implication(condition: Box, consequence: Box, cue: str = "") -> Box:
    """For all the referents of the condition that make it true, the consequence holds."""
    return negation(conjunction(condition, negation(consequence, cue)), cue)


def nested(box: Box) -> Iterator[Box]:
    """The box and all those inside it."""
    yield box
    for inner in box.negated:
        yield from nested(inner)


def all_facts(box: Box) -> Iterator[Fact]:
    return (fact for inner in nested(box) for fact in inner.facts)


def free_referents(box: Box) -> set[Referent]:
    """The numbered referents that the box speaks of and does not introduce."""
    used = {x for fact in box.facts for x in (*fact.args, fact.world, fact.occasion)}
    used.update(*map(free_referents, box.negated))
    return {x for x in used.difference(box.referents) if isinstance(x, int)}
