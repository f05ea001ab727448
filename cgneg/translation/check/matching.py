"""Which reversals cancel each other.

Linked words mean the same if an even number of reversals bears on them. So each reversal needs a
partner: one over the same words on the other side (*niet*, *fail to*), one that it stands over on
its own side (*not refuse*), or a link between opposites (*niet toegestaan*, *prohibited*).
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import combinations, product
from typing import NamedTuple

from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import DERIVED, LOOSE, WordMeanings
from cgneg.translation.check.linking import View
from cgneg.translation.check.segments import CONTENT, Reversal, ReversalKind, Side

# The parts of the score of two partners. The highest scores are matched first.
SAME_FOCUS, IN_REACH, IN_REGION, PER_WORD_APART = 4.0, 1.0, 1.0, 0.05
OPPOSITE_IN_FOCUS, OPPOSITE_IN_REACH, STACKED, OPTIONAL = 3.5, 1.0, 0.9, -10.0
BOTH_NEGATIONS, IN_SENTENCE, LINKED = 8.0, 0.3, 50.0
# The least strength of a link between opposites that needs a partner.
TELLING, TELLING_AFFIX = 0.7, 0.5


class Gap(IntEnum):
    NONE = auto()
    WORD = auto()  # they are different words of one clause
    CLAUSE = auto()
    PASSAGE = auto()


class Opposition(NamedTuple):
    """Two linked words that are each other's opposite."""

    source: int
    target: int
    is_telling: bool  # if not, it may be the partner of a reversal, and needs none itself


class Matching(NamedTuple):
    partners: list[tuple[Reversal, Reversal]]  # one of the source, and one of the translation
    source: list[Reversal]  # those that are left without a partner
    target: list[Reversal]
    oppositions: list[Opposition]  # likewise


class _Counterpart(NamedTuple):
    """A reversal or an opposition, by its list in a `Matching` and its first place."""

    group: str
    place: int


def matching_of(view: View) -> Matching:
    """Give each reversal and each opposition a partner where there is one, the best first."""
    source, target = list(_active(view)), list(_active(view.reversed))
    oppositions = list(_oppositions(view))
    scored = sorted(_candidates(view, source, target, oppositions), reverse=True)
    partner: dict[_Counterpart, _Counterpart] = {}
    for _, one, other in scored:
        if one not in partner and other not in partner:
            partner[one], partner[other] = other, one
    by_member = {_Counterpart("target", own.cue): own for own in target}
    found = ((own, partner.get(_Counterpart("source", own.cue))) for own in source)
    return Matching(
        [(own, by_member[other]) for own, other in found if other in by_member],
        [own for own in source if _Counterpart("source", own.cue) not in partner],
        [own for own in target if _Counterpart("target", own.cue) not in partner],
        [
            own
            for own in oppositions
            if own.is_telling and _Counterpart("opposition", own.source) not in partner
        ],
    )


def _oppositions(view: View) -> Iterator[Opposition]:
    """The links between opposites, but not those between two words that both deny."""
    own, theirs = _denying_words(view.own), _denying_words(view.other)
    cues, their_cues = view.own.cues, view.other.cues
    for place, link in view.links.items():
        if place in cues or link.place in their_cues:
            continue
        if link.is_opposite and not (place in own and link.place in theirs):
            yield Opposition(place, link.place, _is_telling(view, place))


def _denying_words(side: Side) -> set[int]:
    kinds = ReversalKind.DENIAL, ReversalKind.EXCEPTION, ReversalKind.LIMIT
    return {
        place
        for own in side.reversals
        if own.kind in kinds and not own.is_optional
        for place in own.words
    }


def _is_telling(view: View, place: int) -> bool:
    link = view.links[place]
    one, other = view.own.words[place], view.other.words[link.place]
    are_plain = all(x.weight == CONTENT or classes.OPPOSABLE in x.classes for x in (one, other))
    return are_plain and is_telling(one.senses, other.senses, link.strength)


def is_telling(one: WordMeanings, other: WordMeanings, strength: float) -> bool:
    """Whether two words are so surely opposites that their link needs a partner."""
    return strength >= (TELLING_AFFIX if one.stem or other.stem else TELLING)


def _active(view: View) -> Iterator[Reversal]:
    """The reversals that no opposition stands for. A word that is rendered needs no partner."""
    opposed = {own.source for own in _oppositions(view) if own.is_telling}
    for reversal in view.own.reversals:
        link = view.links.get(reversal.cue)
        if (
            _is_negation(reversal)
            or link is None
            or (link.is_opposite and reversal.cue not in opposed)
        ):
            yield reversal
        elif reversal.cue not in opposed and not _is_rendered_plainly(view, reversal):
            yield reversal._replace(is_optional=True)


def _is_rendered_plainly(view: View, reversal: Reversal) -> bool:
    """Whether its translation has the negation built in, as *void* has that of *ongeldig*."""
    link = view.links[reversal.cue]
    is_reversed = any(link.place in other.words for other in view.other.reversals)
    least = LOOSE if _is_lexical(reversal) else DERIVED
    return link.strength >= least and not is_reversed


def _is_negation(reversal: Reversal) -> bool:
    return reversal.kind is ReversalKind.NEGATION


def _is_outright(side: Side, reversal: Reversal) -> bool:
    """Whether it is a negation, or a word such as *unable* that always stands for one."""
    return _is_negation(reversal) or classes.STRONG in side.words[reversal.cue].classes


