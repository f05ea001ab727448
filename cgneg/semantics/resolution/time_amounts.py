"""Amounts of time that parse as two phrases: *een jaar tijd*, *drie dagen lang*."""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import AND, App, Const, E, Lam, T, Term, arrow, subterms, type_of
from cgneg.logic.token_sets import first_token, last_token
from cgneg.semantics.resolution.clues import Clues, Sort

_OF = Const("of", arrow(E, E, T))


def with_amounts_of_time(term: Term, clues: Clues) -> Term:
    """The term in which the two halves are one, in the place of the half that is no adverbial."""
    parts = list(subterms(term))
    indefinites = [each for each in parts if is_call(each, op.SOME)]
    for time in indefinites:
        word = first_token(tokens_of(time))
        if word < 1 or not clues.is_form(word, "measured-time"):
            continue
        if not clues.is_in(word - 1, "time"):
            continue
        for amount in (each for each in indefinites if last_token(tokens_of(each)) == word - 1):
            loose = [x for x in parts if is_call(x, "during") and x.args[0] in (amount, time)]
            if loose:
                return _joined(term, amount, time, loose[-1].args[0])
    return term


def _joined(term: Term, amount: App, time: App, loose: Term) -> Term:
    (noun,) = amount.args
    assert isinstance(noun, Lam)
    body = App(AND, (noun.body, App(_OF, (noun.var, time))))
    rest = rewritten(term, lambda x: x.args[1] if x.args[0] == loose else x, at=("during",))
    return replaced(
        rest, time if loose == amount else amount, App(amount.head, (Lam(noun.var, body),))
    )


def with_durations(term: Term, clues: Clues) -> Term:
    """The term in which *drie dagen lang* is one adverbial, as *drie dagen* is."""
    lengths = clues.lexicon.members("after-duration")

    def change(call: App) -> Term:
        match call:
            case App(Const("by" | "during") as head, (time, App(Const(name) as word, (said,)))):
                if name in lengths and type_of(said) == T and clues.sort(time) is Sort.TIME:
                    return App(Const("during", head.type, word.tokens), (time, said))
        return call

    return rewritten(term, change)
