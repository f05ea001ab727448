"""`cgneg reorder`."""

from argparse import ArgumentParser, Namespace

from cgneg.analysis import Analysis
from cgneg.cli.jobs import Job, answers
from cgneg.cli.options import add_formats, add_text
from cgneg.cli.streams import parser_of, write
from cgneg.formats import jsonl


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "jsonl")


def _line(analysis: Analysis) -> str:
    return analysis.reordered + "\n"


def run(args: Namespace) -> None:
    render = jsonl.brief if args.format == "jsonl" else _line
    write(args, answers(args, Job(parser_of(args), render)))
