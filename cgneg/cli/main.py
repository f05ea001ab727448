"""The `cgneg` command. Each command's module is imported only when it runs."""

import atexit
import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module

from cgneg import __version__
from cgneg.errors import CgnegError

BAD_USAGE, INTERRUPTED, CLOSED_PIPE = 2, 130, 141
COMMANDS = {
    "repl": "try sentences one by one (the default)",
    "parse": "derivation, lambda term, negations, readings and polarity items",
    "hints": "what each negation negates, for a translator",
    "reorder": "the Dutch words in English order",
    "translate": "English: cgneg's own, or an external translator's",
    "check": "did a translation keep each negation?",
    "coverage": "how much of a text a lexicon covers",
    "lint": "faults in a lexicon",
    "prove": "a proof in the Lambek calculus, and its term",
    "entails": "entailment, contradiction or neutral, and why",
    "score": "cue, scope and event scores of two negation files",
    "project": "carry negation annotation across word alignments",
    "mine": "polarity-item candidates, or word pairs, from a corpus",
    "train": "build a lexicon and a model from a treebank",
    "train-transfer": "learn word choice and transfer weights from parallel text",
}


def _arguments(given: list[str]) -> Namespace:
    about = "A categorial grammar parser that knows what a negation negates."
    top = ArgumentParser("cgneg", description=about)
    top.add_argument("--version", action="version", version=f"cgneg {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if given[0] == name:
            module = import_module(f"cgneg.cli.commands.{name.replace('-', '_')}_command")
            module.options(command)
            command.set_defaults(run=module.run)
            return command.parse_intermixed_args(given[1:])
    return top.parse_args(given)


def main(argv: Sequence[str] | None = None) -> int:
    # cgneg multiplies no matrices with numpy, whose idle threads would only take a core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # analyses are trees of tuples, which need no collector
    atexit.register(gc.freeze)  # or it would walk all of numba once more, as the process ends
    given = list(sys.argv[1:] if argv is None else argv)
    if not given or (given[0].startswith("--") and given[0] not in ("--help", "--version")):
        given.insert(0, "repl")
    try:
        args = _arguments(given)
        status: int = args.run(args) or 0
        sys.stdout.flush()
        return status
    except CgnegError as error:
        print(f"cgneg: {error}", file=sys.stderr)
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Or Python would try to flush standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return CLOSED_PIPE
        print(f"cgneg: {error.filename or 'cannot write'}: {error.strerror}", file=sys.stderr)
        return BAD_USAGE
