"""What the walk of discharge does with a noun phrase."""

from collections.abc import Sequence
from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.queries import head_of, is_call, replaced, tokens_of
from cgneg.logic.terms import (
    AND,
    EQUALS,
    IOTA,
    OR,
    App,
    Const,
    E,
    Lam,
    Term,
    fresh,
    subterms,
)
from cgneg.logic.token_sets import TokenSet, first_token
from cgneg.semantics.scope import domains, storage
from cgneg.semantics.scope.domains import (
    QUANTIFIER,
    Domain,
    Reach,
)
from cgneg.semantics.scope.storage import DISTRIBUTION, GENERIC, Operator
from cgneg.semantics.scope.walk import Walk

MAX_DISTRIBUTIONS = 3  # of disjunctions in one sentence, since each may double it


class _Conjunct(NamedTuple):
    """One of two joined entities, with what was stored while it was walked."""

    entity: Term
    tokens: TokenSet
    operators: list[Operator]
    reaches: list[Reach]


def entity(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """A quantifier is stored, and leaves its variable. A description stays in place."""
    if head.name == op.SUCH and is_call(args[0], op.NOT_THIS):  # geen enkele reden om te gaan
        denied = App(args[0].head, (App(head, (*args[0].args, args[1])),))
        return walk.over(denied, domain)
    determiner, restrictor = _description(walk, App(head, tuple(args)))
    domain.tokens |= determiner.tokens
    start, first = len(domain.operators), len(walk.settled)
    walked, tokens = walk.measured(restrictor, domain)
    domains.give_host(walk.settled[first:], determiner.tokens | tokens)
    if determiner.name == IOTA.name:
        return App(determiner, (walked,))
    assert isinstance(walked, Lam)
    # A bare noun stands where it is spoken, and not at the er of *heeft er nooit spijt van*.
    own = determiner.tokens or (tokens_of(args[0]) if head.name == op.SUCH else tokens)
    kind, position = determiner.name, float(first_token(own))
    if kind == op.WHICH:
        domain.factual, position = False, storage.QUESTION_WORD
    elif kind == op.NO:
        domain.reaches.append(Reach(determiner.tokens, QUANTIFIER))
        domain.negations.append(determiner.tokens)
    elif not determiner.tokens and _has_noun(walked, tokens & walk.words.generic):
        kind = GENERIC
    # What rose out of the restrictor binds a variable in it, so it must stand outside.
    for i, risen in enumerate(domain.operators[start:], start):
        outside = min(risen.position, position) - 2 * storage.JUST_BEFORE
        domain.operators[i] = risen._replace(position=outside)
    is_presented = _has_noun(walked, tokens & walk.words.presented)
    stored = storage.quantifier(kind, determiner, walked, position, tokens, is_presented)
    domain.operators.append(stored)
    return restrictor.var


def _description(walk: Walk, phrase: Term) -> tuple[Const, Lam]:
    """An entity's determiner and all that is said of it, the properties of `@such` too."""
    properties: list[Term] = []
    while is_call(phrase, op.SUCH):
        phrase, further = phrase.args
        properties.insert(0, further)
    variable, determiner = fresh(E), IOTA
    parts: list[Term] = []
    if is_call(phrase, *op.QUANTIFIERS, IOTA.name):
        determiner = head_of(phrase) or IOTA
        properties.insert(0, phrase.args[0])
    else:
        parts.append(App(EQUALS, (variable, phrase)))
    for given in properties:
        assert isinstance(given, Lam)
        walk.aliases[given.var.number] = variable
        parts.append(given.body)
    body = parts.pop()
    while parts:
        body = App(AND, (parts.pop(), body))
    return determiner, Lam(variable, body)


def _has_noun(restrictor: Lam, nouns: TokenSet) -> bool:
    """Whether the restrictor's own noun, and not just one inside it, is among these."""
    return bool(nouns) and any(
        type(part) is App and part.args == (restrictor.var,) and tokens_of(part) & nouns
        for part in subterms(restrictor)
    )


def joined_entities(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """*Jan en Piet* stays one argument. *Niet Jan maar Piet* makes two clauses of one."""
    start = len(domain.operators)
    sides = [_conjunct(walk, argument, domain) for argument in args]
    inside = domain.operators[start:]
    if not _distributes(walk, head, sides):
        name = "and" if head.name == op.BOTH else "or"
        return App(head._replace(name=name), tuple(side.entity for side in sides))
    walk.distributions += 1
    for side, other in zip(sides, reversed(sides), strict=True):
        for reach in side.reaches:
            reach.excluded |= (other.tokens | head.tokens) & ~side.tokens
    variable = fresh(E)
    connective = (AND if head.name == op.BOTH else OR)._replace(tokens=head.tokens)

    def said_of(side: _Conjunct, body: Term) -> Term:
        filled = replaced(body, variable, side.entity)
        return storage.wrapped(filled, storage.as_spoken(side.operators))

    def wrap(body: Term) -> Term:
        walk.count_copy(body)
        return App(connective, tuple(said_of(side, body) for side in sides))

    held = [each.restrictor for each in inside if each.restrictor]
    restrictor = App(connective, (*held, *(side.entity for side in sides)))
    position = min((each.position for each in inside), default=first_token(head.tokens))
    domain.operators[start:] = [
        Operator(DISTRIBUTION, position, head, head.tokens, wrap, restrictor, variable)
    ]
    return variable


def _conjunct(walk: Walk, phrase: Term, domain: Domain) -> _Conjunct:
    operators, reaches = len(domain.operators), len(domain.reaches)
    walked, tokens = walk.measured(phrase, domain)
    return _Conjunct(walked, tokens, domain.operators[operators:], domain.reaches[reaches:])


def shared_phrase(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """Walk a phrase that several conjuncts share only once, so that it is one individual."""
    phrase, body = args
    if id(phrase) in walk.shared:
        return walk.over(body, domain)
    walk.shared[id(phrase)] = walk.measured(phrase, domain)
    walked = walk.over(body, domain)
    del walk.shared[id(phrase)]
    return walked


def _distributes(walk: Walk, conjunction: Const, sides: list[_Conjunct]) -> bool:
    """Whether a clause with these two entities joined must be said of each of them apart."""
    kinds = {operator.kind for side in sides for operator in side.operators}
    if GENERIC in kinds or any(side.reaches for side in sides):
        return True
    return conjunction.name == op.EITHER and bool(kinds) and walk.distributions < MAX_DISTRIBUTIONS
