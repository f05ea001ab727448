"""`cgneg train-frames`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.standard_error import say


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("verbs", type=Path, help="the forms and frames of a Dutch verb on each line, as JSON")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="where the lexicon goes")


def run(args: Namespace) -> None:
    from cgneg.training.verb_frames import train_frames

    verbs = train_frames(args.verbs, args.output)
    say(f"wrote the frames of {verbs:,} verbs")
