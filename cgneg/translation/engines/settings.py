"""Which external translator to use, and how."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from cgneg.errors import UsageError

ORIGINAL, REORDERED, MOSES = SENDABLE = "original", "reordered", "moses"
TRIES = 4


class EngineKind(NamedTuple):
    """What one kind of translator must be told, and how long it usually gets."""

    needs: tuple[str, ...]
    timeout: float  # seconds for a request, or for a command's batch


KINDS = {
    "command": EngineKind(needs=("command",), timeout=1800),
    "chat": EngineKind(needs=("url", "model"), timeout=120),
    "deepl": EngineKind(needs=(), timeout=60),
    "libretranslate": EngineKind(needs=("url",), timeout=60),
}


def _silent(message: str) -> None:
    pass


@dataclass(frozen=True)
class Engine:
    """An external translator: "command", "chat", "deepl" or "libretranslate".

    Its key is no argument: that is read from the environment, so that it ends up in no log.
    """

    kind: str
    _: KW_ONLY
    command: str | None = None  # a shell command that maps lines to lines
    url: str | None = None
    model: str | None = None
    send: str = ORIGINAL  # what a command is given
    timeout: float | None = None
    tries: int = TRIES  # for each request
    check: bool = True  # whether to check each translation, and ask again after a finding
    on_wait: Callable[[str], None] = _silent  # is told why, before a long wait for the server

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise UsageError(f"`kind` must be one of {', '.join(KINDS)}, not {self.kind!r}")
        if missing := [f"`{name}`" for name in KINDS[self.kind].needs if not getattr(self, name)]:
            raise UsageError(f"`via` {self.kind} needs {' and '.join(missing)}")
        if self.send not in SENDABLE:
            raise UsageError(f"`send` must be one of {', '.join(SENDABLE)}, not {self.send!r}")
        if self.send != ORIGINAL and self.kind != "command":
            raise UsageError(f"`send` {self.send} is for a command: {self.kind} needs the original")
        if self.tries < 1:
            raise UsageError(f"`tries` must be 1 or more, not {self.tries}")
        if self.timeout is not None and self.timeout <= 0:
            raise UsageError(f"`timeout` must be more than 0, not {self.timeout}")
