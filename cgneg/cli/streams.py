"""A command's input, output and progress."""

import io
import os
import select
import shutil
import stat
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, TypeVar

from cgneg.batches import mapped
from cgneg.errors import CgnegError
from cgneg.files import file_named, read_lines
from cgneg.formats import columns
from cgneg.parser import Parser, Unit

Item = TypeVar("Item")
Result = TypeVar("Result")
PATIENCE = 0.001  # seconds to wait for the next line before answering those that have come


def parser_of(args: Namespace) -> Parser:
    return Parser(args.lang, args.lexicon, args.only)


def input_lines(args: Namespace) -> Iterator[str]:
    given: list[str] = args.sentences
    if given and args.input:
        raise CgnegError("give sentences or --input, not both")
    if len(given) == 1 and os.path.isfile(given[0]):  # noqa: PTH113 (any text is allowed)
        raise CgnegError(f"{given[0]} is a file: read it with --input {given[0]}")
    if not given:
        return read_lines(file_named(args.input))
    # A blank line between arguments keeps each from running into the next.
    joined = ("\n" if args.lines else "\n\n").join(given)
    return iter(os.fsencode(joined).decode(errors="replace").split("\n"))


def units(args: Namespace, parser: Parser, lines: Iterator[str] | None = None) -> Iterator[Unit]:
    lines = lines or input_lines(args)
    if args.input_format == "conll":
        return map(columns.located, columns.blocks(lines, str(args.input or "the input")))
    return lines if args.lines else parser.sentences(lines)


def run(
    args: Namespace, function: Callable[[list[Item]], list[Result]], items: Iterable[Item]
) -> Iterator[Result]:
    """In order, on the workers that the options ask for."""
    piped = getattr(args, "sentences", None) == [] and file_named(args.input) is None
    is_ready = _has_input if piped and not _is_file(sys.stdin) else lambda: True
    results = mapped(function, items, args.jobs, args.scheduler, is_ready)
    drawn_over = sys.stdout.isatty() and not args.output
    typed = piped and sys.stdin.isatty()
    return (
        _with_progress(results, args)
        if sys.stderr.isatty() and not (drawn_over or typed)
        else results
    )


def _is_file(stream: TextIO) -> bool:
    """As against a pipe or a terminal, where someone may be waiting."""
    try:
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except (OSError, ValueError):
        return False


def _has_input() -> bool:
    try:
        return bool(select.select([sys.stdin], [], [], PATIENCE)[0])
    except OSError:  # Windows cannot ask this of a pipe
        return False


def _with_progress(results: Iterator[Result], args: Namespace) -> Iterator[Result]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    path = getattr(args, "input", None)
    counted = getattr(args, "lines", False) and isinstance(path, Path) and path.is_file()
    total = sum(1 for _ in read_lines(path)) if counted else None
    parts = BarColumn(), MofNCompleteColumn(), "sentences", TimeElapsedColumn()
    with Progress(
        *parts, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=total)
        for result in results:
            bar.advance(task)
            yield result


@contextmanager
def output(path: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file that takes the place of the old one only when it is whole."""
    if path is None or path == Path("-"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A program at the other end of a pipe may wait for each answer.
            waits = not _is_file(sys.stdout)
            sys.stdout.reconfigure(
                encoding="utf-8", errors="replace", line_buffering=waits, write_through=False
            )
        yield sys.stdout
    elif path.exists() and not path.is_file():
        with path.open("w", encoding="utf-8") as device:
            yield device
    else:
        with _replacing(path.resolve()) as file:
            yield file


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".cgneg-") as folder:
            with (draft := Path(folder, path.name)).open("w", encoding="utf-8", newline="") as file:
                yield file
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise CgnegError(f"cannot write {path}: {error.strerror}") from None


def write(args: Namespace, pieces: Iterable[str]) -> None:
    with output(args.output) as file:
        for piece in pieces:
            file.write(piece)


def screen(args: Namespace) -> tuple[int, bool]:
    """The width to draw for, and whether to use colour."""
    on_terminal = sys.stdout.isatty() and not args.output
    return (
        shutil.get_terminal_size().columns if on_terminal else 80,
        on_terminal and not os.environ.get("NO_COLOR"),
    )
