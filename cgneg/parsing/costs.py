"""The arithmetic from the tagger's scores to the chart's costs, compiled by numba."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cgneg.parsing.chart import CATEGORY, COLUMNS, END, HEAD, SOURCE, START, Costs, Ints, as_int
from cgneg.parsing.compiling import compiled, inlined

CATEGORY_WEIGHT, ROLE_WEIGHT = 0.8, 0.5  # beside 1 for a head
MAX_CATEGORY_COST = 8.0  # the tagger's worse guesses are pruned, but a written entry stops here
MAX_GUESSES = 16  # for one word
UNSEEN = 3.0  # a written category that the tagger has no score for
MULTIWORD_BONUS = 1.5
DISAGREEMENT = 8.0
IMPOSSIBLE = 1e4
OVERRULED_HEAD, OVERRULED_ROLE = 2.0, 0.5  # the most for a word with a favoured, untrained entry
LONGEST_CHAIN = 6  # of heads, in `reaches`
GUESS = -1  # the SOURCE of a leaf that no entry gave
OTHER, COORDINATOR, SINGULAR, PLURAL = range(4)  # what a word class is to agreement
FIRST_WORD, ENTRY = range(2)  # the rows of an array of matches
ENTRY_WIDTH = 4
LENGTH, ITS_CATEGORY, PINS, UNTRAINED = range(ENTRY_WIDTH)  # the columns of an entry
UNRANKED = np.inf  # for now, the cost of a leaf that the tagger never saw; it ends as zero


class Scales(NamedTuple):
    """What `weigh` needs to know of the model and the lexicon."""

    open_count: int  # the first so many categories are open to any word
    category_count: int
    role_count: int
    agreement: NDArray[np.int8]  # by word class
    entries: Ints
    stated: Costs  # by entry: the cost that the lexicon gives it


@compiled
def weigh(
    arc_scores: Costs, labels: Costs, places: Ints, matches: Ints, scales: Scales
) -> tuple[Ints, Costs, Costs, Costs, Costs, Ints, float]:
    """A sentence's leaves, their costs, arcs, roles, chances, tags and lift, as `Scored` has them.

    The scores are by token, and `places` are the words' tokens.
    """
    arcs, chances = _arc_costs(arc_scores, places)
    roles, tags = _roles_and_tags(labels, places, scales.category_count, scales.role_count)
    _charge_disagreement(arcs, tags, scales.agreement)
    _overrule(arcs, roles, matches, scales)
    leaves, costs = _leaf_costs(labels, places, chances, matches, scales)
    lift = _add_stated(leaves, costs, matches, scales.stated, len(places))
    return leaves, costs, arcs, roles, chances, tags, lift


@inlined
def _overrule(arcs: Costs, roles: Costs, matches: Ints, scales: Scales) -> None:
    """Give the tagger little say in where a word hangs whose construction it has never seen."""
    for match in range(matches.shape[1]):
        word, entry = matches[FIRST_WORD, match], matches[ENTRY, match]
        if scales.entries[entry, UNTRAINED] and scales.stated[entry] < 0:
            for head in range(arcs.shape[1]):
                arcs[word, head] = min(arcs[word, head], OVERRULED_HEAD)
            for role in range(roles.shape[1]):
                roles[word, role] = min(roles[word, role], OVERRULED_ROLE)


@compiled
def _arc_costs(scores: Costs, places: Ints) -> tuple[Costs, Costs]:
    """By word and head, the cost of each arc and its probability. The last head is the root.

    `scores` have the root as first head.
    """
    length = len(places)
    arcs = np.empty((length, length + 1), np.float32)
    chances = np.empty((length, length + 1), np.float32)
    for word in range(length):
        for head in range(length):
            arcs[word, head] = scores[places[word], places[head] + 1]
        arcs[word, length] = scores[places[word], 0]
        arcs[word, word] = -IMPOSSIBLE
        best, total = arcs[word, _highest(arcs[word])], 0.0
        for head in range(length + 1):
            arcs[word, head] = best - arcs[word, head]
            chances[word, head] = np.exp(-arcs[word, head])
            total += chances[word, head]
        for head in range(length + 1):
            chances[word, head] /= total
    return arcs, chances


@compiled
def _roles_and_tags(
    scores: Costs, places: Ints, category_count: int, role_count: int
) -> tuple[Costs, Ints]:
    """For each word, the cost of each role and its best word class. One more role is free."""
    roles = np.zeros((len(places), role_count + 1), np.float32)
    tags = np.empty(len(places), np.int32)
    for word in range(len(places)):
        own = scores[places[word]][category_count:]
        best, tags[word] = own[_highest(own[:role_count])], _highest(own[role_count:])
        for role in range(role_count):
            roles[word, role] = ROLE_WEIGHT * (best - own[role])
    return roles, tags


@compiled
def _leaf_costs(
    scores: Costs, places: Ints, chances: Costs, matches: Ints, scales: Scales
) -> tuple[Ints, Costs]:
    """The leaves of each word and their costs: its written entries, then the tagger's guesses.

    A leaf's SOURCE is its column in `matches`, or GUESS.
    """
    entries, room = scales.entries, len(places) * MAX_GUESSES
    for match in range(matches.shape[1]):
        room += entries[matches[ENTRY, match], LENGTH]
    leaves, costs = np.empty((room, COLUMNS), np.int32), np.empty(room, np.float32)
    size = match = as_int(0)
    for word in range(len(places)):
        own, first, is_pinned = scores[places[word]][: scales.category_count], size, False
        best = own[_highest(own)]
        while match < matches.shape[1] and matches[FIRST_WORD, match] == word:
            entry = entries[matches[ENTRY, match]]
            end, category = word + entry[LENGTH], as_int(entry[ITS_CATEGORY])
            is_pinned = is_pinned or (entry[PINS] == 1 and entry[LENGTH] == 1)
            for head in range(word, end):
                cost = _written_cost(own, best, chances, word, end, category, head)
                if entry[UNTRAINED] and entry[LENGTH] == 1:
                    cost = UNRANKED
                _put(leaves, costs, size, (word, end, category, head, match), cost)
                size += 1
            match += 1
        if not is_pinned:
            size = _guess(leaves, costs, size, word, own[: scales.open_count], best)
        _make_cheapest_free(leaves, costs, first, size)
    return leaves[:size], costs[:size]


@inlined
def _highest(values: Costs) -> int:
    """The place of the highest value. numba takes long to compile `argmax`."""
    at, highest = 0, values[0]
    for i in range(1, len(values)):
        if values[i] > highest:
            at, highest = i, values[i]
    return at


@inlined
def _put(leaves: Ints, costs: Costs, at: int, leaf: tuple[int, ...], cost: float) -> None:
    for column in (START, END, CATEGORY, HEAD, SOURCE):
        leaves[at, column] = leaf[column]
    costs[at] = cost


@inlined
def _written_cost(
    scores: Costs, best: float, chances: Costs, start: int, end: int, category: int, head: int
) -> float:
    """The cost of a written entry, by the scores of its first word's categories."""
    if end > start + 1:
        return _cost_as_one(chances, start, end, head) - MULTIWORD_BONUS
    if category >= len(scores):
        return UNSEEN
    return float(min(CATEGORY_WEIGHT * (best - scores[category]), MAX_CATEGORY_COST))


