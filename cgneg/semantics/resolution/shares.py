"""Noun phrases that give a share or a rough amount: *een op de vijf*, *ruim de helft*."""

from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import BEING
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    head_of,
    is_call,
    name_of,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import (
    AND,
    IOTA,
    NOT,
    PROPERTY,
    App,
    Const,
    E,
    Lam,
    T,
    Term,
    Var,
    arrow,
    fresh,
)
from cgneg.logic.token_sets import TokenSet, first_token, last_token, single
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.spine import in_each_clause, participants_of, spine_of

OF = Const("of", arrow(E, E, T))


def may_have_share(names: set[str], clues: Clues) -> bool:
    """Whether the sentence has a number, or a word for an amount or a part."""
    if not names.isdisjoint(_amount_words(clues.lexicon)):
        return True
    return any(leaf.tag == "NUM" for leaf in clues.tree.leaves if leaf)


@lru_cache(16)
def _amount_words(lexicon: Lexicon) -> frozenset[str]:
    sets = ("rounding", "vague-amount", "each", "range", "whole-amount", "number-noun")
    return frozenset[str]().union(*map(lexicon.members, sets))


def with_shares(term: Term, clues: Clues) -> Term:
    """The term in which a number that heads a noun phrase is said of a variable, as others are."""

    def change(call: App) -> Term:
        match call:
            case App(Const(op.SUCH), (noun, Lam() as further)):
                if name_of(noun) in clues.lexicon.members("existential"):
                    return _counted_pronoun(noun, further, clues) or call
                phrase = _whole(noun, further, clues) or _ratio(noun, further, clues)
                return phrase or _with_amount(noun, further, clues) or call
        return call

    return rewritten(term, change, at=(op.SUCH,))


def _counted_pronoun(pronoun: Term, further: Lam, clues: Clues) -> Term | None:
    """*Er zes* are six things."""
    words = tokens_of(further)
    number = Const(clues.spelt(words), E, words)
    if not (words and _is_number(number, clues)):
        return None
    amount = Const(number.name, PROPERTY, words | tokens_of(pronoun))
    return operator_call(op.SOME, Lam(further.var, App(amount, (further.var,))))


def _whole(phrase: Term, further: Lam, clues: Clues) -> Term | None:
    """*Al het geld* is each part of the money. In *al de hele dag* the same word is "already"."""
    word = first_token(tokens_of(phrase)) - 1
    if word < 0 or tokens_of(further) != single(word) or not is_call(phrase, IOTA.name):
        return None
    if not clues.is_form(word, "whole-amount") or clues.is_form(word + 1, "demonstrative"):
        return None
    if clues.sort(phrase) is Sort.TIME:
        return None
    parts = Lam(further.var, App(OF, (further.var, phrase)))
    return operator_call(op.EVERY, parts, tokens=single(word))


def _ratio(number: Term, part: Lam, clues: Clues) -> Term | None:
    """*Een op de vijf jongeren* are young people, of whom there are one in five."""
    match part.body:
        case App(Const(name) as of, (_, App(Const(IOTA.name) as the, (Lam(thing, nouns),)))):
            if name in clues.lexicon.members("ratio") and is_call(nouns, AND.name):
                whole, noun = nouns.args
                if _is_number(number, clues) and _is_number(whole, clues):
                    words = tokens_of(number) | of.tokens | the.tokens | tokens_of(whole)
                    return _so_many(words, thing, noun, clues)
    return None


def _so_many(words: TokenSet, thing: Var, noun: Term, clues: Clues) -> Term:
    amount = App(Const(clues.spelt(words), PROPERTY, words), (thing,))
    return operator_call(op.SOME, Lam(thing, App(AND, (amount, noun))))


def _is_number(said: Term, clues: Clues) -> bool:
    """Whether this is a number, as an entity or said of one."""
    head = head_of(said)
    word = first_token(head.tokens) if head and head.name[0].isalnum() else -1
    return word >= 0 and (clues.tag(word) == "NUM" or clues.is_form(word, "number"))


