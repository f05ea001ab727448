"""Words that hold a negation of all else, and that the other side lacks: *only*, *pas*."""

from collections.abc import Iterator

from cgneg.translation.check import classes
from cgneg.translation.check.clash_reasons import (
    ADDED,
    CHANGED,
    DROPPED,
    Clash,
    marked,
    quoted_words,
)
from cgneg.translation.check.evidence import Certainty
from cgneg.translation.check.linking import View
from cgneg.translation.check.matching import Matching


def restriction_clashes(view: View, matching: Matching) -> Iterator[Clash]:
    """Each *only* that is lost or new, and each *pas* that became a bare *until*."""
    source, target = view.own, view.other
    for at in _lone_restrictions(view):
        reason = (
            f"the source excludes all else ({quoted_words(source, [at])}); the translation does not"
        )
        yield Clash(CHANGED, reason, marked(source, [at]), marked(target, []), Certainty.POSSIBLE)
    for at in _lone_restrictions(view.reversed):
        reason = (
            f"the translation excludes all else ({quoted_words(target, [at])}); the source does not"
        )
        yield Clash(CHANGED, reason, marked(source, []), marked(target, [at]), Certainty.POSSIBLE)
    for at, until in _bare_untils(view, {other.cue for _, other in matching.partners}):
        spans = marked(source, [at]), marked(target, [until])
        yield Clash(DROPPED, _until_reason(view, at, until), *spans, Certainty.SURE)
    for at, until in _bare_untils(view.reversed, {one.cue for one, _ in matching.partners}):
        spans = marked(source, [until]), marked(target, [at])
        yield Clash(ADDED, _until_reason(view.reversed, at, until), *spans, Certainty.SURE)


def _lone_restrictions(view: View) -> list[int]:
    """Each *only* for which the other side has nothing: no word, and no negation."""
    own, other = view.own, view.other
    if own.cues or other.reversals or other.having(classes.ONLY, other.places):
        return []
    unlinked = view.unlinked(own.having(classes.RESTRICTING, own.places), 0)
    return [at for at in unlinked if not view.reversed.unlinked(view.region(at))]


def _bare_untils(view: View, taken: set[int]) -> Iterator[tuple[int, int]]:
    """Each *pas* with the *until* that renders it, if the only negations near are `taken`."""
    own, other = view.own, view.other
    for place in own.having(classes.NOT_UNTIL, own.places):
        sentence = view.other_sentence(place)
        is_negated = bool((other.cues - taken).intersection(sentence))
        if is_negated or other.having(classes.ONLY, sentence):
            continue
        untils = other.having(classes.UNTIL, view.region(place))
        if untils and not own.having(classes.UNTIL, own.sentence(place)):
            yield place, untils[0]


def _until_reason(view: View, place: int, until: int) -> str:
    word, other = quoted_words(view.own, [place]), quoted_words(view.other, [until])
    return f"{word} means not until, but {other} has no negation"
