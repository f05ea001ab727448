"""Verdicts on a batch of sentence pairs."""

from collections.abc import Mapping
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.errors import refusal
from cgneg.parser import Parser
from cgneg.semantics.entailment.verdicts import NEUTRAL, Verdict, entails


class Judged(NamedTuple):
    verdict: Verdict
    error: str = ""  # why the row could not be judged, if so


class Judge(NamedTuple):
    """Judges rows of a premise and a hypothesis. It can be sent to another process."""

    parser: Parser
    same_situation: bool = False

    def __call__(self, rows: list[list[str]]) -> list[Judged]:
        texts = list(dict.fromkeys(text for row in rows for text in row[:2]))
        analyses = dict(zip(texts, self.parser.parse_batch(texts), strict=True))
        return [self._judged(row, analyses) for row in rows]

    def _judged(self, row: list[str], analyses: Mapping[str, Analysis]) -> Judged:
        if not row:
            return Judged(Verdict("", ""))
        if len(row) == 1:
            return _refused("there is no tab between premise and hypothesis")
        premise, hypothesis = analyses[row[0]], analyses[row[1]]
        try:
            verdict = entails(premise, hypothesis, self.same_situation)
        except Exception as error:
            return _refused(refusal(error))
        has_terms = premise.readings and hypothesis.readings
        return Judged(verdict) if has_terms else _refused(verdict.reason)


def _refused(why: str) -> Judged:
    return Judged(Verdict(NEUTRAL, why), why)
