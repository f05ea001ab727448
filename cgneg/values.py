"""Immutable values that are quick to make and to read, and properties that are worked out once."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

Kept = TypeVar("Kept")


class Frozen(Struct, frozen=True, order=True):
    """The base of the values that each sentence has hundreds of, such as the parts of a term.

    A subclass is declared like a named tuple, but with `frozen=True`. It is made in a quarter of
    the time, and its fields are read in half. It cannot be indexed or unpacked.

    Where a loop tells such values apart, `type(value) is App` is much quicker than `isinstance`.
    """

    def _replace(self, **changes: Any) -> Self:
        """A copy with these fields changed, as a named tuple gives."""
        return replace(self, **changes)


class kept_property(cached_property[Kept]):
    """A `cached_property` without the lock that Python 3.11 takes, and later versions do not."""

    if not TYPE_CHECKING:

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value
