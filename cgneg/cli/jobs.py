"""What the commands share that give one answer for each sentence."""

from argparse import Namespace
from collections.abc import Iterator

from cgneg.cli.standard_error import say
from cgneg.cli.streams import Result, run, units
from cgneg.display.outputs import Job


def answers(args: Namespace, job: Job) -> Iterator[str]:
    """The job's output for each sentence of the input."""
    return reported(args, run(args, job.__call__, units(args, job.parser)))


def reported(args: Namespace, results: Iterator[tuple[Result, str]]) -> Iterator[Result]:
    """Pass on the outputs, and report each sentence that was refused."""
    for number, (result, error) in enumerate(results, 1):
        if error:
            report(args, number, error)
        yield result


def report(args: Namespace, number: int, message: str) -> None:
    """Say something about one sentence, with its place."""
    say(f"{'line' if args.lines else 'sentence'} {number}: {message}")
