"""Discharge: each negation and quantifier moves from where it combined to its clause.

What a negation negates is read here, off the term: its scope is the tokens of the clause or
phrase where its ¬ comes to stand.
"""

from itertools import repeat

from cgneg.errors import LimitError
from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.terms import (
    AND,
    EQUALS,
    IOTA,
    NOT,
    OR,
    App,
    Const,
    E,
    Lam,
    Term,
    Var,
    fresh,
    map_leaves,
    new_app,
    subterms,
)
from cgneg.semantics.scope import domains, storage
from cgneg.semantics.scope.concord import absorbed
from cgneg.semantics.scope.domains import CLAUSAL, CONSTITUENT, QUANTIFIER, Domain, Marks, Reach
from cgneg.semantics.scope.dominance import Bind, likeliest
from cgneg.semantics.scope.storage import CONTRAST, QUANTIFIERS, Operator, is_call, position_of

MAX_TERM_SIZE = 200_000
_CLAUSE = Const(op.CLAUSE, op.TYPES[op.CLAUSE])


def discharge(
    term: Term, marks: Marks, lexicon: Lexicon, bind: Bind | None = None, marked: bool = False
) -> tuple[Term, list[Reach]]:
    """Without `bind`, the likeliest reading. If `marked`, each clause keeps its @clause."""
    walker = _Walker(marks, lexicon, bind or likeliest(lexicon), marked)
    return walker.enclose(op.CLAUSE, term, Domain(None)), domains.merged(walker.done)


