"""The error for a library that only the extra [train] installs."""

from collections.abc import Iterator
from contextlib import contextmanager

from cgneg.errors import CgnegError


@contextmanager
def training_extra() -> Iterator[None]:
    """Turn a missing library into an error that says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        reason = f"training needs {error.name}: install cgneg with its extra [train]"
        raise CgnegError(reason) from None
