"""Discharge: each negation and quantifier moves from where it combined to its clause.

What a negation negates is read here, off the term: its scope is the tokens of the clause or
phrase where its ¬ comes to stand.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import NamedTuple

from cgneg.errors import LimitError
from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.terms import (
    AND,
    EQUALS,
    EXISTS,
    FORALL,
    IMPLIES,
    IOTA,
    NOT,
    OR,
    PROPERTY,
    App,
    Const,
    E,
    Lam,
    T,
    Term,
    Var,
    arrow,
    fresh,
    map_leaves,
    subterms,
    unfold,
)

MAX_TERM_SIZE = 200_000
CLAUSAL, CONSTITUENT, QUANTIFIER = "clausal", "constituent", "quantifier"
ADVERB, CONTRAST = "adverb", "contrast"
_QUANTIFIERS = (op.SOME, op.EVERY, op.NO, op.WHICH)
_WHICH = Const("which", arrow(PROPERTY, T))


class Marks(NamedTuple):
    """Bit sets of tokens: what the derivation knows and the term does not."""

    verbs: int
    particles: int
    spoken: int  # the words that add a constant


class Operator(NamedTuple):
    """Something that takes scope over a clause."""

    name: str  # one of cgneg.logic.operators, or ADVERB or CONTRAST
    position: float
    tokens: int
    wrap: Callable[[Term], Term]
    restrictor: Term | None = None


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


@dataclass
class _Domain:
    parent: "_Domain | None"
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


Arrange = Callable[[Sequence[Operator]], Sequence[Operator]]


def as_spoken(operators: Sequence[Operator]) -> Sequence[Operator]:
    """The likeliest order of a clause's operators, outermost first."""
    return sorted(operators, key=lambda operator: operator.position)


def discharge(
    term: Term, marks: Marks, lexicon: Lexicon, arrange: Arrange = as_spoken
) -> tuple[Term, list[Reach]]:
    walker = _Walker(marks, lexicon, arrange)
    return walker.enclose(op.CLAUSE, term, _Domain(None)), walker.finished()


def _position(tokens: int) -> int:
    return (tokens & -tokens).bit_length()


def _is(term: Term, *names: str) -> bool:
    return isinstance(term, App) and isinstance(term.head, Const) and term.head.name in names


