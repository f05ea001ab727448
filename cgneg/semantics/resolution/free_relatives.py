"""Relative clauses without a noun.

*Wie te laat komt, betaalt* is a rule about anyone who is late. *Doe wat je moet doen* speaks of a
thing to do, and of no question.
"""

from cgneg.lexicon.shapes import THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import AND, IOTA, PROPERTY, App, Const, E, Lam, Term, fresh, subterms
from cgneg.logic.token_sets import first_token
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.resolution.clues import Clues, Sort


def with_relatives_as_questions(term: Term, clues: Clues) -> Term:
    """The term in which *Wie het deed, is niet bekend* opens with a question, and names no one."""

    def change(call: App) -> Term:
        *others, last = call.args
        if question := _as_question(last, clues):
            return App(call.head, (*others, question))
        question = _as_question(others[0], clues) if len(others) == 1 else None
        if question and name_of(call) in clues.lexicon.members("agentive"):
            is_asker = clues.sort(last) is Sort.BEING  # wie het deed, weet de politie niet
            return App(call.head, (last, question)) if is_asker else call
        return call

    return rewritten(term, change, at=clues.lexicon.members("takes-question"))


def _as_question(relative: Term, clues: Clues) -> Term | None:
    match relative:
        case App(Const(IOTA.name, _, pronoun), (Lam(asked, App(Const(op.CLAUSE)) as clause),)):
            if first_token(pronoun) == 0:
                kind = "person" if clues.is_form(0, "generic-pronoun") else "thing"
                noun, thing = Const(min(clues.lexicon.members(kind)), PROPERTY, pronoun), fresh(E)
                which = operator_call(op.WHICH, Lam(thing, App(noun, (thing,))), tokens=pronoun)
                whether = Const("whether", THAT.type, pronoun)
                return App(whether, (replaced(clause, asked, which),))
    return None


def with_generic_relatives(term: Term, clues: Clues) -> Term:
    """The term in which a free relative with a word of the set `generic-pronoun` is a `gen`."""

    def change(call: App) -> Term:
        match call:
            case App(Const(IOTA.name, _, pronoun), (Lam(anyone, App(Const(op.CLAUSE)) as said),)):
                word = first_token(pronoun)
                if pronoun and clues.is_form(word, "generic-pronoun") and _is_rule(word, clues):
                    noun = Const(min(clues.lexicon.members("person")), PROPERTY, pronoun)
                    restrictor = Lam(anyone, App(AND, (App(noun, (anyone,)), said)))
                    return operator_call(op.GENERIC, restrictor, tokens=pronoun)
        return call

    return rewritten(term, change)


def _is_rule(pronoun: int, clues: Clues) -> bool:
    """Whether no superlative singles one person out, as it does in *Wie het laatst lacht*."""
    heads, tag = clues.tree.heads, clues.tag
    words = range(pronoun, len(clues.tokens))
    return heads[pronoun] != ROOT and not any(tag(word).endswith(".sup") for word in words[:4])


def with_questions_as_things(term: Term, clues: Clues) -> Term:
    """The term in which a verb of the set `takes-no-question` has a thing as its object."""

    def change(call: App) -> Term:
        sets = clues.lexicon.members
        is_pointed_at = is_call(call, "=") and name_of(call.args[0]) in sets("demonstrative")
        if not is_pointed_at and name_of(call) not in sets("takes-no-question"):
            return call
        return App(call.head, tuple(_as_thing(each, clues) or each for each in call.args))

    return rewritten(term, change)


def _as_thing(question: Term, clues: Clues) -> Term | None:
    if not is_call(question, "whether"):
        return None
    pronoun, thing = tokens_of(question.head), fresh(E)
    if not clues.is_form(first_token(pronoun), "free-relative-pronoun"):
        return None
    (clause,) = question.args
    asked = (x for x in subterms(clause) if is_call(x, op.WHICH) and tokens_of(x) == pronoun)
    described = Lam(thing, replaced(clause, next(asked, thing), thing))
    return App(IOTA._replace(tokens=pronoun), (described,))
