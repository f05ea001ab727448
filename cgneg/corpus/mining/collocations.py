"""Word pairs by syntactic relation over one or more texts, after Lehmann and Ott."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cgneg.corpus.mining.association import chi_squared
from cgneg.parsing.word_pairs import Pair, counted


class Collocation(NamedTuple):
    """Two lemmas in a relation, such as *stellen*, obj, *vraag*."""

    head: str
    relation: str
    dependent: str
    counts: tuple[int, ...]  # in each text
    information: float  # pointwise mutual information in bits
    sensitivity: float  # χ² of its spread over the texts


def collocations(
    texts: Sequence[Counter[Pair]],
    cut_off: int,
    relations: Collection[str] = (),
    by_sensitivity: bool = False,
) -> list[Collocation]:
    """Rank the pairs that occur `cut_off` times, in these relations or else in any."""
    counts = counted(sum(texts, Counter()))
    sizes = [text.total() for text in texts]
    found = []
    for pair, times in counts.joint.items():
        head, relation, dependent = pair
        if times < cut_off or (relations and relation not in relations):
            continue
        in_each = tuple(text[pair] for text in texts)
        other_pairs = [size - own for size, own in zip(sizes, in_each, strict=True)]
        information, sensitivity = counts.information(pair), chi_squared([in_each, other_pairs])
        found.append(Collocation(head, relation, dependent, in_each, information, sensitivity))
    found.sort(key=lambda c: (-c.information, -sum(c.counts), c.head, c.relation, c.dependent))
    if by_sensitivity:
        found.sort(key=lambda collocation: -collocation.sensitivity)
    return found
