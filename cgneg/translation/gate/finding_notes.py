"""Findings as notes in the PO and XLIFF files in which they were found."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from cgneg.errors import CgnegError
from cgneg.files import read_bytes, replace_file
from cgneg.formats import documents
from cgneg.formats.bilingual import CHECK_SIGNATURE, Segment
from cgneg.translation.check.checking import Comparison
from cgneg.translation.hints.messages import plain

ANNOTATED_KINDS = "po", "xliff"


def notes_on(comparison: Comparison) -> list[str]:
    """A note for each finding."""
    return [plain(f"{f.severity}: {f.verdict}: {f.reason}") for f in comparison.findings]


def noted(comparisons: Iterable[Comparison]) -> Iterator[Comparison]:
    """Write the notes into each file that takes them. The comparisons get their new lines."""
    in_order = sorted(comparisons, key=lambda comparison: comparison.pair.file)
    if not any(each.pair.file and each.pair.kind in ANNOTATED_KINDS for each in in_order):
        raise CgnegError("findings are written into PO and XLIFF files, and none was checked")
    for file, own in groupby(in_order, lambda comparison: comparison.pair.file):
        found = list(own)
        if file and found[0].pair.kind in ANNOTATED_KINDS:
            yield from _write(Path(file), found)
        else:
            yield from found


def _write(path: Path, comparisons: Sequence[Comparison]) -> list[Comparison]:
    data = read_bytes(path)
    document = documents.read(data, str(path))
    notes = {_identity(each.pair): notes_on(each) for each in comparisons}
    before = list(map(_identity, document.segments))
    if not notes.keys() <= set(before):
        raise CgnegError(f"{path} has changed since it was checked, so it gets no notes")
    annotated = document.annotated([notes.get(each, []) for each in before], CHECK_SIGNATURE)
    if annotated == data:
        return list(comparisons)
    after = dict(zip(before, documents.read(annotated, str(path)).segments, strict=True))
    replace_file(path, annotated)
    return [_moved(each, after[_identity(each.pair)]) for each in comparisons]


def _identity(segment: Segment) -> tuple[int, str, str, str]:
    return segment.line, segment.key, segment.source, segment.target


def _moved(comparison: Comparison, new: Segment) -> Comparison:
    return comparison._replace(pair=comparison.pair._replace(place=new.place, line=new.line))
