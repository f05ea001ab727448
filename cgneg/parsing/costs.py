"""From the tagger's scores to the chart's costs, compiled by numba."""

import numpy as np
from numpy.typing import NDArray

from cgneg.parsing.chart import CATEGORY, END, HEAD, SOURCE, START, Costs, Ints
from cgneg.parsing.compiling import compiled

CATEGORY_WEIGHT, ROLE_WEIGHT = 0.8, 0.5  # beside 1 for a head
MAX_CATEGORY_COST = 8.0  # the tagger's worse guesses are pruned, but a written entry stops here
MAX_GUESSES = 16
UNSEEN = 3.0  # a written category that the tagger has no score for
MULTIWORD_BONUS = 1.5
DISAGREEMENT = 8.0
COORDINATOR, SINGULAR, PLURAL = 1, 2, 3  # what a word class is to agreement
LENGTH, ITS_CATEGORY, PINS = range(3)  # the columns of an entry


@compiled
def weigh(
    arc_scores: Costs,
    scores: Costs,
    places: Ints,
    written: Ints,  # the first word and the entry of each match
    entries: Ints,
    open_count: int,
    category_count: int,
    role_count: int,
) -> tuple[Ints, Costs, Costs, Costs, Costs, Ints]:
    """The leaves and their costs, the costs of arcs and roles, arcs' probabilities, word classes.

    The first `open_count` categories are open to any word. A leaf's SOURCE is its row in
    `written`, or -1 for a guess of the tagger.
    """
    n = len(places)
    arcs, chances = np.empty((n, n + 1), np.float32), np.empty((n, n + 1), np.float32)
    roles, tags = np.zeros((n, role_count + 1), np.float32), np.empty(n, np.int32)
    for word in range(n):
        for head in range(n + 1):
            arcs[word, head] = arc_scores[places[word], places[head] + 1 if head < n else 0]
        arcs[word, word] = -1e4
        best, total = arcs[word].max(), 0.0
        for head in range(n + 1):
            arcs[word, head] = best - arcs[word, head]
            chances[word, head] = np.exp(-arcs[word, head])
            total += chances[word, head]
        for head in range(n + 1):
            chances[word, head] /= total
        own = scores[places[word], category_count:]
        best, tags[word] = own[:role_count].max(), own[role_count:].argmax()
        for role in range(role_count):
            roles[word, role] = ROLE_WEIGHT * (best - own[role])

    room = n * MAX_GUESSES
    for k in range(len(written)):
        room += entries[written[k, 1], LENGTH]
    leaves, costs = np.empty((room, 5), np.int32), np.empty(room, np.float32)
    size = k = 0
    for word in range(n):
        own, first, pinned = scores[places[word], :category_count], size, False
        best = own.max()
        while k < len(written) and written[k, 0] == word:
            entry = written[k, 1]
            end, category = word + entries[entry, LENGTH], entries[entry, ITS_CATEGORY]
            pinned = pinned or (entries[entry, PINS] == 1 and end == word + 1)
            for head in range(word, end):
                if end > word + 1:
                    cost = _apart(chances, word, end, head) - MULTIWORD_BONUS
                elif category < category_count:
                    cost = min(CATEGORY_WEIGHT * (best - own[category]), MAX_CATEGORY_COST)
                else:
                    cost = UNSEEN
                size = _put(leaves, costs, size, (word, end, category, head, k), cost)
            k += 1
        guessed = size
        for category in range(0 if pinned else open_count):
            cost = CATEGORY_WEIGHT * (best - own[category])
            if cost < MAX_CATEGORY_COST or size == guessed:
                at = (
                    size
                    if size < guessed + MAX_GUESSES
                    else guessed + int(costs[guessed:size].argmax())
                )
                if at == size or cost < costs[at]:
                    size = max(
                        size, _put(leaves, costs, at, (word, word + 1, category, word, -1), cost)
                    )
        cheapest = np.inf
        for at in range(first, size):
            cheapest = min(cheapest, costs[at] if leaves[at, END] == word + 1 else np.inf)
        for at in range(first, size):
            costs[at] -= cheapest * (leaves[at, END] == word + 1)
    return leaves[:size], costs[:size], arcs, roles, chances, tags


def with_stated(leaves: Ints, costs: Costs, stated: Costs, word_count: int) -> Costs:
    """The leaves' costs, with the cost that the lexicon states for each match added.

    The chart drops what costs more than a limit, so a leaf may not fall below zero. Where one
    would, all leaves over its first word rise by as much, which leaves the ranking the same.
    """
    sources = leaves[:, SOURCE]
    added = np.where(sources >= 0, stated[sources], 0)
    if added.min() >= 0:
        return costs + added
    lifts = np.zeros(word_count, np.float32)
    np.maximum.at(lifts, leaves[:, START], np.minimum(costs, 0) - (costs + added))
    lifts_before = np.concatenate([[0], lifts.cumsum()])
    lifted = costs + added + lifts_before[leaves[:, END]] - lifts_before[leaves[:, START]]
    return np.asarray(lifted, np.float32)


@compiled
def agree(arcs: Costs, tags: Ints, kinds: NDArray[np.int8]) -> None:
    """A finite verb right after a coordinator mostly shares its subject, and so its number."""
    for word in range(1, len(tags)):
        own = kinds[tags[word]]
        for head in range(word if kinds[tags[word - 1]] == COORDINATOR and own >= SINGULAR else 0):
            arcs[word, head] += DISAGREEMENT * (kinds[tags[head]] == SINGULAR + PLURAL - own)


@compiled
def _put(
    leaves: Ints, costs: Costs, at: int, leaf: tuple[int, int, int, int, int], cost: float
) -> int:
    (
        leaves[at, START],
        leaves[at, END],
        leaves[at, CATEGORY],
        leaves[at, HEAD],
        leaves[at, SOURCE],
    ) = leaf
    costs[at] = cost
    return at + 1


@compiled
def _apart(chances: Costs, start: int, end: int, head: int) -> float:
    """The cost of taking words as one: each should hang inside, or where their head does."""
    cost = 0.0
    for word in range(start, end):
        together = 1e-6
        for other in range(chances.shape[1]):
            together += chances[word, other] * (1 if start <= other < end else chances[head, other])
        cost -= np.log(together) * (word != head)
    return cost


@compiled
def reaches(chances: Costs, verdicts: Costs) -> Costs:
    """For each word, the chance that its chain of heads ends at a word whose verdict is 1.

    A word with a negative verdict passes the question on to its own head.
    """
    n = len(chances)
    values = np.zeros(n + 1, np.float32)
    for _ in range(6):
        for word in range(n):
            total = 0.0
            for head in range(n if verdicts[word] < 0 else 0):
                total += chances[word, head] * values[head]
            values[word] = total if verdicts[word] < 0 else verdicts[word]
    return values
