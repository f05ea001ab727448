"""`cgneg project`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.options import add_output, add_workers
from cgneg.cli.standard_error import say


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    for name, about in (
        ("--source", "the annotated text, in *SEM 2012 columns"),
        ("--target", "its translation: a line a sentence, with spaces between the tokens"),
        ("--alignment", "a line a sentence, in Pharaoh format: 0-0 1-2"),
    ):
        add(name, type=Path, required=True, metavar="FILE", help=about)
    add(
        "--target-format",
        choices=["text", "conll"],
        default="text",
        help="conll is CoNLL-U or *SEM columns",
    )
    add("--reverse", action="store_true", help="each link names the target token first")
    add(
        "--method",
        choices=["refined", "word"],
        default="refined",
        help="refined (the default) checks cues and takes whole phrases; word only follows links",
    )
    add("--lang", help="the target's language, for its parser or its list of cues (zh)")
    add("--cues", type=Path, metavar="FILE", help="the target's cues, one on a line")
    add_output(command)
    add_workers(command)


def run(args: Namespace) -> None:
    from cgneg.cli import streams
    from cgneg.corpus.annotation.projection import project, write_annotation

    sentences = project(
        args.source,
        args.target,
        args.alignment,
        language=args.lang,
        cues=args.cues,
        method=args.method,
        target_format=args.target_format,
        reverse=args.reverse,
        jobs=args.jobs,
        scheduler=args.scheduler,
        warn=say,
    )
    # The work is already shared out; this only draws the progress bar.
    shown = streams.run(Namespace(**vars(args) | {"jobs": 1, "scheduler": None}), list, sentences)
    streams.write(args, (write_annotation([sentence]) for sentence in shown))
