"""Which noun a conjunct is joined to: in *een boete van honderd euro en een taakstraf*, *boete*.

Conjuncts are mostly alike. So a conjunct moves if it gains more in likeness than the move costs.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.rules import CONJUNCT, COORDINATOR
from cgneg.parsing.surroundings import below, is_nominal, nouns_ending_at
from cgneg.parsing.words import NAME

STRONG, WEAK = 4.0, 2.0  # likenesses, on the scale of costs
LEAST_GAIN = 2.0


class _Shape(NamedTuple):
    """What two noun phrases may have in common."""

    is_amount: bool  # honderd euro
    is_name: bool
    opening: str  # the set that has its determiner
    preposition: str  # of the first phrase that hangs under it


def misjoined_conjunct(doubted: Doubted) -> Iterator[Proposal]:
    """Propose that a noun phrase after a coordinator is joined to the noun that is most like it."""
    tree = doubted.tree
    if not doubted.lexicon.members("indefinite-opening"):
        return
    for coordinator in [i for i, role in enumerate(tree.roles) if role == COORDINATOR]:
        word = tree.leaves[tree.heads[coordinator]]
        if not (word and is_nominal(word) and tree.roles[word.head] == CONJUNCT):
            continue
        nouns, _ = nouns_ending_at(coordinator, tree)
        firsts = [noun for noun in nouns if tree.roles[noun.head] == "pobj" or noun is nouns[-1]]
        if len(firsts) > 1 and any(noun.head == tree.heads[word.head] for noun in firsts):
            yield from _moves(word, firsts, doubted)


def _moves(word: Leaf, firsts: list[Leaf], doubted: Doubted) -> Iterator[Proposal]:
    own, present = _shape(word, doubted), doubted.tree.heads[word.head]
    likeness = {first.head: _likeness(own, _shape(first, doubted)) for first in firsts}
    best = max(likeness, key=likeness.__getitem__)
    gain, cost = likeness[best] - likeness[present], doubted.scored.arc_cost
    if gain >= LEAST_GAIN and gain > cost(word.head, best) - cost(word.head, present):
        anew = doubted.confining(word.head, [best])
        yield anew.proposal(attaches(word.head, best, CONJUNCT), gain)


def _likeness(one: _Shape, other: _Shape) -> float:
    has_same_phrase = bool(one.preposition) and one.preposition == other.preposition
    return (
        STRONG * (one.is_amount == other.is_amount)
        + WEAK * (one.is_name == other.is_name)
        + WEAK * (one.opening == other.opening)
        + WEAK * has_same_phrase
    )


def _shape(noun: Leaf, doubted: Doubted) -> _Shape:
    tree, sets = doubted.tree, doubted.lexicon.members
    words = below(noun.head, tree)
    openers = {doubted.forms[word.head] for word in words if word.head < noun.head}
    kinds = (
        name
        for name in ("definite", "indefinite-opening", "quantity-opening")
        if openers & sets(name)
    )
    is_counted = any(word.tag == "NUM" for word in words)
    prepositions = (word.lemma for word in words if word.tag == "ADP" and word.head > noun.head)
    return _Shape(
        is_amount=is_counted and noun.lemma in sets("time-or-measure"),
        is_name=noun.tag == NAME,
        opening=next(kinds, ""),
        preposition=next(prepositions, ""),
    )
