"""What the walk of discharge does with a clause that is joined to another one."""

from collections.abc import Sequence

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call
from cgneg.logic.terms import (
    AND,
    App,
    Const,
    Term,
)
from cgneg.logic.token_sets import TokenSet, first_token
from cgneg.semantics.scope import storage
from cgneg.semantics.scope.domains import (
    Domain,
)
from cgneg.semantics.scope.storage import ADJUNCT, AFTER_ALL, Operator
from cgneg.semantics.scope.walk import Walk
from cgneg.semantics.spine import participants_of


def adjunct(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """Store a clause that modifies another, or is loosely joined to it, as an operator."""
    comes_first = is_call(args[0], op.CLAUSE)
    clause, host = args if comes_first else reversed(args)
    if head.name in walk.nonfactual:
        domain.factual = False
    start = len(domain.operators)
    host = walk.over(host, domain)
    outer_subject, walk.subject = walk.subject, next(iter(participants_of(host)), SOMEONE)
    inside, domain.tokens = domain.tokens, head.tokens
    clause = walk.over(clause, domain)
    own, domain.tokens, walk.subject = domain.tokens, inside, outer_subject

    def wrap(body: Term) -> Term:
        if head.name == op.WHILE:
            return App(AND._replace(tokens=head.tokens), (body, clause))
        return App(head, (clause, body) if comes_first else (body, clause))

    position = _position_of_adjunct(walk, head, own, domain)
    if position >= 0 or domain.binds:
        domain.tokens |= own
    else:
        domain.beside |= own
    if domain.binds:
        return wrap(host)
    domain.operators.insert(start, Operator(ADJUNCT, position, head, own, wrap, clause))
    return host


def _position_of_adjunct(walk: Walk, head: Const, tokens: TokenSet, domain: Domain) -> float:
    """Over everything, but *voordat* and *zonder* go under a negation that precedes them."""
    if head.name in ("∧", "∨"):
        return storage.LOOSE_CLAUSE
    start = first_token(tokens)
    follows_negation = any(first_token(cue) < start for cue in domain.negations)
    if head.name in walk.under_negation and follows_negation:
        return start
    return storage.ADVERBIAL_CLAUSE


def complement(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """Walk the clause in a `that`, which a question word may leave."""
    domain.clauses |= head.tokens
    domain.has_complement = is_call(args[0], op.CLAUSE)
    walked = tuple([walk.over(argument, domain) for argument in args])
    domain.has_complement = False
    return App(head, walked)


def elided(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """An indefinite that was copied into a remnant stands under the remnant's negation."""
    start = len(domain.operators)
    body = walk.over(args[0], domain)
    for i, operator in enumerate(domain.operators[start:], start):
        if operator.kind == op.SOME and not operator.tokens & head.tokens:
            domain.operators[i] = operator._replace(position=operator.position + AFTER_ALL)
    return body
