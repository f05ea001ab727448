"""The clauses and phrases where operators are discharged, and the tokens that each one holds.

These records are filled in during the one walk of `discharge.py`, and never leave it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from cgneg.logic import operators as op
from cgneg.logic.terms import AND, App, Const, Lam, Term
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token
from cgneg.semantics.scope.storage import Operator
from cgneg.semantics.spine import modifies_sentence
from cgneg.values import Frozen

CLAUSAL, CONSTITUENT, QUANTIFIER = "clausal", "constituent", "quantifier"


class WordKinds(Frozen, frozen=True):
    """What the derivation knows of the tokens, and the term does not."""

    verbs: TokenSet
    particles: TokenSet
    spoken: TokenSet  # the words that add a constant or an operator
    function_words: TokenSet  # auxiliaries and prepositions, which name no event
    modals: TokenSet
    generic: TokenSet  # the bare plural subjects that speak of a kind
    presented: TokenSet  # the subjects that *er* introduces
    topic: TokenSet  # what stands before the main verb, unless it picks out some of a number

    def content_of(self, predicate: TokenSet) -> TokenSet:
        """The words of a predicate that name its event, without those that it only borrowed."""
        spoken = predicate & self.spoken
        return spoken & ~self.function_words or spoken


class Reach(Struct):
    """The tokens that one negation reaches. They are known when its domain is closed."""

    cue: TokenSet
    kind: str
    focus: TokenSet = NO_TOKENS
    scope: TokenSet = NO_TOKENS
    predicate: TokenSet = NO_TOKENS
    event: TokenSet = NO_TOKENS
    conjunct: TokenSet = NO_TOKENS  # the conjunct that it stands in, if that is less than a clause
    excluded: TokenSet = NO_TOKENS  # the conjuncts beside its own
    host: TokenSet = NO_TOKENS  # the nearest noun phrase or clause round its domain


class Domain(Struct):
    """A clause, phrase, conjunct or λ that is being walked."""

    parent: "Domain | None"
    binds: bool = False  # it is a λ
    has_complement: bool = False  # the clause that is being walked in it is a complement
    factual: bool = True
    tokens: TokenSet = NO_TOKENS
    verbs: TokenSet = NO_TOKENS
    beside: TokenSet = NO_TOKENS  # the adjuncts that stand outside its negation
    inner_verbs: TokenSet = NO_TOKENS  # those of the clauses inside it
    conjuncts: TokenSet = NO_TOKENS
    clauses: TokenSet = NO_TOKENS  # the clauses inside it, and the words that join them
    operators: list[Operator] = field(default_factory=list)
    reaches: list[Reach] = field(default_factory=list)
    negations: list[TokenSet] = field(default_factory=list)  # the cues that the walk has met

    @property
    def is_factual(self) -> bool:
        """Whether it states a fact. What a noun phrase says is one, also in a question."""
        return self.binds or (self.factual and (not self.parent or self.parent.is_factual))


class Settled(NamedTuple):
    reach: Reach
    domain: Domain


def settle(
    kind: str, domain: Domain, event: TokenSet, own: Reach | None, inner: Iterable[Settled]
) -> list[Settled]:
    """Close a domain: its negations get their scope, and the domain round it gets its tokens.

    `own` is the negation that opened the domain, if one did. `inner` are those settled inside it.
    """
    outer, settled = domain.parent, []
    assert outer
    if not domain.verbs and domain.clauses:
        # What is fronted before two coordinated clauses belongs to both.
        for reach, its_domain in inner:
            if its_domain.parent is domain:
                reach.scope |= domain.tokens & ~domain.clauses
    for reach in domain.reaches:
        reach.event = reach.event or event
        if reach.conjunct:
            reach.excluded |= domain.conjuncts & ~reach.conjunct
        if kind == op.CONJUNCT:
            reach.conjunct = domain.tokens
            outer.reaches.append(reach)
            continue
        reach.scope = domain.tokens & ~reach.excluded
        if kind == op.PHRASE and not (reach is own and domain.verbs):
            reach.predicate, reach.kind = domain.verbs or reach.event, CONSTITUENT
        settled.append(Settled(reach, domain))
    _hand_up(kind, domain, outer)
    return settled


def _hand_up(kind: str, domain: Domain, outer: Domain) -> None:
    outer.tokens |= domain.tokens | domain.beside
    if kind == op.CLAUSE:
        outer.clauses |= domain.tokens | domain.beside
        outer.inner_verbs |= domain.verbs or domain.inner_verbs
    if kind == op.CONJUNCT:
        outer.verbs |= domain.verbs
        outer.conjuncts |= domain.tokens


def give_host(inner: Iterable[Settled], tokens: TokenSet) -> None:
    """Make a noun phrase or clause the host of the negations in it that have none yet."""
    for reach, _ in inner:
        reach.host = reach.host or tokens


def merged(settled: Iterable[Settled]) -> list[Reach]:
    """One reach for each cue, in the order of the sentence, though a term may have it twice."""
    by_cue: dict[TokenSet, Reach] = {}
    for reach, domain in settled:
        reach.predicate = reach.predicate or _nearest_verbs(reach, domain) or reach.event
        if not domain.is_factual:
            reach.event = NO_TOKENS
        first = by_cue.setdefault(reach.cue, reach)
        first.scope |= reach.scope
        first.predicate |= reach.predicate
    return sorted(by_cue.values(), key=lambda reach: first_token(reach.cue))


def _nearest_verbs(reach: Reach, domain: Domain | None) -> TokenSet:
    """The verbs of the domain or, if it has none, of the nearest one round it that has."""
    while domain:
        if verbs := domain.verbs & ~reach.excluded or domain.inner_verbs:
            return verbs
        domain = domain.parent
    return NO_TOKENS


def main_predicate(term: Term) -> TokenSet:
    """The tokens of the predicate under all quantifiers, auxiliaries and adverbs."""
    tokens = NO_TOKENS
    while isinstance(term, App) and isinstance(term.head, Const):
        head, first, last = term.head, term.args[0], term.args[-1]
        if head.name in ("∃", "∀", "gen") and isinstance(last, Lam) and isinstance(last.body, App):
            term = last.body.args[-1]  # past the restrictor
        elif head.name == "∨" and head.tokens:
            return main_predicate(first) | main_predicate(last)
        elif head.name == "∧" and head.tokens:
            term = first
        elif head == AND and isinstance(last, App) and len(last.args) > 1:
            term = first  # a noun, and not the prepositional phrase after it
        else:
            tokens = head.tokens or tokens
            is_unsaid = isinstance(last, Const) and not last.tokens
            if is_unsaid or not modifies_sentence(head.type):
                return tokens
            term = last
    return (term.tokens or tokens) if isinstance(term, Const) else tokens
