"""A contrast inside a negated clause: what follows *maar* is outside the negation.

*Ze drinkt nooit bier, maar wel wijn* is two clauses, and so is *er zijn geen aanwijzingen voor
opzet, maar voor een ongeluk*. The second repeats the first without its negation.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.lexicon.cues import cue_words
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, operator_call, replaced, tokens_of
from cgneg.logic.terms import App, Lam, Term, Var
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, last_token, union
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.polar_words import affirmed, is_negation, is_particle
from cgneg.semantics.spine import CLAUSES, in_each_clause, spine_of, stacked, subject_of
from cgneg.text.spelling import fold


class _Contrast(NamedTuple):
    whole: App
    but: TokenSet
    first: Term
    second: Term


def with_contrasts_apart(term: Term, clues: Clues) -> Term:
    """The term in which no negation covers the second half of a contrast that follows it."""
    return in_each_clause(term, lambda clause: _apart(clause, clues))


def _apart(clause: Term, clues: Clues) -> Term:
    for contrast in _contrasts(clause, clues):
        denied = replaced(clause, contrast.whole, contrast.first)
        stated = replaced(clause, contrast.whole, _without_particle(contrast.second, clues))
        own = tokens_of(contrast.first) & ~tokens_of(contrast.second)
        other = tokens_of(contrast.second) & ~tokens_of(contrast.first)
        cues = _cues(stated, subject_of(stated), other)
        if cues and own and last_token(cues) < first_token(own):
            repeated = operator_call(
                op.ELIDED, affirmed(stated, []), tokens=tokens_of(contrast.second) & ~cues
            )
            halves = (operator_call(op.CLAUSE, half) for half in (denied, repeated))
            return operator_call(op.BUT, *halves, tokens=contrast.but)
    return clause


def _contrasts(term: Term, clues: Clues) -> Iterator[_Contrast]:
    """The pairs of phrases in a clause that *maar* joins. Two plain adjectives are no contrast."""
    if isinstance(term, Lam):
        yield from _contrasts(term.body, clues)
    if not isinstance(term, App) or is_call(term, *CLAUSES):
        return
    joint = term.args[-1] if is_call(term, op.SHARED) else term
    if is_call(joint, op.BOTH) and (but := tokens_of(joint.head)):
        if any(clues.is_form(first_token(but), name) for name in ("contrasting", "correcting")):
            yield _Contrast(term, but, *joint.args)
    elif is_call(joint, op.BUT):
        match joint.args:
            case (App(_, (first,)) as marked, App(_, (second,))) if is_call(marked, op.CONJUNCT):
                if _follows_cue(first, clues) or not _is_attribute(second, clues):
                    yield _Contrast(term, tokens_of(joint.head), first, second)
    for argument in term.args:
        yield from _contrasts(argument, clues)


def _follows_cue(half: Term, clues: Clues) -> bool:
    """Whether this is the *tien* of *geen tien maar twintig euro*."""
    start = first_token(tokens_of(half))
    return start > 0 and fold(clues.tokens[start - 1].text) in cue_words(clues.lexicon)


def _is_attribute(half: Term, clues: Clues) -> bool:
    """Whether this is the *duur* of *een klein maar duur huis*."""
    spine = spine_of(half)
    is_adjective = isinstance(spine.core, App) and list(map(type, spine.core.args)) == [Var]
    return is_adjective and not any(is_particle(layer, clues) for layer in spine.layers)


def _without_particle(half: Term, clues: Clues) -> Term:
    spine = spine_of(half)
    return stacked([layer for layer in spine.layers if not is_particle(layer, clues)], spine.core)


def _cues(term: Term, subject: Term | None, half: TokenSet) -> TokenSet:
    """The tokens of the negations that reach this half, apart from a subject such as *niemand*."""
    if not isinstance(term, App) or is_call(term, *CLAUSES, "ι"):
        return NO_TOKENS
    if is_call(term, op.NO):
        is_pronoun = term is subject and tokens_of(term) == tokens_of(term.head)
        return NO_TOKENS if is_pronoun else tokens_of(term.head)
    reaches = is_negation(term) or (is_call(term, op.NOT_THIS) and tokens_of(term) & half)
    own = tokens_of(term.head) if reaches else NO_TOKENS
    return own | union(_cues(argument, subject, half) for argument in term.args)
