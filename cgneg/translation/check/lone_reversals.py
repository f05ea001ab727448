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
    if reversal.is_negation and _is_answer(view, reversal):
        return False
    constructions = _is_gloss, _is_listed, _shares_its_verb, _is_restriction
    return not any(is_so(view, reversal) for is_so in constructions)


def _is_answer(view: View, negation: Reversal) -> bool:
    """Whether the other side has a *no* or *nee* for it that the parser took for an answer."""
    other, region = view.other, view.region(negation.cue)
    if not negation.focus and other.having(classes.NONE, region):
        return True  # a label: Geen, No
    if other.having(classes.OPPOSABLE, view.renderings([negation.cue], 0)):
        return True  # No to all: Nee op alles
    is_last = negation.cue == len(view.own.words) - 1  # has no: heeft geen
    return is_last and not other.cues and bool(other.having(classes.NONE, other.places[-1:]))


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
    for cue in (own.cue for own in side.reversals if side.is_outright(own)):
        passages = _alternatives(side, range(cue, side.sentence(cue).stop))
        if any(place > cue and side.words[place].passage in passages for place in rendered):
            return True
    return False


def _shares_its_verb(view: View, reversal: Reversal) -> bool:
    """Whether two negations of one verb became one: *must not contain slashes and spaces*."""
    side, negated = view.other, set[int]()
    for own in view.own.negating:
        if own.cue != reversal.cue and view.renderings(own.focus & reversal.focus, CONTENT):
            negated |= view.renderings(own.focus | reversal.focus, CONTENT)
    cues = [cue for cue in side.cues if negated and cue < min(negated)]
    if not cues or side.having(classes.CONTRASTING, range(max(cues), max(negated))):
        return False
    later = range(side.around(max(cues)).stop, side.around(max(negated)).stop)
    return bool(later) and side.has_only_nouns(later)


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
    exceptives = own.having(classes.EXCEPTIVE, sentence)
    if not (len(cues) > 1 or (cues and exceptives)):
        return False
    connectives = own.having(classes.CONNECTIVE, exceptives)
    regions = {at for place in [*cues, *connectives] for at in view.region(place)}
    only = other.having(classes.ONLY, regions)
    is_fronted = classes.UNTIL in own.words[sentence.start].classes  # until then it was not
    return bool(view.reversed.unlinked(only, 0)) and (
        is_fronted or not other.having(classes.NOT_UNTIL, only)
    )
