"""`cgneg entails`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from cgneg.cli.options import add_language, add_output, add_workers
from cgneg.errors import CgnegError


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("sentences", nargs="*", metavar="SENTENCE", help="a premise and a hypothesis")
    add("-i", "--input", type=Path, metavar="FILE", help="a tab-separated pair on each line")
    add("--explain", action="store_true", help="with pairs on lines, give the reasons too")
    for more in (add_language, add_output, add_workers):
        more(command)
    add("--learn", action="store_true", help="write word relations, from a third column of labels")


def run(args: Namespace) -> None:
    from cgneg.cli import streams
    from cgneg.corpus.inference import Judge
    from cgneg.files import read_lines
    from cgneg.formats import pairs
    from cgneg.formats.tables import tsv

    if args.sentences and (len(args.sentences) != 2 or args.input or args.learn):
        args.lines = False
        streams.input_lines(args)  # it points a file's name to --input
        raise CgnegError("give a premise and a hypothesis, each in quotes, or else --input")
    parser = streams.parser_of(args)
    if args.sentences:
        given = [os.fsencode(text).decode(errors="replace") for text in args.sentences]
        (verdict, error), *_ = Judge(parser)([given])
        if error:
            raise CgnegError(error)
        return streams.write(args, [f"{verdict.label}\n{_printable(verdict.reason)}\n"])
    path = None if args.input == Path("-") else args.input
    rows = pairs.rows(read_lines(path), str(path or "standard input"))
    if args.learn:
        from cgneg.training.relations import learn

        return streams.write(args, learn(parser, rows))

    def lines() -> Iterator[str]:
        for number, (verdict, error) in enumerate(streams.run(args, Judge(parser).__call__, rows), 1):
            if error:
                print(f"cgneg: line {number}: {error}", file=sys.stderr)
            explained = args.explain and verdict.label
            yield (
                tsv([[verdict.label, _printable(verdict.reason)]])
                if explained
                else f"{verdict.label}\n"
            )

    return streams.write(args, lines())


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)
