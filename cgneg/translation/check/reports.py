"""The outcome of a check: its counts, and its formats."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cgneg.errors import UsageError
from cgneg.formats import jsonl
from cgneg.translation.check import html_report
from cgneg.translation.check.checking import CHANGED, OK, UNCHECKED, VERDICTS, Comparison
from cgneg.translation.check.segments import Spans
from cgneg.translation.hints.messages import plain


class Comparisons(Iterator[Comparison]):
    """The comparison of each pair, made when it is asked for. It counts those that have passed."""

    def __init__(self, comparisons: Iterable[Comparison], untranslated: int = 0) -> None:
        self._comparisons = iter(comparisons)
        self.counts: Counter[str] = Counter()  # of each verdict
        self.untranslated = untranslated  # segments that were passed over

    def __next__(self) -> Comparison:
        comparison = next(self._comparisons)
        self.counts[comparison.verdict] += 1
        return comparison

    @property
    def has_findings(self) -> bool:
        return self.counts.total() > self.counts[OK]

    def summary(self) -> str:
        """The counts on one line: `4 pairs: 2 ok, 1 dropped, 0 added, 1 moved`."""
        total = self.counts.total()
        rare = CHANGED, UNCHECKED
        shown = [verdict for verdict in VERDICTS if self.counts[verdict] or verdict not in rare]
        counts = ", ".join(f"{self.counts[verdict]:,} {verdict}" for verdict in shown)
        line = f"{total:,} {'pair' if total == 1 else 'pairs'}: {counts}"
        if self.untranslated:
            line += f"; {self.untranslated:,} untranslated passed over"
        return line


def _text(comparisons: Comparisons) -> Iterator[str]:
    for comparison in comparisons:
        if comparison.findings:
            place, source, target = map(plain, comparison.pair)
            yield "".join(f"{place}: {f.verdict}: {f.reason}\n" for f in comparison.findings)
            yield f"  source  {source}\n  target  {target}\n\n"
    yield comparisons.summary() + "\n"


def _records(comparisons: Comparisons) -> Iterator[str]:
    for comparison in comparisons:
        yield jsonl.line(comparison.pair._asdict() | outcome(comparison))


def _page(comparisons: Comparisons) -> Iterator[str]:
    return html_report.page(comparisons, comparisons.summary)


CHECK_FORMATS = {"text": _text, "jsonl": _records, "html": _page}  # the first is the default


def write_comparisons(comparisons: Iterable[Comparison], format: str = "text") -> Iterator[str]:
    """The report on what `check` gave, piece by piece, as text, jsonl or html."""
    if format not in CHECK_FORMATS:
        raise UsageError(f"`format` must be one of {', '.join(CHECK_FORMATS)}, not {format!r}")
    if not isinstance(comparisons, Comparisons):
        comparisons = Comparisons(comparisons)
    return CHECK_FORMATS[format](comparisons)


def outcome(comparison: Comparison) -> jsonl.Record:
    """The fields that the check adds to a JSON record."""
    findings = [
        finding._asdict() | {"source": _spans(finding.source), "target": _spans(finding.target)}
        for finding in comparison.findings
    ]
    return {
        "verdict": comparison.verdict,
        "reason": comparison.reason,
        "findings": findings,
        "source_negations": [_spans(spans) for spans in comparison.source],
        "target_negations": [_spans(spans) for spans in comparison.target],
    }


def _spans(spans: Spans) -> jsonl.Record:
    return {part: [stretch._asdict() for stretch in found] for part, found in spans.items()}
