"""Clauses that say that one individual is another, and the clefts that look like them."""

from cgneg.logic.operators import CLAUSE
from cgneg.logic.queries import is_call, replaced
from cgneg.logic.terms import App, Const, Lam, Term, Var
from cgneg.semantics.entailment.drs import (
    ACTUAL,
    TRUE,
    Box,
    Kind,
    Referent,
    Tense,
    conjunction,
    equality,
    stating,
)
from cgneg.semantics.entailment.to_drs.individuals import description_of, individual
from cgneg.semantics.entailment.to_drs.modifier_roles import modifier_facts
from cgneg.semantics.entailment.to_drs.sites import Site


def identity(first: Term, second: Term, at: Site) -> Box:
    """*Jan is the doctor*, or with a phrase that waited, *Jan is a doctor*."""
    if any(isinstance(x, Const) and at.words.is_idle(x) for x in (first, second)):
        return TRUE
    if cleft := _uncleft(first, second, at):
        return at.draw(cleft)
    subject = individual(first, at)
    match second:
        # Who is *not the only one* may well be one, so the description is not taken for granted.
        case App(Const("ι"), (Lam(var, body),)) if not at.is_positive:
            if at.words.tokens_of(body) & at.words.tokens_in("unique"):
                _grant_membership(var, body, subject.referent, at)
                return conjunction(subject.box, description_of(var, body, subject.referent, at))
    if isinstance(second, Var) and second in at.predicated:
        restrictor = at.predicated[second]
        site = at.binding(second, subject.referent)
        site = site._replace(description=at.sheet.described(second, restrictor))
        return conjunction(subject.box, site.draw(restrictor))
    other = individual(second, at)
    pair = subject.referent, other.referent
    same = stating(at.fact("is", Kind.ROLE, pair))  # who was the king need not be him now
    if at.world == ACTUAL and at.tense & Tense.PRESENT:
        same = conjunction(stating(equality(*pair)), same if at.is_assumed() else TRUE)
    return conjunction(subject.box, other.box, same, modifier_facts(subject.referent, at))


def _grant_membership(var: Var, description: Term, subject: Referent, at: Site) -> None:
    """Who is *not the only one who complained* did complain."""
    if not at.restrictions and at.world == ACTUAL and at.sheet.implies():
        site = at.at_top().embedded().settling(at.words.tokens_in("unique"))
        at.project(description_of(var, description, subject, site))


def _uncleft(subject: Term, predicate: Term, at: Site) -> Term | None:
    """The plain clause for a cleft one: *the cook called* for *it was the cook who called*."""
    if not isinstance(subject, Const) or not at.words.in_set(subject, "anticipating"):
        return None
    match predicate:
        case App(Const("ι") as the, (Lam(var, App(Const("∧"), (focus, clause))),)):
            if is_call(clause, CLAUSE) and at.words.verbs.is_finite(clause):
                return replaced(clause, var, App(the, (Lam(var, focus),)))
    return None
