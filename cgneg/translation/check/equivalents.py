"""Excusing a negation that has no match, if the other side says the same without one."""

from itertools import takewhile

from cgneg.translation.check.linking import View
from cgneg.translation.check.paraphrases import english_opposites
from cgneg.translation.check.segments import CONTENT, LIGHT, Denial

REACH = 6  # words from *fail* or *hardly* to what it denies
NEAR = 3  # words from the rendering of a cue's neighbour
NEIGHBOURS = 2  # on each side of a cue
SHARE = 0.25  # of a clause, that must have gone to another for the two to correspond


def unexcused(view: View, matched: list[Denial], counterparts: list[Denial]) -> list[Denial]:
    """The negations of this side that are findings.

    Those in `matched` have their `counterparts` on the other side. Each denying phrase of the
    other side excuses one more.
    """
    left = [
        denial
        for denial in view.own.denials
        if not (denial in matched or denial.optional)
        if not denial.is_affix or _lost_its_affix(view, denial)
    ]
    used = {counterpart.cue for counterpart in counterparts}
    findings = []
    for denial in left:
        spare = (phrase for phrase in view.other.implicit if phrase[0] not in used)
        if found := next((phrase for phrase in spare if _stands_for(view, phrase, denial)), None):
            used.add(found[0])
        elif not (
            _is_doubled(denial, left)
            or _is_shared(view, denial, counterparts)
            or _is_opposed(view, denial)
        ):
            findings.append(denial)
    return findings


def _lost_its_affix(view: View, affix: Denial) -> bool:
    """Whether the other side has the bare stem of an affixed word: *known* for *onbekend*.

    Nothing less shows a loss, since many such words have a translation without an affix.
    """
    bare = [
        place
        for place, word in enumerate(view.other.words)
        if affix.stem and word.senses & affix.stem
        if word.weight >= LIGHT or affix.stem <= word.senses
        if view.is_free_for(place, affix.cue)
    ]
    return bool(bare) and view.links.get(affix.cue) in (None, *bare)


def _is_doubled(denial: Denial, left: list[Denial]) -> bool:
    """Whether it is one of two lost negations that cancel: *not uncommon* became *common*."""

    def cancels(outer: Denial, inner: Denial) -> bool:
        return inner.is_affix and inner.cue == outer.following

    return any(cancels(denial, other) or cancels(other, denial) for other in left)


def _stands_for(view: View, phrase: list[int], denial: Denial) -> bool:
    """Whether a denying phrase of the other side (*fail*, *lack*, *hardly*) renders a negation."""
    return (
        not _renders_another_word(view, phrase, denial)
        and not _negates_a_denying_word(view, denial)
        and _is_in_place(view, denial, phrase[0])
        and _governs_the_denied(view, phrase, denial)
    )


def _renders_another_word(view: View, phrase: list[int], denial: Denial) -> bool:
    """The words next to the cue do not count: *hardly* renders all of *bijna niet meer*."""
    denying = {own[0] for own in view.own.implicit}
    next_to_cue = {denial.cue - 1, denial.cue + 1} - denial.negated - denying
    least = LIGHT if len(phrase) > 1 else 0  # the *of* of *free of* may be linked to anything
    return not next_to_cue.issuperset(view.reversed.renderings(phrase, least))


def _negates_a_denying_word(view: View, denial: Denial) -> bool:
    """In *niet verboden*, a denying word of the other side renders *verboden* and not *niet*."""
    return not denial.is_affix and any(
        own[0] in denial.negated and not view.renderings(own) for own in view.own.implicit
    )


def _denied_words(view: View, denial: Denial) -> list[int]:
    """The content words of the other side that render what is negated."""
    return view.renderings([*denial.negated, denial.following], CONTENT)


def _governs_the_denied(view: View, phrase: list[int], denial: Denial) -> bool:
    """Whether what is denied follows the phrase, or depends on it: *experience is lacking*."""
    start, words = phrase[0], view.other.words
    denied = _denied_words(view, denial)
    reach = range(start, min(phrase[-1] + REACH + 1, len(words)))
    up_to_pause = takewhile(lambda place: words[place].weight, reach)
    if not denied or not set(denied).isdisjoint(up_to_pause):
        return True
    heads = start, words[start].head
    is_predicate = words[start].weight == CONTENT
    return is_predicate and any(place < start and words[place].head in heads for place in denied)


def _is_in_place(view: View, denial: Denial, place: int) -> bool:
    """Whether this word of the other side stands where the negation would."""
    shares = view.clause_shares(denial)
    if not shares or shares.get(view.other.words[place].clause, 0) >= SHARE:
        return True
    cue = denial.cue
    landmarks = [
        *view.renderings(range(cue, cue - REACH, -1), CONTENT)[:1],
        *view.renderings(range(cue, cue + REACH), CONTENT)[:1],
        *view.renderings({*denial.negated, *range(cue - NEIGHBOURS, cue + NEIGHBOURS + 1)}),
    ]
    return any(abs(place - landmark) <= NEAR for landmark in landmarks)


def _is_shared(view: View, denial: Denial, counterparts: list[Denial]) -> bool:
    """Whether one negation does for two: *no tea or coffee* for *geen thee en geen koffie*."""
    words, alternatives = view.other.words, view.other.wordings.alternatives
    denied = _denied_words(view, denial)

    def reaches_over(counterpart: Denial, conjunction: int) -> bool:
        if not denied:
            return _is_in_place(view, denial, conjunction)
        is_near = any(counterpart.cue < place < conjunction + REACH for place in denied)
        return is_near and counterpart.scope.issuperset(denied)

    return any(
        reaches_over(counterpart, place)
        for counterpart in counterparts
        for place in (*counterpart.scope, counterpart.cue)
        if place >= counterpart.cue and words[place].names & alternatives
    )


def _is_opposed(view: View, denial: Denial) -> bool:
    """Whether the other side has the opposite word: *difficult* for *niet makkelijk*."""
    unlinked = [view.own.words[place] for place in denial.negated if place not in view.links]
    senses = {sense for word in unlinked for sense in word.senses}
    wanted = {opposite for sense in senses for opposite in english_opposites().get(sense, ())}
    return any(
        word.senses & wanted and place not in view.back and _is_in_place(view, denial, place)
        for place, word in enumerate(view.other.words)
    )
