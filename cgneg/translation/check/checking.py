"""Did a translation keep each negation? From pairs of texts to verdicts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.errors import LimitError, refusal
from cgneg.formats.bilingual import Segment
from cgneg.formats.markup import untagged
from cgneg.parser import Parser
from cgneg.tally import Fate, note
from cgneg.translation.check import bilingual_vocabulary, clash_reasons, clashes
from cgneg.translation.check.bilingual_vocabulary import vocabulary_of
from cgneg.translation.check.evidence import Certainty
from cgneg.translation.check.help_entries import TextEntry, paired_entries
from cgneg.translation.check.linking import view_of
from cgneg.translation.check.screening import MAX_NEGATIONS, MAX_TOKENS, may_clash
from cgneg.translation.check.segments import Spans
from cgneg.translation.check.side_reading import negations_of, side_of
from cgneg.translation.check.wordings import bundled_wordings
from cgneg.translation.direction import counterpart, parser_for
from cgneg.translation.segment_parsing import analysed_entries

OK, UNCHECKED = "ok", "unchecked"
DROPPED, ADDED = clash_reasons.DROPPED, clash_reasons.ADDED
MOVED, CHANGED = clash_reasons.MOVED, clash_reasons.CHANGED
VERDICTS = OK, DROPPED, ADDED, MOVED, CHANGED, UNCHECKED
ERROR, WARNING = SEVERITIES = "error", "warning"  # the graver first
Opposites = bilingual_vocabulary.Opposites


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


class _EntryPair(NamedTuple):
    """An entry of a pair's source, with its translation."""

    number: int  # of the pair, in its batch
    source: TextEntry
    target: TextEntry


class _Outcome(NamedTuple):
    """The findings for one entry, and the negations of its two sides."""

    findings: list[Finding]
    source: list[Spans]
    target: list[Spans]


class Checker(NamedTuple):
    """A parser for each side, and the user's own opposites.

    With `all_negations`, a pair in which there is nothing to find still gets its negations.
    """

    source: Parser
    target: Parser
    opposites: Opposites = frozenset()
    all_negations: bool = True

    def check(self, pairs: Sequence[Segment]) -> list[Comparison]:
        """Check a batch. An entry is compared only if its words alone give a reason to."""
        source, target = (vocabulary_of(own, self.opposites, True) for own in self._parsers)
        doubted: list[_EntryPair] = []
        passed: list[_EntryPair] = []
        for number, pair in enumerate(pairs):
            for own, theirs in paired_entries(pair.source, pair.target):
                is_doubted = may_clash(own.text, source, theirs.text, target)
                (doubted if is_doubted else passed).append(_EntryPair(number, own, theirs))
        note(Fate.ANALYSED, len(pairs) - len({piece.number for piece in doubted}))
        found = [Comparison(pair) for pair in pairs]
        marked = self._marked(passed) if self.all_negations else []
        for piece, outcome in sorted([*self._compared(doubted), *marked], key=_position):
            found[piece.number] = _joined(found[piece.number], outcome)
        return found

    @property
    def _parsers(self) -> tuple[Parser, Parser]:
        return self.source, self.target

    def _compared(self, pieces: Sequence[_EntryPair]) -> Iterator[tuple[_EntryPair, _Outcome]]:
        sources = analysed_entries(self.source, [piece.source.text for piece in pieces])
        targets = analysed_entries(self.target, [piece.target.text for piece in pieces])
        for piece, own, theirs in zip(pieces, sources, targets, strict=True):
            negations = negations_of(piece.source, own), negations_of(piece.target, theirs)
            yield piece, _Outcome(self._findings(piece, own, theirs), *negations)

    def _findings(
        self, piece: _EntryPair, own: list[Analysis], theirs: list[Analysis]
    ) -> list[Finding]:
        source_words, target_words = (vocabulary_of(x, self.opposites) for x in self._parsers)
        try:
            _require_checkable(own)
            _require_checkable(theirs)
            source = side_of(piece.source, own, source_words)
            target = side_of(piece.target, theirs, target_words)
            return list(map(_finding, clashes.clashes_of(view_of(source, target))))
        except Exception as error:
            return [Finding(UNCHECKED, refusal(error), {}, {})]

    def _marked(self, pieces: Sequence[_EntryPair]) -> Iterator[tuple[_EntryPair, _Outcome]]:
        sources = self._negations(self.source, [piece.source for piece in pieces])
        targets = self._negations(self.target, [piece.target for piece in pieces])
        for piece, own, theirs in zip(pieces, sources, targets, strict=True):
            if own or theirs:
                yield piece, _Outcome([], own, theirs)

    def _negations(self, parser: Parser, entries: Sequence[TextEntry]) -> list[list[Spans]]:
        """The negations of each entry. Only those that may have one are parsed."""
        folded = vocabulary_of(parser, self.opposites, True).forms.folded
        wanted = [
            entry for entry in entries if parser.lookup.may_negate(folded(untagged(entry.text)))
        ]
        parsed = analysed_entries(parser, [entry.text for entry in wanted])
        found = dict(zip(wanted, map(negations_of, wanted, parsed), strict=True))
        return [found.get(entry, []) for entry in entries]


def _position(found: tuple[_EntryPair, _Outcome]) -> tuple[int, int]:
    piece, _ = found
    return piece.number, piece.source.start


def _joined(earlier: Comparison, later: _Outcome) -> Comparison:
    """A pair's comparison, with the outcome for one more of its entries."""
    findings = sorted([*earlier.findings, *later.findings], key=lambda own: own.severity != ERROR)
    source, target = [*earlier.source, *later.source], [*earlier.target, *later.target]
    return Comparison(earlier.pair, findings, source, target)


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


def _finding(clash: clash_reasons.Clash) -> Finding:
    severity = ERROR if clash.certainty is Certainty.SURE else WARNING
    return Finding(clash.verdict, clash.reason, clash.source, clash.target, severity)
