"""`check`: from a user's texts or files to the comparison of each pair."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError, UsageError
from cgneg.files import file_named, name_of, read_bytes, read_lines
from cgneg.formats import documents
from cgneg.formats.bilingual import Segment
from cgneg.formats.parallel import in_step
from cgneg.parser import Parser, each_line
from cgneg.translation.check.checking import Checker, checker_for
from cgneg.translation.check.reports import Comparisons
from cgneg.translation.direction import (
    DUTCH,
    SAMPLE,
    Direction,
    Language,
    confirm_direction,
    declared_direction,
    direction_of,
    parser_for,
)
from cgneg.translation.runners import Jobs, runner_for

Texts = str | os.PathLike[str] | Iterable[str]


class _NamedLines(NamedTuple):
    name: str
    lines: Iterator[str]


def check(
    source: Texts, target: Texts | None = None, *, language: Language | None = None, jobs: Jobs = 1
) -> Comparisons:
    """Find the negations that a translation lost, added or moved.

    `source` and `target` are each one text, a list of texts, or the `Path` of a file with a text
    on each line. `language` is that of the source, by default Dutch; it may be a `Parser`.

    Without `target`, `source` is the path of an XLIFF, PO or TMX file. That file tells its own
    direction, and `language` is needed only where it does not.
    """
    given = None if language is None else parser_for(language)
    if target is not None:
        checker = checker_for(given or parser_for(DUTCH))
        return Comparisons(runner_for(jobs)(checker.check, _aligned(source, target, checker)))
    if not isinstance(source, str | os.PathLike):
        raise UsageError("give `target` too, or as `source` the path of an XLIFF, PO or TMX file")
    return _check_document(Path(source), given, jobs)


def _check_document(path: Path, given: Parser | None, jobs: Jobs) -> Comparisons:
    if given:
        checker_for(given)  # which refuses a language that cannot be checked
    document = documents.read(read_bytes(file_named(path)), name_of(path))
    pairs = [segment for segment in document.segments if segment.target.strip()]
    if not pairs:
        declared_direction(document)  # a language that cgneg lacks is the better reason
        raise CgnegError(f"{document.name} holds no translation between nl and en to check")
    direction = direction_of(document, pairs, given.language if given else None)
    source, target = (
        given if given and given.language == language else parser_for(language)
        for language in direction
    )
    comparisons = runner_for(jobs)(Checker(source, target).check, pairs)
    return Comparisons(comparisons, untranslated=len(document.segments) - len(pairs))


def _aligned(source: Texts, target: Texts, checker: Checker) -> Iterator[Segment]:
    if source == target == Path("-"):
        raise UsageError("only one of `source` and `target` can be standard input")
    if _is_file(source) and _is_file(target):
        # Lines that are out of step give findings that mean nothing, so that is seen to first.
        for _ in in_step(_lines(source, "source"), _lines(target, "target")):
            pass
    sources, targets = _lines(source, "source"), _lines(target, "target")
    rows = enumerate(in_step(sources, targets), 1)
    pairs = (Segment(f"line {number}", *row) for number, row in rows)
    first = list(islice(pairs, SAMPLE))
    direction = Direction(checker.source.language, checker.target.language)
    confirm_direction(first, direction, sources.name, targets.name)
    return chain(first, pairs)


def _is_file(texts: Texts) -> bool:
    """Whether it can be read twice, as a pipe cannot."""
    return isinstance(texts, os.PathLike) and Path(texts).is_file()


def _lines(texts: Texts, argument: str) -> _NamedLines:
    if isinstance(texts, os.PathLike):
        path = Path(texts)
        advice = "give that file alone, as the input"
        lines = documents.prose(read_lines(file_named(path)), name_of(path), advice)
        return _NamedLines(name_of(path), lines)
    if not isinstance(texts, str):
        return _NamedLines(f"the {argument}", each_line(texts, argument))
    if os.path.isfile(texts):  # noqa: PTH113 (any text is allowed)
        raise UsageError(f"`{argument}` is the name of a file: pass Path({texts!r}) to read it")
    return _NamedLines(f"the {argument}", iter([texts]))
