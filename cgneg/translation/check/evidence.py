"""How surely a pair has a fault, once a reversal or an opposite is left without a partner.

A free translation can say the same in ways that no dictionary knows. It then has words that render
nothing. So a fault is sure only where the words round it are linked. None of this rests on the
shape of a parse.
"""

from collections.abc import Sequence
from enum import Enum, auto

from cgneg.translation.check import classes
from cgneg.translation.check.linking import NEAR, View
from cgneg.translation.check.segments import CONTENT, Reversal, ReversalKind, Side
from cgneg.translation.check.shades import Respect

SHORT_SENTENCE = 18  # tokens; a longer one is more often translated freely
# The most words without a link, in a passage and its rendering together.
WORD_FOR_WORD, CLOSE, FAIRLY_CLOSE = 1, 2, 4
MOST_UNLINKED = 0.3  # of the content words of a long sentence


class Certainty(Enum):
    SURE = auto()
    POSSIBLE = auto()
    NONE = auto()  # nothing shows a fault


def looseness(view: View, place: int) -> int:
    """How many content words have no link, in a word's passage and in what renders that."""
    own = [at for at in view.unlinked(view.own.around(place)) if at != place]
    return len(own) + len(view.reversed.unlinked(view.region(place)))


def is_word_for_word(view: View, place: int) -> bool:
    """Whether a word's passage is translated so closely that nothing can hide in it."""
    return looseness(view, place) <= WORD_FOR_WORD


def certainty_of_loss(view: View, reversal: Reversal, spare: Sequence[Reversal]) -> Certainty:
    """How surely the other side lacks a reversal. `spare` are its negative words that are free."""
    region = view.region(reversal.cue)
    strays = view.reversed.unlinked(region)
    is_rendered = bool(view.renderings(reversal.focus, CONTENT))
    word, is_short = view.own.words[reversal.cue], _is_short(view.own, reversal.cue)
    is_strong = classes.STRONG in word.classes
    if reversal.kind is ReversalKind.NEGATION or (is_strong and (is_rendered or is_short)):
        has_spare = any(other.cue in region and other.cue in strays for other in spare)
        return _graded(_is_surely_lost(view, reversal) and not has_spare, is_possible=True)
    if reversal.kind is ReversalKind.LIMIT:
        return _graded(bool(view.other.having(classes.MINIMUM, region)), is_possible=not strays)
    if reversal.kind is ReversalKind.EXCEPTION:
        return _graded(is_rendered and is_word_for_word(view, reversal.cue), not strays)
    if classes.HARDLY in word.classes:
        return _graded(False, is_possible=is_short)
    is_denial = reversal.kind is ReversalKind.DENIAL
    return _graded(False, is_possible=is_denial and is_rendered and not strays)


def _is_surely_lost(view: View, reversal: Reversal) -> bool:
    """Whether what is negated has a translation, beside which no word can hold the negation.

    A noun that is left over seldom does, unlike a verb or an adjective.
    """
    own, other, passage = view.own.words, view.other.words, view.own.around(reversal.cue)
    region = view.region(reversal.cue)
    strays = [at for at in view.reversed.unlinked(region) if not other[at].is_noun]
    unlinked = [at for at in view.unlinked(reversal.focus) if not own[at].is_noun]
    is_rendered = bool(view.renderings(reversal.focus, CONTENT))
    has_modal = bool(view.renderings(reversal.shades[Respect.MODAL].words))
    if not _is_short(view.own, reversal.cue):
        is_close = looseness(view, reversal.cue) <= CLOSE and not (strays or unlinked)
        return is_rendered and (is_close or has_modal) and _is_faithful(view, reversal.cue)
    if is_rendered or has_modal:
        return True
    if _has_other_sentences(view, reversal.cue) and not view.renderings(passage, CONTENT):
        return False  # nothing shows which of them it belongs to
    return not (unlinked and strays)


def certainty_of_opposite(view: View, place: int) -> Certainty:
    """How surely a word is rendered by the opposite that it is linked to."""
    other_place = view.links[place].place
    words = view.own.words[place], view.other.words[other_place]
    if other_place not in view.region(place):
        return Certainty.NONE
    is_in_place = view.distance(place, other_place) <= NEAR or _shares_a_neighbour(view, place)
    loose, is_short = looseness(view, place), _is_short(view.own, place)
    if any(word.senses.stem or classes.STRONG in word.classes for word in words):
        return _graded(is_short or (is_in_place and loose <= CLOSE), is_possible=is_in_place)
    if is_short:
        return _graded(loose <= (FAIRLY_CLOSE if is_in_place else CLOSE), is_possible=False)
    is_close = is_in_place and loose <= CLOSE
    return _graded(is_close and _is_faithful(view, place), is_possible=is_close)


def _shares_a_neighbour(view: View, place: int) -> bool:
    """Whether a word next to this one, or its head or dependent, is so on the other side too."""

    def neighbours(side: Side, word: int) -> set[int]:
        near = {at for at in side.around(word) if abs(at - word) <= NEAR}
        below = {at for at in side.sentence(word) if side.words[at].head == word}
        return {side.words[word].head, *near, *below} - {word}

    rendered = view.renderings(neighbours(view.own, place), CONTENT)
    return not rendered.isdisjoint(neighbours(view.other, view.links[place].place))


def _has_other_sentences(view: View, place: int) -> bool:
    return len(view.own.sentence(place)) < len(view.own.words)


def _is_faithful(view: View, place: int) -> bool:
    """Whether most content words of a word's sentence have a translation."""
    sentence = view.own.sentence(place)
    content = sum(view.own.words[at].weight == CONTENT for at in sentence)
    return len(view.unlinked(sentence)) <= MOST_UNLINKED * content


def _is_short(side: Side, place: int) -> bool:
    return len(side.sentence(place)) <= SHORT_SENTENCE


def _graded(is_sure: bool, is_possible: bool) -> Certainty:
    if is_sure:
        return Certainty.SURE
    return Certainty.POSSIBLE if is_possible else Certainty.NONE
