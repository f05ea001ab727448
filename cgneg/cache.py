"""The user's cache of what is compiled at first use. Nothing in it is needed or shared."""

import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from cgneg.resources import GRAMMARS, PACKAGE

Made = TypeVar("Made")


def folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("CGNEG_CACHE") or user_cache_path("cgneg", appauthor=False))


def digest(paths: Iterable[Path], *more: object) -> str:
    found = hashlib.sha256(repr(more).encode())
    for path in sorted(paths):
        found.update(path.read_bytes())
    return found.hexdigest()[:24]


@cache
def _code() -> str:
    sources = (
        f for part in ("logic", "lexicon", "parsing") for f in (PACKAGE / part).rglob("*.py")
    )
    return digest([*sources, GRAMMARS / "notation.lark"], sys.version)


def cached(what: str, key: str, make: Callable[[], Made]) -> Made:
    """Load what `make` gave for this key, or say what is being compiled and store it."""
    path = folder() / f"{digest([], key, _code())}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        stored: Made = pickle.loads(path.read_bytes())
        return stored
    print(f"cgneg: compiling {what}; this happens once", file=sys.stderr)
    made = make()
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            pickle.dump(made, file)
        Path(file.name).replace(path)
    return made
