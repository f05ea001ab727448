"""`cgneg hints`."""

from argparse import ArgumentParser, Namespace

from cgneg.cli.jobs import Job, answers
from cgneg.cli.options import add_formats, add_text
from cgneg.cli.streams import parser_of, write
from cgneg.formats import jsonl


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "jsonl")


def run(args: Namespace) -> None:
    write(args, answers(args, Job(parser_of(args), jsonl.brief, skip=True)))
