"""`cgneg parse`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from importlib import import_module

from cgneg.cli.jobs import Job, Render, answers
from cgneg.cli.options import add_formats, add_text, positive
from cgneg.cli.streams import parser_of, screen, write
from cgneg.formats import jsonl


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "jsonl", "conllu")
    command.add_argument("--n-best", type=positive, default=1, metavar="N", help="up to N parses")


def run(args: Namespace) -> None:
    render: Render = jsonl.full
    if args.format != "jsonl":
        render = import_module(f"cgneg.formats.{args.format}").render
    if args.format == "text":
        width, colour = screen(args)
        render = partial(render, width=width, colour=colour)  # type: ignore[call-arg]
    write(args, answers(args, Job(parser_of(args), render, n_best=args.n_best)))
