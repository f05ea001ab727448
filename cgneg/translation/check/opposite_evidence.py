"""How surely a word is rendered by its opposite, once that link is left without a partner."""

import re

from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import DERIVED, LOOSE
from cgneg.translation.check.evidence import (
    CLOSE,
    FAIRLY_CLOSE,
    FEW_SENTENCES,
    SHORT_SENTENCE,
    TERSE,
    WORD_FOR_WORD,
    Certainty,
    graded,
    is_faithful,
    looseness,
    predicates,
)
from cgneg.translation.check.linking import NEAR, View
from cgneg.translation.check.matching import Opposition
from cgneg.translation.check.segments import CONTENT, SegmentWord, Side

LABEL = 8  # words
_CUT_OFF = re.compile(r"\w+-")


def certainty_of_opposite(view: View, opposition: Opposition) -> Certainty:
    """The longer the sentence, and the less surely the words are opposites, the more must fit."""
    place, other_place, strength, _ = opposition
    words = view.own.words[place], view.other.words[other_place]
    length, loose = view.own.length(place), looseness(view, place)
    is_in_place = view.distance(place, other_place) <= NEAR or _share_a_neighbour(view, opposition)
    is_near = other_place in view.region(place) or place in view.reversed.region(other_place)
    is_affixed = any(word.senses.stem for word in words) and strength >= DERIVED
    if not (is_near or is_in_place or (is_affixed and length <= TERSE)):
        return Certainty.NONE
    if _is_no_word(view, place, other_place) or _is_no_word(view.reversed, other_place, place):
        return Certainty.NONE
    if is_near and strength > DERIVED and any(classes.STRONG in word.classes for word in words):
        return Certainty.SURE  # failed, gelukt
    if view.own.sentence_count > FEW_SENTENCES and not (is_in_place and loose <= CLOSE):
        return Certainty.NONE
    if _may_be_undone(view, place, other_place) or _may_be_undone(
        view.reversed, other_place, place
    ):
        return graded(is_possible=is_in_place)
    if strength <= LOOSE:  # it rests on a rare translation
        return graded(is_sure=length <= LABEL)
    if any(map(_is_negative, words)):
        is_close = loose <= (FAIRLY_CLOSE if is_in_place else WORD_FOR_WORD)
        return graded(length <= SHORT_SENTENCE or is_close, is_in_place and is_affixed)
    is_written = strength > DERIVED  # WordNet's antonyms are less often meant
    if length <= (SHORT_SENTENCE if is_written else TERSE):
        return graded(is_sure=is_in_place or loose <= FAIRLY_CLOSE or (is_written and is_near))
    if is_written:
        return graded(is_sure=is_in_place and loose <= FAIRLY_CLOSE)
    return graded(is_in_place and loose == 0 and is_faithful(view, view.own.sentence(place)))


def _is_no_word(view: View, place: int, other_place: int) -> bool:
    """Whether a word is a name that is copied or in capitals, or ends *in- en uitvoer*."""
    word, other = view.own.words[place], view.other.words[other_place]
    is_copied = any(each.text == word.text for each in view.other.words)
    is_joined = place >= NEAR and bool(_CUT_OFF.fullmatch(view.own.words[place - NEAR].text))
    return is_copied or is_joined or (word.text.isupper() and not other.text.isupper())


def _is_negative(word: SegmentWord) -> bool:
    return bool(word.senses.stem) or word.senses.is_negative or classes.STRONG in word.classes


def _may_be_undone(view: View, place: int, other_place: int) -> bool:
    """Whether a word such as *unpublish* became a noun, beside a verb that may undo that."""
    word = view.own.words[place]
    if word.is_adjective or not (word.senses.stem and view.other.words[other_place].is_noun):
        return False
    return bool(predicates(view.other, view.reversed.unlinked(view.other.around(other_place))))


def _share_a_neighbour(view: View, opposition: Opposition) -> bool:
    """Whether a word next to the one, or its head or dependent, is so for the other too."""
    rendered = view.renderings(_neighbours(view.own, opposition.source), CONTENT)
    return not rendered.isdisjoint(_neighbours(view.other, opposition.target))


def _neighbours(side: Side, word: int) -> set[int]:
    near = {at for at in side.around(word) if abs(at - word) <= NEAR}
    below = {at for at in side.sentence(word) if side.words[at].head == word}
    return {side.words[word].head, *near, *below} - {word}
