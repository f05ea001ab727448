"""The options that commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from cgneg.errors import CgnegError


def positive(text: str) -> int:
    """The type of an option that takes a count."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


class StoreOnce(Action):
    """argparse's usual action, except that a second file does not take the first one's place."""

    def __call__(
        self, command: ArgumentParser, args: Namespace, value: Any, option: str | None = None
    ) -> None:
        earlier = getattr(args, self.dest, self.default)
        if option and self.type is Path and earlier is not self.default:
            if self.nargs != "+":
                names = "/".join(self.option_strings)
                raise CgnegError(f"{names} takes one file, but was given {earlier} and {value}")
            value = [*earlier, *value]
        setattr(args, self.dest, value)


def add_language(command: ArgumentParser) -> None:
    """Add --lang, --lexicon, --only and --lambek, from which `streams.parser_of` makes a parser."""
    add = command.add_argument
    add("--lang", default="nl", help="a bundled language, or a folder from `train` (default: nl)")
    add(
        "--lexicon",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="add a lexicon's entries",
    )
    add("--only", action="store_true", help="use those lexicons alone, without a model")
    add("--lambek", action="store_true", help="with --only: parse in the Lambek calculus itself")


def add_output(command: ArgumentParser) -> None:
    """Add -o, which `streams.write` obeys."""
    add = command.add_argument
    add("-o", "--output", type=Path, metavar="FILE", help="write here, all or nothing")


def add_workers(command: ArgumentParser) -> None:
    """Add -j and --scheduler, which `streams.run` obeys."""
    add = command.add_argument
    add("-j", "--jobs", type=positive, default=1, metavar="N", help="how many processes")
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def add_text(command: ArgumentParser, several: bool = False) -> None:
    """Add all the options of a command that reads text, from one file or from `several`."""
    add = command.add_argument
    add("sentences", nargs="*", help="the text; without it, --input or standard input")
    if several:
        add("-i", "--input", type=Path, nargs="+", metavar="FILE", help="read these files")
    else:
        add("-i", "--input", type=Path, metavar="FILE", help="read this file")
    add("--lines", action="store_true", help="one unit of output for each line of input")
    add(
        "--input-format",
        choices=["text", "conll"],
        default="text",
        help="conll keeps the given tokens",
    )
    add_language(command)
    add_output(command)
    add_workers(command)


def add_formats(command: ArgumentParser, default: str, *others: str) -> None:
    """Add --format."""
    choices = [default, *others]
    command.add_argument("--format", choices=choices, default=default, help=f"(default: {default})")
