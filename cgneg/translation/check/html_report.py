"""The outcome of a check as one HTML page that loads nothing and runs nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from cgneg.formats.markup import writable
from cgneg.formats.spans import PARTS, Span, marked
from cgneg.translation.check.checking import ERROR, WARNING, Comparison
from cgneg.translation.check.segments import Spans

HEAD = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Negation check</title>
<style>
:root { color-scheme: light dark; --line: #8884; --quiet: #777; }
body { font: 16px/1.6 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; } h2 { margin-top: 2rem; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: .3rem 1rem .3rem 0; text-align: left; vertical-align: top; }
td, tbody th { overflow-wrap: anywhere; }
td { white-space: pre-wrap; padding-bottom: .9rem; }
tbody { border-top: 1px solid var(--line); break-inside: avoid; }
tbody th { font-weight: normal; font-size: .9rem; padding-top: .7rem; }
thead, .place { color: var(--quiet); }
.place { margin: 0 .7em; }
.verdict { padding: .1em .6em; border-radius: 1em; color: #fff; background: #555; }
.dropped { background: #b3261e; } .added { background: #8a4b00; }
.moved { background: #6b3fa0; } .changed { background: #9c1f6b; } .ok { background: #1e6b3a; }
.scope { background: #4a9fe033; }
.predicate { text-decoration: underline 2px #2f80c8; text-underline-offset: 3px; font-weight: 600; }
.cue { background: #ffd54a; color: #000; font-weight: 700; border-radius: 3px; }
</style>
<h1>Negation check</h1>
"""
LEGEND = """<p>Marked are the <span class="cue">cue</span>,
<span class="predicate">what it negates</span> and <span class="scope">its scope</span>.
Pairs without a negation are counted and not shown.</p>
"""
HEADINGS = {ERROR: "Errors", WARNING: "Warnings", None: "Without a finding"}
COLUMNS = "<table>\n<thead><tr><th>Source</th><th>Translation</th></tr></thead>\n"


def page(comparisons: Iterable[Comparison], summary: Callable[[], str]) -> Iterator[str]:
    """The page, piece by piece. `summary` is called once all comparisons have passed.

    The summary and the findings come first, so the rows are held until the end.
    """
    sections: dict[str, list[str]] = {heading: [] for heading in HEADINGS.values()}
    for comparison in comparisons:
        if comparison.findings or comparison.source or comparison.target:
            sections[HEADINGS[comparison.severity]].append(_rows(comparison))
    yield f"{HEAD}<p><strong>{summary()}</strong></p>\n{LEGEND}"
    for heading, rows in sections.items():
        if rows:
            yield from (f"<h2>{heading}</h2>\n{COLUMNS}", *rows, "</table>\n")
    yield "</html>\n"


def _rows(comparison: Comparison) -> str:
    """A row with the verdict, and under it one with the two texts."""
    pair, findings = comparison.pair, comparison.findings
    group = Element("tbody")
    title = SubElement(SubElement(group, "tr"), "th", colspan="2")
    verdict = SubElement(title, "span", {"class": f"verdict {comparison.verdict}"})
    place = SubElement(title, "span", {"class": "place"})
    verdict.text = "accepted" if pair.accepted else comparison.verdict
    place.text = writable(f"{pair.position} {pair.key}".strip())
    place.tail = writable(comparison.reason)
    SubElement(group, "tr").extend(
        [
            _cell(pair.source, [*comparison.source, *(finding.source for finding in findings)]),
            _cell(pair.target, [*comparison.target, *(finding.target for finding in findings)]),
        ]
    )
    return tostring(group, "unicode", method="html") + "\n"


def _cell(text: str, negations: Sequence[Spans]) -> Element:
    spans = (
        Span(start, end, part)
        for part in PARTS
        for negation in negations
        for start, end in negation.get(part, ())
    )
    return marked(
        Element("td"),
        writable(text),
        dict.fromkeys(spans),
        lambda span: Element("span", {"class": span.part}),
    )
