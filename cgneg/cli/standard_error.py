"""What a command says on standard error."""

import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cgneg.text.control_codes import harmless

# An argument `some_name` is the option --some-name, except for these.
_OPTIONS = {"language": "lang", "lexicons": "lexicon"}


def say(message: str) -> None:
    """Print a message. It may quote a user's text, so nothing in it can steer the terminal."""
    with suppress(OSError):  # the terminal may be gone, and the clearing up must go on
        print(f"cgneg: {harmless(message)}", file=sys.stderr)


@contextmanager
def plain_warnings() -> Iterator[None]:
    """Show Python's warnings as other messages are shown, without a line of source code."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *details, **more: say(str(message))
        yield


def with_options(message: str) -> str:
    """Name options where a `UsageError` names Python arguments: `only` becomes --only."""

    def option(argument: re.Match[str]) -> str:
        name = argument["name"]
        return "--" + _OPTIONS.get(name, name).replace("_", "-")

    return re.sub(r"`(?P<name>[a-z_]+)`", option, message)
