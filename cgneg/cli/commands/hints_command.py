"""`cgneg hints`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from itertools import tee
from pathlib import Path

from cgneg.cli import streams
from cgneg.cli.jobs import reported
from cgneg.cli.options import add_formats, add_text
from cgneg.files import file_named, read_lines, read_text
from cgneg.formats import columns, documents
from cgneg.formats.bilingual import Document
from cgneg.parser import Parser, Unit
from cgneg.translation.hints import hint_formats


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "jsonl", "conll", "moses", "xliff", "xliff12", "po", "prompt")
    command.epilog = "An XLIFF or PO file, read with its own --format, comes back with notes added."


def run(args: Namespace) -> None:
    parser, chosen = streams.parser_of(args), hint_formats.format_named(args.format)
    path = file_named(args.input)
    name, lines = str(path or "standard input"), None
    if not args.sentences and _may_be_document(path, chosen):
        text, encoding = read_text(path)
        lines = documents.lines_of(text)
        if documents.is_document(documents.lines_of(text)):
            document = _document(text, name, parser)
            if document.kind == chosen.annotates:
                return _annotate(args, parser, document, encoding)
            lines = (line for s in document.segments for line in _apart(s.source, args.lines))
    if args.format == args.input_format == "conll":
        return streams.write(args, _columns(args, parser, lines or streams.input_lines(args), name))
    records = _records(args, parser, streams.units(args, parser, lines))
    return streams.write(args, chosen.frame(records, parser.language))


def _may_be_document(path: Path | None, chosen: hint_formats.Format) -> bool:
    """A pipe cannot be read twice, so it is held only for a format that may annotate it."""
    if path and path.is_file():
        return documents.is_document(read_lines(path))
    return bool(chosen.annotates)


def _document(text: str, name: str, parser: Parser) -> Document:
    document = documents.read(text, name, (parser.language, ""))
    if (declared := document.languages[0]) not in ("", parser.language):
        warning = f"{name} calls its source {declared!r}, but --lang is {parser.language}"
        print(f"cgneg: {warning}", file=sys.stderr)
    return document


def _apart(source: str, on_one_line: bool) -> list[str]:
    return [source] if on_one_line else [source, ""]


def _annotate(args: Namespace, parser: Parser, document: Document, encoding: str) -> None:
    assert document.annotated
    sources = (segment.source for segment in document.segments)
    text = document.annotated(list(streams.run(args, partial(hint_formats.notes, parser), sources)))
    with streams.output(args.output) as file:
        file.buffer.write(text.encode(encoding, "xmlcharrefreplace"))


def _records(args: Namespace, parser: Parser, units: Iterator[Unit]) -> Iterator[str]:
    job = partial(hint_formats.records, parser, hint_formats.format_named(args.format).render)
    return reported(args, streams.run(args, job, enumerate(units, 1)))


def _columns(args: Namespace, parser: Parser, lines: Iterator[str], name: str) -> Iterator[str]:
    given, again = tee(columns.blocks(lines, name))
    return map(
        hint_formats.in_given_columns, _records(args, parser, map(columns.located, given)), again
    )
