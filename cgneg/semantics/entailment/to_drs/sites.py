"""Where in a sentence a part of its term is drawn, and what the whole sentence collects."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cgneg.logic.terms import Const, Term, Var
from cgneg.logic.token_sets import NO_TOKENS, TokenSet
from cgneg.semantics.entailment.drs import (
    ACTUAL,
    Box,
    Fact,
    Kind,
    Mention,
    Referent,
    Tense,
    conjunction,
    disjunction,
    free_referents,
    stating,
)
from cgneg.semantics.entailment.to_drs.descriptions import Description
from cgneg.semantics.entailment.to_drs.vocabulary import Vocabulary
from cgneg.values import Frozen


@dataclass
class Sheet:
    """What one drawing of a sentence collects, apart from the box that it asserts."""

    formula: Callable[[Term, "Site"], Box]  # draws any part
    described: Callable[[Var, Term | None], Description]
    same_situation: bool
    is_claim: bool  # draw what the words imply as well; a goal has only what they say
    has_implications: bool = False
    projected: list[Box] = field(default_factory=list)  # so even if the sentence is negated
    given: list[Box] = field(default_factory=list)
    names: dict[str, Box] = field(default_factory=dict)
    mentions: list[Mention] = field(default_factory=list)
    definite: dict[TokenSet, Referent] = field(default_factory=dict)  # coordination copies them
    nounless: set[Referent] = field(default_factory=set)  # the *some* of *some of the dogs*
    occasions: set[Referent] = field(default_factory=set)
    wholes: dict[Referent, Referent] = field(default_factory=dict)  # Boston, for west Boston
    size: int = 0

    def implies(self) -> bool:
        """Note that a word implies more than it says, and tell whether to draw that."""
        self.has_implications = True
        return self.is_claim

    def note(self, remark: str) -> None:
        """Record something that the sentence conveys on the side, as *already* and *also* do.

        A hypothesis with such a remark follows only from a premise that makes it too.
        """
        self.projected.append(stating(Fact(remark, Kind.LOGICAL, (ACTUAL, ACTUAL))))


class Modifier(NamedTuple):
    """An adverb or a prepositional phrase that waits for the predicate under it."""

    head: Const
    args: tuple[Term, ...]  # without what it modifies


class Site(Frozen, frozen=True):
    """All that the parts above a term hand down to it."""

    sheet: Sheet
    words: Vocabulary
    bound: Mapping[Var, Referent] = {}
    outer: Container[Var] = ()  # those that are bound outside the nearest negation or universal
    restrictions: tuple[Box, ...] = ()  # the descriptions of the bound variables
    is_positive: bool = True  # under an even number of negations
    is_top: bool = True  # under none at all, and in the actual world
    world: Referent = ACTUAL
    occasion: Referent | None = None
    tense: Tense = Tense.PRESENT
    fixed_tense: Tense | None = None  # it overrules the verb's own
    auxiliaries: TokenSet = NO_TOKENS
    modifiers: tuple[Modifier, ...] = ()
    description: Description | None = None  # of the noun phrase that it is in
    predicated: Mapping[Var, Term] = {}  # the *doctor* of *is a doctor*, until the copula is met
    controller: Referent | None = None  # the subject of a verb that shows none
    settled: TokenSet = NO_TOKENS  # words whose meaning is drawn higher up

    def describing(self, var: Var, referent: Referent, description: Description) -> "Site":
        """The site of what a noun phrase says of its referent, which holds at any time."""
        return self._replace(
            bound={**self.bound, var: referent},
            occasion=None,
            tense=Tense.TIMELESS,
            fixed_tense=None,
            auxiliaries=NO_TOKENS,
            modifiers=(),
            description=description,
        )

    def draw(self, term: Term) -> Box:
        return self.sheet.formula(term, self)

    def is_assumed(self) -> bool:
        """Whether the prover takes what is drawn here as given, so that its consequences help."""
        return self.is_positive == self.sheet.implies()

    def alike(self, *wordings: Box) -> Box:
        """One thing in several wordings: to have it is to have all, and any one proves it."""
        return conjunction(*wordings) if self.is_assumed() else disjunction(*wordings)

    def binding(self, var: Var, referent: Referent) -> "Site":
        return self._replace(bound={**self.bound, var: referent})

    def waiting(self, head: Const, *args: Term) -> "Site":
        """The site with one more modifier that waits for its predicate."""
        return self._replace(modifiers=(Modifier(head, args), *self.modifiers))

    def settling(self, tokens: TokenSet) -> "Site":
        return self._replace(settled=self.settled | tokens)

    def negated(self) -> "Site":
        return self._replace(is_positive=not self.is_positive, is_top=False, outer=self.bound)

    def embedded(self) -> "Site":
        """The site of a disjunct, or of the scope of a universal: positive, but not asserted."""
        return self._replace(is_top=False)

    def afresh(self) -> "Site":
        """The site of another clause or phrase, which the waiting modifiers do not concern."""
        return self._replace(
            modifiers=(), auxiliaries=NO_TOKENS, fixed_tense=None, description=None, occasion=None
        )

    def in_world(self, world: Referent) -> "Site":
        tense = Tense.PRESENT if self.tense is Tense.TIMELESS else self.tense
        return self._replace(world=world, is_top=False, tense=tense)

    def at_top(self) -> "Site":
        """The site of something that is so whatever stands over it."""
        return self._replace(is_positive=True, world=ACTUAL, occasion=None)

    def fact(self, name: str, kind: Kind, args: tuple[Referent, Referent], word: str = "") -> Fact:
        return Fact(name, kind, args, self.world, self.occasion, self.tense, "", None, word)

    def project(self, box: Box) -> None:
        """Make a box part of what the sentence says, outside all its negations and modals."""
        self.sheet.projected.append(self.closed(box))

    def closed(self, box: Box) -> Box:
        """The box, said of *some* values of the variables in it."""
        free = free_referents(box)
        for restriction in reversed(self.restrictions):
            if free.intersection(restriction.referents):
                box = conjunction(restriction, box)
                free = free_referents(box)
        return box._replace(referents=(*box.referents, *free))
