"""What the commands share that give one answer for each sentence."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from cgneg.analysis import FULL, Analysis, rendered
from cgneg.cli.streams import Result, run, units
from cgneg.parser import Parser, Unit

Render = Callable[[Analysis], str]


class Job(NamedTuple):
    """What a worker does with each sentence: the output, and why it was refused, if it was."""

    parser: Parser
    render: Render
    n_best: int = 1

    def __call__(self, batch: list[Unit]) -> list[tuple[str, str]]:
        return [rendered(self._output, best) for best in self.parser.analyses(batch)]

    def _output(self, best: Analysis) -> str:
        if self.n_best == 1 or best.status != FULL:
            return self.render(best)
        others = islice(self.parser.parses((best.text, best.tokens)), 1, self.n_best)
        return "".join(map(self.render, (best, *others)))


def answers(args: Namespace, job: Job) -> Iterator[str]:
    return reported(args, run(args, job.__call__, units(args, job.parser)))


def reported(args: Namespace, results: Iterator[tuple[Result, str]]) -> Iterator[Result]:
    """The outputs. Each refusal goes to standard error, with its place."""
    for number, (text, error) in enumerate(results, 1):
        if error:
            report(args, number, error)
        yield text


def report(args: Namespace, number: int, message: str) -> None:
    print(f"cgneg: {'line' if args.lines else 'sentence'} {number}: {message}", file=sys.stderr)
