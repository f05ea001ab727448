"""Discharge: each negation and quantifier moves from where it combined to its clause.

*Ik kan jou niet horen* is composed as `kunnen(@not(horen(ik, jij)))`. The walk takes `@not` out
and stores it. When the clause is closed, the stored operators are put over it, which gives
`¬kunnen(horen(ik, jij))`. The negation's scope is the tokens that the walk met in that clause.
"""

from collections.abc import Callable, Sequence
from itertools import repeat
from typing import NamedTuple

from cgneg.errors import LimitError
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import head_of, is_call, name_of, replaced, rewritten, tokens_of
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
    new_app,
    subterms,
)
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token
from cgneg.semantics.scope import domains, storage
from cgneg.semantics.scope.concord import absorbed
from cgneg.semantics.scope.domains import (
    CLAUSAL,
    CONSTITUENT,
    QUANTIFIER,
    Domain,
    Reach,
    Settled,
    WordKinds,
)
from cgneg.semantics.scope.dominance import clause_of, scope_words
from cgneg.semantics.scope.storage import ADJUNCT, DISTRIBUTION, GENERIC, Operator
from cgneg.semantics.spine import modifies_sentence, subject_of

MAX_TERM_SIZE = 200_000
MAX_DISTRIBUTIONS = 3  # of disjunctions in one clause, each of which doubles it
AFTER_ALL = 10_000  # added to a position, it puts an operator under those that are spoken

# Puts stored operators over the body of a clause that has these verbs.
Bind = Callable[[Term, list[Operator], TokenSet], Term]

_CLAUSE = Const(op.CLAUSE, op.TYPES[op.CLAUSE])


class Discharged(NamedTuple):
    term: Term  # a reading, with @clause still round each clause
    reaches: list[Reach]


class _Conjunct(NamedTuple):
    """One of two joined entities, with what was stored while it was walked."""

    entity: Term
    tokens: TokenSet
    operators: list[Operator]
    reaches: list[Reach]


def discharge(
    term: Term, words: WordKinds, lexicon: Lexicon, bind: Bind | None = None
) -> Discharged:
    """A reading of a composed term: the one that `bind` chooses, or else the likeliest."""
    walk = _Walk(words, lexicon, bind)
    reading = walk.enclose(op.CLAUSE, term, Domain(None))
    return Discharged(reading, domains.merged(walk.settled))


def without_clauses(reading: Term) -> Term:
    """The reading as users see it, with no `@clause` in it."""
    return rewritten(reading, lambda call: call.args[0] if call.head == _CLAUSE else call)


