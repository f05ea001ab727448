"""Lists of noun phrases that the term binds in one go, taken apart."""

from cgneg.logic.queries import is_call, replaced, rewritten
from cgneg.logic.terms import App, Const, E, Lam, Term, arrow, subterms
from cgneg.semantics.entailment.to_drs.term_parts import (
    modified,
    variables,
)


def with_choices_spelt_out(reading: Term) -> Term:
    """The reading in which *the liver or kidneys* is *the liver or the kidneys*."""

    def change(call: App) -> Term:
        match call:
            case App(the, (Lam(var, App(Const("∨", _, tokens), nouns)),)):
                members = tuple(App(the, (Lam(var, noun),)) for noun in nouns)
                return App(Const("or", arrow(E, E, E), tokens), members)
        return call

    return rewritten(reading, change, {"ι"})


def one_by_one(clause: App) -> list[Term]:
    """*Denies fever and cough* as one clause for each member, if the clause opens with the list."""
    listed = next((x for x in subterms(clause) if is_call(x, "and")), None)
    members = _members(listed) if listed else []
    if listed is None or _variable(clause) not in members:
        return []
    clauses = (replaced(clause, listed, member) for member in members)
    return [_without_idle_phrases(x, members) for x in clauses]


def _members(listed: Term) -> list[Term]:
    if is_call(listed, "and"):
        return [member for part in listed.args for member in _members(part)]
    return [listed]


def _variable(quantifier: App) -> Term | None:
    scope = quantifier.args[0]
    return scope.var if isinstance(scope, Lam) else None


def _without_idle_phrases(clause: Term, members: list[Term]) -> Term:
    """The clause without the quantifiers of those members that it no longer speaks of."""

    def change(call: App) -> Term:
        scope = modified(call)
        is_idle = scope is not None and _variable(call) not in variables(scope)
        return scope if scope and is_idle and _variable(call) in members else call

    return rewritten(clause, change, {"∃"})
