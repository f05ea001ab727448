"""Which reversals cancel each other.

Linked words mean the same if an even number of reversals bears on them. So each reversal needs a
partner: one over the same words on the other side (*niet*, *fail to*), one that it stands over on
its own side (*not refuse*), or a link between opposites (*niet toegestaan*, *prohibited*).
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from cgneg.translation.check import classes
from cgneg.translation.check.agreement import PER_WORD_APART, agreement
from cgneg.translation.check.bilingual_vocabulary import DERIVED, LOOSE, REMOTE, WordMeanings
from cgneg.translation.check.linking import NEAR, Link, View
from cgneg.translation.check.segments import CONTENT, Reversal, ReversalKind, Side

# The parts of the score of two partners, beside their agreement. The highest are matched first.
UNDONE, OPPOSITE_IN_FOCUS, OPPOSITE_IN_REACH, IN_SENTENCE = 5.0, 3.5, 1.0, 0.3
STACKED, OPTIONAL = 0.9, -10.0
# The least strength of a link between opposites that needs a partner.
TELLING, TELLING_AFFIX = 0.8, 0.5
_UNDOING = ReversalKind.DENIAL, ReversalKind.HINT
_LIMITS = classes.MINIMUM, classes.MAXIMUM


class Opposition(NamedTuple):
    """Two linked words that are each other's opposite."""

    source: int
    target: int
    strength: float
    is_telling: bool  # if not, it may be the partner of a reversal, and needs none itself

    def seen_from(self, group: str) -> "Opposition":
        """The same, with the word of that side as its source."""
        return self if group == "source" else self._replace(source=self.target, target=self.source)


class Matching(NamedTuple):
    """The reversals that have a partner on the other side, and all that have none."""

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
    oppositions = list(_oppositions(view))
    telling = [own for own in oppositions if own.is_telling]
    source = list(_active(view, {own.source for own in telling}))
    target = list(_active(view.reversed, {own.target for own in telling}))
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
        [own for own in telling if _Counterpart("opposition", own.source) not in partner],
    )


def _oppositions(view: View) -> Iterator[Opposition]:
    """The links between opposites, but not between two words that both deny or set limits."""
    own, theirs = _denying_words(view.own), _denying_words(view.other)
    phrased, their_phrased = _phrased(view.own), _phrased(view.other)
    links = {(at, link.place): link for at, link in view.links.items()}
    links |= {(link.place, at): link for at, link in view.back.items()}
    for (i, j), link in links.items():
        if not link.is_opposite or i in phrased or j in their_phrased or (i in own and j in theirs):
            continue
        words = one, other = view.own.words[i], view.other.words[j]
        if any(word.classes.isdisjoint(_LIMITS) for word in words):
            are_plain = all(x.weight == CONTENT or classes.OPPOSABLE in x.classes for x in words)
            telling = are_plain and is_telling(one.senses, other.senses, link.strength)
            is_label = len(view.own.words) == len(view.other.words) == 1  # Aan, Off
            yield Opposition(i, j, link.strength, telling or is_label)


def _phrased(side: Side) -> set[int]:
    """The negation words, and the nouns that are only part of a phrase: *in plaats van*."""
    phrases = (own for own in side.reversals if own.is_negation or len(own.words) > 2)
    return {place for own in phrases for place in own.words}


def _denying_words(side: Side) -> set[int]:
    kinds = ReversalKind.DENIAL, ReversalKind.EXCEPTION, ReversalKind.LIMIT
    return {
        place
        for own in side.reversals
        if own.kind in kinds and not own.is_optional
        for place in own.words
    }


def is_telling(one: WordMeanings, other: WordMeanings, strength: float) -> bool:
    """Whether two words are so surely opposites that their link needs a partner."""
    if "/" in one.word or "/" in other.word:  # open/create
        return False
    return strength >= (TELLING_AFFIX if one.stem or other.stem else TELLING)


def _active(view: View, opposed: set[int]) -> Iterator[Reversal]:
    """The reversals of a side, less the words that are translated or that are `opposed`."""
    for reversal in view.own.reversals:
        link = view.links.get(reversal.cue)
        if reversal.expression and (link or view.unlinked(reversal.expression, 0)):
            yield reversal._replace(is_optional=True)  # it is not translated word for word
        elif reversal.is_negation:
            if not _is_not_until(view, reversal):
                yield reversal
        elif reversal.cue in opposed:
            continue
        elif twins := _twins(view, reversal):
            are_nouns = all(view.other.words[twin.cue].is_noun for twin in twins)
            if are_nouns and view.own.is_outright(reversal):
                yield reversal._replace(is_optional=True)  # Error: failed. Fout: kan niet
        elif link is None or not _may_render(view, reversal, link):
            yield reversal
        elif not _is_rendered(reversal, link):
            yield reversal._replace(is_optional=True)


def _is_not_until(view: View, negation: Reversal) -> bool:
    """Whether it is in a *not … until* for which the other side has *pas*."""
    later = range(negation.cue, view.own.sentence(negation.cue).stop)
    if not view.own.having(classes.UNTIL, later) or not view.own.cues.isdisjoint(later[1:]):
        return False
    sentence = view.other_sentence(negation.cue)
    return bool(view.other.having(classes.NOT_UNTIL, sentence))


def _may_render(view: View, reversal: Reversal, link: Link) -> bool:
    """Whether the word that it is linked to could hold its negation."""
    if (
        link.is_opposite
        or _is_in_negation(view.other, link.place)
        or reversal.kind is ReversalKind.LIMIT
    ):
        return False
    is_own = view.back[link.place].place in reversal.words  # not in "Error: failed" and "Fout"
    return is_own or not view.own.is_outright(reversal)