class _Walk:
    """One walk over a composed term. Each method gives its part of the term, discharged."""

    def __init__(self, words: WordKinds, lexicon: Lexicon, bind: Bind | None) -> None:
        self.words, self.known, self.bind = words, scope_words(lexicon), bind or self._likeliest
        self.nonfactual, self.scoping = lexicon.members("nonfactual"), lexicon.members("scoping")
        self.under_negation = lexicon.members("conjunction-under") | {op.WHILE}
        self.aliases: dict[Var, Var] = {}
        self.shared: dict[int, tuple[Term, TokenSet]] = {}  # by the identity of the phrase
        self.subject: Term = SOMEONE  # of the clause whose adjunct is being walked
        self.settled: list[Settled] = []
        self.copied = 0  # parts of the term

    def _likeliest(self, body: Term, operators: list[Operator], verbs: TokenSet) -> Term:
        if verbs & self.words.modals:
            return clause_of(body, operators, verbs, self.known).bound()
        return storage.wrapped(body, storage.as_spoken(operators))

    def enclose(self, kind: str, term: Term, outer: Domain, own: Reach | None = None) -> Term:
        """Walk a domain of its own, and put what was stored in it over it."""
        domain, first = Domain(outer, reaches=[own] if own else []), len(self.settled)
        body = self.walk(term, domain)
        event = self.words.content_of(domains.main_predicate(body)) if domain.reaches else NO_TOKENS
        if kind == op.CLAUSE:
            domains.give_host(self.settled[first:], domain.tokens)
        self.settled += domains.settle(kind, domain, event, own, self.settled[first:])
        if outer.has_complement and domain.operators:
            # A question word belongs to the clause that asks: wat zei je dat hij deed?
            outer.operators += [each for each in domain.operators if _leaves(each, domain)]
            domain.operators = [each for each in domain.operators if not _leaves(each, domain)]
        if domain.operators:
            body = self.bind(body, domain.operators, domain.verbs)
        return App(_CLAUSE, (body,)) if kind == op.CLAUSE else body

    def walk(self, term: Term, domain: Domain) -> Term:
        """The term without its operators, which are stored in the domain."""
        if isinstance(term, Var):
            return self.aliases.get(term, term)
        if isinstance(term, Lam):
            return self._abstraction(term, domain)
        if isinstance(term, Const):
            self._note(term, domain)
            return self.subject if term.name == op.SUBJECT else term
        if self.shared and id(term) in self.shared:
            walked, tokens = self.shared[id(term)]
            domain.tokens |= tokens
            self._count_copy(walked)
            return walked
        head, args = term
        if not isinstance(head, Const):
            return App(self.walk(head, domain), tuple([self.walk(a, domain) for a in args]))
        if method := _METHODS.get(head.name):
            domain.tokens |= head.tokens
            return method(self, head, args, domain)
        if not head.tokens & self.words.verbs:
            if head.type == AND.type and is_call(args[0], op.CLAUSE) != is_call(args[1], op.CLAUSE):
                return self._adjunct(head, args, domain)
            if head.name in self.scoping and head.type == NOT.type and not domain.binds:
                self._note(head, domain)
                domain.operators.append(storage.adverb(head))
                return self.walk(args[0], domain)
        self._note(head, domain)
        if head.tokens and is_call(args[-1], op.CLAUSE):
            domain.clauses |= head.tokens
        return new_app((head, tuple(map(self.walk, args, repeat(domain)))))

    def _note(self, word: Const, domain: Domain) -> None:
        domain.tokens |= word.tokens
        if word.tokens & self.words.verbs:
            domain.verbs |= word.tokens & (self.words.verbs | self.words.particles)
        if word.name in self.nonfactual:
            domain.factual = False

    def _measured(self, term: Term, domain: Domain) -> tuple[Term, TokenSet]:
        """The walked term, and the tokens that it added to the domain."""
        before, domain.tokens = domain.tokens, NO_TOKENS
        walked = self.walk(term, domain)
        own, domain.tokens = domain.tokens, domain.tokens | before
        return walked, own

    def _count_copy(self, copied: Term) -> None:
        self.copied += sum(1 for _ in subterms(copied))
        if self.copied > MAX_TERM_SIZE:
            raise LimitError(f"the term would have more than {MAX_TERM_SIZE:,} parts")

    def _abstraction(self, term: Lam, outer: Domain) -> Term:
        """A λ keeps its quantifiers, and hands its negations on to the clause round it."""
        variables, body = [term.var], term.body
        while isinstance(body, Lam):
            variables.append(body.var)
            body = body.body
        domain = Domain(outer, binds=True, has_complement=is_call(body, op.CLAUSE))
        body = self.walk(body, domain)
        if stored := domain.operators:
            rising = [each for each in stored if storage.rises(each, variables, stored)]
            if staying := [each for each in stored if each not in rising]:
                body = self.bind(body, staying, NO_TOKENS)
            outer.operators += rising
        outer.tokens |= domain.tokens
        outer.verbs |= domain.verbs
        outer.reaches += domain.reaches
        for variable in reversed(variables):
            body = Lam(variable, body)
        return body

    # ---- Domains and words without a predicate

    def _domain(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        return self.enclose(head.name, args[0], domain)

    def _that(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        domain.clauses |= head.tokens
        domain.has_complement = True
        complement = tuple([self.walk(argument, domain) for argument in args])
        domain.has_complement = False
        return App(head, complement)

    def _concord(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        return self.walk(absorbed(args[0]), domain)

    def _shared(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        """Walk a phrase that several conjuncts share only once, so that it is one individual."""
        phrase, body = args
        if id(phrase) in self.shared:
            return self.walk(body, domain)
        self.shared[id(phrase)] = self._measured(phrase, domain)
        walked = self.walk(body, domain)
        del self.shared[id(phrase)]
        return walked

    def _auxiliary(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        self._note(head, domain)
        return _anchored(self.walk(args[0], domain), head.tokens, self.words.verbs)

    def _expletive(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        expletive, body = args
        if not isinstance(expletive, Const):
            # The parser took a phrase with content for an expletive, and it must not be lost.
            return self.walk(App(Const("with", head.type), (expletive, body)), domain)
        domain.tokens |= expletive.tokens
        return self.walk(body, domain)

    def _elided(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        """An indefinite that was copied into a remnant stands under the remnant's negation."""
        start = len(domain.operators)
        body = self.walk(args[0], domain)
        for i, operator in enumerate(domain.operators[start:], start):
            if operator.kind == op.SOME and not operator.tokens & head.tokens:
                domain.operators[i] = operator._replace(position=operator.position + AFTER_ALL)
        return body

    # ---- Negations

    def _negation(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        """Store a negation. What it singles out is its focus."""
        (negated,) = args
        start = len(domain.operators)
        domain.negations.append(head.tokens)
        walked, focus = self._measured(negated, domain)
        kind = CONSTITUENT
        if head.name == op.NOT:
            kind, focus = CLAUSAL, NO_TOKENS
        elif head.name == op.NOT_SO and isinstance(negated, App):
            focus = tokens_of(negated) & ~tokens_of(negated.args[-1])
            self._lower_adjuncts(focus, start, domain)
        elif any(each.tokens & focus and each.kind == op.EVERY for each in domain.operators):
            kind = QUANTIFIER
        domain.reaches.append(Reach(head.tokens, kind, focus))
        domain.operators.append(storage.negation(head.tokens))
        return walked

    def _lower_adjuncts(self, focus: TokenSet, start: int, domain: Domain) -> None:
        """In *niet omdat het moet* the adjunct is the focus, and so stands under the negation."""
        for i, operator in enumerate(domain.operators[start:], start):
            if operator.kind == ADJUNCT and operator.tokens & focus:
                domain.operators[i] = operator._replace(position=first_token(focus))
                domain.tokens |= focus
                domain.beside &= ~focus

    def _negation_in_place(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        """A plain ¬ takes effect where it stands, so what it stands over is a domain."""
        (term,), cue = args, head.tokens
        if is_call(term, op.CONJUNCT):
            negated = self.enclose(op.CONJUNCT, term.args[0], domain, Reach(cue, CONSTITUENT))
        elif is_call(term, op.CLAUSE):
            negated = self.enclose(op.PHRASE, term.args[0], domain, Reach(cue, CLAUSAL))
        elif isinstance(term, App) and isinstance(term.head, Const) and term.head.tokens == cue:
            # In a word's own ¬P(x), as of ongelukkig, x still belongs to the clause.
            subject = self.walk(term.args[0], domain)
            self.shared[id(subject)] = subject, NO_TOKENS
            said = App(term.head, (subject, *term.args[1:]))
            negated = self.enclose(op.PHRASE, said, domain, Reach(cue, CLAUSAL))
            self.shared.pop(id(subject), None)
        else:
            negated = self.enclose(op.PHRASE, term, domain, Reach(cue, CLAUSAL))
        return App(head, (negated,))

    # ---- Adjuncts

    def _adjunct(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        """Store a clause that modifies another, or is loosely joined to it, as an operator."""
        comes_first = is_call(args[0], op.CLAUSE)
        clause, host = args if comes_first else reversed(args)
        if head.name in self.nonfactual:
            domain.factual = False
        start = len(domain.operators)
        host = self.walk(host, domain)
        outer_subject, self.subject = self.subject, subject_of(host) or SOMEONE
        inside, domain.tokens = domain.tokens, head.tokens
        clause = self.walk(clause, domain)
        own, domain.tokens, self.subject = domain.tokens, inside, outer_subject

        def wrap(body: Term) -> Term:
            if head.name == op.WHILE:
                return App(AND._replace(tokens=head.tokens), (body, clause))
            return App(head, (clause, body) if comes_first else (body, clause))

        position = self._position_of_adjunct(head, own, domain)
        if position >= 0 or domain.binds:
            domain.tokens |= own
        else:
            domain.beside |= own
        if domain.binds:
            return wrap(host)
        domain.operators.insert(start, Operator(ADJUNCT, position, head, own, wrap, clause))
        return host

    def _position_of_adjunct(self, head: Const, tokens: TokenSet, domain: Domain) -> float:
        """Over everything, but *voordat* and *zonder* go under a negation that precedes them."""
        if head.name in ("∧", "∨"):
            return storage.LOOSE_CLAUSE
        start = first_token(tokens)
        follows_negation = any(first_token(cue) < start for cue in domain.negations)
        if head.name in self.under_negation and follows_negation:
            return start
        return storage.ADVERBIAL_CLAUSE

    # ---- Entities

    def _entity(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        """A quantifier is stored, and leaves its variable. A description stays in place."""
        determiner, restrictor = self._description(App(head, tuple(args)))
        domain.tokens |= determiner.tokens
        start, first = len(domain.operators), len(self.settled)
        walked, tokens = self._measured(restrictor, domain)
        domains.give_host(self.settled[first:], determiner.tokens | tokens)
        if determiner.name == IOTA.name:
            return App(determiner, (walked,))
        assert isinstance(walked, Lam)
        kind, position = determiner.name, float(first_token(determiner.tokens or tokens))
        if kind == op.WHICH:
            domain.factual, position = False, storage.QUESTION_WORD
        elif kind == op.NO:
            domain.reaches.append(Reach(determiner.tokens, QUANTIFIER))
            domain.negations.append(determiner.tokens)
        elif not determiner.tokens and self._is_generic(walked, tokens):
            kind = GENERIC
        # What rose out of the restrictor binds a variable in it, so it must stand outside.
        for i, risen in enumerate(domain.operators[start:], start):
            outside = min(risen.position, position) - 2 * storage.JUST_BEFORE
            domain.operators[i] = risen._replace(position=outside)
        domain.operators.append(storage.quantifier(kind, determiner, walked, position, tokens))
        return restrictor.var

    def _description(self, entity: Term) -> tuple[Const, Lam]:
        """An entity's determiner and all that is said of it, the properties of `@such` too."""
        properties: list[Term] = []
        while is_call(entity, op.SUCH):
            entity, further = entity.args
            properties.insert(0, further)
        variable, determiner = fresh(E), IOTA
        parts: list[Term] = []
        if is_call(entity, *op.QUANTIFIERS, IOTA.name):
            determiner = head_of(entity) or IOTA
            properties.insert(0, entity.args[0])
        else:
            parts.append(App(EQUALS, (variable, entity)))
        for given in properties:
            assert isinstance(given, Lam)
            self.aliases[given.var] = variable
            parts.append(given.body)
        body = parts.pop()
        while parts:
            body = App(AND, (parts.pop(), body))
        return determiner, Lam(variable, body)

    def _is_generic(self, restrictor: Lam, tokens: TokenSet) -> bool:
        return bool(tokens & self.words.generic) and any(
            isinstance(part, App)
            and part.args == (restrictor.var,)
            and tokens_of(part) & self.words.generic
            for part in subterms(restrictor)
        )

    def _joined_entities(self, head: Const, args: Sequence[Term], domain: Domain) -> Term:
        """*Jan en Piet* stays one argument. *Niet Jan maar Piet* makes two clauses of one."""
        start = len(domain.operators)
        sides = [self._conjunct(argument, domain) for argument in args]
        inside = domain.operators[start:]
        if not _distributes(head, inside, domain.operators[:start]):
            name = "and" if head.name == op.BOTH else "or"
            return App(head._replace(name=name), tuple(side.entity for side in sides))
        for side, other in zip(sides, reversed(sides), strict=True):
            for reach in side.reaches:
                reach.excluded |= (other.tokens | head.tokens) & ~side.tokens
        variable = fresh(E)
        connective = (AND if head.name == op.BOTH else OR)._replace(tokens=head.tokens)

        def said_of(side: _Conjunct, body: Term) -> Term:
            filled = replaced(body, variable, side.entity)
            return storage.wrapped(filled, storage.as_spoken(side.operators))

        def wrap(body: Term) -> Term:
            self._count_copy(body)
            return App(connective, tuple(said_of(side, body) for side in sides))

        held = [each.restrictor for each in inside if each.restrictor]
        restrictor = App(connective, (*held, *(side.entity for side in sides)))
        position = min(each.position for each in inside)
        domain.operators[start:] = [
            Operator(DISTRIBUTION, position, head, head.tokens, wrap, restrictor, variable)
        ]
        return variable

    def _conjunct(self, entity: Term, domain: Domain) -> _Conjunct:
        operators, reaches = len(domain.operators), len(domain.reaches)
        walked, tokens = self._measured(entity, domain)
        return _Conjunct(walked, tokens, domain.operators[operators:], domain.reaches[reaches:])


_METHODS: dict[str, Callable[[_Walk, Const, Sequence[Term], Domain], Term]] = {
    **dict.fromkeys((op.CLAUSE, op.PHRASE, op.CONJUNCT), _Walk._domain),
    **dict.fromkeys((op.NOT, op.NOT_THIS, op.NOT_SO), _Walk._negation),
    **dict.fromkeys((*op.QUANTIFIERS, op.SUCH, IOTA.name), _Walk._entity),
    **dict.fromkeys((op.BOTH, op.EITHER), _Walk._joined_entities),
    NOT.name: _Walk._negation_in_place,
    op.CONCORD: _Walk._concord,
    op.SHARED: _Walk._shared,
    op.AUXILIARY: _Walk._auxiliary,
    op.EXPLETIVE: _Walk._expletive,
    op.ELIDED: _Walk._elided,
    "that": _Walk._that,
}


def _leaves(operator: Operator, clause: Domain) -> bool:
    """Whether this is a question word that holds no variable of the complement that it is in."""
    return operator.kind == op.WHICH and storage.rises(operator, [], clause.operators)


def _distributes(conjunction: Const, inside: list[Operator], before: list[Operator]) -> bool:
    """Whether a clause with these two entities joined must be said of each of them apart."""
    if any(each.kind in (op.NOT, op.NO, GENERIC, DISTRIBUTION) for each in inside):
        return True
    has_room = sum(each.kind == DISTRIBUTION for each in before) < MAX_DISTRIBUTIONS
    return conjunction.name == op.EITHER and bool(inside) and has_room


def _anchored(term: Term, tokens: TokenSet, verbs: TokenSet) -> Term:
    """The term with an auxiliary's tokens added to its first verb, or its main predicate."""
    head = head_of(term)
    if head is None or not isinstance(term, App):
        return term
    last = term.args[-1]
    if name_of(term) in ("∧", "∨") and head.tokens:
        return App(head, tuple(_anchored(side, tokens, verbs) for side in term.args))
    if name_of(term) in ("∃", "∀") and isinstance(last, Lam) and isinstance(last.body, App):
        restrictor, body = last.body.args[0], _anchored(last.body.args[-1], tokens, verbs)
        return App(head, (Lam(last.var, App(last.body.head, (restrictor, body))),))
    if modifies_sentence(head.type) and not head.tokens & verbs:
        return App(head, (*term.args[:-1], _anchored(last, tokens, verbs)))
    return App(head._replace(tokens=head.tokens | tokens), term.args)