def _is_lexical(reversal: Reversal) -> bool:
    """Whether it is a word with a negative sense of its own, which has no complement to deny."""
    return reversal.kind in (ReversalKind.AFFIX, ReversalKind.HINT)


def _candidates(
    view: View, source: list[Reversal], target: list[Reversal], oppositions: list[Opposition]
) -> Iterator[tuple[float, _Counterpart, _Counterpart]]:
    for one, other in product(source, target):
        if (score := _agreement(view, one, other)) is not None:
            yield score, _Counterpart("source", one.cue), _Counterpart("target", other.cue)
    for group, own, reversals in ("source", view, source), ("target", view.reversed, target):
        for one, other in combinations(reversals, 2):
            if _is_stacked(own, one, other) or _is_stacked(own, other, one):
                score = STACKED + _reluctance(one, other)
                yield score, _Counterpart(group, one.cue), _Counterpart(group, other.cue)
        for reversal, opposition in product(reversals, oppositions):
            place = getattr(opposition, group)
            score = _bearing(own, reversal, place)
            if score and (opposition.is_telling or place in reversal.focus):
                score += _reluctance(reversal) - PER_WORD_APART * abs(reversal.cue - place)
                score += 0 if opposition.is_telling else OPTIONAL
                yield (
                    score,
                    _Counterpart(group, reversal.cue),
                    _Counterpart("opposition", opposition.source),
                )


def _reluctance(*reversals: Reversal) -> float:
    """Reversals that need a partner get one first."""
    return sum(OPTIONAL for own in reversals if own.is_optional or own.kind is ReversalKind.AFFIX)


def _bearing(view: View, reversal: Reversal, place: int) -> float:
    """How surely a reversal bears on a word of its own side; 0 if it does not."""
    words = view.own.words
    if place in reversal.focus:
        return OPPOSITE_IN_FOCUS
    if not _is_negation(reversal):
        return OPPOSITE_IN_REACH if abs(place - reversal.cue) == 1 else 0
    if words[place].passage == words[reversal.cue].passage:
        return OPPOSITE_IN_REACH
    return IN_SENTENCE if place in reversal.reach else 0


def _is_stacked(view: View, outer: Reversal, inner: Reversal) -> bool:
    """Whether one reversal undoes another of its own side: *not refuse*, *not without*."""
    words = view.own.words
    if not _is_negation(outer) or words[outer.cue].passage != words[inner.cue].passage:
        return False
    is_next = outer.cue + 1 in inner.words
    return (
        is_next
        or not outer.focus.isdisjoint(inner.words)
        or (_is_negation(inner) and inner.cue in outer.reach)
    )


def _agreement(view: View, one: Reversal, other: Reversal) -> float | None:
    """How well two reversals on different sides agree; None if they are about different words."""
    are_words = not (_is_negation(one) or _is_negation(other))
    if are_words and not view.renderings(one.words, 0).isdisjoint(other.words):
        return LINKED
    if stand_apart(view, one, other):
        return None
    if not (_has_room(view, one, other) and _has_room(view.reversed, other, one)):
        return None
    score = _support(view, one, other) + _support(view.reversed, other, one)
    if not score:
        has_evidence = _is_placed(view, one) and _is_placed(view.reversed, other)
        is_near = other.cue in view.other.sentence(view.region(one.cue)[0])
        return None if has_evidence or are_words or not is_near else _reluctance(one, other)
    if _is_outright(view.own, one) and _is_outright(view.other, other):
        score += BOTH_NEGATIONS
    return score + _reluctance(one, other) - PER_WORD_APART * view.distance(one.cue, other.cue)


def _is_placed(view: View, reversal: Reversal) -> bool:
    """Whether the links show where its passage went."""
    return bool(view.renderings(view.own.around(reversal.cue), CONTENT))


def _has_room(view: View, one: Reversal, other: Reversal) -> bool:
    """Whether a word such as *wrong* can render a negation.

    It can if it stands for the negated word as well, or if it is about that word's translation.
    """
    if not _is_lexical(other) or view.unlinked(one.focus) or len(other.words) > 1:
        return True
    rendered = view.renderings(one.focus, CONTENT)
    return not rendered or not rendered.isdisjoint([*other.focus, *other.words])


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
    gaps = sorted([_gap(view, one, other), _gap(view.reversed, other, one)])
    return gaps[0] >= Gap.CLAUSE or (gaps[0] >= Gap.WORD and gaps[1] is Gap.PASSAGE)


def _gap(view: View, one: Reversal, other: Reversal) -> Gap:
    """What parts the rendering of one reversal's focus from the other's focus."""
    own, words = view.own.words, view.other.words
    if any(classes.RAISING in own[place].classes for place in one.focus):
        return Gap.NONE  # I do not think that he comes: I think that he does not
    rendered = view.renderings(one.focus, CONTENT)
    theirs = [place for place in other.focus if words[place].weight == CONTENT]

    def between(i: int, j: int) -> Gap:
        is_without = classes.CONNECTIVE in words[other.cue].classes and i != j
        if words[i].passage != words[j].passage or is_without:
            return Gap.PASSAGE
        if words[i].clause != words[j].clause:
            return Gap.CLAUSE
        return Gap.NONE if i == j else Gap.WORD

    return min((between(i, j) for i, j in product(rendered, theirs)), default=Gap.NONE)
