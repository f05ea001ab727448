"""The one walk over a term that discharge makes. The operators' own cases are given to it."""

from collections.abc import Callable, Mapping, Sequence

from cgneg.errors import LimitError
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call
from cgneg.logic.terms import (
    AND,
    NOT,
    App,
    Const,
    Lam,
    Term,
    Var,
    subterms,
)
from cgneg.logic.token_sets import NO_TOKENS, TokenSet
from cgneg.semantics.scope import domains, storage
from cgneg.semantics.scope.domains import (
    Domain,
    Reach,
    Settled,
    WordKinds,
)
from cgneg.semantics.scope.dominance import clause_of, scope_words, with_indefinites_lowered
from cgneg.semantics.scope.storage import Operator

MAX_TERM_SIZE = 200_000
ADJUNCT_CASE = "@adjunct"  # the key in `cases` for any constant that joins a clause to a sentence
CLAUSE = Const(op.CLAUSE, op.TYPES[op.CLAUSE])
_UNLIKE_EXISTENTIALS = (op.NOT, op.NO, op.EVERY)  # existentials commute, and these do not

# Puts stored operators over the body of a clause that has these verbs.
Bind = Callable[[Term, list[Operator], TokenSet], Term]
# Gives the discharged term for one constant with its arguments.
Case = Callable[["Walk", Const, Sequence[Term], Domain], Term]


class Walk:
    """One walk over a composed term. A constant that `cases` names is handled there."""

    def __init__(
        self, words: WordKinds, lexicon: Lexicon, cases: Mapping[str, Case], bind: Bind | None
    ) -> None:
        self.cases = cases
        self.words, self.known, self._chosen_bind = words, scope_words(lexicon), bind
        self.nonfactual, self.scoping = lexicon.members("nonfactual"), lexicon.members("scoping")
        self.under_negation = lexicon.members("conjunction-under") | {op.WHILE}
        self.aliases: dict[int, Var] = {}  # by the number of the variable that each replaces
        self.shared: dict[int, tuple[Term, TokenSet]] = {}  # by the identity of the phrase
        self.subject: Term = SOMEONE  # of the clause whose adjunct is being walked
        self.settled: list[Settled] = []
        self.distributions = 0  # how often a clause was said of two entities apart
        self.copied = 0  # parts of the term
        self._scope_verbs = NO_TOKENS  # the modals and neg-raising verbs that were met
        self.may_reorder = False  # whether any clause has operators that might change places

    def bind(self, body: Term, operators: list[Operator], verbs: TokenSet) -> Term:
        """Put operators over a clause: in the order that was chosen, or else the likeliest."""
        if self._chosen_bind:
            return self._chosen_bind(body, operators, verbs)
        are_unlike = len(operators) > 1 and any(x.kind in _UNLIKE_EXISTENTIALS for x in operators)
        if are_unlike or verbs & self._scope_verbs:
            self.may_reorder = True
        if verbs & self.words.modals:
            return clause_of(body, operators, verbs, self.known).bound()
        return storage.wrapped(body, storage.as_spoken(operators))

    def enclose(self, kind: str, term: Term, outer: Domain, own: Reach | None = None) -> Term:
        """Walk a domain of its own, and put what was stored in it over it."""
        domain, first = Domain(outer, reaches=[own] if own else []), len(self.settled)
        body = self.over(term, domain)
        event = self.words.content_of(domains.main_predicate(body)) if domain.reaches else NO_TOKENS
        if kind == op.CLAUSE:
            domains.give_host(self.settled[first:], domain.tokens)
        self.settled += domains.settle(kind, domain, event, own, self.settled[first:])
        if outer.has_complement and domain.operators:
            # A question word belongs to the clause that asks: wat zei je dat hij deed?
            outer.operators += [each for each in domain.operators if _leaves(each, domain)]
            domain.operators = [each for each in domain.operators if not _leaves(each, domain)]
        if domain.negations and len(domain.operators) > 1:
            domain.operators = with_indefinites_lowered(domain.operators, body, self.words.topic)
        if domain.operators:
            body = self.bind(body, domain.operators, domain.verbs)
        return App(CLAUSE, (body,)) if kind == op.CLAUSE else body

    def over(self, term: Term, domain: Domain) -> Term:
        """The term without its operators, which are stored in the domain."""
        if type(term) is Var:
            return self.aliases.get(term.number, term)
        if type(term) is Lam:
            return self._abstraction(term, domain)
        if type(term) is Const:
            # A `_` has the tokens of the verb that left it unsaid, which may be of an outer clause.
            is_unsaid = term.name == SOMEONE.name
            if not (is_unsaid and domain.parent and term.tokens & domain.parent.tokens):
                self.note(term, domain)
            return self.subject if term.name == op.SUBJECT else term
        if self.shared and id(term) in self.shared:
            walked, tokens = self.shared[id(term)]
            domain.tokens |= tokens
            self.count_copy(walked)
            return walked
        head, args = term.head, term.args
        if type(head) is not Const:
            return App(self.over(head, domain), tuple([self.over(a, domain) for a in args]))
        if case := self.cases.get(head.name):
            domain.tokens |= head.tokens
            return case(self, head, args, domain)
        if not head.tokens & self.words.verbs:
            if head.type == AND.type and is_call(args[0], op.CLAUSE) != is_call(args[1], op.CLAUSE):
                return self.cases[ADJUNCT_CASE](self, head, args, domain)
            if head.name in self.scoping and head.type == NOT.type and not domain.binds:
                self.note(head, domain)
                domain.operators.append(storage.adverb(head))
                return self.over(args[0], domain)
        self.note(head, domain)
        if head.tokens and type(args[-1]) is App and is_call(args[-1], op.CLAUSE):
            domain.clauses |= head.tokens
        discharged: tuple[Term, ...] = ()
        for argument in args:
            discharged += (self.over(argument, domain),)
        return App(head, discharged)

    def note(self, word: Const, domain: Domain) -> None:
        """Count a word among those of the domain."""
        domain.tokens |= word.tokens
        if word.tokens & self.words.verbs:
            domain.verbs |= word.tokens & (self.words.verbs | self.words.particles)
            if word.name in self.known.modal or word.name in self.known.neg_raising:
                self._scope_verbs |= word.tokens
        if word.name in self.nonfactual:
            domain.factual = False

    def measured(self, term: Term, domain: Domain) -> tuple[Term, TokenSet]:
        """The walked term, and the tokens that it added to the domain."""
        before, domain.tokens = domain.tokens, NO_TOKENS
        walked = self.over(term, domain)
        own, domain.tokens = domain.tokens, domain.tokens | before
        return walked, own

    def count_copy(self, copied: Term) -> None:
        """Refuse a term that grows too large by copying."""
        self.copied += sum(1 for _ in subterms(copied))
        if self.copied > MAX_TERM_SIZE:
            raise LimitError(f"the term would have more than {MAX_TERM_SIZE:,} parts")

    def _abstraction(self, term: Lam, outer: Domain) -> Term:
        """A λ keeps its quantifiers, and hands its negations on to the clause round it."""
        variables, body = [term.var], term.body
        while type(body) is Lam:
            variables.append(body.var)
            body = body.body
        domain = Domain(outer, binds=True, has_complement=is_call(body, op.CLAUSE))
        body = self.over(body, domain)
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


def _leaves(operator: Operator, clause: Domain) -> bool:
    """Whether this is a question word that holds no variable of the complement that it is in."""
    return operator.kind == op.WHICH and storage.rises(operator, [], clause.operators)
