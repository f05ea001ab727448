"""The `cgneg` command: picks the subcommand, runs it, and turns how it ended into a status.

Each command's module is imported only when it runs. It has `options(command)`, which declares its
options, and `run(args)`, which returns 1 for a finding and otherwise 0 or None.
"""

import atexit
import gc
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from cgneg import __version__
from cgneg.cli.options import StoreOnce
from cgneg.cli.signals import Stopped, stoppable
from cgneg.cli.standard_error import plain_warnings, say, with_options
from cgneg.errors import DEBUG, CgnegError, UsageError, is_debugging
from cgneg.recursion import room_to_recurse
from cgneg.tally import tallying, why_run_failed

DONE, FAILED, CLOSED_PIPE = 0, 2, 141
SIGNALLED = 128  # plus the signal's number, as in a shell
ABOUT = "A categorial grammar parser that knows what a negation negates."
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
    "train-frames": "make the sets that say what each verb takes",
    "train-links": "make the table of translations and opposites for check",
    "train-transfer": "learn word choice and transfer weights from parallel text",
    "train-wordnet": "make the table of word senses that entails reads",
}


def script() -> NoReturn:
    """Run the command line as a program of its own, and end the process."""
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # registered first, so it runs after all other such tasks
    statuses.append(main())
    sys.exit(*statuses)


def _leave(statuses: list[int]) -> None:
    """End at once. Python would first free each object, which is a tenth of a short run."""
    if not statuses:
        return
    with suppress(OSError, ValueError, AttributeError):  # a stream may be closed, or None
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(*statuses)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status. No error leaves as a traceback."""
    _tune_process()
    try:
        with stoppable(), plain_warnings(), room_to_recurse, tallying():
            return _run(_arguments(list(sys.argv[1:] if argv is None else argv)))
    except Stopped as stop:
        return SIGNALLED + stop.signal
    except KeyboardInterrupt:
        return SIGNALLED + signal.SIGINT
    except BrokenPipeError:
        _close_standard_output()
        return CLOSED_PIPE
    except OSError as error:
        if not error.filename:
            _close_standard_output()
        say(f"{error.filename or 'cannot write'}: {error.strerror or error}")
    except UsageError as error:
        say(with_options(str(error)))
    except CgnegError as error:
        say(str(error))
    except MemoryError:
        say("out of memory: give less text at a time, or fewer --jobs")
    except Exception as error:
        if is_debugging():
            raise
        fault = f"{type(error).__name__}: {error}"
        say(f"cgneg itself failed ({fault}); please report it, with what {DEBUG}=1 prints")
    return FAILED


def _run(args: Namespace) -> int:
    status: int = args.run(args) or DONE
    sys.stdout.flush()
    if reason := why_run_failed():
        raise CgnegError(reason)
    return status


def _arguments(given: list[str]) -> Namespace:
    if not given or (given[0].startswith("--") and given[0] not in ("--help", "--version")):
        given = ["repl", *given]
    chosen, *rest = given
    top = ArgumentParser("cgneg", description=ABOUT)
    top.add_argument("--version", action="version", version=f"cgneg {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = import_module(f"cgneg.cli.commands.{name.replace('-', '_')}_command")
            command.register("action", None, StoreOnce)
            module.options(command)
            command.set_defaults(run=module.run)
            return command.parse_intermixed_args(rest)
    return top.parse_args(given)  # prints the help, the version or a complaint, and exits


def _tune_process() -> None:
    # cgneg multiplies no matrices with numpy, whose idle threads would only take a core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(700_000, 100)  # analyses are trees, which need no collector


def _close_standard_output() -> None:
    """Or Python would try to flush it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
