"""Which negation of one side answers to which of the other."""

from cgneg.translation.check.equivalents import unexcused
from cgneg.translation.check.linking import View
from cgneg.translation.check.segments import Denial

# An agreement above zero is a match. Without any evidence, two negations are taken to agree.
BENEFIT, SAME_WORD, SAME_NEIGHBOUR, IDIOM = 0.8, 0.5, 1.5, 1.5
BOTH_AFFIXED, ONE_AFFIXED, RAISED = 9.0, 5.0, 0.1


def unmatched(view: View) -> tuple[list[Denial], list[Denial]]:
    """The negations of each side that nothing on the other side renders."""
    source, target = view.own.denials, view.other.denials
    scores = {
        (i, j): _agreement(view, s, t) for i, s in enumerate(source) for j, t in enumerate(target)
    }
    pairs: dict[int, int] = {}
    for i, j in sorted(scores, key=lambda pair: -scores[pair]):
        if scores[i, j] > 0 and i not in pairs and j not in pairs.values():
            pairs[i] = j
    matched = [source[i] for i in pairs], [target[j] for j in pairs.values()]
    return unexcused(view, *matched), unexcused(view.reversed, *matched[::-1])


def _agreement(view: View, one: Denial, other: Denial) -> float:
    if one.stem is not None and other.stem is not None:
        return BOTH_AFFIXED * bool(one.stem & other.stem or view.links.get(one.cue) == other.cue)
    both_ways = (view, one, other), (view.reversed, other, one)
    for way in both_ways:
        if way[1].stem is not None:
            return ONE_AFFIXED * _is_spelled_out(*way)
    score = BENEFIT + sum(_support(*way) for way in both_ways)
    neighbours = view.images([one.next]), view.images([one.last])
    score += SAME_NEIGHBOUR * ([other.next] == neighbours[0] or [other.last] == neighbours[1])
    score -= IDIOM * (one.optional != other.optional)
    return RAISED if score <= 0 and any(_is_raised(*way) for way in both_ways) else score


def _support(view: View, one: Denial, other: Denial) -> float:
    """How much more of one's clause went to the other's clause than to any third."""
    landing = view.landing(one)
    lead = landing.pop(other.clause, 0) - max(landing.values(), default=0)
    return lead + SAME_WORD * sum(
        view.weight(i) for i in one.core if view.links.get(i) in other.core
    )


def _is_spelled_out(view: View, affix: Denial, other: Denial) -> bool:
    """Not possible, for impossible."""
    assert affix.stem is not None
    words = view.other.words
    free = (j for j in other.scope if view.back.get(j, affix.cue) == affix.cue)
    return any(words[j].senses & affix.stem for j in (*other.core, *free))


def _is_raised(view: View, high: Denial, low: Denial) -> bool:
    """I do not think that he comes, for: I think that he does not come."""
    words = view.other.words
    above = words[words[low.clause].head].clause
    raisers = [i for i in high.core if view.own.words[i].names & view.own.wordings.raisers]
    clauses = {words[j].clause for j in view.images(raisers)}
    return (
        bool(raisers)
        and clauses <= {above, words[words[above].head].clause}
        and not high.scope.isdisjoint(view.reversed.images(low.core))
    )
