"""How surely a pair has a fault, once a reversal is left without a partner.

A free translation can say the same in ways that no dictionary knows. It then has words that render
nothing, which are *strays* here. So a fault is sure only where the words round it are linked. None
of this rests on the shape of a parse.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import LOOSE
from cgneg.translation.check.linking import View
from cgneg.translation.check.segments import (
    CONTENT,
    SLIGHT,
    Reversal,
    ReversalKind,
    SegmentWord,
    Side,
)
from cgneg.translation.check.shades import Respect, Shade

TERSE, SHORT_SENTENCE = 12, 18  # words; a longer one is more often translated freely
# The most words without a link, in a passage and its rendering together.
WORD_FOR_WORD, CLOSE, FAIRLY_CLOSE = 1, 2, 4
FEW_SENTENCES = 3  # among more, a word is easily linked to one of another sentence
LONGEST_NAME = 3  # content words
MOST_UNLINKED = 0.3  # of the content words of a long sentence


class Certainty(IntEnum):
    """How surely there is a fault. A sure one is an error, and a possible one a warning."""

    NONE = 0  # nothing shows a fault
    POSSIBLE = 1
    SURE = 2


def graded(is_sure: bool = False, is_possible: bool = False) -> Certainty:
    """The greatest certainty that holds."""
    if is_sure:
        return Certainty.SURE
    return Certainty.POSSIBLE if is_possible else Certainty.NONE


def looseness(view: View, place: int) -> int:
    """How many content words have no link, in a word's passage and in what renders that."""
    own = [at for at in view.unlinked(view.own.around(place)) if at != place]
    return len(own) + len(view.reversed.unlinked(view.region(place)))


def is_faithful(view: View, sentence: range) -> bool:
    """Whether most content words of a sentence have a translation."""
    content = sum(view.own.words[at].weight == CONTENT for at in sentence)
    return len(view.unlinked(sentence)) <= MOST_UNLINKED * content


def predicates(side: Side, places: Iterable[int]) -> list[int]:
    """Those of these words that can hold a negation in their sense. A noun seldom does."""
    return [at for at in places if not side.words[at].is_noun]


def certainty_of_loss(view: View, reversal: Reversal, spare: Sequence[Reversal]) -> Certainty:
    """How surely the other side lacks a reversal. `spare` are its reversals that are left over."""
    region = view.region(reversal.cue)
    is_rendered = bool(view.renderings(reversal.focus, CONTENT))
    is_short = view.own.length(reversal.cue) <= SHORT_SENTENCE
    if reversal.is_negation or (view.own.is_outright(reversal) and (is_rendered or is_short)):
        is_sure = _is_surely_lost(view, reversal) and not _may_be_said(view, reversal, spare)
        return graded(is_sure, is_possible=True)
    if reversal.kind is ReversalKind.LIMIT:
        return graded(is_sure=bool(view.other.having(classes.MINIMUM, region)))
    if reversal.kind is ReversalKind.EXCEPTION:
        is_sure = is_rendered and looseness(view, reversal.cue) <= WORD_FOR_WORD
        is_condition = view.other.having(classes.CONDITION, view.reversed.unlinked(region, SLIGHT))
        is_possible = (is_condition and is_short and not spare) or not view.reversed.unlinked(
            region
        )
        return graded(is_sure, is_possible)
    if classes.HARDLY in view.own.words[reversal.cue].classes:
        return graded(is_possible=is_short)
    if reversal.kind is ReversalKind.AFFIX:
        return graded(is_sure=is_short and not spare and _is_affix_alone(view, reversal))
    if any(other.cue in region and other.cue not in view.back for other in spare):
        return Certainty.NONE  # out of paper: het papier is op
    return _certainty_of_denial(view, reversal, is_short)


# ---- A negation


def _is_surely_lost(view: View, reversal: Reversal) -> bool:
    """Whether what is negated has a translation, in which no word can hold the negation."""
    own, modals = view.own, reversal.shades[Respect.MODAL].words
    if _is_left_out(view, reversal):
        return False
    if _is_bare_name(view.other) and (modals or not reversal.is_negation):
        return False  # a program may give only the name of what failed: fork
    is_rendered = any(_is_well_linked(view, at) for at in reversal.focus)
    if own.sentence_count > FEW_SENTENCES:
        is_close = looseness(view, reversal.cue) <= CLOSE
        if not (is_rendered and (is_close or is_faithful(view, own.sentence(reversal.cue)))):
            return False
    return bool(view.renderings(modals)) or _is_close_enough(view, reversal, is_rendered)


def _is_close_enough(view: View, reversal: Reversal, is_rendered: bool) -> bool:
    """The longer the sentence of a negation, the more closely it must be translated."""
    own, length = view.own, view.own.length(reversal.cue)
    strays = predicates(view.other, view.reversed.unlinked(view.region(reversal.cue)))
    unlinked = predicates(own, view.unlinked(reversal.focus))
    if length <= TERSE:  # if the negated word is unknown, a stray may well be its opposite
        return is_rendered or not strays or all(own.words[at].senses.is_known for at in unlinked)
    is_close = is_rendered and looseness(view, reversal.cue) <= FAIRLY_CLOSE
    theirs = view.other_sentence(reversal.cue)
    if length <= SHORT_SENTENCE:
        return is_close or not predicates(view.other, view.reversed.unlinked(theirs))
    if not is_close or reversal.shades[Respect.MODAL].words or (strays and unlinked):
        return False
    return is_faithful(view, own.sentence(reversal.cue)) and is_faithful(view.reversed, theirs)


