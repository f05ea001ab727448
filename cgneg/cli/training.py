"""The commands that need the extra [train]."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from cgneg.errors import CgnegError


def _report(line: str) -> None:
    print(line, file=sys.stderr)


@contextmanager
def _extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise CgnegError(
            f"training needs {error.name}: install cgneg with its extra [train]"
        ) from None


def train(args: Namespace) -> None:
    with _extra():
        from cgneg.training import pipeline

        options = args.lang, args.epochs, args.forms, args.teacher, args.raw, args.jobs
        pipeline.train(pipeline.Recipe(args.treebanks, args.output, *options), _report)
