"""`cgneg translate`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from cgneg.cli.jobs import Job, answers
from cgneg.cli.options import add_formats, add_text, positive
from cgneg.cli.streams import parser_of, write
from cgneg.formats import english


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "jsonl")
    add = command.add_argument
    add("--n-best", type=positive, default=1, metavar="N", help="up to N variants, with weights")
    add("--formal", action="store_true", help="no contractions: do not, never don't")


def run(args: Namespace) -> None:
    parser = parser_of(args)
    parser.transfer_rules  # noqa: B018 (a language without them is refused before any output)
    render = english.record if args.format == "jsonl" else english.line
    write(args, answers(args, Job(parser, partial(render, n=args.n_best, formal=args.formal))))
