"""What a translation does not say as its source does, and the reason to give for each."""

from collections.abc import Iterable, Iterator, Sequence

from cgneg.translation.check import classes
from cgneg.translation.check.agreement import are_parted, stand_apart
from cgneg.translation.check.bilingual_vocabulary import LOOSE
from cgneg.translation.check.clash_reasons import (
    ADDED,
    CHANGED,
    DROPPED,
    MOVED,
    Clash,
    marked,
    quoted_words,
)
from cgneg.translation.check.evidence import (
    CLOSE,
    WORD_FOR_WORD,
    Certainty,
    certainty_of_loss,
    graded,
    is_only_difference,
    looseness,
)
from cgneg.translation.check.linking import View
from cgneg.translation.check.lone_reversals import needs_partner
from cgneg.translation.check.matching import Opposition, matching_of
from cgneg.translation.check.opposite_evidence import certainty_of_opposite
from cgneg.translation.check.restrictions import restriction_clashes
from cgneg.translation.check.segments import CONTENT, Reversal, ReversalKind, Side, Spans
from cgneg.translation.check.shades import (
    CONTRADICTORY,
    DIFFERENT,
    Respect,
    always_among,
    saying,
    shades_of,
)
from cgneg.translation.hints.messages import quoted

FREE = (
    10  # up to this looseness, a negation that is in another passage on both sides gets a warning
)


def clashes_of(view: View) -> list[Clash]:
    """The faults of a pair, the sure ones first."""
    found = [clash for clash in _clashes(view) if clash.certainty]
    return sorted(found, key=lambda clash: clash.certainty is not Certainty.SURE)


def _clashes(view: View) -> Iterator[Clash]:
    matching = matching_of(view)
    swapped = [(other, one) for one, other in matching.partners]
    lost = _unanswered(view, matching.source, matching.partners)
    new = _unanswered(view.reversed, matching.target, swapped)
    # One that is lost and one that is new are each other's translation, or else the same one moved.
    for one, other in list(zip(_unaffixed(lost), _unaffixed(new), strict=False)):
        lost.remove(one)
        new.remove(other)
        if (moved := _moved(view, one, other)).certainty:
            yield moved
        else:
            yield from _other_shades(view, one, other)
    for opposition in matching.oppositions:
        yield _opposite(view, opposition)
    for one in matching.source:
        # A word with an affix that is left out reverses nothing, unlike one that is put in.
        if certainty := _certainty(view, one, one in _unaffixed(lost), matching.target):
            reason = f"{one.description}, but the translation has no negation for it"
            yield _of_limit(Clash(DROPPED, reason, one.spans, _rendered(view, one), certainty), one)
    for other in matching.target:
        if certainty := _certainty(view.reversed, other, other in new, matching.source):
            reason = (
                f"{other.description} in the translation, but the source has no negation for it"
            )
            clash = Clash(ADDED, reason, _rendered(view.reversed, other), other.spans, certainty)
            yield _of_limit(clash, other)
    for one, other in matching.partners:
        yield from _other_shades(view, one, other)
    yield from restriction_clashes(view, matching)


def _unanswered(
    view: View, lone: Iterable[Reversal], partners: Iterable[tuple[Reversal, Reversal]]
) -> list[Reversal]:
    """Those of a side's lone reversals that need a partner.

    A negation needs none if the other side has one near that only a word such as *unbind* took.
    """
    idle = {other.cue for own, other in partners if other.is_negation and own.is_lexical}
    needing = (own for own in lone if needs_partner(view, own))
    return [own for own in needing if not own.is_negation or idle.isdisjoint(view.region(own.cue))]


def _certainty(
    view: View, reversal: Reversal, is_needed: bool, spare: Sequence[Reversal]
) -> Certainty:
    """How surely a reversal without a partner is a fault. `spare` are such on the other side."""
    certainty = certainty_of_loss(view, reversal, spare) if is_needed else Certainty.NONE
    return certainty or graded(is_possible=not spare and is_only_difference(view, reversal))


