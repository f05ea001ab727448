"""What a translation does not say as its source does, and the reason to give for each."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from cgneg.formats.spans import Stretch
from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import LOOSE
from cgneg.translation.check.evidence import (
    CLOSE,
    WORD_FOR_WORD,
    Certainty,
    certainty_of_loss,
    certainty_of_opposite,
    looseness,
)
from cgneg.translation.check.linking import View
from cgneg.translation.check.matching import Opposition, matching_of, stand_apart
from cgneg.translation.check.segments import CONTENT, Reversal, ReversalKind, Side, Spans
from cgneg.translation.check.shades import (
    CONTRADICTORY,
    DIFFERENT,
    Respect,
    Shade,
    always_among,
    saying,
    shades_of,
)
from cgneg.translation.hints.messages import quoted

DROPPED, ADDED, MOVED, CHANGED = "dropped", "added", "moved", "changed"
FEW_SENTENCES = 3
FREE = 6  # up to this looseness, a negation that is in another passage on both sides gets a warning


class Clash(NamedTuple):
    verdict: str
    reason: str
    source: Spans
    target: Spans
    certainty: Certainty


def clashes_of(view: View) -> list[Clash]:
    """The faults of a pair, the sure ones first."""
    found = [clash for clash in _clashes(view) if clash.certainty is not Certainty.NONE]
    return sorted(found, key=lambda clash: clash.certainty is not Certainty.SURE)


def _clashes(view: View) -> Iterator[Clash]:
    matching = matching_of(view)
    lost = [own for own in matching.source if _needs_partner(view, own)]
    new = [own for own in matching.target if _needs_partner(view.reversed, own)]
    # One that is lost and one that is new are each other's translation, or else the same one moved.
    while lost and new:
        yield _moved(view, lost.pop(0), new.pop(0))
    spare, their_spare = _spare(matching.source), _spare(matching.target)
    for opposition in matching.oppositions:
        is_near = _take(spare, view.own.sentence(opposition.source)) or _take(
            their_spare, view.other.sentence(opposition.target)
        )
        if is_near:
            continue
        # The two may be one thing that the links failed to bring together.
        if not (
            _take(lost, _near(view, opposition.source))
            or _take(new, _near(view.reversed, opposition.target))
        ):
            yield _opposite(view, opposition)
    for one in lost:
        reason = f"{one.description}, but the translation has no negation for it"
        certainty = certainty_of_loss(view, one, their_spare)
        yield Clash(DROPPED, reason, one.spans, _rendered(view, one), certainty)
    for other in new:
        reason = f"{other.description} in the translation, but the source has no negation for it"
        certainty = certainty_of_loss(view.reversed, other, spare)
        yield Clash(ADDED, reason, _rendered(view.reversed, other), other.spans, certainty)
    for one, other in matching.partners:
        yield from _other_shades(view, one, other)
    yield from _lost_restrictions(view)


def _near(view: View, place: int) -> range:
    """A word's sentence; or the whole side, where that has so many that links may cross them."""
    sentences = {word.sentence for word in view.own.words}
    return (
        range(len(view.own.words)) if len(sentences) > FEW_SENTENCES else view.own.sentence(place)
    )


def _spare(reversals: Iterable[Reversal]) -> list[Reversal]:
    """The words that may undo an opposite, as *ongedaan* does for *unpublish* and *publicatie*."""
    return [own for own in reversals if own.is_optional and own.kind is ReversalKind.HINT]


def _take(reversals: list[Reversal], places: range) -> bool:
    """Remove the first reversal that stands in one of these places, and say if there was one."""
    near = [own for own in reversals if own.cue in places]
    if near:
        reversals.remove(near[0])
    return bool(near)


def _marked(side: Side, part: str, places: Iterable[int]) -> Spans:
    found = [Stretch(side.words[at].start, side.words[at].end) for at in sorted(places)]
    return {"cue": [], "predicate": [], "scope": [], part: found}


