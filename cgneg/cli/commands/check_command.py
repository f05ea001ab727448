"""`cgneg check`."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from cgneg.cli import streams
from cgneg.cli.options import add_formats, add_language, add_output, add_workers
from cgneg.errors import CgnegError
from cgneg.files import file_named, read_lines, read_text
from cgneg.formats import documents
from cgneg.formats.bilingual import Segment
from cgneg.formats.parallel import in_step
from cgneg.translation.check import reports
from cgneg.translation.check.checking import OK, VERDICTS, Checker, Comparison, checker_for
from cgneg.translation.check.direction import SAMPLE, is_reversed


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--source", type=Path, metavar="FILE", help="the original, one unit on a line")
    add("--target", type=Path, metavar="FILE", help="its translation, line for line; - is stdin")
    add("-i", "--input", type=Path, metavar="FILE", help="or one XLIFF, PO or TMX file")
    add_formats(command, "text", "jsonl", "html")
    for shared in (add_language, add_output, add_workers):
        shared(command)


def run(args: Namespace) -> int:
    if [bool(args.source), bool(args.target)] != [not args.input] * 2:
        raise CgnegError("give --source and --target, or one XLIFF, PO or TMX file with --input")
    counts: Counter[str] = Counter()
    checker = checker_for(streams.parser_of(args))
    if args.input:
        checker, pairs = _in_document(args.input, checker, counts)
    else:
        pairs = _in_lines(args.source, args.target, checker)

    def counted() -> Iterator[Comparison]:
        for comparison in streams.run(args, checker.check, pairs):
            counts[comparison.verdict] += 1
            yield comparison

    report = reports.text if args.format == "text" else reports.records
    if args.format == "html":
        from cgneg.translation.check.html_report import page as report
    streams.write(args, report(counted(), counts))
    if args.format != "text" or args.output:
        print(reports.summary(counts), file=sys.stderr)
    return int(any(counts[verdict] for verdict in VERDICTS if verdict != OK))


def _in_lines(source: Path, target: Path, checker: Checker) -> Iterable[Segment]:
    paths = source, target
    if file_named(source) is file_named(target) is None:
        raise CgnegError("only one of --source and --target can be standard input")
    if all(path.is_file() for path in paths):
        # Lines that are out of step give findings that mean nothing, so that is seen to first.
        for path in (path for path in paths if documents.is_document(read_lines(path))):
            raise CgnegError(f"{path} is XLIFF, PO or TMX: read it with --input {path}")
        for _ in in_step(*((path, read_lines(path)) for path in paths)):
            pass
    rows = in_step(*((path, read_lines(file_named(path))) for path in paths))
    pairs = (Segment(f"line {number}", *row) for number, row in enumerate(rows, 1))
    if is_reversed(checker, first := list(islice(pairs, SAMPLE))):
        language = checker.target.language
        raise CgnegError(
            f"{source} seems to be in {language}, and {target} in {checker.source.language}:"
            f" swap them, or give --lang {language}"
        )
    return chain(first, pairs)


def _in_document(
    path: Path, checker: Checker, counts: Counter[str]
) -> tuple[Checker, Iterable[Segment]]:
    languages = checker.source.language, checker.target.language
    segments = documents.read(read_text(file_named(path))[0], str(path), languages).segments
    pairs = [segment for segment in segments if segment.target.strip()]
    if not pairs:
        raise CgnegError(f"{path} holds no translation between {' and '.join(languages)} to check")
    counts[reports.UNTRANSLATED] = len(segments) - len(pairs)
    # Files often declare a tool's default languages, so their words decide.
    return Checker(*reversed(checker)) if is_reversed(checker, pairs) else checker, pairs
