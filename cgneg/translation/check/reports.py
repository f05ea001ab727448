"""The outcome of a check: its counts, and its formats."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cgneg.errors import UsageError
from cgneg.formats import jsonl
from cgneg.formats.acceptance import MARK, code_of
from cgneg.formats.bilingual import Segment
from cgneg.translation.check import html_report
from cgneg.translation.check.checking import (
    CHANGED,
    OK,
    SEVERITIES,
    UNCHECKED,
    VERDICTS,
    WARNING,
    Comparison,
)
from cgneg.translation.check.segments import Spans
from cgneg.translation.gate import sarif
from cgneg.translation.gate.inventory import Inventory, counted
from cgneg.translation.hints.messages import plain

COMMENTED_KINDS = "po", "xliff", "ts"  # in which a comment can accept a finding


class Comparisons(Iterator[Comparison]):
    """The comparison of each pair, made when it is asked for. It counts those that have passed."""

    def __init__(
        self, comparisons: Iterable[Comparison], inventory: Inventory | None = None
    ) -> None:
        self._comparisons = iter(comparisons)
        self.inventory = inventory or Inventory()
        self.counts: Counter[str] = Counter()  # of each verdict
        self.severities: Counter[str] = Counter()  # of the pairs with a finding
        self.accepted = 0  # pairs that a comment or the baseline has accepted

    def __next__(self) -> Comparison:
        comparison = next(self._comparisons)
        self.counts[comparison.verdict] += 1
        if comparison.severity:
            self.severities[comparison.severity] += 1
        if comparison.pair.accepted:
            self.accepted += 1
        return comparison

    @property
    def has_findings(self) -> bool:
        return bool(self.severities)

    def passes(self, fail_on: str = WARNING) -> bool:
        """Whether each file could be read, and no finding is this grave. It finishes the check."""
        if fail_on not in SEVERITIES:
            raise UsageError(f"`fail_on` must be {' or '.join(SEVERITIES)}, not {fail_on!r}")
        for _ in self:
            pass
        failing = SEVERITIES[: SEVERITIES.index(fail_on) + 1]
        return not self.inventory.unreadable and self.severities.keys().isdisjoint(failing)

    def summary(self) -> str:
        """The counts on one line: `4 pairs: 2 ok, 1 dropped, 0 added, 1 moved`."""
        pairs = counted(self.counts.total(), "pair")
        if len(self.inventory.checked) > 1:
            pairs += f" in {counted(len(self.inventory.checked), 'file')}"
        rare = CHANGED, UNCHECKED
        shown = [verdict for verdict in VERDICTS if self.counts[verdict] or verdict not in rare]
        counts = {verdict: f"{self.counts[verdict]:,} {verdict}" for verdict in shown}
        if self.accepted:
            counts[OK] += f" ({self.accepted:,} accepted)"
        return "; ".join([f"{pairs}: {', '.join(counts.values())}", *self.inventory.remarks()])


def _text(comparisons: Comparisons) -> Iterator[str]:
    yield from map(_paragraph, _errors_first(comparisons))
    yield comparisons.summary() + "\n"


def _errors_first(comparisons: Iterable[Comparison]) -> Iterator[Comparison]:
    """The pairs with a finding. An error is given at once, and the warnings wait for the end."""
    warnings = []
    for comparison in comparisons:
        if comparison.severity == WARNING:
            warnings.append(comparison)
        elif comparison.findings:
            yield comparison
    yield from warnings


def _paragraph(comparison: Comparison) -> str:
    pair = comparison.pair
    lines = [
        plain(f"{pair.position}: {f.severity}: {f.verdict}: {f.reason}")
        for f in comparison.findings
    ]
    fields = {"unit": pair.key, "source": pair.source, "target": pair.target}
    if pair.kind in COMMENTED_KINDS:
        fields["accept"] = f"{MARK}: {code_of(pair.source, pair.target)}"
    lines += [f"  {name:8}{plain(value)}" for name, value in fields.items() if value]
    return "\n".join(lines) + "\n\n"


def _records(comparisons: Comparisons) -> Iterator[str]:
    for comparison in comparisons:
        yield jsonl.line(_pair_record(comparison.pair) | outcome(comparison))


def _pair_record(pair: Segment) -> jsonl.Record:
    record: jsonl.Record = {"place": pair.place, "source": pair.source, "target": pair.target}
    known = {"file": pair.file, "line": pair.line, "key": pair.key, "accepted": pair.accepted}
    return record | {name: value for name, value in known.items() if value}


def _page(comparisons: Comparisons) -> Iterator[str]:
    return html_report.page(comparisons, comparisons.summary)


def _sarif(comparisons: Comparisons) -> Iterator[str]:
    yield sarif.log(_errors_first(comparisons), comparisons.inventory)


# The first is the default.
CHECK_FORMATS = {"text": _text, "jsonl": _records, "html": _page, "sarif": _sarif}
MARKING_FORMATS = "jsonl", "html"  # those that give the negations of a pair that is ok


def write_comparisons(comparisons: Iterable[Comparison], format: str = "text") -> Iterator[str]:
    """The report on what `check` gave, piece by piece, as text, jsonl, html or sarif."""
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
    record: jsonl.Record = {"verdict": comparison.verdict}
    if comparison.severity:
        record["severity"] = comparison.severity
    return record | {
        "reason": comparison.reason,
        "findings": findings,
        "source_negations": [_spans(spans) for spans in comparison.source],
        "target_negations": [_spans(spans) for spans in comparison.target],
    }


def _spans(spans: Spans) -> jsonl.Record:
    return {part: [stretch._asdict() for stretch in found] for part, found in spans.items()}
