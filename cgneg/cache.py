"""The user's cache of what is compiled at first use. Nothing in it is needed or shared.

Each file carries a checksum, so a damaged one counts as missing and is made again.
"""

import gzip
import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from cgneg.resources import GRAMMARS, PACKAGE

Made = TypeVar("Made")
_COMPILING_CODE = "logic", "lexicon", "parsing"  # the folders whose objects are stored


def folder() -> Path:
    """The folder that `CGNEG_CACHE` names, or else cgneg's own among the user's caches."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("CGNEG_CACHE") or user_cache_path("cgneg", appauthor=False))


def digest(paths: Iterable[Path], *more: object) -> str:
    """A key that changes with the content of these files, and with any further values."""
    found = hashlib.sha256(repr(more).encode())
    for path in sorted(paths):
        found.update(path.read_bytes())
    return found.hexdigest()[:24]


def cached(what: str, key: str, make: Callable[[], Made]) -> Made:
    """Load what `make` gave for this key, or say what is being compiled and store it."""
    name = digest([], key, _code_digest())
    made: Made | None = load(name)
    if made is None:
        announce(what)
        made = make()
        store(name, made)
    return made


def announce(what: str) -> None:
    """Explain a wait."""
    print(f"cgneg: compiling {what}; this happens once", file=sys.stderr)


def load(name: str) -> Any:
    """What was stored under this name, or None if it is missing or damaged."""
    try:
        return pickle.loads(gzip.decompress(_path(name).read_bytes()))
    except Exception:  # unpickling can raise nearly anything, and the remedy is always the same
        return None


def store(name: str, value: object, dumps: Callable[[object], bytes] = pickle.dumps) -> None:
    """Store a value, whole or not at all. A cache that cannot be written is no error."""
    path = _path(name)
    content = gzip.compress(dumps(value), compresslevel=0)  # for its checksum alone
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.write_bytes(content)
            draft.replace(path)


def _path(name: str) -> Path:
    return folder() / f"{name}.pickle.gz"


@cache
def _code_digest() -> str:
    sources = [file for part in _COMPILING_CODE for file in (PACKAGE / part).rglob("*.py")]
    return digest([*sources, PACKAGE / "values.py", GRAMMARS / "notation.lark"], sys.version)
