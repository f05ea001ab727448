"""The `cgneg` command. Each command's module is imported only when it runs."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cgneg.cli.arguments import read_arguments
from cgneg.errors import CgnegError

BAD_USAGE, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    # cgneg multiplies no matrices with numpy, whose idle threads would only take a core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # analyses are trees of tuples, which need no collector
    given = list(sys.argv[1:] if argv is None else argv)
    if not given or (given[0].startswith("--") and given[0] not in ("--help", "--version")):
        given.insert(0, "repl")
    args = read_arguments(given)
    module, function = args.run.split(":")
    try:
        status: int = getattr(import_module(f"cgneg.cli.{module}"), function)(args) or 0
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