def _unaffixed(reversals: Iterable[Reversal]) -> list[Reversal]:
    return [own for own in reversals if own.kind is not ReversalKind.AFFIX]


def _of_limit(clash: Clash, reversal: Reversal) -> Clash:
    """An upper limit is reported only where the other side has a lower one, which is a change."""
    if reversal.kind is not ReversalKind.LIMIT:
        return clash
    own, other = (
        ("source", "translation") if clash.verdict == DROPPED else ("translation", "source")
    )
    reason = f"in the {own} {reversal.description}, but the {other} has a lower one"
    return clash._replace(verdict=CHANGED, reason=reason)


def _rendered(view: View, reversal: Reversal) -> Spans:
    """The words of the other side that should have been negated."""
    return marked(view.other, view.renderings(reversal.focus), "predicate")


# ---- A negation that went elsewhere


def _moved(view: View, one: Reversal, other: Reversal) -> Clash:
    reason = f"{_pointed(view.own, one)}, but in the translation {_pointed(view.other, other)}"
    return Clash(MOVED, reason, one.spans, other.spans, _certainty_of_move(view, one, other))


def _pointed(side: Side, reversal: Reversal) -> str:
    """What a reversal does. Where it picks out a noun, that tells more than its verb."""
    nouns = [at for at in reversal.focus if side.words[at].weight == CONTENT]
    if reversal.is_negation and nouns and side.has_only_nouns(reversal.focus):
        return f"{quoted_words(side, reversal.words)} negates {quoted_words(side, nouns)}"
    return reversal.description


def _certainty_of_move(view: View, one: Reversal, other: Reversal) -> Certainty:
    """It is sure only if punctuation or a conjunction shows it: no parse alone is trusted."""
    loose = max(looseness(view, one.cue), looseness(view.reversed, other.cue))
    parted = _is_parted(view, one, other), _is_parted(view.reversed, other, one)
    is_apart, are_sure = stand_apart(view, one, other), one.is_sure and other.is_sure
    are_alike = one.kind is other.kind
    is_shown = is_apart and (all(parted) or (are_sure and any(parted)))
    if is_shown and are_alike and loose <= WORD_FOR_WORD:
        return Certainty.SURE
    if loose <= CLOSE and (all(parted) or (is_apart and are_sure)):
        return Certainty.POSSIBLE
    is_likely = are_parted(view, one, other) or (all(parted) and are_sure and are_alike)
    return Certainty.POSSIBLE if is_likely and loose <= FREE else Certainty.NONE


def _is_parted(view: View, one: Reversal, other: Reversal) -> bool:
    """Whether the other stands in another passage than the rendering of what one is about."""
    words = view.other.words
    rendered = (
        view.renderings(one.focus, CONTENT)
        or view.renderings(one.focus)
        or view.renderings(view.own.around(one.cue), CONTENT)
    )
    passages = {words[place].passage for place in rendered}
    return bool(passages) and words[other.cue].passage not in passages


# ---- Opposite words


def _opposite(view: View, opposition: Opposition) -> Clash:
    """A word that lost or gained its negative affix is dropped or added; any other is changed."""
    one, other = view.own.words[opposition.source], view.other.words[opposition.target]
    verdict = CHANGED
    if bool(one.senses.stem) != bool(other.senses.stem):
        verdict = DROPPED if one.senses.stem else ADDED
    reason = (
        f"the source has {quoted(one.text)}; the translation has its opposite, {quoted(other.text)}"
    )
    spans = marked(view.own, [opposition.source]), marked(view.other, [opposition.target])
    return Clash(verdict, reason, *spans, certainty_of_opposite(view, opposition))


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
            f"the source {saying(own)} ({quoted_words(view.own, [*one.words, *own.words])});"
            f" the translation {saying(theirs)}"
            f" ({quoted_words(view.other, [*other.words, *theirs.words])})"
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
