"""Which reversals need no partner of their own, because of how their sentence is built."""

from itertools import takewhile

from cgneg.translation.check import classes
from cgneg.translation.check.linking import View
from cgneg.translation.check.segments import CONTENT, Reversal, ReversalKind, Side
from cgneg.translation.check.shades import Respect, Shade


def needs_partner(view: View, reversal: Reversal) -> bool:
    """Whether a reversal that has no partner should have had one."""
    cue = view.own.words[reversal.cue].text
    is_copied = any(word.text == cue for word in view.other.words)
    if reversal.is_optional or is_copied:  # as None is, in a program's message
        return False
    if reversal.kind is ReversalKind.EXCEPTION:
        contrasts = view.other.having(classes.CONTRASTING, view.other_sentence(reversal.cue))
        if view.reversed.unlinked(contrasts, 0):
            return False  # except that: maar
    if not reversal.focus and view.other.having(classes.NONE, view.region(reversal.cue)):
        return False  # a label: Geen, for the answer No
    return not any(is_so(view, reversal) for is_so in (_is_gloss, _is_listed, _is_restriction))


def _is_gloss(view: View, reversal: Reversal) -> bool:
    """Whether a negation is said again in brackets: *niet geldig (geen getal)*."""
    words, cues = view.own.words, view.own.cues
    rendered = view.renderings(reversal.focus, CONTENT)
    has_brackets = any(words[words[cue].passage].text == "(" for cue in cues)
    if not (rendered and has_brackets and len(cues) > 1):
        return False
    negated = (own.reach.intersection(view.other.around(own.cue)) for own in view.other.negating)
    return any(map(rendered.issubset, negated))


def _is_listed(view: View, reversal: Reversal) -> bool:
    """Whether one negation does for two: *no tea or coffee* for *geen thee en geen koffie*."""
    side = view.other
    rendered = view.renderings(reversal.focus, CONTENT) or view.region(reversal.cue)
    earlier = (own for own in view.own.negating if own.cue < reversal.cue)
    shares_verb = any(view.renderings(own.focus & reversal.focus, CONTENT) for own in earlier)
    for cue in side.cues:
        later = range(cue, side.sentence(cue).stop)
        listed = [place for place in rendered if place in later]
        if not _alternatives(side, later).isdisjoint(side.words[at].passage for at in listed):
            return True
        is_bare = any(side.has_only_nouns(side.around(at)) for at in listed)
        if shares_verb and is_bare and not side.having(classes.CONTRASTING, later):
            return True  # must not contain slashes and spaces
    return False


def _alternatives(side: Side, later: range) -> set[int]:
    """The passages of a list with *or* that starts with these words; none if there is no list."""
    first, *others = dict.fromkeys(side.words[at].passage for at in later)
    joined = list(takewhile(lambda at: classes.LISTING in side.words[at].classes, others))
    return {first, *joined} if side.having(classes.ALTERNATIVE, [later.start, *joined]) else set()


def _is_restriction(view: View, reversal: Reversal) -> bool:
    """Whether it is in a *not … unless* that became *only*, or a *not only* that became *and*."""
    own, other = view.own, view.other
    sentence = own.sentence(reversal.cue)
    amount = reversal.shades[Respect.AMOUNT]
    if Shade.NOT_ONLY in amount.shades:
        is_rendered = view.renderings(own.having(classes.ONLY, amount.words), 0)
        return not is_rendered and bool(own.having(classes.ALSO, sentence))
    cues = own.cues.intersection(sentence)
    if not (len(cues) > 1 or (cues and own.having(classes.EXCEPTIVE, sentence))):
        return False
    only = other.having(classes.ONLY, view.other_sentence(reversal.cue))
    return bool(view.reversed.unlinked(only, 0) or other.having(classes.NOT_UNTIL, only))
