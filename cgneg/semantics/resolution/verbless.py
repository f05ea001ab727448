"""Commands without a verb: *Twee koffie, graag* orders, and *Geen schoenen op de bank!* forbids."""

from cgneg.lexicon.shapes import BEING, SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, rewritten, tokens_of
from cgneg.logic.terms import NOT, App, Const, E, T, Term, Var, arrow
from cgneg.logic.token_sets import TokenSet, single
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.moods import as_command
from cgneg.semantics.spine import is_layer, spine_of, stacked


def is_verbless(_: set[str], clues: Clues) -> bool:
    """Whether no word of the sentence is a verb."""
    return not any(leaf and leaf.is_verb for leaf in clues.tree.leaves)


def with_order(term: Term, clues: Clues) -> Term:
    """The term in which an indefinite before *graag* or *alstublieft* is asked for."""
    word = len(clues.tokens) - 2
    if word < 1 or clues.tokens[-1].text not in (".", "!") or not clues.is_form(word, "requesting"):
        return term
    please = single(word)
    bare = rewritten(term, lambda x: x.args[-1] if _is_adverb(x, please) else x)
    ordered = _as_present(bare)
    if ordered is None or tokens_of(ordered) & please:
        return term
    said = operator_call(op.CLAUSE, as_command(ordered))
    return App(Const(clues.spelt(please), NOT.type, please), (said,))


def _is_adverb(call: App, word: TokenSet) -> bool:
    return is_layer(call) and tokens_of(call.head) == word


def _as_present(fragment: Term) -> Term | None:
    """That the fragment's indefinite is there. Beside *voor mij* it is parsed as a measure."""
    spine = spine_of(fragment)
    if is_call(spine.core, "mention"):
        thing, layers = spine.core.args[0], spine.layers
    elif name_of(spine.core) == SOMEONE.name and is_call(fragment, "by"):
        thing, layers = fragment.args[0], spine.layers[1:]
    else:
        return None
    inner = thing.args[0] if is_call(thing, op.SUCH) else thing
    return stacked(layers, App(BEING, (thing,))) if is_call(inner, op.SOME, op.NO) else None


def with_prohibition(term: Term, clues: Clues) -> Term:
    """The term in which a negation and a place, called out, forbid.

    *Geen wolkje aan de lucht!* does not, since what is forbidden is named in the plural.
    """
    words = range(len(clues.tokens))
    if not any(clues.tag(word) == "ADP" and clues.is_form(word, "place-marker") for word in words):
        return term
    if is_call(term, "mention") and is_call(term.args[0], op.NO) and clues.tag(1) == "NOUN.pl":
        return as_command(App(BEING, term.args))
    spine = spine_of(term)
    if name_of(spine.core) != SOMEONE.name or len(spine.layers) != 2:
        return term
    negation, phrase = spine.layers
    if not is_call(negation, op.NOT_SO) or len(phrase.args) != 2:
        return term
    is_place = name_of(phrase) in clues.lexicon.members("place-marker")
    phrases = [phrase] if is_place else _with_place_apart(phrase, clues)
    if not phrases or clues.is_in(clues.head_word(phrase.args[0]), "time"):
        return term
    return as_command(stacked([negation, *phrases], App(BEING, (SOMEONE,))))


def _with_place_apart(phrase: App, clues: Clues) -> list[App]:
    """*Met je schoenen op de bank* as two phrases, since the place does not say which shoes."""
    places = []

    def change(call: App) -> Term:
        match call.args:
            case (noun, App(Const() as preposition, (Var(), place))) if (
                preposition.name in clues.lexicon.members("place-marker")
            ):
                places.append(App(preposition._replace(type=arrow(E, T, T)), (place, SOMEONE)))
                return noun
        return call

    rest = App(phrase.head, (rewritten(phrase.args[0], change, at=("∧",)), *phrase.args[1:]))
    is_company = name_of(phrase) in clues.lexicon.members("circumstantial")
    return [rest, *places] if is_company and len(places) == 1 else []
