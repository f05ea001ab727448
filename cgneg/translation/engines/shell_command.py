"""Any shell command that maps lines to lines. The text reaches it on standard input alone."""

import os
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cgneg.translation.engines.requests import Reply, Request, TranslatorError, reply_of

_LAST_READ = 1  # seconds to collect what a killed command had printed


class _Printed(NamedTuple):
    output: bytes
    failure: BaseException | None  # to be raised once the output has been passed on


@dataclass
class Command:
    """A shell command. It is started anew for each batch, and may load a model each time."""

    command: str
    timeout: float  # for one batch
    batch_size: int = 1000
    can_improve: bool = False

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        output, failure = self._run("".join(f"{request.sent}\n" for request in requests).encode())
        if failure is None:
            yield from map(_reply, _all_lines(output, len(requests)))
            return
        # What was printed before the command broke off is kept, unless it cannot be translations.
        *whole_lines, _unfinished = output.split(b"\n")
        if len(whole_lines) <= len(requests):
            yield from map(_reply, whole_lines)
        raise failure

    def _run(self, lines: bytes) -> _Printed:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            self.command, shell=True, stdin=pipe, stdout=pipe, start_new_session=True
        ) as child:
            try:
                output, _ = child.communicate(lines, self.timeout)
            except subprocess.TimeoutExpired:
                late = f"the command did not finish in {self.timeout:g} s: raise the timeout"
                return _Printed(_killed(child), TranslatorError(late))
            except BaseException as interruption:  # Ctrl-C, or a signal to end
                return _Printed(_killed(child), interruption)
        if status := child.returncode:
            return _Printed(output, TranslatorError(f"the command ended with status {status}"))
        return _Printed(output, None)


def _all_lines(output: bytes, expected: int) -> list[bytes]:
    """The lines of a command that ended well. Blank lines after the last one do not count."""
    lines = output.removesuffix(b"\n").split(b"\n") if output else []
    while len(lines) > expected and not lines[-1].strip():
        lines.pop()
    if len(lines) != expected:
        raise TranslatorError(
            f"the command was given {expected:,} lines and gave back {len(lines):,},"
            " so none of them can be placed"
        )
    return lines


def _reply(line: bytes) -> Reply:
    try:
        return reply_of(line.decode("utf-8-sig"))
    except UnicodeError:
        return Reply(error="the command's output is not UTF-8")


def _killed(child: subprocess.Popen[bytes]) -> bytes:
    """Kill the whole pipeline, not only its shell, and return what it had printed."""
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(child.pid, signal.SIGKILL)
        else:
            child.kill()
    try:
        output, _ = child.communicate(timeout=_LAST_READ)
    except subprocess.TimeoutExpired as late:  # a process that left the group holds the pipe
        return late.output or b""
    return output
