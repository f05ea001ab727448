"""Nouns that are modals: who *has permission to* leave *may* leave."""

from cgneg.logic.queries import is_call, replaced, rewritten
from cgneg.logic.terms import NOT, App, Const, Lam, Term, Var
from cgneg.semantics.entailment.to_drs.term_parts import (
    THAT,
    first_argument,
    is_unsaid,
    spine,
    without_clause_mark,
)
from cgneg.semantics.entailment.to_drs.vocabulary import Vocabulary


def with_nouns_as_modals(reading: Term, words: Vocabulary) -> Term:
    """The reading in which each such noun stands over its infinitive, in its verb's place."""
    if words.constant_names.isdisjoint(words.members("modal-noun")):
        return reading

    def change(call: App) -> Term:
        match call:
            case App(Const("∃"), (Lam(var, App(Const("∧"), (restrictor, scope))),)):
                return _as_modal(var, restrictor, scope, words) or call
        return call

    return rewritten(reading, change)


def _as_modal(var: Var, restrictor: Term, scope: Term, words: Vocabulary) -> Term | None:
    match restrictor:
        case App(Const("∧"), (App(Const() as noun, _), App(Const("for"), (_, App() as act)))):
            if not words.in_set(noun, "modal-noun") or not is_call(act, THAT):
                return None
        case _:
            return None
    clause = without_clause_mark(act.args[0])
    *_, predicate = spine(scope)
    match predicate:
        case App(Const() as verb, (owner, had)) if had == var and words.in_set(verb, "possessing"):
            doer = first_argument(clause)
            clause = replaced(clause, doer, owner) if doer and is_unsaid(doer) else clause
        case App(Const("being") as verb, (had,)) if had == var:
            pass
        case _:
            return None
    modal = App(noun._replace(type=NOT.type, tokens=noun.tokens | verb.tokens), (clause,))
    return modal if scope is predicate else replaced(scope, predicate, modal)
