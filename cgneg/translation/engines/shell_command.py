"""Any shell command that maps lines to lines. The text reaches it on standard input alone."""

import os
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cgneg.translation.engines.requests import Reply, Request, TranslatorError, reply_of


@dataclass
class Command:
    command: str
    timeout: float  # for one batch
    batch_size: int = 1000  # it is started once for each batch, and may load a model each time
    learns: bool = False

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        output, failure = self._run("".join(f"{request.sent}\n" for request in requests).encode())
        *lines, unfinished = output.split(b"\n")
        if not failure:
            lines += [unfinished] * bool(unfinished)
            while len(lines) > len(requests) and not lines[-1].strip():
                lines.pop()
            if len(lines) != len(requests):
                raise TranslatorError(
                    f"the command was given {len(requests):,} lines and gave back {len(lines):,},"
                    " so none of them can be placed"
                )
        # What a command printed before it broke off is kept, unless it cannot be translations.
        for line in lines if len(lines) <= len(requests) else ():
            try:
                yield reply_of(line.decode("utf-8-sig"))
            except UnicodeError:
                yield Reply(error="the command's output is not UTF-8")
        if failure:
            raise TranslatorError(f"the command {failure}")

    def _run(self, lines: bytes) -> tuple[bytes, str]:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            self.command, shell=True, stdin=pipe, stdout=pipe, start_new_session=True
        ) as child:
            try:
                output = child.communicate(lines, self.timeout)[0]
            except subprocess.TimeoutExpired as late:
                return late.output or b"", f"did not finish in {self.timeout:g} s: see --timeout"
            finally:
                if child.returncode is None:
                    _stop(child)
        return output, f"ended with status {child.returncode}" if child.returncode else ""


def _stop(child: subprocess.Popen[bytes]) -> None:
    """The whole pipeline, not only its shell."""
    with suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL) if hasattr(os, "killpg") else child.kill()