def _with_amount(noun: Term, further: Lam, clues: Clues) -> Term | None:
    sets = clues.lexicon.members
    match further.body:
        case App(Const(name) as word, (App(Const(BEING.name)),)) if name in sets("range"):
            return _range(word, noun, clues)
        case App(Const(name) as word, (App(Const(BEING.name)),)):
            is_vague = clues.is_form(max(first_token(tokens_of(noun)), 0), "vague-amount")
            is_graded = is_vague and name in sets("amount-degree")
            if is_graded or name in sets("rounding"):
                return rounded(word._replace(type=NOT.type), quantified(noun, clues), clues)
        case App(Const(name)) if name in (*sets("of"), OF.name) and isinstance(noun, Const):
            if clues.is_form(first_token(noun.tokens), "each") and name != OF.name:
                return operator_call(op.EVERY, further, tokens=noun.tokens)
            if (some := quantified(noun, clues)) is not noun:
                return operator_call(op.SUCH, some, further)
    return None


def quantified(noun: Term, clues: Clues) -> Term:
    """*Twee derde* or *veel*, without a noun, as some things that are so many."""
    if not (isinstance(noun, Const) and noun.tokens) or noun.name[0].isdigit():  # a year or a time
        return noun
    if not (_is_number(noun, clues) or clues.is_form(first_token(noun.tokens), "vague-amount")):
        return noun
    thing, amount = fresh(E), Const(clues.spelt(noun.tokens), PROPERTY, noun.tokens)
    return operator_call(op.SOME, Lam(thing, App(amount, (thing,))))


def _range(between: Const, phrase: Term, clues: Clues) -> Term | None:
    """*Tussen de tien en twintig mensen* has one amount, and no two."""
    match phrase:
        case App(Const(IOTA.name) as the, (Lam(thing, App(Const(AND.name), (bounds, noun))),)):
            if tokens_of(bounds) and clues.tag(last_token(tokens_of(bounds))) == "NUM":
                return _so_many(between.tokens | the.tokens | tokens_of(bounds), thing, noun, clues)
    return None


def rounded(word: Const, phrase: Term, clues: Clues) -> Term | None:
    """The phrase with a word such as *bijna* said of its amount, and not of its clause."""
    match phrase:
        case App(Const(op.SUCH), (inner, further)):
            rough = rounded(word, inner, clues)
            return rough and App(phrase.head, (rough, further))
        case App(Const(op.SOME | IOTA.name), (Lam(thing, said),)):
            said_roughly = _over_amount(word, said, clues)
            return said_roughly and App(phrase.head, (Lam(thing, said_roughly),))
    return None


def may_have_loose_rounding(_: set[str], clues: Clues) -> bool:
    """Whether a word such as *bijna* is said of a verb."""
    words, leaves = clues.lexicon.members("loose-rounding"), clues.tree.leaves
    heads = (leaves[clues.tree.heads[x.head]] for x in leaves if x and x.lemma in words)
    return any(head and head.is_verb for head in heads)


def with_loose_rounding(term: Term, clues: Clues) -> Term:
    """The term in which the *bijna* of *verloor bijna de helft* is said of the amount after it."""

    def change(clause: Term) -> Term:
        phrases = {first_token(tokens_of(each)): each for each in participants_of(clause)}
        for layer in spine_of(clause).layers:
            word = head_of(layer)
            if not (word and word.name in clues.lexicon.members("loose-rounding")):
                continue
            phrase = phrases.get(last_token(word.tokens) + 1)
            if phrase and len(layer.args) == 1 and (rough := rounded(word, phrase, clues)):
                return replaced(replaced(clause, layer, layer.args[0]), phrase, rough)
        return clause

    return in_each_clause(term, change)


def _over_amount(word: Const, said: Term, clues: Clues) -> Term | None:
    if is_call(said, AND.name):
        first = _over_amount(word, said.args[0], clues)
        return first and App(said.head, (first, said.args[1]))
    if not isinstance(said, App) or not tokens_of(said):
        return None
    noun = first_token(tokens_of(said))
    is_amount = any(clues.is_in(noun, x) for x in ("fraction", "time-or-measure", "vague-amount"))
    return App(word, (said,)) if is_amount or _is_number(said, clues) else None


def with_rounded_counts(term: Term, clues: Clues) -> Term:
    """The term in which the *zeker* of *zeker twaalf mensen* is said of twelve, and not of them."""

    def change(call: App) -> Term:
        match call:
            case App(Const(AND.name), (first, App(Const(AND.name), (count, noun)))):
                word = head_of(first.args[0] if is_call(first, op.PHRASE) else first)
                if word and word.name in clues.lexicon.members("rounding-adjective"):
                    is_next = last_token(word.tokens) + 1 == first_token(tokens_of(count))
                    if is_next and _is_number(count, clues):
                        return App(AND, (App(word._replace(type=NOT.type), (count,)), noun))
        return call

    return rewritten(term, change, at=(AND.name,))
