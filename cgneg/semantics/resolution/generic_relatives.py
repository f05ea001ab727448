"""*Wie te laat komt, betaalt* is a rule about anyone who is late, and not about one person."""

from cgneg.logic import operators as op
from cgneg.logic.queries import operator_call, rewritten
from cgneg.logic.terms import AND, IOTA, PROPERTY, App, Const, Lam, Term
from cgneg.logic.token_sets import first_token
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.resolution.clues import Clues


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
