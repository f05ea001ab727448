"""`cgneg entails`."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from cgneg.cli.options import add_language, add_output, add_workers
from cgneg.errors import CgnegError
from cgneg.text.control_codes import harmless

if TYPE_CHECKING:
    from cgneg.semantics.entailment.verdicts import Verdict


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("sentences", nargs="*", metavar="SENTENCE", help="a premise and a hypothesis")
    add("-i", "--input", type=Path, metavar="FILE", help="a tab-separated pair on each line")
    add("--explain", action="store_true", help="with pairs on lines, give the reasons too")
    add(
        "--same-situation",
        action="store_true",
        help="take both sentences to be about the same individuals",
    )
    for more in (add_language, add_output, add_workers):
        more(command)
    add("--learn", action="store_true", help="write word relations, from a third column of labels")


def run(args: Namespace) -> None:
    from cgneg.cli import streams
    from cgneg.formats import sentence_pairs
    from cgneg.workbench.judging import Judge

    args.lines = True  # line by line, as the other commands read with --lines
    lines = streams.input_lines(args)
    if args.sentences and (len(args.sentences) != 2 or args.learn):
        raise CgnegError("give a premise and a hypothesis, each in quotes, or else --input")
    parser = streams.parser_of(args)
    judge = Judge(parser, args.same_situation)
    rows = sentence_pairs.rows(lines, str(args.input or "standard input"))
    if args.sentences:
        given = [os.fsencode(text).decode(errors="replace") for text in args.sentences]
        ((verdict, error),) = judge([given])
        if error:
            raise CgnegError(error)
        streams.write(args, [_explained(verdict, "\n")])
    elif args.learn:
        from cgneg.training.relations import learn_relations

        streams.write(args, [learn_relations(parser, rows, args.same_situation)])
    else:
        streams.write(args, _answers(args, streams.run(args, judge.__call__, rows)))


def _answers(args: Namespace, judged: Iterator[tuple["Verdict", str]]) -> Iterator[str]:
    from cgneg.cli.jobs import reported

    for verdict in reported(args, judged):
        yield _explained(verdict, "\t") if args.explain and verdict.label else f"{verdict.label}\n"


def _explained(verdict: "Verdict", separator: str) -> str:
    """A reason never starts with a user's word, so no spreadsheet takes it for a formula."""
    return f"{verdict.label}{separator}{harmless(verdict.reason)}\n"