class _Walker:
    def __init__(self, marks: Marks, lexicon: Lexicon, arrange: Arrange) -> None:
        self.marks, self.arrange = marks, arrange
        self.nonfactual, self.scoping = lexicon.members("nonfactual"), lexicon.members("scoping")
        self.aliases: dict[Var, Var] = {}
        self.shared: dict[int, tuple[Term, int]] = {}
        self.done: list[tuple[Reach, _Domain]] = []
        self.size = 0

    def finished(self) -> list[Reach]:
        """One for each cue. A verbless domain borrows the verbs of the clause around it."""
        merged: dict[int, Reach] = {}
        for reach, domain in self.done:
            around: _Domain | None = domain
            while around and not reach.predicate:
                reach.predicate, around = (
                    around.verbs & ~reach.excluded or around.inner_verbs,
                    around.parent,
                )
            reach.predicate = reach.predicate or reach.event
            reach.event *= _is_factual(domain)
            first = merged.setdefault(reach.cue, reach)
            first.scope, first.predicate = (
                first.scope | reach.scope,
                first.predicate | reach.predicate,
            )
        return sorted(merged.values(), key=lambda reach: _position(reach.cue))

    def walk(self, term: Term, domain: _Domain) -> Term:
        if isinstance(term, Var):
            return self.aliases.get(term, term)
        if isinstance(term, Lam):
            return self._abstraction(term, domain)
        if self.shared and id(term) in self.shared:
            term, tokens = self.shared[id(term)]
            domain.tokens |= tokens
            self._count(term)
            return term
        head = term.head if isinstance(term, App) else term
        if not isinstance(head, Const):
            return App(self.walk(head, domain), tuple([self.walk(a, domain) for a in term.args]))  # type: ignore[union-attr]
        name, _, tokens = head
        if isinstance(term, App) and (name in op.TYPES or name in (op.SHARED, "¬")):
            domain.tokens |= tokens
            return self._operator(head, term.args, domain)
        if name in self.nonfactual:
            domain.factual = False
        if tokens & self.marks.verbs:
            domain.verbs |= tokens & (self.marks.verbs | self.marks.particles)
        elif isinstance(term, App) and not domain.binds and (host := self._host(head, term.args)):
            return self._lift(head, term.args, host - 1, domain)
        domain.tokens |= tokens
        if isinstance(term, App):
            domain.clauses |= tokens * _is(term.args[-1], op.CLAUSE)
            return App(head, tuple([self.walk(argument, domain) for argument in term.args]))
        return term

    def _count(self, copied: Term) -> None:
        self.size += sum(1 for _ in subterms(copied))
        if self.size > MAX_TERM_SIZE:
            raise LimitError(f"the term would have more than {MAX_TERM_SIZE:,} parts")

    def _host(self, head: Const, args: tuple[Term, ...]) -> int:
        """If this modifies a clause and stands over its negation: the clause's place, from 1."""
        if len(args) == 1:
            return head.name in self.scoping and head.type == NOT.type
        if len(args) == 2 and head.type == AND.type:
            first, second = _is(args[0], op.CLAUSE), _is(args[1], op.CLAUSE)
            return 1 + first if first != second else 0
        return 0

    def _lift(self, head: Const, args: tuple[Term, ...], host: int, domain: _Domain) -> Term:
        """An adverb such as vaak competes for scope; a clause such as omdat … is outside it."""
        if len(args) == 1:
            domain.tokens |= head.tokens
            wrap = lambda body: App(head, (body,))  # noqa: E731
            domain.operators.append(Operator(ADVERB, _position(head.tokens), head.tokens, wrap))
            return self.walk(args[0], domain)
        inside, domain.tokens = domain.tokens, head.tokens
        other = self.walk(args[1 - host], domain)
        domain.beside, domain.tokens = domain.beside | domain.tokens, inside
        domain.hoisted.append(lambda body: App(head, (other, body) if host else (body, other)))
        return self.walk(args[host], domain)

    def _measured(self, term: Term, domain: _Domain) -> tuple[Term, int]:
        before, domain.tokens = domain.tokens, 0
        walked = self.walk(term, domain)
        own, domain.tokens = domain.tokens, domain.tokens | before
        return walked, own

    def _operator(self, head: Const, args: tuple[Term, ...], domain: _Domain) -> Term:
        name, _, tokens = head
        if name in (op.CLAUSE, op.PHRASE, op.CONJUNCT):
            return self.enclose(name, args[0], domain)
        if name == "¬":
            return App(head, (self._in_place(args[0], tokens, domain),))
        if name == op.SHARED:
            self.shared[id(args[0])] = self._measured(args[0], domain)
            return self.walk(args[1], domain)
        if name in _QUANTIFIERS or name == op.SUCH:
            return self._described(App(head, args), [], domain)
        if name in (op.BOTH, op.EITHER):
            return self._coordination(head, args, domain)
        walked, focus = self._measured(args[0], domain)
        kind = CLAUSAL if name == op.NOT else CONSTITUENT
        if name == op.NOT_SO and isinstance(args[0], App):
            focus &= ~_tokens(args[0].args[-1])
        if name == op.NOT_THIS and any(
            o.tokens & focus and o.name == op.EVERY for o in domain.operators
        ):
            kind = QUANTIFIER
        domain.reaches.append(Reach(tokens, kind, focus * (name != op.NOT)))
        negate = lambda body: App(NOT._replace(tokens=tokens), (body,))  # noqa: E731
        domain.operators.append(Operator(op.NOT, _position(tokens) - 0.25, tokens, negate))
        return walked

    def _in_place(self, term: Term, cue: int, domain: _Domain) -> Term:
        """What a plain ¬ stands over. In a word's own ¬P(x), x is still the clause's."""
        if isinstance(term, App) and _is(term, op.CONJUNCT):
            return self.enclose(op.CONJUNCT, term.args[0], domain, Reach(cue, CONSTITUENT))
        if isinstance(term, App) and _is(term, op.CLAUSE):
            term = term.args[0]
        elif isinstance(term, App) and isinstance(term.head, Const) and term.head.tokens == cue:
            subject = self.walk(term.args[0], domain)
            term = App(term.head, (subject, *term.args[1:]))
            self.shared[id(subject)] = subject, 0
            enclosed = self.enclose(op.PHRASE, term, domain, Reach(cue, CLAUSAL))
            del self.shared[id(subject)]
            return enclosed
        return self.enclose(op.PHRASE, term, domain, Reach(cue, CLAUSAL))

    def _described(self, term: Term, properties: list[Term], domain: _Domain) -> Term:
        """An entity with further properties: they join its restrictor, if it has one."""
        if isinstance(term, App) and _is(term, op.SUCH):
            return self._described(term.args[0], [term.args[1], *properties], domain)
        var, head = fresh(E), IOTA
        if (
            isinstance(term, App)
            and isinstance(term.head, Const)
            and _is(term, *_QUANTIFIERS, IOTA.name)
        ):
            head, properties = term.head, [term.args[0], *properties]
            parts: list[Term] = []
        else:
            parts = [App(EQUALS, (var, term))]
        for given in properties:
            assert isinstance(given, Lam)
            self.aliases[given.var] = var
            parts.append(given.body)
        while parts[1:]:
            parts.append(App(AND, (parts.pop(-2), parts.pop())))
        domain.tokens |= head.tokens
        start, position = len(domain.operators), _position(head.tokens)
        restrictor, tokens = self._measured(Lam(var, parts[0]), domain)
        if head.name == IOTA.name:
            return App(head, (restrictor,))
        assert isinstance(restrictor, Lam)
        position = position or _position(tokens)
        # What rose out of the restrictor binds a variable in it, so it must stand outside.
        risen = domain.operators[start:]
        domain.operators[start:] = [
            o._replace(position=min(o.position, position) - 0.5) for o in risen
        ]
        wrap = lambda body: _quantified(head, restrictor, body)  # noqa: E731
        domain.operators.append(
            Operator(head.name, position, head.tokens | tokens, wrap, restrictor)
        )
        if head.name == op.NO:
            domain.reaches.append(Reach(head.tokens, QUANTIFIER))
        domain.factual &= head.name != op.WHICH
        return var

    def _coordination(self, head: Const, args: tuple[Term, ...], domain: _Domain) -> Term:
        """Niet Jan maar Piet: a negative conjunct makes two clauses of one."""
        start, sides = len(domain.operators), []
        for argument in args:
            at = len(domain.operators)
            sides.append((self.walk(argument, domain), domain.operators[at:]))
        if not any(o.name in (op.NOT, op.NO) for o in domain.operators[start:]):
            return App(head._replace(name=head.name[1:]), tuple(term for term, _ in sides))
        var, connective = (
            fresh(E),
            (AND if head.name == op.BOTH else OR)._replace(tokens=head.tokens),
        )

        def wrap(body: Term) -> Term:
            self._count(body)
            clauses = (
                self._bound(map_leaves(body, lambda x, e=entity: e if x == var else x), own)  # type: ignore[misc]
                for entity, own in sides
            )
            return App(connective, tuple(clauses))

        inside = domain.operators[start:]
        entities = App(
            connective, tuple(o.restrictor or var for o in inside) + tuple(e for e, _ in sides)
        )
        domain.operators[start:] = [
            Operator(CONTRAST, min(o.position for o in inside), head.tokens, wrap, entities)
        ]
        return var

    def _bound(self, body: Term, operators: Sequence[Operator]) -> Term:
        for operator in reversed(self.arrange(operators) if operators[1:] else operators):
            body = operator.wrap(body)
        return body

    def _abstraction(self, term: Lam, outer: _Domain) -> Term:
        """A property keeps its quantifiers. Only a negation that is free of its variables rises."""
        variables, body = [term.var], term.body
        while isinstance(body, Lam):
            variables, body = [*variables, body.var], body.body
        domain = _Domain(outer, binds=True)
        body = self.walk(body, domain)
        if domain.operators:
            rising = [o for o in domain.operators if _rises(o, variables, domain)]
            body = self._bound(body, [o for o in domain.operators if o not in rising])
            outer.operators += rising
        outer.tokens, outer.verbs = outer.tokens | domain.tokens, outer.verbs | domain.verbs
        outer.reaches += domain.reaches
        for variable in reversed(variables):
            body = Lam(variable, body)
        return body

    def enclose(self, kind: str, term: Term, outer: _Domain, own: Reach | None = None) -> Term:
        domain, first = _Domain(outer, reaches=[own] if own else []), len(self.done)
        body = self.walk(term, domain)
        if not domain.verbs and domain.clauses:
            # What is fronted before two coordinated clauses belongs to both.
            for reach, _ in (pair for pair in self.done[first:] if pair[1].parent is domain):
                reach.scope |= domain.tokens & ~domain.clauses
        for reach in domain.reaches:
            reach.event = reach.event or _core(body) & self.marks.spoken
            if reach.excluded:
                reach.excluded = domain.conjuncts & ~reach.excluded
            if kind == op.CONJUNCT:
                reach.excluded = domain.tokens
                outer.reaches.append(reach)
                continue
            reach.scope = domain.tokens & ~reach.excluded
            if kind == op.PHRASE and not (reach is own and domain.verbs):
                reach.predicate, reach.kind = domain.verbs or reach.event, CONSTITUENT
            self.done.append((reach, domain))
        body = self._bound(body, domain.operators)
        for wrap in reversed(domain.hoisted):
            body = wrap(body)
        outer.tokens |= domain.tokens | domain.beside
        if kind == op.CLAUSE:
            outer.clauses |= domain.tokens | domain.beside
        if kind == op.CONJUNCT:
            outer.verbs, outer.conjuncts = (
                outer.verbs | domain.verbs,
                outer.conjuncts | domain.tokens,
            )
        outer.inner_verbs |= (domain.verbs or domain.inner_verbs) * (kind == op.CLAUSE)
        return body


