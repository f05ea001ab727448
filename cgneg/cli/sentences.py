"""The commands that give one answer for each sentence."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from cgneg.analysis import FULL, Analysis
from cgneg.cli.streams import parser_of, run, screen, units, write
from cgneg.formats import jsonl
from cgneg.parser import Parser, Unit

Render = Callable[[Analysis], str]


class Job(NamedTuple):
    """What a worker does with each sentence: the output, and why it was refused, if it was."""

    parser: Parser
    render: Render
    skip: bool = False
    n_best: int = 1

    def __call__(self, batch: list[Unit]) -> list[tuple[str, str]]:
        return [
            (self._output(best), best.error) for best in self.parser.parse_batch(batch, self.skip)
        ]

    def _output(self, best: Analysis) -> str:
        if self.n_best == 1 or best.status != FULL:
            return self.render(best)
        others = islice(self.parser.parses((best.text, best.tokens)), 1, self.n_best)
        return "".join(map(self.render, (best, *others)))


def answers(args: Namespace, job: Job) -> Iterator[str]:
    for number, (text, error) in enumerate(run(args, job, units(args, job.parser)), 1):
        if error:
            print(
                f"cgneg: {'line' if args.lines else 'sentence'} {number}: {error}", file=sys.stderr
            )
        yield text


def parse(args: Namespace) -> None:
    render: Render = jsonl.full
    if args.format == "text":
        from cgneg.formats import text

        width, colour = screen(args)
        render = partial(text.render, width=width, colour=colour)
    elif args.format == "conllu":
        from cgneg.formats.conllu import render
    write(args, answers(args, Job(parser_of(args), render, n_best=args.n_best)))


def hints(args: Namespace) -> None:
    write(args, answers(args, Job(parser_of(args), jsonl.brief, skip=True)))


def reorder(args: Namespace) -> None:
    if args.format == "jsonl":
        write(args, answers(args, Job(parser_of(args), jsonl.brief)))
    else:
        write(
            args,
            (f"{line}\n" for line in answers(args, Job(parser_of(args), attrgetter("reordered")))),
        )
