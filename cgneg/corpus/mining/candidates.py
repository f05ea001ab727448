"""Ranking lemmas and chains by how closely they keep to negative contexts, after Lichte."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cgneg.corpus.mining.association import (
    Contingency,
    chi_squared,
    deviance_ratio,
    g_squared,
    z_scores,
)
from cgneg.corpus.mining.lemma_counts import Chain, GradeCounts, LemmaCounts

SIGNIFICANT, VERY_SIGNIFICANT = 1.96, 2.58  # standard deviations, for 5% and 1%
ENOUGH_EVIDENCE = 5  # occurrences
SHUNNED_SHARE = 0.2  # an item shuns a grade that it meets less than this share of what is expected

ByGrade = tuple[float, ...]  # for classic, regular and minimal negation

MEASURES: Mapping[str, Callable[[Contingency], float]] = {
    "ratio": lambda counts: counts.ratio,
    "chi2": lambda counts: chi_squared(counts.table),
    "g2": lambda counts: g_squared(counts.table),
    "chi2-relative": lambda counts: chi_squared(counts.table) / counts.word,
    "g2-relative": lambda counts: g_squared(counts.table) / counts.word,
}


class Candidate(NamedTuple):
    """A lemma or chain that may be a polarity item, with the evidence."""

    chain: Chain
    profile: GradeCounts
    contingency: Contingency  # of the chain and licensed contexts
    z: float  # of its context ratio, among those of single lemmas
    deviances: ByGrade  # how much more often than expected it is under each grade
    signs: tuple[str, ...]  # how significant each deviance is: --, -, o, + or ++
    strength: str  # weak, strong or superstrong


def ranked(counts: LemmaCounts, measure: str = "ratio") -> list[Candidate]:
    """Return the candidates, best first. Of two that score the same, the commoner comes first."""

    def rank(candidate: Candidate) -> tuple[float, int, Chain]:
        table = candidate.contingency
        merit = MEASURES[measure](table)
        if measure != "ratio" and not table.attracts:
            merit = -merit  # χ² and G² are also high for a word that avoids negation
        return -merit, -table.word, candidate.chain

    return sorted(_candidates(counts), key=rank)


def _candidates(counts: LemmaCounts) -> list[Candidate]:
    """Work out the evidence for each chain. The single lemmas set the norm for the z-scores."""
    overall = counts.overall
    shares = tuple(times / max(overall.licensed, 1) for times in overall.licensed_by_grade)
    profiles = list(counts.profiles.values())
    of_lemmas = [profile for chain, profile in counts.profiles.items() if len(chain) == 1]
    ratio_scores = z_scores([p.ratio for p in profiles], among=[p.ratio for p in of_lemmas])
    deviances = [_deviances(profile, shares) for profile in profiles]
    norm = [_deviances(p, shares) for p in of_lemmas if p.licensed >= ENOUGH_EVIDENCE]
    scores_by_grade = [
        z_scores([row[grade] for row in deviances], among=[row[grade] for row in norm])
        for grade in range(len(shares))
    ]
    return [
        Candidate(
            chain,
            profile,
            Contingency(profile.licensed, profile.total, overall.licensed, overall.total),
            z=ratio_scores[i],
            deviances=deviances[i],
            signs=tuple(_sign(scores[i]) for scores in scores_by_grade),
            strength=_strength(profile, shares),
        )
        for i, (chain, profile) in enumerate(counts.profiles.items())
    ]


def _deviances(profile: GradeCounts, shares: Sequence[float]) -> ByGrade:
    """Compare an item's grades with the `shares` that they have of all licensed occurrences."""
    return tuple(
        deviance_ratio(times, profile.licensed, share)
        for times, share in zip(profile.licensed_by_grade, shares, strict=True)
    )


def _sign(z: float) -> str:
    if abs(z) >= VERY_SIGNIFICANT:
        return "++" if z > 0 else "--"
    if abs(z) >= SIGNIFICANT:
        return "+" if z > 0 else "-"
    return "o"


def _strength(profile: GradeCounts, shares: Sequence[float]) -> str:
    """Class an item by the grades that it shuns, as Zwarts does. Without evidence it is weak."""
    _, regular_share, minimal_share = shares

    def shuns(observed: int, share: float) -> bool:
        expected = share * profile.licensed
        return expected >= ENOUGH_EVIDENCE and observed < SHUNNED_SHARE * expected

    if not shuns(profile.minimal, minimal_share):
        return "weak"
    return "superstrong" if shuns(profile.regular, regular_share) else "strong"
