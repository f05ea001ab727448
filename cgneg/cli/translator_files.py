"""What `hints`, `check` and `translate` share, as the commands that read translators' files."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.parser import Parser
from cgneg.translation.direction import DUTCH


def let_files_tell_language(command: ArgumentParser) -> None:
    """Take the default off --lang, so that it shows whether the user gave it."""
    command.set_defaults(lang=None)


def given_parser(args: Namespace) -> Parser | None:
    """The parser that the options ask for, or None if they leave the language open."""
    if args.lang or args.lexicon or args.only or args.lambek:
        return Parser(args.lang or DUTCH, args.lexicon, args.only, args.lambek)
    return None


def is_overwritten(path: Path | None, args: Namespace) -> bool:
    """Whether the output would take the place of this input file."""
    output: Path | None = args.output
    return bool(path and output and path.is_file() and output.exists() and path.samefile(output))
