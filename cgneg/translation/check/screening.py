"""Telling without a parse that a pair has nothing to find. Most pairs end here.

A pair goes on only if its negations are out of step, or if a word without a translation denies or
has its opposite on the other side.
"""

from collections.abc import Iterator
from enum import Enum, auto

from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import DERIVED, BilingualVocabulary, WordMeanings
from cgneg.translation.check.glances import Glance
from cgneg.translation.check.matching import is_telling
from cgneg.translation.check.shades import (
    DIFFERENT,
    SHADING_CLASSES,
    Respect,
    Shades,
    always_among,
    shades_of,
)

MAX_TOKENS, MAX_NEGATIONS = 2000, 100  # on one side; more would take too long to compare
LONG_TEXT = 26  # tokens; in a longer one, a fault is reported only where the translation is close
TERSE_TEXT = 16
MOST_STRAYS = 3  # with more words that render nothing, one of them may hold a denial
FARTHEST, NEARBY = 0.35, 0.15  # from the place of a word to that of its partner, as a share
_STRONG = (classes.HARDLY, *classes.EXCEPTING)
_DENYING = (*classes.DENYING, classes.RESTRICTING)
_LIMITS = classes.MAXIMUM, classes.MINIMUM


def may_clash(
    source: str, source_words: BilingualVocabulary, target: str, target_words: BilingualVocabulary
) -> bool:
    """Whether the words of two texts give a reason to parse them."""
    if source == target:
        return False
    one, other = Glance(source, source_words), Glance(target, target_words)
    if max(len(one.forms), len(other.forms)) > MAX_TOKENS or len(one.cues) > MAX_NEGATIONS:
        return True  # to be refused
    if len(one.forms) == len(other.forms) == 1:  # labels, of which any opposites count
        (word,), (theirs,) = one.senses, other.senses
        if _opposition(word, theirs) or _opposition(theirs, word):
            return True
    if len(one.cues) != len(other.cues) or _failures(one) != _failures(other):
        return True
    cues = zip(one.cues, other.cues, strict=True)
    if not all(_are_in_step(one, cue, other, their_cue) for cue, their_cue in cues):
        return True
    strays, their_strays = one.unrendered(other), other.unrendered(one)
    return (
        _may_reverse(one, strays, other, their_strays)
        or _may_reverse(other, their_strays, one, strays)
        or _have_other_limits(one, other)
    )


# ---- Negations


def _failures(glance: Glance) -> int:
    """How many words such as *unable* a text has, which always stand for a negation."""
    return len(glance.having((classes.STRONG,), range(len(glance.forms))))


def _are_in_step(one: Glance, cue: int, other: Glance, their_cue: int) -> bool:
    """Whether two negations stand before the same word, and deny it in the same way."""
    passage, theirs = one.passage(cue), other.passage(their_cue)
    if (passage.start == cue > 0) != (theirs.start == their_cue > 0):
        return False  # one is a conjunction: without
    if _apart(one, cue, other, their_cue) > FARTHEST:
        return False
    orders = {_order(one, cue, other, their_cue), _order(other, their_cue, one, cue)}
    if _Order.OTHER in orders or not orders - {_Order.UNTOLD}:
        return False
    shades, their_shades = _shades(one, passage), _shades(other, theirs)
    return not any(always_among(shades[own], their_shades[own], DIFFERENT) for own in Respect)


class _Order(Enum):
    """Where the first translated word after a negation stands in the other text."""

    SAME = auto()  # after the negation there too, or where a Dutch main clause has its verb
    UNTOLD = auto()  # there is no such word, or it could be the verb of a subordinate clause
    OTHER = auto()


def _order(one: Glance, cue: int, other: Glance, their_cue: int) -> _Order:
    following = one.content(range(cue + 1, one.passage(cue).stop))
    first = next((at for at in following if not other.meant.isdisjoint(one.senses[at].same)), None)
    if first is None:
        return _Order.UNTOLD
    passage = other.passage(their_cue)
    if one.renders(first, other, range(their_cue + 1, passage.stop)):
        return _Order.SAME
    if other.vocabulary.is_english or not one.renders(first, other, passage):
        return _Order.OTHER
    if other.having((classes.INFINITIVE_MARKER,), passage):
        return _Order.OTHER
    is_main = passage.start == other.sentence(their_cue).start
    return _Order.SAME if is_main else _Order.UNTOLD


