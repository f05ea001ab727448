"""`cgneg translate`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from cgneg.cli import via
from cgneg.cli.jobs import Job, answers
from cgneg.cli.options import add_formats, add_text, positive
from cgneg.cli.streams import parser_of, write
from cgneg.errors import CgnegError
from cgneg.translation import own_english


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "jsonl")
    add = command.add_argument
    add("--n-best", type=positive, default=1, metavar="N", help="up to N variants, with weights")
    add("--formal", action="store_true", help="no contractions: do not, never don't")
    via.add_via(command)


def run(args: Namespace) -> int:
    if args.via and (args.n_best > 1 or args.formal):
        raise CgnegError("--n-best and --formal are for cgneg's own English, not for --via")
    if args.via:
        return via.run(args)
    parser = parser_of(args)
    parser.transfer_rules  # noqa: B018 (a language without them is refused before any output)
    render = own_english.record if args.format == "jsonl" else own_english.line
    write(args, answers(args, Job(parser, partial(render, n=args.n_best, formal=args.formal))))
    return 0
