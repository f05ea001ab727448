"""Nested boxes of facts about individuals and events: the form in which the prover has a reading.

A box says that its referents exist, that its facts hold, and that none of its negated boxes does.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

Referent = int | str  # a name or pronoun is the same individual in both sentences
NOW, PAST = "now", "past"
THING, NAMED, PLURAL, TWO = "thing", "named", "plural", "two"
OBJECT, OF, NEAR = "object", "of", "near"
NOUN, VERB, QUALITY, ROLE = "noun", "verb", "quality", "role"
_referents = count()


class Fact(NamedTuple):
    """A role holds of a host and an individual; the others of an event and its subject."""

    name: str
    kind: str
    args: tuple[Referent, Referent]
    time: Referent | None = None  # None: at any time
    word: str = ""  # as written
    is_plural: bool = False


@dataclass(eq=False)
class Box:
    cue: str = ""  # the word that negates it
    referents: list[Referent] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    negated: list["Box"] = field(default_factory=list)
    contents: list["Content"] = field(default_factory=list)
    granted: list["Box"] = field(default_factory=list)  # contents that are so, as with weten dat

    def event(self) -> Referent:
        self.referents.append(referent := next(_referents))
        return referent

    def individual(self) -> Referent:
        referent = self.event()
        self.facts.append(Fact(THING, QUALITY, (referent, referent)))
        return referent


class Content(NamedTuple):
    """What is wanted, said or possible: it need not be so."""

    event: Referent
    box: Box
    downward: bool


class Drawn(NamedTuple):
    box: Box
    given: Box  # what is taken for granted: that a name has a bearer, and every an instance
    partial: set[Referent]  # those of sommige, which another sentence need not be about


def nested(*boxes: Box) -> Iterator[Box]:
    for box in boxes:
        yield box
        yield from nested(*box.negated, *(content.box for content in box.contents))


def cancel(box: Box) -> None:
    """A negation of nothing but a negation is no negation."""
    for inner in (*box.negated, *(content.box for content in box.contents)):
        cancel(inner)
    for outer in box.negated[:]:
        if len(outer.negated) == 1 and not (outer.referents or outer.facts or outer.contents):
            (inner,) = outer.negated
            box.negated.remove(outer)
            box.referents += inner.referents
            box.facts += inner.facts
            box.negated += inner.negated
            box.contents += inner.contents
            box.granted += inner.granted


class Aliases:
    """Referents that turn out to be one individual."""

    def __init__(self) -> None:
        self._same: dict[Referent, Referent] = {}

    def resolved(self, referent: Referent) -> Referent:
        while referent in self._same:
            referent = self._same[referent]
        return referent

    def equate(self, first: Referent, second: Referent, box: Box) -> bool:
        """This succeeds if either is the box's own."""
        one, other = sorted(map(self.resolved, (first, second)), key=box.referents.__contains__)
        if one != other and other in box.referents:
            self._same[other] = one
        return one == other or other in self._same

    def apply(self, *boxes: Box) -> None:
        for box in nested(*boxes) if self._same else ():
            pairs = ((f, self.resolved(f.args[0]), self.resolved(f.args[1])) for f in box.facts)
            box.facts = [f._replace(args=(a, b)) for f, a, b in pairs if f.kind != ROLE or a != b]
