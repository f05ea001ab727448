"""What every benchmark needs: the corpora, their scorers, and the command as users run it."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

Rows = Iterator[tuple[str, object]]
CGNEG = (sys.executable, "-m", "cgneg")
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Setting(NamedTuple):
    shared: Path
    spacy: Path | None  # the Python of an environment with spaCy and nl_core_news_md

    def evaluation(self, name: str) -> Path:
        return self.shared / "data/evaluation" / name

    def tool(self, name: str) -> ModuleType:
        if (folder := str(self.shared / "tools")) not in sys.path:
            sys.path.append(folder)
        return importlib.import_module(name)

    @property
    def baseline(self) -> tuple[str, str]:
        return str(self.spacy), str(self.shared / "tools/spacy_baseline.py")


class Run(NamedTuple):
    output: str
    errors: str
    seconds: float
    megabytes: float
    cpu_seconds: float

    @property
    def records(self) -> list[Any]:
        return [json.loads(line) for line in self.output.splitlines()]


def run(command: Sequence[object], lines: Iterable[str] = (), cores: int = 1) -> Run:
    """With the lines as standard input, on the last few cores."""
    allowed = sorted(os.sched_getaffinity(0))[-cores:]
    with tempfile.TemporaryDirectory() as folder:
        given, out, err = (Path(folder, name) for name in ("in", "out", "err"))
        with given.open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)
        with given.open() as stdin, out.open("w") as stdout, err.open("w") as stderr:
            began = time.perf_counter()
            child = subprocess.Popen(
                list(map(str, command)),
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                env=os.environ | ONE_THREAD,
                preexec_fn=lambda: os.sched_setaffinity(0, allowed),
            )
            _, status, usage = os.wait4(child.pid, 0)
            seconds, child.returncode = (
                time.perf_counter() - began,
                os.waitstatus_to_exitcode(status),
            )
        if child.returncode not in (0, 1) or "Traceback" in err.read_text("utf-8"):
            raise SystemExit(err.read_text("utf-8"))
        return Run(
            out.read_text("utf-8"),
            err.read_text("utf-8"),
            seconds,
            usage.ru_maxrss / 1024,
            usage.ru_utime + usage.ru_stime,
        )


def cgneg(*args: object, lines: Iterable[str] = (), cores: int = 1) -> Run:
    return run((*CGNEG, *args), lines, cores)


def table(path: Path) -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def share(outcomes: Iterable[object]) -> str:
    found = [bool(outcome) for outcome in outcomes]
    return f"{100 * sum(found) / max(len(found), 1):.1f}% ({sum(found)} of {len(found)})"
