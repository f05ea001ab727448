"""From observed choices to weights: relative frequency, and gains by mutual information."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cgneg.parsing.word_pairs import counted
from cgneg.transfer.choices import Weights

DISCOUNT = 1  # off each count, so that a single meeting says nothing
RARE_SHARE = 0.01  # a variant with a smaller share is discounted twice
CAUTION = 0.7  # added to the times that a partner is seen
GAIN_PER_BIT = 0.4  # of mutual information; a variant's own weight is at most 1
COMPLEMENTS = "obj>", "pred>", "prt>"  # a word in one of these relations to a verb gains double
SMALLEST_GAIN = 0.03
MOST_VARIANTS = 12  # of one key, not counting those that are seen often
SEEN_OFTEN = 3

Priors = Mapping[str, Mapping[str, float]]  # counts from elsewhere, by key and then by variant


class Observed(NamedTuple):
    """One choice as the corpus shows it."""

    key: str
    partners: Sequence[str]
    best: Sequence[str]  # more than one variant where the reference cannot tell them apart


def weights_of(observed: Iterable[Observed], priors: Priors | None = None) -> dict[str, Weights]:
    """Compute the weights of each key. `priors` add to the counts, and say nothing of partners."""
    priors = priors or {}
    by_key = defaultdict(list)
    for choice in observed:
        by_key[choice.key].append(choice)
    return {key: _weights(by_key[key], priors.get(key, {})) for key in {*by_key, *priors}}


def _weights(choices: list[Observed], prior: Mapping[str, float]) -> Weights:
    times = Counter(variant for choice in choices for variant in choice.best)
    total = len(choices) + sum(prior.values())
    shares = {v: (times[v] + prior.get(v, 0)) / total for v in sorted({*times, *prior})}
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    own = {
        variant: float(f"{shares[variant]:.2g}")
        for rank, variant in enumerate(ranked)
        if rank < MOST_VARIANTS or times[variant] >= SEEN_OFTEN
    }
    has_rivals = own[ranked[0]] < 1
    return Weights(own, _gains(choices, own) if has_rivals else {})


def _gains(choices: list[Observed], own: dict[str, float]) -> dict[str, dict[str, float]]:
    """Let each partner vote for a variant, by how often they meet and their mutual information."""
    times_seen = Counter(partner for choice in choices for partner in set(choice.partners))
    meetings = counted(
        (variant, choice.key, partner)
        for choice in choices
        for variant in choice.best
        for partner in set(choice.partners)
    )
    gains: dict[str, dict[str, float]] = defaultdict(dict)
    for meeting, times in sorted(meetings.joint.items()):
        variant, _, partner = meeting
        if variant not in own:
            continue
        discount = 2 * DISCOUNT if own[variant] < RARE_SHARE else DISCOUNT
        per_bit = GAIN_PER_BIT * max(times - discount, 0) / (times_seen[partner] + CAUTION)
        gain = per_bit * meetings.information(meeting)
        if partner.startswith(COMPLEMENTS) and partner not in COMPLEMENTS:  # it names its word
            gain *= 2
        if gain >= SMALLEST_GAIN:
            gains[partner][variant] = round(gain, 2)
    return dict(gains)
