"""From observed choices to weights: relative frequency, and gains by mutual information."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cgneg.parsing.word_pairs import counted
from cgneg.transfer.choices import Weights

DISCOUNT = 1  # off each count, so that a single meeting says nothing
RARE = 0.01  # a variant with a smaller share is discounted twice
CAUTION = 0.7  # added to the times that a partner is seen
REACH = 0.4  # of a partner, for each bit, beside 1 for a variant's own frequency
CLOSEST = "obj>", "pred>", "prt>"  # a verb's own complements reach twice as far
SMALLEST_GAIN = 0.03
MOST_VARIANTS = 12


class Observed(NamedTuple):
    key: str
    partners: Sequence[str]
    best: Sequence[str]  # more than one where the reference cannot tell them apart


def weights_of(
    observed: Iterable[Observed], priors: Mapping[str, Mapping[str, float]] = {}
) -> dict[str, Weights]:
    """`priors` are counts from elsewhere, which say nothing of partners."""
    by_key = defaultdict(list)
    for choice in observed:
        by_key[choice.key].append(choice)
    return {key: _weights(by_key[key], priors.get(key, {})) for key in {*by_key, *priors}}


def _weights(choices: list[Observed], prior: Mapping[str, float]) -> Weights:
    times = Counter(variant for choice in choices for variant in choice.best)
    total = len(choices) + sum(prior.values())
    shares = {v: (times[v] + prior.get(v, 0)) / total for v in sorted({*times, *prior})}
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    kept = [v for k, v in enumerate(ranked) if k < MOST_VARIANTS or times[v] > 2]
    own = {variant: float(f"{shares[variant]:.2g}") for variant in kept}
    return Weights(own, _gains(choices, own) if own[ranked[0]] < 1 else {})


def _gains(choices: list[Observed], own: dict[str, float]) -> dict[str, dict[str, float]]:
    """A partner votes for each variant by how often they meet and by their mutual information."""
    met = Counter(partner for choice in choices for partner in set(choice.partners))
    counts = counted((v, c.key, p) for c in choices for v in c.best for p in set(c.partners))
    gains: dict[str, dict[str, float]] = defaultdict(dict)
    for pair, times in sorted(counts.joint.items()):
        variant, _, partner = pair
        discount = DISCOUNT * (1 + (own.get(variant, 0) < RARE))
        gain = (
            REACH * max(times - discount, 0) / (met[partner] + CAUTION) * counts.information(pair)
        )
        gain *= 1 + (partner.startswith(CLOSEST) and partner not in CLOSEST)
        if gain >= SMALLEST_GAIN and variant in own:
            gains[partner][variant] = round(gain, 2)
    return dict(gains)
