"""Noun phrases that give a share or a rough amount: *een op de vijf*, *ruim de helft*."""

from cgneg.lexicon.shapes import BEING
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, rewritten, tokens_of
from cgneg.logic.terms import AND, IOTA, NOT, PROPERTY, App, Const, E, Lam, T, Term, arrow, fresh
from cgneg.logic.token_sets import first_token, members, single
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.text.spelling import fold

_OF = Const("of", arrow(E, E, T))


def with_shares(term: Term, clues: Clues) -> Term:
    """The term in which a number that heads a noun phrase is said of a variable, as others are."""

    def change(call: App) -> Term:
        if whole := _whole(call, clues):
            return whole
        match call:
            case App(Const(op.SUCH), (noun, Lam(_, App(Const() as word, (App(Const(name)),))))):
                is_rough = name == BEING.name and word.name in clues.lexicon.members("rounding")
                return (_rounded(word, noun, clues) if is_rough else None) or call
            case App(Const(op.SUCH), (Const() as number, Lam() as part)):
                if _is_number(number, clues):
                    return _ratio(number, part, clues) or _counted(number, part, clues) or call
        return call

    return rewritten(term, change)


def _whole(call: App, clues: Clues) -> Term | None:
    """*Al het geld* is each part of the money. In *al de hele dag* the same word is "already"."""
    match call:
        case App(Const(op.SUCH), (App(Const(IOTA.name)) as phrase, Lam(part, App() as said))):
            word = first_token(tokens_of(phrase)) - 1
            if word < 0 or tokens_of(said) != single(word) or clues.sort(phrase) is Sort.TIME:
                return None
            if clues.is_form(word, "whole-amount") and not clues.is_form(word + 1, "demonstrative"):
                parts = Lam(part, App(_OF, (part, phrase)))
                return operator_call(op.EVERY, parts, tokens=single(word))
    return None


def _is_number(word: Const, clues: Clues) -> bool:
    first = first_token(word.tokens)
    return first >= 0 and (clues.tag(first) == "NUM" or clues.is_form(first, "number"))


def _ratio(number: Const, part: Lam, clues: Clues) -> Term | None:
    """*Een op de vijf jongeren* are young people, of whom there are one in five."""
    match part.body:
        case App(Const(name) as of, (_, App(Const(IOTA.name) as the, (Lam(thing, nouns),)))):
            if name in clues.lexicon.members("ratio") and is_call(nouns, AND.name):
                whole, noun = nouns.args
                if isinstance(whole, App) and _is_count(whole, clues):
                    words = number.tokens | of.tokens | the.tokens | tokens_of(whole)
                    spelt = "_".join(fold(clues.tokens[word].text) for word in members(words))
                    share = App(Const(spelt, PROPERTY, words), (thing,))
                    return operator_call(op.SOME, Lam(thing, App(AND, (share, noun))))
    return None


def _is_count(said: App, clues: Clues) -> bool:
    return isinstance(said.head, Const) and _is_number(said.head, clues)


def _counted(number: Const, part: Lam, clues: Clues) -> Term | None:
    """*Twee derde van de gemeenten* are some of them. A year or a date stays a name."""
    is_part = name_of(part.body) in clues.lexicon.members("of")
    if not is_part or number.name[0].isdigit():
        return None
    thing = fresh(part.var.type)
    some = operator_call(op.SOME, Lam(thing, App(number._replace(type=PROPERTY), (thing,))))
    return operator_call(op.SUCH, some, part)


def _rounded(word: Const, phrase: Term, clues: Clues) -> Term | None:
    """The phrase with a word such as *bijna* said of its amount, and not of its clause."""
    match phrase:
        case App(Const(op.SUCH), (inner, further)):
            rounded = _rounded(word, inner, clues)
            return rounded and App(phrase.head, (rounded, further))
        case App(Const(op.SOME | IOTA.name), (Lam(thing, said),)):
            said_roughly = _over_amount(word._replace(type=NOT.type), said, clues)
            return said_roughly and App(phrase.head, (Lam(thing, said_roughly),))
    return None


def _over_amount(word: Const, said: Term, clues: Clues) -> Term | None:
    if is_call(said, AND.name):
        first = _over_amount(word, said.args[0], clues)
        return first and App(said.head, (first, said.args[1]))
    if not isinstance(said, App) or not tokens_of(said):
        return None
    noun = first_token(tokens_of(said))
    is_amount = clues.is_in(noun, "fraction") or clues.is_in(noun, "time-or-measure")
    return App(word, (said,)) if is_amount or _is_count(said, clues) else None