def _is_factual(domain: _Domain | None) -> bool:
    """What a noun phrase says is taken for granted, also in a question."""
    return domain is None or domain.binds or (domain.factual and _is_factual(domain.parent))


def _rises(operator: Operator, variables: list[Var], domain: _Domain) -> bool:
    if operator.name not in (op.NOT, op.NO, op.WHICH, CONTRAST):
        return False
    inside = list(subterms(operator.restrictor)) if operator.restrictor else []
    local = [
        o.restrictor.var
        for o in domain.operators
        if isinstance(o.restrictor, Lam) and o is not operator
    ]
    return not any(isinstance(t, Var) and t in variables + local for t in inside)


def _quantified(head: Const, restrictor: Lam, body: Term) -> Term:
    name, _, tokens = head
    connective = IMPLIES if name == op.EVERY else AND
    binder = FORALL if name == op.EVERY else _WHICH if name == op.WHICH else EXISTS
    scope = Lam(restrictor.var, App(connective, (restrictor.body, body)))
    whole = App(binder._replace(tokens=tokens), (scope,))
    return App(NOT._replace(tokens=tokens), (whole,)) if name == op.NO else whole


def _tokens(term: Term) -> int:
    return reduce(or_, (t.tokens for t in subterms(term) if isinstance(t, Const)), 0)


def _core(term: Term) -> int:
    """The tokens of the predicate under all auxiliaries and adverbs."""
    tokens = 0
    while isinstance(term, App) and isinstance(term.head, Const):
        tokens, last = term.head.tokens or tokens, term.args[-1]
        if unfold(term.head.type)[0][-1] != T or (isinstance(last, Const) and not last.tokens):
            return tokens
        term = last
    return term.tokens or tokens if isinstance(term, Const) else tokens
