"""Discharge: each negation and quantifier moves from where it combined to its clause.

*Ik kan jou niet horen* is composed as `kunnen(@not(horen(ik, jij)))`. On the walk,
`negation_cases.stored_negation` takes `@not` out and stores it. When `Walk.enclose` closes the
clause, it puts the stored operators over that, which gives `¬kunnen(horen(ik, jij))`. The
negation's scope is the tokens that the walk met in that clause.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import rewritten
from cgneg.logic.terms import (
    IOTA,
    NOT,
    App,
    Const,
    Term,
)
from cgneg.semantics.scope import (
    adjunct_cases,
    domains,
    empty_word_cases,
    entity_cases,
    negation_cases,
)
from cgneg.semantics.scope.domains import (
    Domain,
    Reach,
    WordKinds,
)
from cgneg.semantics.scope.walk import ADJUNCT_CASE, CLAUSE, Bind, Case, Walk


class Discharged(NamedTuple):
    term: Term  # a reading, with @clause still round each clause
    reaches: list[Reach]
    may_reorder: bool  # whether, in the likeliest reading, any operators might change places


def discharge(
    term: Term, words: WordKinds, lexicon: Lexicon, bind: Bind | None = None
) -> Discharged:
    """A reading of a composed term: the one that `bind` chooses, or else the likeliest."""
    walk = Walk(words, lexicon, _CASES, bind)
    reading = walk.enclose(op.CLAUSE, term, Domain(None))
    return Discharged(reading, domains.merged(walk.settled), walk.may_reorder)


def without_clauses(reading: Term) -> Term:
    """The reading as users see it, with no `@clause` in it."""
    return rewritten(reading, _unmarked)


def _unmarked(call: App) -> Term:
    return call.args[0] if call.head == CLAUSE else call


def _own_domain(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    return walk.enclose(head.name, args[0], domain)


_CASES: dict[str, Case] = {
    **dict.fromkeys((op.CLAUSE, op.PHRASE, op.CONJUNCT), _own_domain),
    **dict.fromkeys((op.NOT, op.NOT_THIS, op.NOT_SO), negation_cases.stored_negation),
    NOT.name: negation_cases.negation_in_place,
    op.CONCORD: negation_cases.concord,
    **dict.fromkeys((*op.QUANTIFIERS, op.SUCH, IOTA.name), entity_cases.entity),
    **dict.fromkeys((op.BOTH, op.EITHER), entity_cases.joined_entities),
    op.SHARED: entity_cases.shared_phrase,
    ADJUNCT_CASE: adjunct_cases.adjunct,
    THAT.name: adjunct_cases.complement,
    op.ELIDED: adjunct_cases.elided,
    op.AUXILIARY: empty_word_cases.auxiliary,
    op.EXPLETIVE: empty_word_cases.expletive,
}
