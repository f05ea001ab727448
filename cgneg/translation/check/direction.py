"""Which side of some pairs is in which language. Given the wrong way round, all would pass."""

from collections.abc import Sequence

from cgneg.formats.bilingual import Segment
from cgneg.translation.check.checking import Checker

SAMPLE, LONGEST = 200, 1000  # pairs, and characters of each side
MARGIN = 3  # words


def is_reversed(checker: Checker, pairs: Sequence[Segment]) -> bool:
    """By the words that only one of the two written lexicons has."""
    source, target = (parser.lexicon.by_word for parser in checker)

    def leaning(text: str) -> int:
        return sum((word in source) - (word in target) for word in text[:LONGEST].lower().split())

    return sum(leaning(pair.target) - leaning(pair.source) for pair in pairs[:SAMPLE]) >= MARGIN
