"""Every command's options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from cgneg import __version__


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _language(command: ArgumentParser) -> None:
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


def _output(command: ArgumentParser) -> None:
    command.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="write here, all or nothing"
    )


def _workers(command: ArgumentParser) -> None:
    command.add_argument(
        "-j", "--jobs", type=positive, default=1, metavar="N", help="how many processes"
    )
    command.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def _text(command: ArgumentParser) -> None:
    add = command.add_argument
    add("sentences", nargs="*", help="the text; without it, --input or standard input")
    add("-i", "--input", type=Path, metavar="FILE", help="read this file")
    add("--lines", action="store_true", help="one unit of output for each line of input")
    add(
        "--input-format",
        choices=["text", "conll"],
        default="text",
        help="conll keeps the given tokens",
    )
    for options in (_language, _output, _workers):
        options(command)


def _formats(command: ArgumentParser, *names: str) -> None:
    command.add_argument("--format", choices=names, default=names[0], help=f"(default: {names[0]})")


def _parse(command: ArgumentParser) -> None:
    _text(command)
    _formats(command, "text", "jsonl", "conllu")
    command.add_argument(
        "--n-best", type=positive, default=1, metavar="N", help="give up to N parses"
    )


def _hints(command: ArgumentParser) -> None:
    _text(command)
    _formats(command, "jsonl")


def _reorder(command: ArgumentParser) -> None:
    _text(command)
    _formats(command, "text", "jsonl")


def _train(command: ArgumentParser) -> None:
    add = command.add_argument
    add("treebanks", nargs="+", type=Path, help="Alpino XML in a folder or tar archive")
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
        help="sentences for the teacher to label",
    )
    add("-j", "--jobs", type=positive, default=1, metavar="N", help="how many threads")


# Name: the function that runs it, its options, and what it does.
COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None], str]] = {
    "repl": ("repl:run", _language, "try sentences one by one (the default)"),
    "parse": ("sentences:parse", _parse, "derivation, lambda term and negations"),
    "hints": ("sentences:hints", _hints, "what each negation negates, for a translator"),
    "reorder": ("sentences:reorder", _reorder, "the Dutch words in English order"),
    "train": ("training:train", _train, "build a lexicon and a model from a treebank"),
}


def read_arguments(given: list[str]) -> Namespace:
    top = ArgumentParser(
        "cgneg", description="A categorial grammar parser that knows what a negation negates."
    )
    top.add_argument("--version", action="version", version=f"cgneg {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (run, options, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        options(command)
        if given[0] == name:
            return command.parse_intermixed_args(given[1:])
    return top.parse_args(given)
