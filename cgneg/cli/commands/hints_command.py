"""`cgneg hints`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import tee

from cgneg.cli import streams
from cgneg.cli.jobs import report
from cgneg.cli.options import add_formats, add_text
from cgneg.cli.translator_files import given_parser, is_overwritten, let_files_tell_language
from cgneg.errors import CgnegError
from cgneg.files import file_named, lines_in, name_of, read_bytes, read_lines
from cgneg.formats import columns, documents
from cgneg.parser import Parser, Unit
from cgneg.translation.direction import DUTCH, parser_for
from cgneg.translation.hints.hint_formats import HINT_FORMATS, in_given_columns
from cgneg.translation.hints.hints_api import SourceDocument, annotate, source_document, write_hints


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, *HINT_FORMATS)
    about = "a note for every negation in XLIFF, PO and prompts, and not only for the risky ones"
    command.add_argument("--all", action="store_true", help=about)
    let_files_tell_language(command)
    command.epilog = "An XLIFF or PO file, read with its own --format, comes back with notes added."


def run(args: Namespace) -> None:
    name, parser = name_of(args.input), given_parser(args)
    data = _whole_input(args)
    if data is not None and documents.is_document(lines_in(data, name, exact=False)):
        _from_document(args, source_document(data, name, parser))
        return
    if HINT_FORMATS[args.format].annotates:
        _keep_input(args)
    lines = streams.input_lines(args) if data is None else lines_in(data, name)
    if not args.sentences:
        lines = documents.prose(lines, name, "save it, and name the file with --input")
    _from_text(args, parser or parser_for(DUTCH), lines)


def _whole_input(args: Namespace) -> bytes | None:
    """The input, if it may be a translator's file. Plain text is left to stream.

    A pipe cannot be read twice, so it is held only for a format that may annotate it.
    """
    if args.sentences:
        return None
    path = file_named(args.input)
    if path and path.is_file():
        may_be_document = documents.is_document(read_lines(path, exact=False))
    else:
        may_be_document = bool(HINT_FORMATS[args.format].annotates)
    return read_bytes(path) if may_be_document else None


def _keep_input(args: Namespace) -> None:
    if is_overwritten(args.input, args):
        raise CgnegError(
            f"{args.input} would be replaced by a new file of --format {args.format}: give"
            " --output another file. Only XLIFF and PO, with their own --format, get notes in place"
        )


def _from_document(args: Namespace, source: SourceDocument) -> None:
    document, parser = source
    if document.kind == HINT_FORMATS[args.format].annotates:
        annotated = annotate(source, all=args.all, jobs=partial(streams.run, args))
        with streams.output(args.output) as file:
            file.buffer.write(annotated)
        return
    _keep_input(args)
    units: Iterable[str] = (segment.source for segment in document.segments)
    if not args.lines:
        units = (sentence for text in units for sentence in parser.sentences([text]))
    streams.write(args, _written(args, parser, units))


def _from_text(args: Namespace, parser: Parser, lines: Iterator[str]) -> None:
    if args.format == args.input_format == "conll":
        blocks, same_blocks = tee(columns.blocks(lines, name_of(args.input)))
        records = _written(args, parser, map(columns.located, blocks))
        streams.write(args, map(in_given_columns, records, same_blocks))
    else:
        streams.write(args, _written(args, parser, streams.units(args, parser, lines)))


def _written(args: Namespace, parser: Parser, units: Iterable[Unit]) -> Iterator[str]:
    jobs, on_refusal = partial(streams.run, args), partial(report, args)
    return write_hints(
        units, args.format, language=parser, all=args.all, jobs=jobs, on_refusal=on_refusal
    )