def _is_in_negation(side: Side, place: int) -> bool:
    """Whether a word is part of a negation, or leads it in: *nog niet*, *but not*."""
    is_contrast = classes.CONTRASTING in side.words[place].classes and place + 1 in side.cues
    return is_contrast or place in _phrased(side)


def _is_rendered(reversal: Reversal, link: Link) -> bool:
    """Whether its translation has the negation in it, as *void* has that of *ongeldig*."""
    if reversal.kind is ReversalKind.AFFIX:
        return link.strength >= LOOSE
    if reversal.is_lexical and len(reversal.words) == 1:
        return link.strength >= REMOTE
    return link.strength >= DERIVED


def _twins(view: View, reversal: Reversal) -> list[Reversal]:
    """The words that translate this one and that reverse too: *mislukken* for *fail*."""
    if reversal.kind is ReversalKind.LIMIT:  # two of them need share no word: at most, hooguit
        region = view.region(reversal.cue)
        limits = [x for x in view.other.reversals if x.kind is reversal.kind and x.cue in region]
        if limits:
            return limits
    links = (view.links[at] for at in reversal.words if at in view.links)
    alike = (link.place for link in links if not link.is_opposite)
    rendered = {place for place in alike if view.back[place].place in reversal.words}
    twins = (other for other in view.other.reversals if not rendered.isdisjoint(other.words))
    return [twin for twin in twins if not twin.is_negation]


def _candidates(
    view: View, source: list[Reversal], target: list[Reversal], oppositions: list[Opposition]
) -> Iterator[tuple[float, _Counterpart, _Counterpart]]:
    for one, other in product(source, target):
        if (score := agreement(view, one, other)) is not None:
            score += _reluctance(one, other)
            yield score, _Counterpart("source", one.cue), _Counterpart("target", other.cue)
    for group, own, reversals in ("source", view, source), ("target", view.reversed, target):
        for one, other in combinations(reversals, 2):
            if _is_stacked(own, one, other) or _is_stacked(own, other, one):
                score = STACKED + _reluctance(one, other)
                yield score, _Counterpart(group, one.cue), _Counterpart(group, other.cue)
        for reversal, opposition in product(reversals, oppositions):
            score = _undoing(own, reversal, opposition.seen_from(group))
            if score is not None:
                counterpart = _Counterpart("opposition", opposition.source)
                yield score, _Counterpart(group, reversal.cue), counterpart


def _undoing(view: View, reversal: Reversal, opposition: Opposition) -> float | None:
    """How well a reversal undoes a word of its side that is linked to its opposite, if at all."""
    words, place = view.own.words, opposition.source
    if place in reversal.words:
        return None
    if classes.EITHER_WAY in words[reversal.cue].classes:
        return None
    is_absence = reversal.is_lexical and classes.ABSENCE in words[reversal.cue].classes
    if is_absence and not 0 < place - max(reversal.words) <= NEAR:
        return None  # less and outside bear only on what comes straight after them
    if reversal.is_lexical and words[place].senses.stem:
        return None  # invalid block: the one negative word says nothing of the other
    apart = PER_WORD_APART * abs(reversal.cue - place)
    is_free = reversal.kind in _UNDOING and reversal.cue not in view.links
    if is_free and words[place].passage == words[reversal.cue].passage:
        other = view.other.words[opposition.target]
        is_state = other.is_adjective and reversal.kind is ReversalKind.HINT
        is_undone = other.senses.stem and not is_state
        if is_undone and place - 1 not in view.own.cues:  # publicatie intrekken: unpublish
            return UNDONE - apart
    score = _bearing(view, reversal, place)
    if (
        score
        and reversal.is_negation
        and classes.STRONG in view.other.words[opposition.target].classes
    ):
        score += UNDONE  # kon niet: unable
    if opposition.is_telling and score:
        return score + _reluctance(reversal) - apart
    return score + _reluctance(reversal) + OPTIONAL - apart if place in reversal.focus else None


def _reluctance(*reversals: Reversal) -> float:
    """Reversals that need a partner get one first."""
    return sum(OPTIONAL for own in reversals if own.is_optional or own.kind is ReversalKind.AFFIX)


def _bearing(view: View, reversal: Reversal, place: int) -> float:
    """How surely a reversal bears on a word of its own side; 0 if it does not."""
    words = view.own.words
    is_free_affix = words[reversal.cue].senses.is_negated and reversal.cue not in view.links
    if reversal.kind is ReversalKind.AFFIX and not is_free_affix:
        return 0
    if place in reversal.focus:
        return OPPOSITE_IN_FOCUS
    if not (reversal.is_negation or is_free_affix):
        return OPPOSITE_IN_REACH if abs(place - reversal.cue) == 1 else 0
    if words[place].passage == words[reversal.cue].passage:
        return OPPOSITE_IN_REACH
    return IN_SENTENCE if reversal.is_negation and place in reversal.reach else 0


def _is_stacked(view: View, outer: Reversal, inner: Reversal) -> bool:
    """Whether one reversal undoes another of its own side: *not refuse*, *not without*."""
    words = view.own.words
    if not outer.is_negation or words[outer.cue].passage != words[inner.cue].passage:
        return False
    word = words[inner.cue]
    is_plain = word.is_adjective if inner.kind is ReversalKind.AFFIX else not inner.is_lexical
    if not is_plain and word.classes.isdisjoint(classes.AFFIRMED_BY_NEGATION):
        strays = view.reversed.unlinked(view.region(inner.cue))
        if strays or inner.cue in view.links:  # it may well be translated as it is
            return False
    is_next = outer.cue + 1 in inner.words
    return (
        is_next
        or not outer.focus.isdisjoint(inner.words)
        or (inner.is_negation and inner.cue in outer.reach)
    )
