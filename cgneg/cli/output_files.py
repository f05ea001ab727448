"""Writing a file so that a run that fails never takes the old one's place."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from cgneg.cli.standard_error import say
from cgneg.errors import CgnegError
from cgneg.tally import has_analysed, why_run_failed


@contextmanager
def replacing(path: Path, keep_partial: bool = False) -> Iterator[TextIO]:
    """Write a draft, which becomes the file at `path` only if the run succeeds.

    Otherwise the draft is kept as FILE.partial in two cases: the run came to its end and lost only
    some sentences, or `keep_partial` says that even an unfinished draft was costly to make.
    """
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".cgneg-") as folder:
            draft = Path(folder, path.name)
            try:
                with draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
                    yield file
            except BaseException:
                if keep_partial:
                    _set_aside(draft, path)
                raise
            if reason := why_run_failed():
                if has_analysed():
                    _set_aside(draft, path)
                raise CgnegError(f"{reason}, so {path} was not written")
            _move(draft, path, like=path)
    except OSError as error:
        raise CgnegError(f"cannot write {path}: {error.strerror}") from None


def _set_aside(draft: Path, path: Path) -> None:
    """Keep a draft that holds anything, under a name that no earlier one has."""
    with draft.open("rb") as file:
        last_line = max((number for number, line in enumerate(file, 1) if line.strip()), default=0)
    if last_line:
        partial = next(name for name in _partial_names(path) if not name.exists())
        _move(draft, partial, like=path)
        say(f"the output, to line {last_line}, is in {partial}")


def _partial_names(path: Path) -> Iterator[Path]:
    yield Path(f"{path}.partial")
    yield from (Path(f"{path}.partial.{number}") for number in count(1))


def _move(draft: Path, target: Path, like: Path) -> None:
    """Put the draft in its place, with the permissions of the old file if there is one."""
    with suppress(FileNotFoundError):
        shutil.copymode(like, draft)
    draft.replace(target)