def _rendered(view: View, reversal: Reversal) -> Spans:
    """The words of the other side that should have been negated."""
    return _marked(view.other, "predicate", view.renderings(reversal.focus))


def _quotation(side: Side, places: Iterable[int]) -> str:
    """Quote these words, with dots for those that are left out."""
    pieces: list[str] = []
    previous = None
    for place in sorted(set(places)):
        word = side.words[place]
        if previous == place - 1:
            touches = side.words[place - 1].end == word.start
            pieces[-1] += word.text if touches else f" {word.text}"
        else:
            pieces.append(word.text)
        previous = place
    return quoted(*pieces)


# ---- A reversal without a partner


def _needs_partner(view: View, reversal: Reversal) -> bool:
    cue = view.own.words[reversal.cue].text
    is_copied = any(word.text == cue for word in view.other.words)
    if reversal.is_optional or is_copied:  # as None is, in a program's message
        return False
    if not reversal.focus and view.other.having(classes.NONE, view.region(reversal.cue)):
        return False  # a label: Geen, for the answer No
    return not (_is_shared(view, reversal) or _is_restriction(view, reversal))


def _is_shared(view: View, reversal: Reversal) -> bool:
    """Whether one negation does for two: *no tea or coffee* for *geen thee en geen koffie*."""
    side = view.other
    rendered = view.renderings(reversal.focus, CONTENT) or view.region(reversal.cue)

    def is_listed(cue: int, place: int) -> bool:
        later = range(cue, side.sentence(cue).stop)
        first, *others = dict.fromkeys(side.words[at].passage for at in later)
        joined = list(takewhile(lambda at: classes.LISTING in side.words[at].classes, others))
        has_or = side.having(classes.ALTERNATIVE, [cue, *joined])
        return bool(has_or) and place in later and side.words[place].passage in (first, *joined)

    return any(is_listed(cue, place) for cue in side.cues for place in rendered)


def _is_restriction(view: View, reversal: Reversal) -> bool:
    """Whether it is in a *not … except* that became *only*, or a *not only* that became *and*."""
    own, other = view.own, view.other
    sentence = own.sentence(reversal.cue)
    amount = reversal.shades[Respect.AMOUNT]
    if Shade.NOT_ONLY in amount.shades:
        is_rendered = view.renderings(own.having(classes.ONLY, amount.words), 0)
        return not is_rendered and bool(own.having(classes.ALSO, sentence))
    has_both = own.having(classes.EXCEPTIVE, sentence) and not own.cues.isdisjoint(sentence)
    theirs = (at for place in view.region(reversal.cue)[:1] for at in other.sentence(place))
    return bool(has_both and view.reversed.unlinked(other.having(classes.ONLY, theirs), 0))


def _moved(view: View, one: Reversal, other: Reversal) -> Clash:
    """It is sure only if punctuation or a conjunction shows it: no parse alone is trusted."""
    certainty = Certainty.NONE
    loose = max(looseness(view, one.cue), looseness(view.reversed, other.cue))
    parted = _is_parted(view, one, other), _is_parted(view.reversed, other, one)
    is_apart, are_sure = stand_apart(view, one, other), one.is_sure and other.is_sure
    if loose <= CLOSE:
        is_shown = is_apart and (all(parted) or (are_sure and any(parted)))
        if is_shown and one.kind is other.kind and loose <= WORD_FOR_WORD:
            certainty = Certainty.SURE
        elif all(parted) or (is_apart and are_sure):
            certainty = Certainty.POSSIBLE
    elif all(parted) and are_sure and one.kind is other.kind and loose <= FREE:
        certainty = Certainty.POSSIBLE
    reason = f"{one.description}, but in the translation {other.description}"
    return Clash(MOVED, reason, one.spans, other.spans, certainty)


