"""`cgneg reorder`."""

from argparse import ArgumentParser, Namespace

from cgneg.cli.jobs import answers
from cgneg.cli.options import add_formats, add_text
from cgneg.cli.streams import parser_of, write
from cgneg.display.outputs import Job


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "jsonl")


def run(args: Namespace) -> None:
    from cgneg.formats import jsonl
    from cgneg.translation.own_english import reordered_line

    render = jsonl.brief if args.format == "jsonl" else reordered_line
    write(args, answers(args, Job(parser_of(args), render, reads=("order",))))
