"""The options that commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def add_language(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--lang",
        default="nl",
        help="a bundled language, or a folder that `train` wrote (default: nl)",
    )
    add(
        "--lexicon",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="add a lexicon's entries",
    )
    add("--only", action="store_true", help="use those lexicons alone, without a model")


def add_output(command: ArgumentParser) -> None:
    command.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="write here, all or nothing"
    )


def add_workers(command: ArgumentParser) -> None:
    command.add_argument(
        "-j", "--jobs", type=positive, default=1, metavar="N", help="how many processes"
    )
    command.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def add_text(command: ArgumentParser, several: bool = False) -> None:
    add = command.add_argument
    add("sentences", nargs="*", help="the text; without it, --input or standard input")
    more: dict[str, Any] = {"nargs": "+", "action": "extend"} if several else {}
    about = "read these files" if several else "read this file"
    add("-i", "--input", type=Path, metavar="FILE", help=about, **more)
    add("--lines", action="store_true", help="one unit of output for each line of input")
    add(
        "--input-format",
        choices=["text", "conll"],
        default="text",
        help="conll keeps the given tokens",
    )
    for options in (add_language, add_output, add_workers):
        options(command)


def add_formats(command: ArgumentParser, *names: str) -> None:
    command.add_argument("--format", choices=names, default=names[0], help=f"(default: {names[0]})")