def _is_bare_name(side: Side) -> bool:
    content = sum(word.weight == CONTENT for word in side.words)
    return content <= LONGEST_NAME and side.has_only_nouns(side.places)


def _is_well_linked(view: View, place: int) -> bool:
    is_content = view.own.words[place].weight == CONTENT
    return is_content and place in view.links and view.links[place].strength >= LOOSE


def _is_left_out(view: View, reversal: Reversal) -> bool:
    """Whether the other side has nothing for the whole sentence or passage of a negation."""
    own, other = view.own, view.other
    sentence, passage = own.sentence(reversal.cue), own.around(reversal.cue)
    if own.sentence_count > other.sentence_count and not is_faithful(view, sentence):
        return looseness(view, reversal.cue) > 0 or not view.renderings(passage, CONTENT)
    modals = reversal.shades[Respect.MODAL].words
    if view.renderings([*passage, *reversal.focus], CONTENT) or view.renderings(modals):
        return False
    if own.sentence_count > 1 and not view.renderings(sentence, CONTENT):
        return True
    if passage.start == 0 and classes.CONNECTIVE not in own.words[0].classes:
        return False  # the main clause is not left out
    strays = predicates(other, view.reversed.unlinked(other.places))
    return all(view.reversed.renderings(other.around(at), CONTENT) for at in strays)


def _may_be_said(view: View, reversal: Reversal, spare: Sequence[Reversal]) -> bool:
    """Whether the other side has something near that a negation is often turned into.

    That is a negation that was taken for another's partner, a negative word or an *only* that
    renders nothing, or a request: *please install X*.
    """
    own, other = view.own, view.other
    region = view.region(reversal.cue)
    if reversal.is_negation and len(own.cues) == len(other.cues):
        return True
    free = [at for at in region if at not in view.back or view.back[at].is_opposite]
    if any(each.cue in free for each in spare):
        return True
    if other.having(classes.ONLY, free) and not own.having(classes.ONLY, own.around(reversal.cue)):
        return True
    requests = view.reversed.unlinked(other.having(classes.REQUEST, other.places), 0)
    if not requests or other.sentence_count > 1 or own.around(reversal.cue).start > 0:
        return False
    is_command = Shade.COMMAND in reversal.shades[Respect.MODAL].shades
    return not (is_command or own.having(classes.REQUEST, own.sentence(reversal.cue)))


# ---- Other words


def is_only_difference(view: View, reversal: Reversal) -> bool:
    """Whether a negative word renders nothing, in a short sentence whose other words all do.

    One word of the other side may be left over, if it is of the kind that has an opposite.
    """
    own, other = view.own, view.other
    if reversal.cue in view.links or not _is_plainly_negative(own.words[reversal.cue], reversal):
        return False
    is_sentence = reversal.is_sure and own.sentence_count == 1 and own.words[-1].text in ".!"
    if not is_sentence or own.length(reversal.cue) > TERSE:
        return False
    strays = [word.senses for word in _free_words(view, other.places)]
    is_rest_linked = set(view.unlinked(own.places)) <= set(reversal.words)
    return is_rest_linked and len(strays) <= 1 and all(stray.opposite for stray in strays)


def _is_plainly_negative(word: SegmentWord, reversal: Reversal) -> bool:
    """Whether it is negative in itself, unlike *other* and *instead*."""
    if word.is_noun or not (reversal.is_lexical or reversal.kind is ReversalKind.DENIAL):
        return False
    is_defined = word.senses.is_negative or word.senses.is_negated
    return is_defined or not reversal.is_optional or classes.HESITATION in word.classes


def _is_affix_alone(view: View, reversal: Reversal) -> bool:
    """Whether a word such as *onjuist* renders nothing, and no word is left that it could."""
    senses = view.own.words[reversal.cue].senses
    if reversal.cue in view.links or not senses.is_negated:
        return False
    is_placed = bool(view.renderings(view.own.around(reversal.cue), CONTENT))
    is_repeated = sum(other.senses.stem == senses.stem for other in view.own.words) > 1
    strays = _free_words(view, view.other_sentence(reversal.cue))
    return is_placed and not (is_repeated or strays)


def _free_words(view: View, places: range) -> list[SegmentWord]:
    """The strays among these words of the other side, with code that may be a word: `@n`."""
    free = (view.other.words[at] for at in places if at not in view.back)
    return [
        word for word in free if (word.text.isalpha() if word.is_code else word.weight == CONTENT)
    ]


def _certainty_of_denial(view: View, reversal: Reversal, is_short: bool) -> Certainty:
    """A word such as *refuse* is lost if what it denies is translated, with no stray beside it."""
    denied = view.renderings(reversal.focus, CONTENT)
    strays = view.reversed.unlinked({at for place in denied for at in view.other.around(place)})
    if not denied or view.own.words[reversal.cue].is_noun or predicates(view.other, strays):
        return Certainty.NONE
    denies_verb = bool(view.renderings(predicates(view.own, reversal.focus), CONTENT))
    theirs = view.other_sentence(reversal.cue)
    is_close = is_short and not strays and is_faithful(view.reversed, theirs)
    return graded(denies_verb and is_close, is_possible=denies_verb or is_close)
