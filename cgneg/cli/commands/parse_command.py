"""`cgneg parse`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from importlib import import_module

from cgneg.cli.options import add_formats, add_text, positive
from cgneg.errors import CgnegError


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "jsonl", "conllu", "html", "svg", "latex")
    add = command.add_argument
    add("--n-best", type=positive, default=1, metavar="N", help="up to N parses")
    add("--picture", choices=["derivation", "scope"], help="what svg and latex draw")


def run(args: Namespace) -> None:
    from cgneg.cli.jobs import Job, answers
    from cgneg.cli.streams import parser_of, screen, write

    homes = {"text": "display.terminal", "jsonl": "formats.jsonl", "conllu": "formats.conllu"}
    format_ = import_module("cgneg." + homes.get(args.format, f"display.{args.format}"))
    render = format_.full if args.format == "jsonl" else format_.render
    if args.picture:
        if args.format not in ("svg", "latex"):
            raise CgnegError("--picture needs --format svg or --format latex")
        render = partial(render, picture=args.picture)
    if args.format == "text":
        width, colour = screen(args)
        render = partial(render, width=width, colour=colour)
    pieces = answers(args, Job(parser_of(args), render, n_best=args.n_best))
    write(args, format_.document(pieces) if hasattr(format_, "document") else pieces)
