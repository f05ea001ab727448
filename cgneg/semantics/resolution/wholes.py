"""A part and the whole that it is of, if they stand apart: *van de tien vielen er drie af*."""

from cgneg.logic import operators as op
from cgneg.logic.queries import (
    is_call,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import (
    AND,
    IOTA,
    App,
    Const,
    E,
    Lam,
    Term,
    Var,
    fresh,
)
from cgneg.logic.token_sets import first_token, last_token, members, single
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.shares import OF, quantified
from cgneg.semantics.spine import participants_of, spine_of, subject_of, with_arguments


def with_fronted_whole(term: Term, clues: Clues) -> Term:
    """The term in which *van de tien kandidaten vielen er drie af* speaks of three of those."""
    layers = spine_of(term).layers
    whole = next((x for x in layers if tokens_of(x.head) == single(0) and len(x.args) == 2), None)
    if whole is None or not is_call(whole.args[0], IOTA.name):
        return term
    for phrase in participants_of(term):
        part = quantified(phrase, clues)
        if is_call(part, op.SOME, op.NO) and _is_amount_alone(part, clues):
            thing = fresh(E)
            among = Lam(thing, with_arguments(whole, thing, whole.args[0]))
            rest = replaced(term, whole, whole.args[1])
            return replaced(rest, phrase, operator_call(op.SUCH, part, among))
    return term


def with_wholes_of_relatives(term: Term, clues: Clues) -> Term:
    """The term in which *een huis waarvan het dak lekt* speaks of the roof of that house."""

    def change(call: App) -> Term:
        match call:
            case App(Const(name) as of, (Var() as whole, App(Const(op.CLAUSE), (said,)) as clause)):
                subject = subject_of(said)
                if name in clues.lexicon.members("of") and subject and _is_part(subject, of, clues):
                    thing = fresh(E)
                    among = Lam(thing, with_arguments(call, thing, whole))
                    part = operator_call(op.SUCH, quantified(subject, clues), among)
                    return replaced(clause, subject, part)
        return call

    return rewritten(term, change, at=clues.lexicon.members("of"))


def _is_part(subject: Term, of: Const, clues: Clues) -> bool:
    """Whether the subject is a bare number, or a definite phrase right after the relative word."""
    part = quantified(subject, clues)
    if is_call(part, op.SOME, op.NO):
        return _is_amount_alone(part, clues)
    start = first_token(tokens_of(subject))
    is_definite = is_call(subject, IOTA.name) and clues.is_form(start, "definite-article")
    return is_definite and start - last_token(of.tokens) in (1, 2)


def _is_amount_alone(phrase: App, clues: Clues) -> bool:
    word = clues.head_word(phrase)
    words = members(tokens_of(phrase))
    is_counted = any(clues.tag(each) == "NUM" for each in words)
    has_noun = any(clues.tag(each).startswith("NOUN") for each in words)
    return (is_counted and not has_noun) or clues.is_in(word, "share")


def with_clauses_of_counted(term: Term, clues: Clues) -> Term:
    """The term in which the people, and not their number, work in *het aantal mensen dat werkt*."""

    def change(call: App) -> Term:
        match call:
            case App(Const(AND.name), (counting, App(Const(op.CLAUSE)) as relative)):
                return _with_relative(counting, relative, clues) or call
        return call

    return rewritten(term, change, at=(AND.name,))


def _with_relative(counting: Term, relative: Term, clues: Clues) -> Term | None:
    match counting:
        case App(Const(AND.name), (App(Const(noun)), App(Const(OF.name), (number, counted)))):
            if noun in clues.lexicon.members("counting-noun"):
                thing = fresh(E)
                said = Lam(thing, replaced(relative, number, thing))
                return replaced(counting, counted, operator_call(op.SUCH, counted, said))
    return None