def _is_parted(view: View, one: Reversal, other: Reversal) -> bool:
    """Whether the other stands in another passage than the rendering of what one is about."""
    words = view.other.words
    rendered = view.renderings(one.focus) or view.renderings(view.own.around(one.cue), CONTENT)
    passages = {words[place].passage for place in rendered}
    return bool(passages) and words[other.cue].passage not in passages


# ---- Opposite words


def _opposite(view: View, opposition: Opposition) -> Clash:
    """A word that lost or gained its negative affix is dropped or added; any other is changed."""
    one, other = view.own.words[opposition.source], view.other.words[opposition.target]
    verdict = CHANGED
    if bool(one.senses.stem) != bool(other.senses.stem):
        verdict = DROPPED if one.senses.stem else ADDED
    return Clash(
        verdict,
        f"the source has {quoted(one.text)};"
        f" the translation has its opposite, {quoted(other.text)}",
        _marked(view.own, "cue", [opposition.source]),
        _marked(view.other, "cue", [opposition.target]),
        certainty_of_opposite(view, opposition.source),
    )


# ---- Partners that deny in different ways


def _other_shades(view: View, one: Reversal, other: Reversal) -> Iterator[Clash]:
    if one.is_optional or other.is_optional:
        return
    is_close = max(looseness(view, one.cue), looseness(view.reversed, other.cue)) <= CLOSE
    for respect in Respect:
        own, theirs = one.shades[respect], other.shades[respect]
        is_sure = always_among(own, theirs, CONTRADICTORY)
        if not (is_sure or (is_close and always_among(own, theirs, DIFFERENT))):
            continue
        if not own.words and view.other.having(classes.FILLER, theirs.words):
            continue
        if _is_said(view, one, other, respect) or _is_said(view.reversed, other, one, respect):
            continue
        reason = (
            f"the source {saying(own)} ({_quotation(view.own, [*one.words, *own.words])});"
            f" the translation {saying(theirs)}"
            f" ({_quotation(view.other, [*other.words, *theirs.words])})"
        )
        certainty = Certainty.SURE if is_sure else Certainty.POSSIBLE
        yield Clash(CHANGED, reason, one.spans, other.spans, certainty)


def _is_said(view: View, one: Reversal, plain: Reversal, respect: Respect) -> bool:
    """Whether a plain negation's sentence has the other's shade after all, farther from its cue."""
    shading = one.shades[respect]
    if plain.shades[respect].words or not shading.words:
        return False
    words = [(at, view.other.words[at].classes) for at in view.other.sentence(plain.cue)]
    links = (view.links[at] for at in shading.words if at in view.links)
    is_rendered = any(link.strength >= LOOSE and not link.is_opposite for link in links)
    return is_rendered or not shading.shades.isdisjoint(shades_of(words)[respect].shades)


# ---- Only


def _lost_restrictions(view: View) -> Iterator[Clash]:
    for place in _lone_restrictions(view):
        word = quoted(view.own.words[place].text)
        reason = f"the source excludes all else ({word}); the translation does not"
        spans = _marked(view.own, "cue", [place]), _marked(view.other, "cue", [])
        yield Clash(CHANGED, reason, *spans, Certainty.POSSIBLE)
    for place in _lone_restrictions(view.reversed):
        word = quoted(view.other.words[place].text)
        reason = f"the translation excludes all else ({word}); the source does not"
        spans = _marked(view.own, "cue", []), _marked(view.other, "cue", [place])
        yield Clash(CHANGED, reason, *spans, Certainty.POSSIBLE)


def _lone_restrictions(view: View) -> list[int]:
    """Each *only* for which the other side has nothing: no word, and no negation."""
    own, other = view.own, view.other
    if own.cues or other.reversals or other.having(classes.ONLY, range(len(other.words))):
        return []
    unlinked = view.unlinked(own.having(classes.RESTRICTING, range(len(own.words))), 0)
    return [at for at in unlinked if not view.reversed.unlinked(view.region(at))]
