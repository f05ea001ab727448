"""The jobs of `cgneg mine npi` and `cgneg mine pairs`: from raw text to a ranking."""

import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from cgneg.analysis import Analysis
from cgneg.batches import mapped
from cgneg.corpus.mining import candidates
from cgneg.corpus.mining.candidates import Candidate
from cgneg.corpus.mining.collocations import Collocation, collocations
from cgneg.corpus.mining.lemma_counts import count
from cgneg.corpus.mining.occurrences import graded_clauses
from cgneg.errors import UsageError, refusal
from cgneg.files import read_lines
from cgneg.parser import Parser, Unit
from cgneg.parsing.word_pairs import Pair, pairs

PAIR_MEASURES = "mi", "chi2"
PAIR_CUT_OFF = 3

Found = TypeVar("Found")
RawText = str | PathLike[str] | Iterable[Unit]  # running text, a file of it, or sentences
OnRefusal = Callable[[int, str], None]  # is told a sentence's number in its text, and the reason


class NpiRanking(NamedTuple):
    """What `mine_npi` found."""

    candidates: list[Candidate]  # best first
    min_count: int  # the cut-off that was used


def _warn(number: int, reason: str) -> None:
    warnings.warn(f"sentence {number} is not counted: {reason}", stacklevel=2)


def mine_npi(
    *texts: RawText,
    parser: Parser | None = None,
    min_count: int | None = None,
    measure: str = "ratio",
    chains: bool = False,
    whole_clauses: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    on_refusal: OnRefusal = _warn,
) -> NpiRanking:
    """Rank the lemmas of the texts by how closely they keep to negative contexts.

    A text is a string of running text, a `Path` to a file of it, or a list of sentences. `parser`
    is the Dutch one unless given. `min_count` grows with the texts unless given. `measure` is
    "ratio", "chi2", "g2", "chi2-relative" or "g2-relative". `chains` adds sets of lemmas, such as
    *kunnen schelen*. `whole_clauses` counts all of a licensor's clause, and not only its scope.
    """
    _check_measure(measure, candidates.MEASURES)
    corpus = _Corpus(parser or Parser(), jobs, scheduler, on_refusal)
    extract = partial(graded_clauses, whole_clauses=whole_clauses)
    clauses = (clause for text in texts for clause in corpus.extracted(extract, text))
    counts = count(clauses, min_count, chains)
    return NpiRanking(candidates.ranked(counts, measure), counts.cut_off)


def mine_pairs(
    *texts: RawText,
    parser: Parser | None = None,
    min_count: int = PAIR_CUT_OFF,
    measure: str = "mi",
    relations: Collection[str] = (),
    jobs: int = 1,
    scheduler: str | None = None,
    on_refusal: OnRefusal = _warn,
) -> list[Collocation]:
    """Rank the pairs of lemmas that stand in a syntactic relation, such as *stellen*, obj, *vraag*.

    The texts and the parser are as for `mine_npi`. `measure` is "mi" for mutual information, or
    "chi2" for how unevenly a pair is spread over the texts. `relations` keeps only those named.
    """
    _check_measure(measure, PAIR_MEASURES)
    corpus = _Corpus(parser or Parser(), jobs, scheduler, on_refusal)
    extract = partial(_pairs_in, corpus.parser)
    counts = [Counter(corpus.extracted(extract, text)) for text in texts]
    wanted = [relations] if isinstance(relations, str) else relations
    return collocations(counts, min_count, wanted, by_sensitivity=measure == "chi2")


def _check_measure(measure: str, known: Collection[str]) -> None:
    if measure not in known:
        raise UsageError(f"`measure` must be one of {', '.join(known)}, not {measure!r}")


def _pairs_in(parser: Parser, analysis: Analysis) -> list[Pair]:
    return pairs(analysis.tokens, analysis.dependencies, parser.lexicon)


class _Corpus(NamedTuple):
    """How the texts are parsed, and who hears of a sentence that is refused."""

    parser: Parser
    jobs: int
    scheduler: str | None
    on_refusal: OnRefusal

    def extracted(
        self, extract: Callable[[Analysis], list[Found]], text: RawText
    ) -> Iterator[Found]:
        """Parse a text, and yield all that `extract` finds in its sentences."""
        job = partial(_extract_batch, self.parser, extract)
        results = mapped(job, self._sentences(text), self.jobs, self.scheduler)
        for number, (found, reason) in enumerate(results, 1):
            if reason:
                self.on_refusal(number, reason)
            yield from found

    def _sentences(self, text: RawText) -> Iterable[Unit]:
        if isinstance(text, str):
            return self.parser.sentences(text)
        if isinstance(text, PathLike):
            return self.parser.sentences(read_lines(Path(text)))
        return text


def _extract_batch(
    parser: Parser, extract: Callable[[Analysis], list[Found]], batch: list[Unit]
) -> list[tuple[list[Found], str]]:
    """Do a worker's share: for each sentence, what is found, and why it was refused if it was."""
    results = []
    for analysis in parser.analyses(batch):
        try:
            results.append((extract(analysis), analysis.error))
        except Exception as error:
            results.append(([], refusal(error)))
    return results
