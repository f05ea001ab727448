"""Whether a reversal of the source and one of the translation are about the same thing."""

from collections.abc import Iterable
from enum import IntEnum, auto
from itertools import product

from cgneg.translation.check import classes
from cgneg.translation.check.linking import View
from cgneg.translation.check.segments import CONTENT, Reversal, ReversalKind, Side
from cgneg.translation.check.shades import Respect

# The parts of the score of two reversals.
SAME_FOCUS, IN_REACH, IN_REGION, BOTH_OUTRIGHT, PER_WORD_APART = 4.0, 1.0, 1.0, 8.0, 0.05
FARTHEST_WORD = 8  # words from its expected place, for a partner that is no negation


class Gap(IntEnum):
    """What parts two words."""

    NONE = auto()
    WORD = auto()  # they are different words of one clause
    CLAUSE = auto()
    PASSAGE = auto()


def agreement(view: View, one: Reversal, other: Reversal) -> float | None:
    """How well two reversals on different sides agree; None if they are about different words."""
    if stand_apart(view, one, other):
        return None
    if one.is_negation and other.is_negation and are_parted(view, one, other):
        return None
    if not (_has_room(view, one, other) and _has_room(view.reversed, other, one)):
        return None
    score = _support(view, one, other) + _support(view.reversed, other, one)
    if not score:
        return 0 if _may_agree_unseen(view, one, other) else None
    distance = view.distance(one.cue, other.cue)
    if view.own.is_outright(one) and view.other.is_outright(other):
        score += BOTH_OUTRIGHT
    elif score < SAME_FOCUS and distance > FARTHEST_WORD:
        return None
    return score - PER_WORD_APART * distance


def _may_agree_unseen(view: View, one: Reversal, other: Reversal) -> bool:
    """Whether they are in like sentences, and no link shows where one of their passages went."""
    is_placed = view.renderings(view.own.around(one.cue), CONTENT)
    is_other_placed = view.reversed.renderings(view.other.around(other.cue), CONTENT)
    is_near = other.cue in view.other_sentence(one.cue)
    return (
        is_near and (one.is_negation or other.is_negation) and not (is_placed and is_other_placed)
    )


def _has_room(view: View, one: Reversal, other: Reversal) -> bool:
    """Whether a word such as *wrong* can render a negation.

    It can if it stands for the negated word as well, or if it is about that word's translation.
    """
    if not (other.is_lexical or other.kind is ReversalKind.LIMIT):
        return True
    if one.is_negation and _negates_a_negative(view.own, one, other):
        return False
    rendered = view.renderings(one.focus, CONTENT)
    if not rendered or not rendered.isdisjoint([*other.focus, *other.words]):
        return True
    if other.kind is ReversalKind.LIMIT:  # not more than
        return bool(view.own.having(classes.MINIMUM, view.own.around(one.cue)))
    if len(other.words) > 1:  # rather than
        return True
    if other.kind is ReversalKind.DENIAL and view.reversed.renderings(other.focus, CONTENT):
        return False  # it is about another word
    return bool(view.unlinked(one.focus))


def _negates_a_negative(side: Side, negation: Reversal, other: Reversal) -> bool:
    """Whether it stands over a word that is like the other: *niet ontraden*, *deprecated*."""
    under = (own for own in side.reversals if own.cue in negation.focus and not own.is_negation)
    is_limit = other.kind is ReversalKind.LIMIT
    return any((own.kind is ReversalKind.LIMIT) == is_limit for own in under)


def _support(view: View, one: Reversal, other: Reversal) -> float:
    focus = view.renderings(one.focus, CONTENT)
    if not focus.isdisjoint([*other.focus, *other.words]):
        return SAME_FOCUS
    if not other.reach.isdisjoint(view.renderings(one.focus)):
        return IN_REACH + IN_REGION
    return IN_REGION if other.cue in view.region(one.cue) else 0


def stand_apart(view: View, one: Reversal, other: Reversal) -> bool:
    """Whether each of two reversals is about words that the other side has, but elsewhere.

    One side's parse is not enough to tell: the other must agree, or the punctuation must show it.
    """
    narrow, wide = sorted([_gap(view, one, other), _gap(view.reversed, other, one)])
    return narrow >= Gap.CLAUSE or (narrow is Gap.WORD and wide is Gap.PASSAGE)


def are_parted(view: View, one: Reversal, other: Reversal) -> bool:
    """Whether the passages of two reversals do not translate each other, but other passages."""
    own, theirs = view.own.around(one.cue), view.other.around(other.cue)
    is_one_sentence = other.cue in view.other_sentence(one.cue)
    if is_one_sentence and (_raises(view.own, own) or _raises(view.other, theirs)):
        return False
    if view.distance(one.cue, other.cue) == view.reversed.distance(other.cue, one.cue) == 0:
        return False
    if not view.renderings(own, CONTENT).isdisjoint(theirs):
        return False
    if not view.renderings(one.focus, CONTENT).isdisjoint(other.focus):
        return False
    return _is_elsewhere(view, one) or _is_elsewhere(view.reversed, other)


def _is_elsewhere(view: View, reversal: Reversal) -> bool:
    """Whether links show where its passage went: that of its focus, or those of several words."""
    passage = view.own.around(reversal.cue)
    is_focus_linked = bool(view.renderings(reversal.focus.intersection(passage), CONTENT))
    return is_focus_linked or len(view.renderings(passage, CONTENT)) > 1


def _raises(side: Side, places: Iterable[int]) -> bool:
    """Whether a negation here may belong to the next clause: *I do not think that he comes*."""
    return bool(side.having(classes.RAISING, places))


def _gap(view: View, one: Reversal, other: Reversal) -> Gap:
    """What parts the rendering of one reversal's focus from the other's focus."""
    words = view.other.words
    rendered = {at for at in view.renderings(one.focus, CONTENT) if words[at].weight == CONTENT}
    if _raises(view.own, one.focus) or not rendered.isdisjoint(other.focus):
        return Gap.NONE
    modals = view.renderings(one.shades[Respect.MODAL].words)
    if not modals.isdisjoint([*other.focus, *other.shades[Respect.MODAL].words]):
        return Gap.NONE  # hoeft niet te betalen: payment is not required
    if view.other.has_only_nouns(view.other.around(other.cue)):  # its verb is understood: not tea
        rendered = {at for at in rendered if words[at].is_noun}
    theirs = [place for place in other.focus if words[place].weight == CONTENT]
    is_without = classes.CONNECTIVE in words[other.cue].classes - view.own.words[one.cue].classes

    def between(i: int, j: int) -> Gap:
        if is_without or words[i].passage != words[j].passage:
            return Gap.PASSAGE
        return Gap.WORD if words[i].clause == words[j].clause else Gap.CLAUSE

    return min((between(i, j) for i, j in product(rendered, theirs)), default=Gap.NONE)