def _apart(one: Glance, at: int, other: Glance, place: int) -> float:
    """How far two words stand from the same place, as a share of their texts."""
    return abs(at / len(one.forms) - place / len(other.forms))


def _shades(glance: Glance, passage: range) -> Shades:
    return shades_of(list(enumerate(glance.classes(SHADING_CLASSES, passage))))


# ---- Other reversals


def _may_reverse(own: Glance, strays: list[int], other: Glance, their_strays: list[int]) -> bool:
    """Whether a word without a translation denies, or has its opposite on the other side."""
    if not strays:
        return False
    is_terse = len(own.forms) <= TERSE_TEXT
    particles = own.vocabulary.particles  # most long texts have some that are not translated
    words = [at for at in strays if is_terse or own.forms[at] not in particles]
    if own.having(_STRONG, words) or _has_bare_until(own, words, other):
        return True
    # A word that only the wordings list may be the partner of a negation, but needs none.
    lexicon = own.vocabulary.parser_lexicon
    if len(their_strays) <= MOST_STRAYS and own.having(_DENYING, words, lexicon):
        return True
    if is_terse and len(other.content(their_strays)) <= 1 and any(map(own.is_negative, words)):
        return True
    if _has_more_affixes(own, strays, other, their_strays):
        return True
    opposed = set[str]().union(*[word.opposite for word in other.senses if word.opposite])
    for at in words:
        word = own.senses[at]
        if not (opposed.isdisjoint(word.same) and other.meant.isdisjoint(word.opposite)):
            free = {*their_strays, *_repeated(other)}
            places = range(len(other.forms))
            if any(_are_opposed(own, at, other, place, place in free) for place in places):
                return True
    return False


def _has_bare_until(own: Glance, strays: list[int], other: Glance) -> bool:
    if not own.having((classes.NOT_UNTIL,), strays):
        return False
    return bool(other.having((classes.UNTIL,), range(len(other.forms))))


def _has_more_affixes(
    own: Glance, strays: list[int], other: Glance, their_strays: list[int]
) -> bool:
    """Whether a text has more words with a negative affix, one of them in a short sentence."""
    affixed = [at for at in strays if own.senses[at].stem]
    if len(affixed) <= sum(bool(other.senses[at].stem) for at in their_strays):
        return False
    longest = LONG_TEXT if len(their_strays) <= MOST_STRAYS else TERSE_TEXT
    return any(len(own.sentence(at)) <= longest for at in affixed)


def _repeated(glance: Glance) -> Iterator[int]:
    """The words that occur more than once, of which one may be rendered and another not."""
    first: dict[str, int] = {}
    for at, word in enumerate(glance.senses):
        for lemma in word.lemmas:
            if first.setdefault(lemma, at) != at:
                yield from (first[lemma], at)


def _are_opposed(own: Glance, at: int, other: Glance, place: int, is_free: bool) -> bool:
    """Whether two words are opposites, so surely and so near that they could be reported.

    Unless the other word `is_free`, it has a translation, which may be that of a third word.
    """
    word, theirs = own.senses[at], other.senses[place]
    strength = max(_opposition(word, theirs), _opposition(theirs, word))
    if not is_telling(word, theirs, strength):
        return False
    if not (is_free or other.content([place])):
        return False
    is_free = is_free or not theirs.is_known  # a compound has several
    if word.stem or (is_free and (theirs.stem or len(own.forms) <= LONG_TEXT)):
        return True
    return _apart(own, at, other, place) <= (FARTHEST if is_free and strength > DERIVED else NEARBY)


def _opposition(one: WordMeanings, other: WordMeanings) -> float:
    shared = one.same.keys() & other.opposite.keys()
    return max((one.same[sense] * other.opposite[sense] for sense in shared), default=0)


def _have_other_limits(one: Glance, other: Glance) -> bool:
    """Whether one text sets more upper limits, and the other more lower ones."""
    if not all(own.having(_LIMITS, range(len(own.forms))) for own in (one, other)):
        return False
    (upper, lower), (their_upper, their_lower) = map(_limits, (one, other))
    return (upper > their_upper and their_lower > 0) or (their_upper > upper and lower > 0)


def _limits(glance: Glance) -> list[int]:
    """How many phrases may set an upper limit, and how many a lower one."""
    matched = glance.classes(_LIMITS, range(len(glance.forms)))
    starts = [own - before for before, own in zip([set(), *matched], matched, strict=False)]
    return [sum(name in own for own in starts) for name in _LIMITS]
