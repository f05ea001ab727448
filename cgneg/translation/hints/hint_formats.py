"""The output formats of hints. To add one, write its `render` and give it a row in HINT_FORMATS."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.errors import UsageError
from cgneg.formats import jsonl, new_xliff, po, sem
from cgneg.formats.columns import SEM_COLUMNS, Block
from cgneg.formats.spans import spans_of
from cgneg.translation.hints import moses, prompt
from cgneg.translation.hints.messages import hints, hints_with_risks


def _unframed(records: Iterator[str], language: str) -> Iterator[str]:
    return records


class HintFormat(NamedTuple):
    """How one format is written."""

    render: Callable[[Analysis, int, bool], str]  # of one unit, its number from 1, and `all`
    frame: Callable[[Iterator[str], str], Iterator[str]] = _unframed  # the file round the records
    annotates: str = ""  # the kind of given file that it adds its notes to
    needs_every_parse: bool = False  # also of the sentences without a negation
    reads: tuple[str, ...] = ()  # the properties of each analysis that take long to work out


def _record(analysis: Analysis, number: int, all: bool) -> str:
    found = hints_with_risks(analysis)
    texts, risks = [hint.text for hint in found], [hint.risk for hint in found]
    return jsonl.line(jsonl.record(analysis) | {"hints": texts, "risks": risks})


def _columns(analysis: Analysis, number: int, all: bool) -> str:
    return sem.write(sem.sentence_of(analysis, number - 1))


def _zones(analysis: Analysis, number: int, all: bool) -> str:
    return moses.render(analysis)


def _xliff_20(analysis: Analysis, number: int, all: bool) -> str:
    spans = spans_of(analysis.negations, analysis.tokens)
    return new_xliff.unit_20(number, analysis.text, spans, hints(analysis, all))


def _xliff_12(analysis: Analysis, number: int, all: bool) -> str:
    spans = spans_of(analysis.negations, analysis.tokens)
    return new_xliff.unit_12(number, analysis.text, spans, hints(analysis, all))


def _po_entry(analysis: Analysis, number: int, all: bool) -> str:
    return po.entry(number, analysis.text, hints(analysis, all))


HINT_FORMATS = {  # the first is the default
    "jsonl": HintFormat(_record, reads=("denied", "order")),
    "conll": HintFormat(_columns),
    # A decoder that was trained on reordered text needs every sentence reordered.
    "moses": HintFormat(_zones, needs_every_parse=True),
    "xliff": HintFormat(_xliff_20, new_xliff.file_20, annotates="xliff"),
    "xliff12": HintFormat(_xliff_12, new_xliff.file_12, annotates="xliff"),
    "po": HintFormat(_po_entry, po.catalogue, annotates="po"),
    "prompt": HintFormat(prompt.render),
}


def format_named(name: str) -> HintFormat:
    """The row of HINT_FORMATS, or an error that lists the names."""
    if name not in HINT_FORMATS:
        raise UsageError(f"`format` must be one of {', '.join(HINT_FORMATS)}, not {name!r}")
    return HINT_FORMATS[name]


def in_given_columns(record: str, given: Block) -> str:
    """Put the first seven columns of a sentence that came in *SEM columns back into its record."""
    if given.is_conllu:
        return record
    (sentence,) = sem.read(record.split("\n"))
    rows = tuple(tuple(row[:SEM_COLUMNS]) for row in given.rows)
    return sem.write(sentence._replace(rows=rows))
