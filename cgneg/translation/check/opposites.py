"""The opposites that are written down: in a lexicon's `%relation` lines, and in a user's list."""

from collections import defaultdict
from collections.abc import Iterable

from cgneg.lexicon.entries import Lexicon, Relation
from cgneg.text.spelling import fold

_NEGATED = "not+"  # as in `%relation absent = not+present`

Opposed = dict[str, set[str]]  # for each word, its opposites


def written_opposites(lexicon: Lexicon) -> Opposed:
    """The words that exclude each other, and those that are defined as each other's negation.

    Three words that all exclude each other are no opposites: what is not a dog need be no cat.
    """
    excluded = both_ways((one, other) for one, excludes, other in _relations(lexicon) if excludes)
    pairs = [
        (one, other)
        for one, others in excluded.items()
        for other in others
        if one not in others  # which a line with the same words on both sides gives
    ]
    return both_ways([*pairs, *_contradictories(lexicon)])


def negative_words(lexicon: Lexicon) -> frozenset[str]:
    """The words that are defined as the negation of another: *absent* of `absent = not+present`."""
    return frozenset(one.replace("+", " ") for one, _ in _contradictories(lexicon))


def expressions(lexicon: Lexicon) -> dict[str, set[str]]:
    """For each phrase that is defined as a word, those words: `no+doubt = certainly`."""
    found = defaultdict(set)
    for one, excludes, other in _relations(lexicon):
        if "+" in one and "+" not in other and not excludes and not one.startswith(_NEGATED):
            found[one.replace("+", " ")].add(other)
    return dict(found)


def _relations(lexicon: Lexicon) -> list[Relation]:
    return [line for line in lexicon.semantics if isinstance(line, Relation)]


def _contradictories(lexicon: Lexicon) -> list[tuple[str, str]]:
    return [
        (one, other.removeprefix(_NEGATED))
        for one, _, other in _relations(lexicon)
        if other.startswith(_NEGATED)
    ]


def both_ways(pairs: Iterable[tuple[str, str]]) -> Opposed:
    """Index pairs by either word, folded. A plus joins the words of a phrase, as a space does."""
    found: Opposed = defaultdict(set)
    for pair in pairs:
        one, other = (" ".join(fold(word).replace("+", " ").split()) for word in pair)
        found[one].add(other)
        found[other].add(one)
    return dict(found)
