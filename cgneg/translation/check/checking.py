"""Did a translation keep each negation? From pairs of texts to verdicts."""

from collections.abc import Sequence
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.errors import LimitError, refusal
from cgneg.formats.bilingual import Segment
from cgneg.parser import Parser
from cgneg.tally import Fate, note
from cgneg.translation.check import bilingual_vocabulary, clashes
from cgneg.translation.check.evidence import Certainty
from cgneg.translation.check.linking import view_of
from cgneg.translation.check.screening import may_clash
from cgneg.translation.check.segments import Spans
from cgneg.translation.check.side_reading import side_of
from cgneg.translation.check.wordings import bundled_wordings
from cgneg.translation.direction import counterpart, parser_for
from cgneg.translation.segment_parsing import analysed_entries

OK, UNCHECKED = "ok", "unchecked"
DROPPED, ADDED, MOVED, CHANGED = clashes.DROPPED, clashes.ADDED, clashes.MOVED, clashes.CHANGED
VERDICTS = OK, DROPPED, ADDED, MOVED, CHANGED, UNCHECKED
ERROR, WARNING = SEVERITIES = "error", "warning"  # the graver first
Opposites = bilingual_vocabulary.Opposites
MAX_TOKENS, MAX_NEGATIONS = 2000, 100  # on one side of a pair


class Finding(NamedTuple):
    """One fault in a translation, with the characters that it concerns on each side."""

    verdict: str
    reason: str
    source: Spans
    target: Spans
    severity: str = WARNING


class Comparison(NamedTuple):
    """The outcome of the check for one pair."""

    pair: Segment
    findings: Sequence[Finding] = ()  # errors first
    source: Sequence[Spans] = ()  # of all its negations
    target: Sequence[Spans] = ()

    @property
    def verdict(self) -> str:
        """That of the first finding, or ok."""
        return self.findings[0].verdict if self.findings else OK

    @property
    def severity(self) -> str | None:
        """That of the gravest finding, if there is one."""
        return self.findings[0].severity if self.findings else None

    @property
    def reason(self) -> str:
        """The reasons of all findings, on one line."""
        return "; ".join(finding.reason for finding in self.findings)


class Checker(NamedTuple):
    """A parser for each side, and the user's own opposites."""

    source: Parser
    target: Parser
    opposites: Opposites = frozenset()

    def check(self, pairs: Sequence[Segment]) -> list[Comparison]:
        """Check a batch. A pair is parsed only if its words alone give a reason to."""
        source, target = self._vocabularies
        wanted = [pair for pair in pairs if may_clash(pair.source, source, pair.target, target)]
        note(Fate.ANALYSED, len(pairs) - len(wanted))
        sources = analysed_entries(self.source, [pair.source for pair in wanted])
        targets = analysed_entries(self.target, [pair.target for pair in wanted])
        found = dict(zip(wanted, map(self._compared, wanted, sources, targets), strict=True))
        return [found.get(pair) or Comparison(pair) for pair in pairs]

    @property
    def _vocabularies(self) -> list[bilingual_vocabulary.BilingualVocabulary]:
        return [
            bilingual_vocabulary.vocabulary_of(x, self.opposites)
            for x in (self.source, self.target)
        ]

    def _compared(
        self, pair: Segment, source: list[Analysis], target: list[Analysis]
    ) -> Comparison:
        source_words, target_words = self._vocabularies
        try:
            _require_checkable(source)
            _require_checkable(target)
            source_side = side_of(pair.source, source, source_words)
            target_side = side_of(pair.target, target, target_words)
            found = clashes.clashes_of(view_of(source_side, target_side))
        except Exception as error:
            return Comparison(pair, [Finding(UNCHECKED, refusal(error), {}, {})])
        findings = [_finding(clash) for clash in found]
        return Comparison(pair, findings, source_side.negations, target_side.negations)


def checker_for(source: Parser, opposites: Opposites = frozenset()) -> Checker:
    """A checker from this parser's language into English; from English, into Dutch."""
    bundled_wordings(source.language)  # which refuses a language that has none
    return Checker(source, parser_for(counterpart(source.language)), opposites)


def _require_checkable(sentences: Sequence[Analysis]) -> None:
    if (size := sum(len(sentence.tokens) for sentence in sentences)) > MAX_TOKENS:
        raise LimitError(f"a side may have {MAX_TOKENS:,} tokens, and this has {size:,}")
    if (count := sum(len(sentence.negations) for sentence in sentences)) > MAX_NEGATIONS:
        raise LimitError(f"a side may have {MAX_NEGATIONS} negations, and this has {count}")
    for sentence in sentences:
        if sentence.error:
            raise LimitError(sentence.error)


def _finding(clash: clashes.Clash) -> Finding:
    severity = ERROR if clash.certainty is Certainty.SURE else WARNING
    return Finding(clash.verdict, clash.reason, clash.source, clash.target, severity)
