"""Precision, recall and F1 of cues, scopes and events, each measured apart from the others."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cgneg.corpus.annotation.pairing import best_pairs
from cgneg.errors import CgnegError, LimitError
from cgneg.formats.sem import AnnotatedSentence, Annotation, Span
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word

MAX_NEGATIONS = 100  # in one sentence
SHOWN_CHARACTERS = 40  # of a token in a message


class Score(NamedTuple):
    """How many spans or tokens the system got right, marked wrongly, and missed."""

    right: int = 0
    spurious: int = 0
    missed: int = 0

    @property
    def precision(self) -> float:
        return _share(self.right, self.right + self.spurious)

    @property
    def recall(self) -> float:
        return _share(self.right, self.right + self.missed)

    @property
    def f1(self) -> float:
        return _share(2 * self.right, 2 * self.right + self.spurious + self.missed)

    def plus(self, other: "Score") -> "Score":
        return Score(
            self.right + other.right, self.spurious + other.spurious, self.missed + other.missed
        )


Scores = dict[str, dict[str, Score]]  # by cue, scope or event, then by strict or soft


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def score(
    pairs: Iterable[tuple[AnnotatedSentence, AnnotatedSentence]], punctuation: bool = True
) -> Scores:
    """Sum the scores over pairs of a gold sentence and the system's."""
    scores = {part: {"strict": Score(), "soft": Score()} for part in Annotation._fields}
    for number, (gold, system) in enumerate(pairs, 1):
        _check_comparable(gold, system, number)
        for part, totals in scores.items():
            gold_spans = _spans(gold, part, punctuation)
            system_spans = _spans(system, part, punctuation)
            totals["strict"] = totals["strict"].plus(strict(gold_spans, system_spans))
            totals["soft"] = totals["soft"].plus(soft(gold_spans, system_spans))
    return scores


def strict(gold: Sequence[Span], system: Sequence[Span]) -> Score:
    """Count spans. One is right if a gold span has the same tokens, and the same part of each."""
    in_both = Counter(map(_identity, gold)) & Counter(map(_identity, system))
    right = in_both.total()
    return Score(right, spurious=len(system) - right, missed=len(gold) - right)


def soft(gold: Sequence[Span], system: Sequence[Span]) -> Score:
    """Count tokens, with the spans paired one to one so that the sentence's F1 is highest."""
    overlaps = {
        (i, j): shared
        for i, gold_span in enumerate(gold)
        for j, system_span in enumerate(system)
        if (shared := len(gold_span.keys() & system_span.keys()))
    }
    right = sum(overlaps[pair] for pair in best_pairs(overlaps))
    return Score(right, spurious=sum(map(len, system)) - right, missed=sum(map(len, gold)) - right)


def _spans(sentence: AnnotatedSentence, part: str, punctuation: bool) -> list[Span]:
    """Return the sentence's cues, scopes or events, leaving out the empty ones."""
    spans: list[Span] = [getattr(negation, part) for negation in sentence.negations]
    if not punctuation:
        spans = [{i: word for i, word in span.items() if is_word(word)} for span in spans]
    return [span for span in spans if span]


def _identity(span: Span) -> frozenset[tuple[int, str]]:
    """Return what two spans must share to count as the same."""
    return frozenset((i, _letters(part)) for i, part in span.items())


def _letters(word: str) -> str:
    """Reduce a word to its letters and digits, in lower case."""
    # Corpora differ in how they write quotes, and in whether "Mr." is marked with its stop.
    return "".join(filter(str.isalnum, fold(word)))


def _check_comparable(gold: AnnotatedSentence, system: AnnotatedSentence, number: int) -> None:
    """Refuse two sentences whose tokens differ, or that have too many negations."""
    text_name, sentence_name, *_ = gold.rows[0]
    place = f"sentence {number} ({text_name} {sentence_name})"
    if max(len(gold.negations), len(system.negations)) > MAX_NEGATIONS:
        raise LimitError(f"{place} has more than {MAX_NEGATIONS} negations")
    for i, (wanted, found) in enumerate(zip(gold.words, system.words, strict=False)):
        if wanted != found and _letters(wanted) != _letters(found):
            raise CgnegError(
                f"{place}: token {i} is {wanted[:SHOWN_CHARACTERS]!r} in the gold file and"
                f" {found[:SHOWN_CHARACTERS]!r} in the system's; both must have the same tokens"
            )
    if len(gold.rows) != len(system.rows):
        raise CgnegError(
            f"{place} has {len(gold.rows)} tokens in the gold file and {len(system.rows)} in the"
            " system's; both must have the same tokens"
        )