class _Walker:
    def __init__(self, marks: Marks, lexicon: Lexicon, bind: Bind, marked: bool) -> None:
        self.marks, self.bind, self.marked = marks, bind, marked
        self.nonfactual, self.scoping = lexicon.members("nonfactual"), lexicon.members("scoping")
        self.aliases: dict[Var, Var] = {}
        self.shared: dict[int, tuple[Term, int]] = {}
        self.done: list[domains.Settled] = []
        self.size = 0

    def enclose(self, kind: str, term: Term, outer: Domain, own: Reach | None = None) -> Term:
        domain, first = Domain(outer, reaches=[own] if own else []), len(self.done)
        body = self.walk(term, domain)
        event = domains.core(body) & self.marks.spoken if domain.reaches else 0
        if kind == op.CLAUSE:
            domains.hosted(self.done[first:], domain.tokens)
        self.done += domains.settle(kind, domain, event, own, self.done[first:])
        if domain.operators:
            body = self.bind(body, domain.operators, domain.verbs)
        for wrap in reversed(domain.hoisted):
            body = wrap(body)
        return App(_CLAUSE, (body,)) if self.marked and kind == op.CLAUSE else body

    def walk(self, term: Term, domain: Domain) -> Term:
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
        if name == IOTA.name and isinstance(term, App):
            return self._described(term, [], domain)
        if name in self.nonfactual:
            domain.factual = False
        if tokens & self.marks.verbs:
            domain.verbs |= tokens & (self.marks.verbs | self.marks.particles)
        elif isinstance(term, App) and not domain.binds and (host := self._host(head, term.args)):
            return self._lift(head, term.args, host - 1, domain)
        domain.tokens |= tokens
        if isinstance(term, App):
            if tokens and is_call(term.args[-1], op.CLAUSE):
                domain.clauses |= tokens
            return new_app((head, tuple(map(self.walk, term.args, repeat(domain)))))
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
            first, second = is_call(args[0], op.CLAUSE), is_call(args[1], op.CLAUSE)
            return 1 + first if first != second else 0
        return 0

    def _lift(self, head: Const, args: tuple[Term, ...], host: int, domain: Domain) -> Term:
        """An adverb such as vaak competes for scope; a clause such as omdat … is outside it."""
        if len(args) == 1:
            domain.tokens |= head.tokens
            domain.operators.append(storage.adverb(head))
            return self.walk(args[0], domain)
        inside, domain.tokens = domain.tokens, head.tokens
        other = self.walk(args[1 - host], domain)
        domain.beside, domain.tokens = domain.beside | domain.tokens, inside
        domain.hoisted.append(lambda body: App(head, (other, body) if host else (body, other)))
        return self.walk(args[host], domain)

    def _measured(self, term: Term, domain: Domain) -> tuple[Term, int]:
        before, domain.tokens = domain.tokens, 0
        walked = self.walk(term, domain)
        own, domain.tokens = domain.tokens, domain.tokens | before
        return walked, own

    def _operator(self, head: Const, args: tuple[Term, ...], domain: Domain) -> Term:
        name, _, tokens = head
        if name in (op.CLAUSE, op.PHRASE, op.CONJUNCT):
            return self.enclose(name, args[0], domain)
        if name == "¬":
            return App(head, (self._in_place(args[0], tokens, domain),))
        if name == op.CONCORD:
            return self.walk(absorbed(args[0]), domain)
        if name == op.SHARED:
            self.shared[id(args[0])] = self._measured(args[0], domain)
            return self.walk(args[1], domain)
        if name in QUANTIFIERS or name == op.SUCH:
            return self._described(App(head, args), [], domain)
        if name in (op.BOTH, op.EITHER):
            return self._coordination(head, args, domain)
        walked, focus = self._measured(args[0], domain)
        kind = CLAUSAL if name == op.NOT else CONSTITUENT
        if name == op.NOT_SO and isinstance(args[0], App):
            focus &= ~storage.tokens_of(args[0].args[-1])
        if name == op.NOT_THIS and any(
            o.tokens & focus and o.name == op.EVERY for o in domain.operators
        ):
            kind = QUANTIFIER
        domain.reaches.append(Reach(tokens, kind, focus * (name != op.NOT)))
        domain.operators.append(storage.negation(tokens, position_of(tokens)))
        return walked

    def _in_place(self, term: Term, cue: int, domain: Domain) -> Term:
        """What a plain ¬ stands over. In a word's own ¬P(x), x is still the clause's."""
        if isinstance(term, App) and is_call(term, op.CONJUNCT):
            return self.enclose(op.CONJUNCT, term.args[0], domain, Reach(cue, CONSTITUENT))
        if isinstance(term, App) and is_call(term, op.CLAUSE):
            term = term.args[0]
        elif isinstance(term, App) and isinstance(term.head, Const) and term.head.tokens == cue:
            subject = self.walk(term.args[0], domain)
            term = App(term.head, (subject, *term.args[1:]))
            self.shared[id(subject)] = subject, 0
            enclosed = self.enclose(op.PHRASE, term, domain, Reach(cue, CLAUSAL))
            del self.shared[id(subject)]
            return enclosed
        return self.enclose(op.PHRASE, term, domain, Reach(cue, CLAUSAL))

    def _described(self, term: Term, properties: list[Term], domain: Domain) -> Term:
        """An entity with further properties: they join its restrictor, if it has one."""
        if isinstance(term, App) and is_call(term, op.SUCH):
            return self._described(term.args[0], [term.args[1], *properties], domain)
        var, head = fresh(E), IOTA
        if (
            isinstance(term, App)
            and isinstance(term.head, Const)
            and is_call(term, *QUANTIFIERS, IOTA.name)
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
        start = len(domain.operators)
        first = len(self.done)
        restrictor, tokens = self._measured(Lam(var, parts[0]), domain)
        domains.hosted(self.done[first:], head.tokens | tokens)
        if head.name == IOTA.name:
            return App(head, (restrictor,))
        assert isinstance(restrictor, Lam)
        position = position_of(head.tokens or tokens)
        # What rose out of the restrictor binds a variable in it, so it must stand outside.
        domain.operators[start:] = [
            o._replace(position=min(o.position, position) - 0.5) for o in domain.operators[start:]
        ]
        domain.operators.append(storage.quantifier(head, restrictor, position, tokens))
        if head.name == op.NO:
            domain.reaches.append(Reach(head.tokens, QUANTIFIER))
        domain.factual &= head.name != op.WHICH
        return var

    def _coordination(self, head: Const, args: tuple[Term, ...], domain: Domain) -> Term:
        """Niet Jan maar Piet: a negative conjunct makes two clauses of one."""
        start, sides = len(domain.operators), []
        for argument in args:
            at = len(domain.operators)
            sides.append((self.walk(argument, domain), domain.operators[at:]))
        inside = domain.operators[start:]
        if not any(o.name in (op.NOT, op.NO) for o in inside):
            return App(head._replace(name=head.name[1:]), tuple(term for term, _ in sides))
        var = fresh(E)
        connective = (AND if head.name == op.BOTH else OR)._replace(tokens=head.tokens)

        def side(body: Term, entity: Term, own: list[Operator]) -> Term:
            said = map_leaves(body, lambda leaf: entity if leaf == var else leaf)
            return storage.wrapped(said, storage.as_spoken(own))

        def wrap(body: Term) -> Term:
            self._count(body)
            return App(connective, tuple(side(body, *pair) for pair in sides))

        entities = (*(o.restrictor or var for o in inside), *(entity for entity, _ in sides))
        position = min(o.position for o in inside)
        domain.operators[start:] = [
            Operator(CONTRAST, position, head, head.tokens, wrap, App(connective, entities))
        ]
        return var

    def _abstraction(self, term: Lam, outer: Domain) -> Term:
        variables, body = [term.var], term.body
        while isinstance(body, Lam):
            variables, body = [*variables, body.var], body.body
        domain = Domain(outer, binds=True)
        body = self.walk(body, domain)
        if stored := domain.operators:
            rising = [o for o in stored if storage.rises(o, variables, stored)]
            staying = [o for o in stored if o not in rising]
            body = self.bind(body, staying, 0) if staying else body
            outer.operators += rising
        outer.tokens, outer.verbs = outer.tokens | domain.tokens, outer.verbs | domain.verbs
        outer.reaches += domain.reaches
        for variable in reversed(variables):
            body = Lam(variable, body)
        return body
