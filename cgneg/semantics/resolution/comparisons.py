"""What a phrase with *dan* or *als* is the standard of.

In *Hij heeft meer boeken dan ik* it belongs to *meer*, wherever the parser has put it:
∃x.(dan(ik, meer(x)) ∧ boek(x) ∧ hebben(hij, x)).
"""

from cgneg.lexicon.shapes import BEING
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    head_of,
    is_call,
    is_closed,
    name_of,
    operator_call,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import NOT, PROPERTY, App, Const, E, Lam, Term, fresh, subterms
from cgneg.logic.token_sets import contains, first_token, last_token, single
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.resolution.shares import rounded
from cgneg.semantics.spine import CLAUSES, is_layer, spine_of
from cgneg.text.spelling import fold


def with_standards_placed(term: Term, clues: Clues) -> Term:
    """The term in which each standard of comparison stands directly over its comparative."""
    markers = clues.lexicon.members("than")
    for marker, token in enumerate(clues.tokens):
        word = _comparative_before(marker, clues) if token.text in markers else None
        if word is None:
            continue
        calls = (part for part in subterms(term) if is_call(part, token.text))
        standard = next((x for x in calls if first_token(tokens_of(x.head)) == marker), None)
        if standard and is_layer(standard) and _is_misplaced(standard, word):
            term = _moved(standard, word, term, clues)
    return term


def _comparative_before(marker: int, clues: Clues) -> int | None:
    """The nearest word that asks for this marker. *Als* is one only after *zoveel* and its like."""
    is_unequal = clues.is_form(marker, "comparing")
    for word in reversed(range(marker)):
        if not is_unequal and clues.is_form(word, "equative"):
            return word
        if is_unequal and (clues.tag(word).endswith(".cmp") or clues.is_form(word, "comparative")):
            return word
    return None


def _is_misplaced(standard: App, word: int) -> bool:
    if len(standard.args) != 2:
        return False
    compared, said = standard.args
    spine = spine_of(said)
    heads = (head_of(part) for part in (*spine.layers, spine.core))
    if any(head and contains(head.tokens, word) for head in heads):
        return False
    return is_closed(compared) and not is_call(compared, *CLAUSES)


def _moved(standard: App, word: int, term: Term, clues: Clues) -> Term:
    """The term with the standard over the word; unchanged if that is no constant of its own."""

    def over(said: Term) -> Term:
        return App(standard.head, (standard.args[0], said))

    def as_amount(argument: Term) -> Term:
        """*Verdient meer* earns something that is more."""
        if not (isinstance(argument, Const) and argument.type == E and is_word(argument)):
            return argument
        words = argument.tokens | tokens_of(standard.head)
        is_share = clues.sort(standard.args[0]) is not Sort.TIME  # and not: meer dan vorig jaar
        if last_token(words) == word + 1:  # meer dan de helft
            bound = Const(clues.spelt(words), NOT.type, words)
            if is_share and (share := rounded(bound, standard.args[0], clues)):
                return share
        thing, amount = fresh(E), Const(fold(clues.tokens[word].text), PROPERTY, argument.tokens)
        return operator_call(op.SOME, Lam(thing, over(App(amount, (thing,)))))

    def is_word(constant: Term) -> bool:
        return tokens_of(constant) == single(word) and name_of(constant).isalpha()

    def put_in(call: App) -> Term:
        if is_word(call.head):
            return over(call)
        return App(call.head, tuple(map(as_amount, call.args)))

    def taken_out(call: App) -> Term:
        match call:
            case App(Const(op.SUCH), (entity, Lam(_, App(Const(BEING.name) as empty, _)))):
                return call if empty.tokens else entity
        return call.args[-1] if call.head == standard.head else call

    without = rewritten(term, taken_out)
    placed = rewritten(without, put_in)
    return term if placed == without else placed
