"""Verdicts on a batch of sentence pairs."""

from typing import NamedTuple

from cgneg.parser import Parser
from cgneg.semantics.entailment.verdicts import NEUTRAL, Verdict, entails


class Judge(NamedTuple):
    """What a worker does with each row: its verdict, and what was wrong with it, if anything."""

    parser: Parser

    def __call__(self, rows: list[list[str]]) -> list[tuple[Verdict, str]]:
        texts = list(dict.fromkeys(text for row in rows for text in row[:2]))
        analyses = dict(zip(texts, self.parser.parse_batch(texts), strict=True))

        def judged(row: list[str]) -> tuple[Verdict, str]:
            if not row:
                return Verdict("", ""), ""
            if len(row) == 1:
                error = "there is no tab between premise and hypothesis"
                return Verdict(NEUTRAL, error), error
            premise, hypothesis = analyses[row[0]], analyses[row[1]]
            verdict = entails(premise, hypothesis)
            return verdict, "" if premise.readings and hypothesis.readings else verdict.reason

        return [judged(row) for row in rows]
