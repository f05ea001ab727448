"""Wordings that say what a negation says, without one."""

from functools import cache
from itertools import takewhile

from cgneg.translation.check.linking import View
from cgneg.translation.check.paraphrases import wordings_of
from cgneg.translation.check.segments import CONTENT, ENGLISH, LIGHT, Denial

REACH = 6  # words from fail or hardly to what it denies
NEAR = 3  # words from the rendering of a cue's neighbour
SHARE = 0.25  # of a clause, that must have gone to another for the two to correspond


def unexcused(view: View, matched: list[Denial], answers: list[Denial]) -> list[Denial]:
    """Of this side's negations. `matched` have their `answers` on the other side already."""
    left = [
        denial
        for denial in view.own.denials
        if not (denial in matched or denial.optional)
        if denial.stem is None or _lost_its_affix(view, denial)
    ]
    taken = {answer.cue for answer in answers}
    spare, found = [phrase for phrase in view.other.implicit if phrase[0] not in taken], []
    for denial in left:
        if phrase := next((p for p in spare if _stands_for(view, p, denial)), None):
            spare = [other for other in spare if other[0] != phrase[0]]
        elif not (
            _is_doubled(denial, left)
            or _is_shared(view, denial, answers)
            or _is_opposed(view, denial)
        ):
            found.append(denial)
    return found


def _lost_its_affix(view: View, affix: Denial) -> bool:
    """Many such words have a translation with no affix, so only the bare stem shows a loss."""
    bare = [
        j
        for j, word in enumerate(view.other.words)
        if affix.stem and word.senses & affix.stem
        if word.weight >= LIGHT or affix.stem <= word.senses
        if view.back.get(j, affix.cue) == affix.cue
    ]
    return bool(bare) and view.links.get(affix.cue) in (None, *bare)


def _is_doubled(denial: Denial, left: list[Denial]) -> bool:
    """Common, for not uncommon: the two that went cancel."""
    return any(
        inner.stem is not None and inner.cue == outer.next
        for other in left
        for outer, inner in ((denial, other), (other, denial))
    )


def _stands_for(view: View, phrase: list[int], denial: Denial) -> bool:
    """Fail, lack or hardly does, if it renders no word of this side and governs what is denied."""
    place, words = phrase[0], view.other.words
    # Hardly may render the words round the cue in bijna niet meer.
    around = {denial.cue - 1, denial.cue + 1} - denial.core - {own[0] for own in view.own.implicit}
    if not around.issuperset(view.reversed.images(phrase, LIGHT if phrase[1:] else 0)):
        return False
    if denial.stem is None and any(
        own[0] in denial.core and not view.images(own) for own in view.own.implicit
    ):
        return False  # niet verboden is not illegal
    denied = view.images([*denial.core, denial.next], CONTENT)
    ahead = takewhile(
        lambda j: words[j].weight, range(place, min(phrase[-1] + REACH + 1, len(words)))
    )
    # A predicate may follow instead: experience is lacking.
    heads = (place, words[place].head) if words[place].weight == CONTENT else ()
    return _is_in_place(view, denial, place) and (
        not denied
        or not set(denied).isdisjoint(ahead)
        or any(j < place and words[j].head in heads for j in denied)
    )


def _is_in_place(view: View, denial: Denial, place: int) -> bool:
    """Whether this word of the other side stands where the negation would."""
    landing = view.landing(denial)
    around = range(denial.cue, -1, -1), range(denial.cue, len(view.own.words))
    beside = [j for way in around for j in view.images(way[:REACH], CONTENT)[:1]]
    beside += view.images({*denial.core, *range(denial.cue - 2, denial.cue + 3)})
    return (
        not landing
        or landing.get(view.other.words[place].clause, 0) >= SHARE
        or any(abs(place - j) <= NEAR for j in beside)
    )


def _is_shared(view: View, denial: Denial, answers: list[Denial]) -> bool:
    """No tea or coffee, for: no tea and no coffee."""
    words, alternatives = view.other.words, view.other.wordings.alternatives
    denied = view.images([*denial.core, denial.next], CONTENT)
    return any(
        any(answer.cue < j < k + REACH for j in denied) if denied else _is_in_place(view, denial, k)
        for answer in answers
        for k in (*answer.scope, answer.cue)
        if k >= answer.cue and words[k].names & alternatives
        if all(j in answer.scope for j in denied)
    )


def _is_opposed(view: View, denial: Denial) -> bool:
    """Difficult, for not easy."""
    senses = (view.own.words[i].senses for i in denial.core if i not in view.links)
    wanted = {other for some in senses for sense in some for other in _opposites().get(sense, ())}
    return any(
        word.senses & wanted and j not in view.back and _is_in_place(view, denial, j)
        for j, word in enumerate(view.other.words)
    )


@cache
def _opposites() -> dict[str, set[str]]:
    english = wordings_of(ENGLISH)
    found: dict[str, set[str]] = {}
    for pair in english.opposites:
        one, other = map(english.stem, pair)
        found.setdefault(one, set()).add(other)
        found.setdefault(other, set()).add(one)
    return found
