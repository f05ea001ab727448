"""The REPL: a sentence in, its analysis out."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from cgneg.cli.options import add_language
from cgneg.cli.streams import parser_of
from cgneg.files import read_lines
from cgneg.formats import text


def options(command: ArgumentParser) -> None:
    add_language(command)


def _typed() -> Iterator[str]:
    print("Type a sentence, or :quit.")
    while True:
        try:
            yield input("cgneg> ")
        except EOFError:
            return


def run(args: Namespace) -> None:
    parser = parser_of(args)
    for line in _typed() if sys.stdin.isatty() else read_lines(None):
        if line.strip() == ":quit":
            return
        if line.strip():
            print(text.render(parser.parse(line), colour=sys.stdout.isatty()), end="")
