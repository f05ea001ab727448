"""numba, with its machine code kept in cgneg's cache.

numba's own cache lies beside the source, which may be read-only, and a damaged file in it makes
every call fail. So each compiled function is given a `_MachineCode` in its place.
"""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.extending import register_jitable

from cgneg.cache import announce, digest, load, store

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile a function at its first call, or load what an earlier run compiled."""
    dispatcher = numba.njit(error_model="numpy")(function)
    dispatcher._cache = _MachineCode(function)
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """Compile a function that makes no array, and that only compiled code calls.

    numba would count the references to every array that is passed, which slows the search by a
    third. `_nrt=False` turns that off, as numba does for its own inner loops. A call that is not
    inlined copies the description of each array.
    """
    compile_ = register_jitable(_nrt=False, error_model="numpy", forceinline=True)
    return cast(Function, compile_(function))


class _MachineCode(NullCache):  # type: ignore[misc]
    """One function's machine code, for each signature and processor. numba calls the methods."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Stored code needs only numba's run-time. All that compiling needs takes 0.1 s to load.
        rtsys.initialize(context)
        stored = load(self._name(signature, context.codegen()))
        if stored is None:
            _announce_once()
            return None
        return CompileResult._rebuild(context, *stored)

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # addresses that hold in this process alone
            store(self._name(signature, result.codegen), result._reduce(), serialize.dumps)

    def _name(self, signature: Any, codegen: Any) -> str:
        source = _source_digest(inspect.getfile(self._function))
        name = self._function.__qualname__
        return f"{name}-{digest([], source, str(signature), codegen.magic_tuple())}"


@cache
def _source_digest(file: str) -> str:
    return digest([Path(file)], file, numba.__version__, sys.version)


@cache
def _announce_once() -> None:
    announce("the chart, some 10 s")