@inlined
def _cost_as_one(chances: Costs, start: int, end: int, head: int) -> float:
    """The cost of taking words as one: each should hang inside, or where their head does."""
    cost = 0.0
    for word in range(start, end):
        if word == head:
            continue
        together = 1e-6
        for other in range(chances.shape[1]):
            weight = 1.0 if start <= other < end else chances[head, other]
            together += chances[word, other] * weight
        cost -= np.log(together)
    return cost


@inlined
def _guess(leaves: Ints, costs: Costs, first: int, word: int, scores: Costs, best: float) -> int:
    """Add the tagger's best guesses for a word, at least one. Returns the number of leaves."""
    size = first
    for category in range(len(scores)):
        cost = CATEGORY_WEIGHT * (best - scores[category])
        if cost >= MAX_CATEGORY_COST and size > first:
            continue
        leaf = (word, word + 1, category, word, as_int(GUESS))
        if size < first + MAX_GUESSES:
            _put(leaves, costs, size, leaf, cost)
            size += 1
            continue
        dearest = first + _highest(costs[first:size])
        if cost < costs[dearest]:
            _put(leaves, costs, dearest, leaf, cost)
    return size


@inlined
def _make_cheapest_free(leaves: Ints, costs: Costs, first: int, stop: int) -> None:
    """Lower the costs of a word's one-word leaves until the cheapest ranked one is zero."""
    cheapest = np.inf
    for at in range(first, stop):
        if leaves[at, END] == leaves[at, START] + 1:
            cheapest = min(cheapest, costs[at])
    for at in range(first, stop):
        if leaves[at, END] == leaves[at, START] + 1:
            costs[at] = 0.0 if costs[at] == UNRANKED else costs[at] - cheapest


@compiled
def _add_stated(leaves: Ints, costs: Costs, matches: Ints, stated: Costs, word_count: int) -> float:
    """Add the cost that the lexicon states for each match to its leaves. Returns the lift.

    The chart drops what costs more than a limit, so a leaf may not fall below zero. Where one
    would, all leaves over its first word rise by as much, which leaves the ranking the same.
    The lift is what every derivation then costs more.
    """
    lifts = np.zeros(word_count, np.float32)
    for at in range(len(leaves)):
        if leaves[at, SOURCE] != GUESS:
            start, own = leaves[at, START], costs[at]
            costs[at] += stated[matches[ENTRY, leaves[at, SOURCE]]]
            lifts[start] = max(lifts[start], min(own, 0.0) - costs[at])
    for at in range(len(leaves)):
        for word in range(leaves[at, START], leaves[at, END]):
            costs[at] += lifts[word]
    total = 0.0
    for word in range(word_count):
        total += lifts[word]
    return total


@inlined
def _charge_disagreement(arcs: Costs, tags: Ints, agreement: NDArray[np.int8]) -> None:
    """Raise the cost of coordinating a finite verb with an earlier one of another number.

    A verb right after a coordinator mostly shares its subject. `agreement` is by word class.
    """
    for word in range(1, len(tags)):
        number = agreement[tags[word]]
        if agreement[tags[word - 1]] != COORDINATOR or number not in (SINGULAR, PLURAL):
            continue
        other_number = PLURAL if number == SINGULAR else SINGULAR
        for head in range(word):
            if agreement[tags[head]] == other_number:
                arcs[word, head] += DISAGREEMENT


@compiled
def reaches(chances: Costs, verdicts: Costs) -> Costs:
    """For each word, the chance that its chain of heads ends at a word whose verdict is 1.

    A word with a negative verdict passes the question on to its own head.
    """
    length = len(chances)
    values = np.zeros(length + 1, np.float32)
    for _ in range(LONGEST_CHAIN):
        for word in range(length):
            if verdicts[word] >= 0:
                values[word] = verdicts[word]
                continue
            total = 0.0
            for head in range(length):
                total += chances[word, head] * values[head]
            values[word] = total
    return values
