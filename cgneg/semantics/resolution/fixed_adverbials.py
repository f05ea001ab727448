"""A preposition and a bare noun that are one adverb: *op tijd* speaks of no time in particular."""

from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.queries import rewritten, tokens_of
from cgneg.logic.terms import NOT, App, Const, Term
from cgneg.logic.token_sets import last_token, single
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import modifies_sentence
from cgneg.text.spelling import fold


@lru_cache(16)
def fixed_nouns(lexicon: Lexicon) -> frozenset[str]:
    """The nouns of the set `fixed-adverbial`."""
    pairs = (pair.partition("+") for pair in lexicon.members("fixed-adverbial"))
    return frozenset(noun for _, _, noun in pairs)


def with_fixed_adverbials(term: Term, clues: Clues) -> Term:
    """The term in which each pair of that set is one constant, if its noun stands alone."""

    def change(call: App) -> Term:
        match call:
            case App(Const(name) as head, (App(Const(op.SOME)) as noun, said)) if head.tokens:
                word = last_token(head.tokens) + 1
                if not modifies_sentence(head.type) or tokens_of(noun) != single(word):
                    return call
                form = fold(clues.tokens[word].text)
                if f"{name}+{form}" in clues.lexicon.members("fixed-adverbial"):
                    adverb = Const(f"{name}_{form}", NOT.type, head.tokens | single(word))
                    return App(adverb, (said,))
        return call

    return rewritten(term, change)
