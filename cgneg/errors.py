"""Everything that cgneg refuses is a CgnegError whose message names the cause."""

import os

from cgneg.tally import Fate, note

DEBUG = "CGNEG_DEBUG"  # an environment variable: if set, a fault in cgneg gives its traceback
_SHOWN_BEFORE_FAULT, _SHOWN_IN_ALL = 60, 76  # characters of a long line


class CgnegError(Exception):
    """Bad usage or unreadable input."""


class UsageError(CgnegError):
    """Arguments that are wrong, or do not go together.

    The message names each Python argument in backticks: "`only` needs `lexicons`". The command
    line shows its options in their place: "--only needs --lexicon".
    """


class LimitError(CgnegError):
    """Input past a stated limit of size or nesting."""


class NotationError(CgnegError):
    """A fault in a category, a term or a lexicon, with its place."""

    def __init__(
        self, reason: str, column: int = 1, text: str = "", line: int = 1, file: str = ""
    ) -> None:
        super().__init__(reason, column, text, line, file)
        self.reason = reason
        self.text = text  # the line with the fault
        self.file, self.line, self.column = file, line, column

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}: " if self.file else ""
        if not self.text:
            return place + self.reason
        start = max(self.column - _SHOWN_BEFORE_FAULT, 0)
        excerpt = self.text[start : start + _SHOWN_IN_ALL]
        shown = "".join(c if c.isprintable() else " " for c in excerpt)
        indent = " " * (self.column - 1 - start)
        return f"{place}{self.reason}\n  {shown}\n  {indent}^"


def is_debugging() -> bool:
    """Whether a fault in cgneg itself should be raised, rather than reported."""
    return bool(os.environ.get(DEBUG))


def refusal(error: Exception) -> str:
    """Turn an error on one sentence into the reason for refusing it, so that its batch goes on.

    An error that is not the sentence's own, such as a full disk, is raised again. A fault in
    cgneg is counted, and the command then ends with status 2.
    """
    if isinstance(error, LimitError):
        return str(error)
    if isinstance(error, CgnegError | OSError | MemoryError) or is_debugging():
        raise error
    note(Fate.FAILED)
    return f"cgneg failed on this sentence ({type(error).__name__}: {error}); please report it"
