"""The outcome of a check, as text and as JSON records."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cgneg.formats import jsonl
from cgneg.translation.check.checking import OK, UNCHECKED, VERDICTS, Comparison
from cgneg.translation.check.segments import Spans
from cgneg.translation.hints.messages import plain

UNTRANSLATED = "untranslated"


def summary(counts: Counter[str]) -> str:
    total = sum(counts[verdict] for verdict in VERDICTS)
    shown = (f"{counts[v]:,} {v}" for v in VERDICTS if counts[v] or v != UNCHECKED)
    skipped = f"; {counts[UNTRANSLATED]:,} {UNTRANSLATED} passed over" * bool(counts[UNTRANSLATED])
    return f"{total:,} pair{'s' * (total != 1)}: {', '.join(shown)}{skipped}"


def text(comparisons: Iterable[Comparison], counts: Counter[str]) -> Iterator[str]:
    """The pairs with a finding. `counts` is complete once the last has passed."""
    for comparison in comparisons:
        if comparison.verdict != OK:
            place, source, target = map(plain, comparison.pair)
            yield "".join(f"{place}: {f.verdict}: {f.reason}\n" for f in comparison.findings)
            yield f"  source  {source}\n  target  {target}\n\n"
    yield summary(counts) + "\n"


def records(comparisons: Iterable[Comparison], counts: Counter[str]) -> Iterator[str]:
    return (jsonl.line(c.pair._asdict() | outcome(c)) for c in comparisons)


def outcome(comparison: Comparison) -> jsonl.Record:
    findings = [
        finding._asdict() | {"source": _spans(finding.source), "target": _spans(finding.target)}
        for finding in comparison.findings
    ]
    return {
        "verdict": comparison.verdict,
        "reason": comparison.reason,
        "findings": findings,
        "source_negations": [*map(_spans, comparison.source)],
        "target_negations": [*map(_spans, comparison.target)],
    }


def _spans(spans: Spans) -> jsonl.Record:
    return {part: [{"start": a, "end": b} for a, b in found] for part, found in spans.items()}
