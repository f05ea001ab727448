"""Reading the options of a line: `{niet.final, before quantifier, cost 2.5}`."""

from collections.abc import Collection
from typing import NamedTuple

from lark import Token

from cgneg.errors import NotationError
from cgneg.logic.syntax_trees import Syntax, column, tokens_in

NAME = "name"
MAX_COST = 1000.0  # far more than any parse costs, and small enough to add up exactly


class _Option(NamedTuple):
    key: str
    value: Token | None


class LineOptions:
    """The options in one pair of braces: `flags` stand alone, and `keys` take a value.

    Where `name` is among the keys, any other word that stands alone is the name.
    """

    def __init__(self, tree: Syntax | None, flags: Collection[str], keys: Collection[str]) -> None:
        self.column = column(tree) if tree else 1
        written = tree.children if tree else []
        self._given = [_read_option(option, flags, keys) for option in written]

    def __contains__(self, key: str) -> bool:
        return any(option.key == key for option in self._given)

    def pairs(self, keys: Collection[str]) -> list[tuple[str, str]]:
        """Each of these options that is given, with its value, in the order written."""
        return [(key, str(value or "")) for key, value in self._given if key in keys]

    def token(self, key: str) -> Token | None:
        """An option's value as it was read, with its column. If it is given twice, the last."""
        values = (option.value for option in reversed(self._given) if option.key == key)
        return next(values, None)

    def text(self, key: str) -> str:
        """An option's value, or the empty string."""
        return str(self.token(key) or "")

    def one_of(self, flags: Collection[str]) -> str:
        """Which of these flags is given, or the empty string. They exclude each other."""
        chosen = [flag for flag in flags if flag in self]
        if len(chosen) > 1:
            raise NotationError(f"choose one of {' and '.join(chosen)}", self.column)
        return chosen[0] if chosen else ""

    def cost(self) -> float:
        """The number after `cost`, or zero."""
        written = self.token("cost")
        if written is None:
            return 0.0
        try:
            if abs(cost := float(written)) <= MAX_COST:
                return cost
        except ValueError:
            pass
        reason = f"a cost is a number from {-MAX_COST:g} to {MAX_COST:g}, as in {{cost 2.5}}"
        raise NotationError(reason, column(written))


def _read_option(option: Syntax, flags: Collection[str], keys: Collection[str]) -> _Option:
    key, *values = tokens_in(option)
    if values and key in keys:
        return _Option(str(key), values[0])
    if not values and key in flags:
        return _Option(str(key), None)
    if not values and NAME in keys:
        return _Option(NAME, key)
    if key in flags:
        raise NotationError(f"{key} takes no value: is a comma missing?", column(values[0]))
    if key in keys:
        raise NotationError(f"{key} needs a value", column(option))
    choices = ", ".join([*(f for f in flags if f not in keys), *(f"{name} …" for name in keys)])
    raise NotationError(f"unknown option {key}: choose from {choices}", column(option))
