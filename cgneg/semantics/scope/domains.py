"""The clauses and phrases where operators are discharged, and the tokens that each one holds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.terms import AND, App, Const, Lam, T, Term, unfold
from cgneg.semantics.scope.storage import Operator, position_of

CLAUSAL, CONSTITUENT, QUANTIFIER = "clausal", "constituent", "quantifier"


class Marks(NamedTuple):
    """Bit sets of tokens: what the derivation knows and the term does not."""

    verbs: int
    particles: int
    spoken: int  # the words that add a constant


@dataclass
class Reach:
    """Bit sets for one negation, filled in when its domain is closed."""

    cue: int
    kind: str
    focus: int = 0
    scope: int = 0
    predicate: int = 0
    event: int = 0
    excluded: int = 0  # the conjuncts beside its own
    host: int = 0  # the nearest noun phrase or clause round its domain


@dataclass(slots=True)
class Domain:
    parent: "Domain | None"
    factual: bool = True
    tokens: int = 0
    verbs: int = 0
    beside: int = 0  # the tokens of what is hoisted
    inner_verbs: int = 0  # of the clauses inside
    conjuncts: int = 0
    clauses: int = 0  # the tokens of the clauses inside, and of what joins them
    operators: list[Operator] = field(default_factory=list)
    hoisted: list[Callable[[Term], Term]] = field(default_factory=list)
    reaches: list[Reach] = field(default_factory=list)
    binds: bool = False

    @property
    def is_factual(self) -> bool:
        """What a noun phrase says is taken for granted, also in a question."""
        return self.binds or (self.factual and (not self.parent or self.parent.is_factual))


Settled = tuple[Reach, Domain]


def settle(
    kind: str, domain: Domain, event: int, own: Reach | None, inner: Iterable[Settled]
) -> list[Settled]:
    """Close a domain: its negations get their scope, and the domain around it gets its tokens."""
    outer, settled = domain.parent, []
    assert outer
    if not domain.verbs and domain.clauses:
        # What is fronted before two coordinated clauses belongs to both.
        for reach in (reach for reach, its in inner if its.parent is domain):
            reach.scope |= domain.tokens & ~domain.clauses
    for reach in domain.reaches:
        reach.event = reach.event or event
        if reach.excluded:
            reach.excluded = domain.conjuncts & ~reach.excluded
        if kind == op.CONJUNCT:
            reach.excluded = domain.tokens
            outer.reaches.append(reach)
            continue
        reach.scope = domain.tokens & ~reach.excluded
        if kind == op.PHRASE and not (reach is own and domain.verbs):
            reach.predicate, reach.kind = domain.verbs or reach.event, CONSTITUENT
        settled.append((reach, domain))
    outer.tokens |= domain.tokens | domain.beside
    if kind == op.CLAUSE:
        outer.clauses |= domain.tokens | domain.beside
        outer.inner_verbs |= domain.verbs or domain.inner_verbs
    if kind == op.CONJUNCT:
        outer.verbs |= domain.verbs
        outer.conjuncts |= domain.tokens
    return settled


def hosted(inner: Iterable[Settled], tokens: int) -> None:
    for reach, _ in inner:
        reach.host = reach.host or tokens


def merged(settled: Iterable[Settled]) -> list[Reach]:
    """One for each cue. A verbless domain borrows the verbs of the clause around it."""
    by_cue: dict[int, Reach] = {}
    for reach, domain in settled:
        around: Domain | None = domain
        while around and not reach.predicate:
            reach.predicate = around.verbs & ~reach.excluded or around.inner_verbs
            around = around.parent
        reach.predicate = reach.predicate or reach.event
        reach.event *= domain.is_factual
        first = by_cue.setdefault(reach.cue, reach)
        first.scope |= reach.scope
        first.predicate |= reach.predicate
    return sorted(by_cue.values(), key=lambda reach: position_of(reach.cue))


def core(term: Term) -> int:
    """The tokens of the predicate under all auxiliaries and adverbs."""
    tokens = 0
    while isinstance(term, App) and isinstance(term.head, Const):
        head, first, last = term.head, term.args[0], term.args[-1]
        if head.name in "∃∀" and isinstance(last, Lam) and isinstance(last.body, App):
            term = last.body.args[-1]  # past the restrictor
        elif head.name == "∨" and head.tokens:
            return core(first) | core(last)
        elif head.name == "∧" and head.tokens:
            term = first  # a conjunction is no predicate
        else:
            tokens = head.tokens or tokens
            if head == AND and isinstance(last, App) and last.args[1:]:
                last = first  # a noun, not the pp after it
            if unfold(head.type)[0][-1] != T or (isinstance(last, Const) and not last.tokens):
                return tokens
            term = last
    return term.tokens or tokens if isinstance(term, Const) else tokens
