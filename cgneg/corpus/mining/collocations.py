"""Word pairs by syntactic relation over one or more texts, after Lehmann and Ott."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cgneg.corpus.mining.association import chi_squared
from cgneg.parser import Parser, Unit
from cgneg.parsing.word_pairs import Pair, counted, pairs


class Collocation(NamedTuple):
    pair: Pair
    counts: tuple[int, ...]  # in each text
    information: float
    sensitivity: float  # chi-squared of its spread over the texts


class Pairing(NamedTuple):
    """What a worker does with each sentence: its pairs, and why it was refused, if it was."""

    parser: Parser

    def __call__(self, batch: list[Unit]) -> list[tuple[list[Pair], str]]:
        return [
            (pairs(a.tokens, a.dependencies, self.parser.lexicon), a.error)
            for a in self.parser.analyses(batch)
        ]


def collocations(
    texts: Sequence[Counter[Pair]],
    cut_off: int,
    relations: Collection[str] = (),
    by_sensitivity: bool = False,
) -> list[Collocation]:
    """Highest first. Without `relations`, those in any."""
    counts, sizes = counted(sum(texts, Counter())), [text.total() for text in texts]

    def collocation(pair: Pair) -> Collocation:
        own = tuple(text[pair] for text in texts)
        others = [size - times for size, times in zip(sizes, own, strict=True)]
        return Collocation(pair, own, counts.information(pair), chi_squared([own, others]))

    found = [
        collocation(pair)
        for pair, times in counts.joint.items()
        if times >= cut_off and (not relations or pair[1] in relations)
    ]
    return sorted(
        found,
        key=lambda c: (-c.sensitivity * by_sensitivity, -c.information, -sum(c.counts), c.pair),
    )
