"""`cgneg train`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.options import positive
from cgneg.training.tagger.recipes import train


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("treebanks", nargs="+", type=Path, help=".conllu files, or Alpino XML (folder or tar)")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="where the model goes")
    add("--lang", default="nl", help="whose written lexicon and rules to use (default: nl)")
    add(
        "--epochs",
        type=positive,
        default=30,
        metavar="N",
        help="passes over the data (default: 30)",
    )
    add("--forms", type=Path, metavar="FILE", help="word forms in UniMorph columns")
    add("--teacher", metavar="NAME", help="a pretrained encoder, by Hugging Face name or folder")
    add("--teacher-epochs", type=positive, default=16, metavar="N", help="its passes (default: 16)")
    add(
        "--raw",
        nargs="+",
        default=[],
        type=Path,
        metavar="FILE",
        help="sentences for the teacher to label; of tab-separated ones, see --column",
    )
    add("--column", type=positive, default=1, metavar="N", help="of the --raw files (default: 1)")
    add("--start-from", metavar="MODEL", help="a language or folder whose model to train further")
    add("-j", "--jobs", type=positive, default=1, metavar="N", help="how many threads")


def report(line: str) -> None:
    print(line, file=sys.stderr)


def run(args: Namespace) -> None:
    trained = train(
        args.treebanks,
        args.output,
        language=args.lang,
        epochs=args.epochs,
        forms=args.forms,
        teacher=args.teacher,
        teacher_epochs=args.teacher_epochs,
        raw=args.raw,
        column=args.column,
        start_from=args.start_from,
        jobs=args.jobs,
        report=report,
    )
    report(f"wrote {trained.folder}: use it with --lang {trained.folder}")
