"""numba, with its machine code kept in the user's cache, so that a read-only install works."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from cgneg.cache import folder

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _announce() -> None:
    print("cgneg: compiling the chart, some 10 s; this happens once", file=sys.stderr)


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, compilation: Any) -> None:
        if compilation.data["dispatcher"].__module__.startswith(__package__):
            _announce()

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _Announcer())


def compiled(function: Function) -> Function:
    dispatcher = numba.njit(error_model="numpy")(function)
    # The setting is the whole process's, so it is put back for other users of numba.
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder() / "numba")
    with suppress(RuntimeError):  # no folder can be written: compile on every run
        dispatcher.enable_caching()
    numba.config.CACHE_DIR = usual
    return cast(Function, dispatcher)
