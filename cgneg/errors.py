"""Everything that cgneg refuses is a CgnegError whose message names the cause."""


class CgnegError(Exception):
    """Bad usage or unreadable input."""


class LimitError(CgnegError):
    """Input past a stated limit of size or nesting."""


def refusal(error: Exception) -> str:
    """Why one sentence is refused. A fault in cgneg itself must not stop a batch either."""
    if isinstance(error, LimitError):
        return str(error)
    if isinstance(error, CgnegError | OSError | MemoryError):
        raise error
    return f"cgneg failed on this sentence ({type(error).__name__}: {error}); please report it"


class NotationError(CgnegError):
    """A fault in a category, a term or a lexicon, with its place."""

    def __init__(
        self, reason: str, column: int = 1, text: str = "", line: int = 1, file: str = ""
    ) -> None:
        super().__init__(reason, column, text, line, file)
        self.reason, self.column, self.text, self.line, self.file = reason, column, text, line, file

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}: " if self.file else ""
        start = max(self.column - 60, 0)
        shown = "".join(c if c.isprintable() else " " for c in self.text[start : start + 76])
        caret = f"\n  {shown}\n  {' ' * (self.column - 1 - start)}^" if self.text else ""
        return place + self.reason + caret
