"""A command's input, output and progress."""

import io
import os
import select
import shutil
import stat
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TextIO, TypeVar

from cgneg.batches import always, mapped
from cgneg.cli.output_files import replacing
from cgneg.errors import CgnegError
from cgneg.files import file_named, name_of, read_lines
from cgneg.text.control_codes import harmless

if TYPE_CHECKING:
    from cgneg.formats.columns import Block
    from cgneg.parser import Parser, Unit

Item = TypeVar("Item")
Result = TypeVar("Result")
PATIENCE = 0.001  # seconds to wait for the next line before answering those that have come
USUAL_WIDTH = 80
EXPORT_ADVICE = "only hints, check and translate read XLIFF and PO, from --input; export its text"


def parser_of(args: Namespace) -> "Parser":
    """The parser that --lang, --lexicon, --only and --lambek ask for."""
    from cgneg.parser import Parser

    return Parser(args.lang, args.lexicon, args.only, args.lambek)


def input_lines(args: Namespace) -> Iterator[str]:
    """The lines of the arguments, of --input or of standard input."""
    given: list[str] = args.sentences
    if not given:
        return read_lines(file_named(args.input))
    if args.input:
        raise CgnegError("give sentences or --input, not both")
    if len(given) == 1 and os.path.isfile(given[0]):  # noqa: PTH113 (any text is allowed)
        raise CgnegError(f"{given[0]} is a file: read it with --input {given[0]}")
    # A blank line between arguments keeps each from running into the next.
    joined = ("\n" if args.lines else "\n\n").join(given)
    return iter(os.fsencode(joined).decode(errors="replace").split("\n"))


def units(
    args: Namespace, parser: "Parser", lines: Iterator[str] | None = None
) -> Iterator["Unit"]:
    """Cut the input, or these lines, into what is parsed: sentences, lines or CoNLL blocks."""
    from cgneg.formats import columns, documents

    if lines is None:
        lines = input_lines(args)
        if not args.sentences:
            lines = documents.prose(lines, name_of(args.input), EXPORT_ADVICE)
    if args.input_format == "conll":
        return map(columns.located, blocks(args, lines))
    return lines if args.lines else parser.sentences(lines)


def blocks(args: Namespace, lines: Iterator[str]) -> Iterator["Block"]:
    """The sentences of CoNLL input, each with its rows and comments."""
    from cgneg.formats import columns

    return columns.blocks(lines, str(args.input or "the input"))


def run(
    args: Namespace, function: Callable[[list[Item]], list[Result]], items: Iterable[Item]
) -> Iterator[Result]:
    """Apply a function to batches of the items, on the workers that the options ask for."""
    return with_progress(args, mapped(function, items, args.jobs, args.scheduler, readiness(args)))


def readiness(args: Namespace) -> Callable[[], bool]:
    """A test of whether more input can be read without waiting."""
    return _has_input if _reads_standard_input(args) and not _is_file(sys.stdin) else always


def _reads_standard_input(args: Namespace) -> bool:
    return getattr(args, "sentences", None) == [] and file_named(args.input) is None


def _is_file(stream: TextIO) -> bool:
    """Whether this is a plain file, and not a pipe or a terminal, where someone may be waiting."""
    try:
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except (OSError, ValueError):
        return False


def _has_input() -> bool:
    try:
        readable, _, _ = select.select([sys.stdin], [], [], PATIENCE)
    except OSError:  # Windows cannot ask this of a pipe
        return False
    return bool(readable)


def with_progress(args: Namespace, items: Iterator[Item]) -> Iterator[Item]:
    """Count the items on a bar, if there is a terminal that shows neither input nor output."""
    is_typed = _reads_standard_input(args) and sys.stdin.isatty()
    if not sys.stderr.isatty() or is_typed or _writes_to_terminal(args):
        return items
    return _counted(items, _total_lines(args))


def _total_lines(args: Namespace) -> int | None:
    path = getattr(args, "input", None)
    if getattr(args, "lines", False) and isinstance(path, Path) and path.is_file():
        return sum(1 for _ in read_lines(path))
    return None


def _counted(items: Iterator[Item], total: int | None) -> Iterator[Item]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    parts = BarColumn(), MofNCompleteColumn(), "sentences", TimeElapsedColumn()
    console = Console(stderr=True)
    with Progress(*parts, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total)
        for item in items:
            bar.advance(task)
            yield item


@contextmanager
def output(path: Path | None, keep_partial: bool = False) -> Iterator[TextIO]:
    """Open standard output, or a file that replaces the old one only if the run succeeds."""
    path = file_named(path)
    if path is None:
        yield _standard_output()
    elif path.exists() and not path.is_file():  # a device or a named pipe cannot be replaced
        with path.open("w", encoding="utf-8", errors="replace") as device:
            yield device
    else:
        with replacing(path.resolve(), keep_partial) as file:
            yield file


def _standard_output() -> TextIO:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A program at the other end of a pipe may wait for each answer.
        may_wait = not _is_file(sys.stdout)
        sys.stdout.reconfigure(
            encoding="utf-8", errors="replace", line_buffering=may_wait, write_through=False
        )
    return sys.stdout


def write(
    args: Namespace, pieces: Iterable[str], styled: bool = False, keep_partial: bool = False
) -> None:
    """Write where -o says. A terminal gets no control codes, unless cgneg `styled` the text."""
    with output(args.output, keep_partial) as file:
        for piece in map(harmless, pieces) if file.isatty() and not styled else pieces:
            file.write(piece)


class Screen(NamedTuple):
    """What to draw for."""

    width: int = USUAL_WIDTH
    colour: bool = False


def screen(args: Namespace) -> Screen:
    """The terminal's width and colours, if the output goes there."""
    if not _writes_to_terminal(args):
        return Screen()
    return Screen(shutil.get_terminal_size().columns, not os.environ.get("NO_COLOR"))


def _writes_to_terminal(args: Namespace) -> bool:
    return sys.stdout.isatty() and file_named(args.output) is None
