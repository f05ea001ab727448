"""A message as it stands in its file: text, with the tags and placeholders that it holds."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class CodeRole(Enum):
    """What a code is to the sentence round it."""

    WORD = auto()  # a placeholder, which stands for a name or a number
    OPEN = auto()
    CLOSE = auto()
    BREAK = auto()  # no sentence runs across it


class InlineCode(NamedTuple):
    """A tag or a placeholder, which a translation must keep as it is."""

    raw: str
    role: CodeRole
    is_xml: bool = False  # part of the file's own markup, so it is written without escapes


Pieces = Sequence[str | InlineCode]
