"""`cgneg score`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.options import add_formats, add_output


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("gold", type=Path, metavar="GOLD", help="the right answers, in *SEM 2012 columns")
    add("system", type=Path, metavar="SYSTEM", help="the same tokens; - is standard input")
    add("--no-punctuation", action="store_true", help="leave punctuation out of every span")
    add_formats(command, "text", "json")
    add_output(command)


def run(args: Namespace) -> None:
    from cgneg.cli.streams import write
    from cgneg.corpus.annotation.score_files import score, write_scores

    scores = score(args.gold, args.system, punctuation=not args.no_punctuation)
    write(args, [write_scores(scores, args.format)])
