"""`cgneg parse`."""

from argparse import ArgumentParser, Namespace
from itertools import tee

from cgneg.cli import streams
from cgneg.cli.jobs import answers, reported
from cgneg.cli.options import add_formats, add_text, positive
from cgneg.display.outputs import FORMATS, PICTURE_NAMES, Job, writer
from cgneg.display.views import DerivationView


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, *FORMATS)
    add = command.add_argument
    add("--n-best", type=positive, default=1, metavar="N", help="up to N parses")
    add("--picture", choices=PICTURE_NAMES, help="what svg and latex draw")
    add("--terms", action="store_true", help="show the term of each word and phrase")
    add("--no-labels", action="store_true", help="leave out grammatical relations, such as <su>")
    add("--no-features", action="store_true", help="leave features and $ out of categories")


def run(args: Namespace) -> None:
    screen = streams.screen(args)
    view = DerivationView(args.terms, labels=not args.no_labels, features=not args.no_features)
    chosen = writer(args.format, args.picture, screen.width, screen.colour, view)
    row = FORMATS[args.format]
    job = Job(streams.parser_of(args), chosen.render, args.n_best, row.needs_terms, row.reads)
    if args.input_format == "conll" and row.keeps_columns:
        from cgneg.formats import columns

        blocks, given = tee(streams.blocks(args, streams.input_lines(args)))
        pieces = reported(args, streams.run(args, job.__call__, map(columns.located, blocks)))
        document = chosen.document(pieces, given=given)
    else:
        document = chosen.document(answers(args, job))
    streams.write(args, document, styled="colour" in row.options)
