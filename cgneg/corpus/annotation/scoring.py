"""Precision, recall and F1 of cues, scopes and events, each measured apart from the others."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cgneg.errors import CgnegError, LimitError
from cgneg.formats.sem import AnnotatedSentence, Annotation, Span
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word

MAX_NEGATIONS = 100


class Score(NamedTuple):
    right: int = 0
    spurious: int = 0
    missed: int = 0

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.spurious or 1)

    @property
    def recall(self) -> float:
        return self.right / (self.right + self.missed or 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / (2 * self.right + self.spurious + self.missed or 1)

    def plus(self, other: "Score") -> "Score":
        return Score(*(a + b for a, b in zip(self, other, strict=True)))


Scores = dict[str, dict[str, Score]]  # by cue, scope or event, then by strict or soft


def strict(gold: Sequence[Span], system: Sequence[Span]) -> Score:
    """Score spans. One is right if it has the same tokens, and the same part of each."""
    wanted, found = (
        Counter(frozenset((i, _letters(part)) for i, part in span.items()) for span in spans)
        for spans in (gold, system)
    )
    right = (wanted & found).total()
    return Score(right, len(system) - right, len(gold) - right)


def soft(gold: Sequence[Span], system: Sequence[Span]) -> Score:
    """Score tokens, with the spans paired one to one so that the sentence's F1 is highest."""
    overlaps = {
        (i, j): shared
        for i, wanted in enumerate(gold)
        for j, found in enumerate(system)
        if (shared := len(wanted.keys() & found.keys()))
    }
    right = sum(overlaps[pair] for pair in best_pairs(overlaps))
    return Score(right, sum(map(len, system)) - right, sum(map(len, gold)) - right)


def best_pairs(weights: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    """The pairs of greatest total weight in which no member of either side stands twice."""
    if len(weights) == len({i for i, _ in weights}) == len({j for _, j in weights}):
        return sorted(weights)
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from((i, ~j, weight) for (i, j), weight in weights.items())
    return sorted((max(edge), ~min(edge)) for edge in networkx.max_weight_matching(graph))


def score(
    pairs: Iterable[tuple[AnnotatedSentence, AnnotatedSentence]], punctuation: bool = True
) -> Scores:
    """Over pairs of a gold sentence and the system's."""
    scores = {part: {"strict": Score(), "soft": Score()} for part in Annotation._fields}
    for number, pair in enumerate(pairs, 1):
        _check(*pair, number)
        for part, counts in scores.items():
            gold, system = (_spans(sentence, part, punctuation) for sentence in pair)
            counts["strict"] = counts["strict"].plus(strict(gold, system))
            counts["soft"] = counts["soft"].plus(soft(gold, system))
    return scores


def _spans(sentence: AnnotatedSentence, part: str, punctuation: bool) -> list[Span]:
    spans: Iterable[Span] = (getattr(negation, part) for negation in sentence.negations)
    kept = ({i: w for i, w in span.items() if punctuation or is_word(w)} for span in spans)
    return [span for span in kept if span]


def _letters(word: str) -> str:
    """Corpora differ in how they write quotes, and in whether Mr. is marked with its stop."""
    return "".join(filter(str.isalnum, fold(word)))


def _check(gold: AnnotatedSentence, system: AnnotatedSentence, number: int) -> None:
    place = f"sentence {number} ({' '.join(gold.rows[0][:2])})"
    if max(len(gold.negations), len(system.negations)) > MAX_NEGATIONS:
        raise LimitError(f"{place} has more than {MAX_NEGATIONS} negations")
    for i, (wanted, found) in enumerate(zip(gold.words, system.words, strict=False)):
        if wanted != found and _letters(wanted) != _letters(found):
            raise CgnegError(
                f"{place}: token {i} is {wanted[:40]!r} in the gold file and {found[:40]!r} in the"
                " system's; both must have the same tokens"
            )
    if len(gold.rows) != len(system.rows):
        raise CgnegError(
            f"{place} has {len(gold.rows)} tokens in the gold file and {len(system.rows)} in the"
            " system's; both must have the same tokens"
        )
