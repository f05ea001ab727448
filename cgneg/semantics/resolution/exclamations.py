"""Exclamations. *Wat is het koud!* asks nothing, and *Jammer dat je gaat* says what is a pity."""

from cgneg.lexicon.shapes import BEING, SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import NOT, App, Const, E, Lam, T, Term
from cgneg.logic.token_sets import TokenSet, contains, count_tokens, first_token, last_token, single
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import is_layer, is_predication, spine_of, stacked, with_arguments

EXCLAMATION = "exclamation"
_SHORT = 3  # tokens


def with_exclamation(term: Term, clues: Clues) -> Term:
    """The term in which the opening *wat* makes an `exclamation`, if that is what it does."""
    if len(clues.tokens) < 3 or clues.tokens[-1].text == "?":
        return term
    word = 2 if clues.tokens[1].text == "," else 0  # after an interjection
    if word + 2 >= len(clues.tokens) or not clues.is_form(word, "exclamative"):
        return term
    opening = single(word)
    if clues.is_form(word + 1, "singular-article"):
        is_phrase = _is_determiner(word, clues)
        said = rewritten(term, lambda call: _as_existing(call, opening)) if is_phrase else None
    else:
        said = rewritten(term, lambda call: _without_opening(call, word, clues))
        said = None if tokens_of(said) & opening else said
    if said is None:
        return term
    return App(Const(EXCLAMATION, NOT.type, opening), (operator_call(op.CLAUSE, said),))


def with_question_exclaimed(term: Term, _: Clues) -> Term:
    """*Hoe vaak heb ik je niet gewaarschuwd!* asks nothing, as its idle *niet* shows."""
    said = rewritten(term, lambda call: operator_call(op.SOME, *call.args), at=(op.WHICH,))
    if said is term or is_call(term, EXCLAMATION):
        return term
    return App(Const(EXCLAMATION, NOT.type), (operator_call(op.CLAUSE, said),))


def _is_determiner(word: int, clues: Clues) -> bool:
    """Whether *wat een* is one phrase. It is not in *Wat een kind nodig heeft, is rust*."""
    leaf = clues.tree.leaves[word]
    return leaf is not None and all(slot.label != "wh" for slot in leaf.category.slots)


def _as_existing(call: App, opening: TokenSet) -> Term:
    """*Wat een dag!* says that there is such a day."""
    if is_call(call, "mention") and last_token(tokens_of(call)) > first_token(opening):
        return App(BEING, call.args)
    return call.args[0] if is_layer(call) and tokens_of(call.head) == opening else call


def _without_opening(call: App, first: int, clues: Clues) -> Term:
    """The call without the first word, which the parser makes an adverb, a measure or an object."""
    opening, is_loud = single(first), clues.tokens[-1].text == "!"
    if is_layer(call) and opening in (tokens_of(call.head), tokens_of(call.args[0])):
        is_verbless = not any(_is_main_verb(word, clues) for word in range(len(clues.tokens)))
        is_degree = is_verbless or _is_main_verb(first + 1, clues)  # not: wat later kwam hij
        return call.args[-1] if is_degree and (is_loud or _has_adjective(clues)) else call
    if not (is_loud and _has_adjective(clues)):
        return call
    if is_call(call, "=") and tokens_of(call.args[1]) == opening:
        return App(BEING._replace(tokens=tokens_of(call.head)), call.args[:1])
    if is_predication(call):
        subject, *objects = call.args
        kept = [x for x in objects if not (is_call(x, op.WHICH) and tokens_of(x) == opening)]
        return with_arguments(call, subject, *kept) if kept != objects else call
    return call


def _is_main_verb(word: int, clues: Clues) -> bool:
    leaf = clues.tree.leaves[word]
    return leaf is not None and leaf.is_verb and any(map(leaf.category.atom.has, ("main", "q")))


def _has_adjective(clues: Clues) -> bool:
    words = range(len(clues.tokens))
    return any(clues.tag(word) == "ADJ" or clues.is_form(word, "vague-amount") for word in words)


def with_judged_clauses(term: Term, clues: Clues) -> Term:
    """The term in which the clause of *Jammer dat je gaat* or *Leuk je te zien* is the subject."""

    def change(call: App) -> Term:
        match call:
            case App(Const("namely"), (App(Const(THAT.name)) as clause, host)):
                return _judged(clause, host, clues) or call
            case App(Const("how"), (Lam(subject, App(Const(op.CLAUSE)) as clause), host)):
                thing = App(THAT, (replaced(clause, subject, SOMEONE),))
                return _judged(thing, host, clues) or call
        return call

    return rewritten(term, change, at=("namely", "how"))


def _judged(clause: Term, host: Term, clues: Clues) -> Term | None:
    """The word that is all but the whole host, said of the clause."""
    spine = spine_of(host)
    parts = (*spine.layers, spine.core)
    unsaid = (Const(SOMEONE.name, T), Const(SOMEONE.name, E))
    judging = next((x for x in parts if isinstance(x, App) and x.args[-1] in unsaid), None)
    if judging is None or len(judging.args) > 1 or not name_of(judging).isalpha():
        return None
    word = first_token(tokens_of(judging.head))
    if not contains(tokens_of(clause), word + 1) and not clues.tag(word).startswith("ADJ"):
        return None
    return stacked(spine.layers[: parts.index(judging)], with_arguments(judging, clause))


def with_absences_stated(term: Term, _: Clues) -> Term:
    """The term in which *geen probleem*, said on its own, says that there is none."""

    def change(call: App) -> Term:
        # A longer phrase may be a sentence that was parsed wrongly.
        is_absent = is_call(call.args[0], op.NO) and count_tokens(tokens_of(call)) <= _SHORT
        return App(BEING, call.args) if is_call(call, "mention") and is_absent else call

    return rewritten(term, change)
