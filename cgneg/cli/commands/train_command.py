"""`cgneg train`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cgneg.cli.options import positive
from cgneg.errors import CgnegError


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("treebanks", nargs="+", type=Path, help=".conllu files, or Alpino XML (folder or tar)")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="where the model goes")
    add("--lang", default="nl", help="whose written lexicon and rules to use (default: nl)")
    add("--epochs", type=positive, default=30, metavar="N")
    add("--forms", type=Path, metavar="FILE", help="word forms in UniMorph columns")
    add("--teacher", metavar="NAME", help="a pretrained encoder, by Hugging Face name or folder")
    add(
        "--raw",
        nargs="+",
        default=[],
        type=Path,
        metavar="FILE",
        help="sentences for the teacher to label; of tab-separated ones, see --column",
    )
    add("--column", type=positive, default=1, metavar="N", help="of the --raw files (default: 1)")
    add("-j", "--jobs", type=positive, default=1, metavar="N", help="how many threads")


def report(line: str) -> None:
    print(line, file=sys.stderr)


@contextmanager
def training_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise CgnegError(
            f"training needs {error.name}: install cgneg with its extra [train]"
        ) from None


def run(args: Namespace) -> None:
    with training_extra():
        from cgneg.training.tagger import pipeline

        given = args.lang, args.epochs, args.forms, args.teacher, args.raw, args.jobs, args.column
        pipeline.train(pipeline.Recipe(args.treebanks, args.output, *given), report)
