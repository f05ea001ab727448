"""The adjective of *iets lekkers*, which the parser may take for a noun or the rest of a name."""

from cgneg.logic import operators as op
from cgneg.logic.queries import constant_names, rewritten, tokens_of
from cgneg.logic.terms import AND, NOT, PROPERTY, App, Const, Lam, Term
from cgneg.logic.token_sets import first_token, single
from cgneg.semantics.resolution.clues import Clues
from cgneg.text.spelling import fold


def with_partitive_adjectives(term: Term, clues: Clues) -> Term:
    """The term with each word in *-s* after a pronoun such as *iets* as a property."""
    endings = tuple(clues.lexicon.members("partitive-ending"))
    for word, token in enumerate(clues.tokens):
        if word and token.text.endswith(endings) and clues.is_form(word - 1, "takes-adjective"):
            term = _with_adjective(term, word, clues)
    return term


def _with_adjective(term: Term, word: int, clues: Clues) -> Term:
    """The term in which that word is said of the thing that its pronoun names."""
    if not clues.tag(word).startswith(("ADJ", "NOUN")):
        return term
    form = fold(clues.tokens[word].text)
    stem = form if clues.is_form(word, "has-that-ending") else form[:-1]
    adjective = Const(stem, PROPERTY, single(word))

    def described(pronoun: App) -> Term:
        (restrictor,) = pronoun.args
        assert isinstance(restrictor, Lam)
        both = App(AND, (restrictor.body, App(adjective, (restrictor.var,))))
        return App(pronoun.head, (Lam(restrictor.var, both),))

    def change(call: App) -> Term:
        match call:
            case App(Const(op.SOME | op.NO, _, own), (Lam(_, App(Const(), (_,))),)):
                if own == single(word - 1) | single(word):
                    return described(call)
            case App(Const(op.SUCH), (App(_, (Lam(),)) as pronoun, further)):
                is_next = first_token(tokens_of(pronoun)) == word - 1
                if is_next and tokens_of(further) == single(word) and not _negates(further):
                    return described(pronoun)
        return call

    return rewritten(term, change)


def _negates(said: Term) -> bool:
    """*Iets ongewoons* has its adjective in place already, under the ¬ of its prefix."""
    return NOT.name in constant_names(said)
