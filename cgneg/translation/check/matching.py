"""Which negation of one side matches which of the other.

Two negations match if the words that they negate are linked, or if the links say nothing.
"""

from cgneg.translation.check.equivalents import unexcused
from cgneg.translation.check.linking import View
from cgneg.translation.check.segments import Denial

# The parts of an agreement score. Above zero is a match, and the highest scores are matched first.
WITHOUT_EVIDENCE, SAME_WORD, SAME_NEIGHBOUR, ONE_IN_IDIOM = 0.8, 0.5, 1.5, -1.5
BOTH_AFFIXED, ONE_AFFIXED, RAISED, NO_MATCH = 9.0, 5.0, 0.1, 0.0


def unmatched(view: View) -> tuple[list[Denial], list[Denial]]:
    """The negations of each side that nothing on the other side renders."""
    source, target = view.own.denials, view.other.denials
    scores = {
        (i, j): _agreement(view, one, other)
        for i, one in enumerate(source)
        for j, other in enumerate(target)
    }
    matches: dict[int, int] = {}
    for i, j in sorted(scores, key=lambda pair: -scores[pair]):
        if scores[i, j] > NO_MATCH and i not in matches and j not in matches.values():
            matches[i] = j
    in_source = [source[i] for i in matches]
    in_target = [target[j] for j in matches.values()]
    return unexcused(view, in_source, in_target), unexcused(view.reversed, in_target, in_source)


def _agreement(view: View, one: Denial, other: Denial) -> float:
    if one.stem is not None and other.stem is not None:
        is_same_word = one.stem & other.stem or view.links.get(one.cue) == other.cue
        return BOTH_AFFIXED if is_same_word else NO_MATCH
    if one.is_affix:
        return ONE_AFFIXED if _is_spelled_out(view, one, other) else NO_MATCH
    if other.is_affix:
        return ONE_AFFIXED if _is_spelled_out(view.reversed, other, one) else NO_MATCH
    score = WITHOUT_EVIDENCE + (_support(view, one, other) + _support(view.reversed, other, one))
    if _have_linked_neighbours(view, one, other):
        score += SAME_NEIGHBOUR
    if one.optional != other.optional:
        score += ONE_IN_IDIOM
    if score > NO_MATCH:
        return score
    is_raised = _is_raised(view, one, other) or _is_raised(view.reversed, other, one)
    return RAISED if is_raised else score


def _have_linked_neighbours(view: View, one: Denial, other: Denial) -> bool:
    """Whether the two cues stand before linked words, or after them."""
    neighbours = (one.following, other.following), (one.preceding, other.preceding)
    return any(view.renderings([own]) == [theirs] for own, theirs in neighbours)


def _support(view: View, one: Denial, other: Denial) -> float:
    """How much more of one's clause went to the other's clause than to any third clause.

    Each negated word that is linked to a word that the other negates adds to that.
    """
    shares = view.clause_shares(one)
    lead = shares.pop(other.clause, 0) - max(shares.values(), default=0)
    shared = (place for place in one.negated if view.links.get(place) in other.negated)
    return lead + SAME_WORD * sum(map(view.weight, shared))


def _is_spelled_out(view: View, affix: Denial, other: Denial) -> bool:
    """Whether the other negates the stem of an affixed word: *onmogelijk*, *not possible*."""
    assert affix.stem is not None
    free = (place for place in other.scope if view.is_free_for(place, affix.cue))
    return any(view.other.words[place].senses & affix.stem for place in (*other.negated, *free))


def _is_raised(view: View, high: Denial, low: Denial) -> bool:
    """Whether they differ by neg-raising: *I do not think he comes*, *I think he does not come*."""
    own, other = view.own.words, view.other.words
    verbs = [place for place in high.negated if own[place].names & view.own.wordings.neg_raising]
    if not verbs:
        return False
    parent = other[other[low.clause].head].clause
    grandparent = other[other[parent].head].clause
    is_above = all(other[place].clause in (parent, grandparent) for place in view.renderings(verbs))
    return is_above and not high.scope.isdisjoint(view.reversed.renderings(low.negated))
