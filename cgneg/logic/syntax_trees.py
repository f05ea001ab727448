"""Text to syntax trees, by grammars/notation.lark, with errors that point at their place."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from cgneg.errors import NotationError
from cgneg.resources import GRAMMARS

MAX_NESTING = 150
MAX_ATOMS = 100  # in a category; also the arguments of one function

Syntax = Tree[Any]

_SURROGATE = re.compile("[\ud800-\udfff]")


@cache
def _parser() -> Lark:
    grammar = (GRAMMARS / "notation.lark").read_text("utf-8")
    starts = ["line", "category", "term"]
    return Lark(grammar, parser="lalr", start=starts, propagate_positions=True)


def syntax(text: str, start: str) -> Syntax:
    """The tree of a text. `start` is `line`, `category` or `term`."""
    try:
        tree = _parser().parse(text, start=start)
    except UnexpectedInput as error:
        raise _syntax_error(error, text) from None
    level = [tree]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
        if not level:
            return tree
    raise NotationError(f"nested more than {MAX_NESTING} deep", column(level[0]))


def _syntax_error(error: UnexpectedInput, text: str) -> NotationError:
    if isinstance(error, UnexpectedToken) and error.token.type != "$END":
        return NotationError(f"unexpected {error.token.value!r}", error.column)
    if isinstance(error, UnexpectedCharacters):
        return NotationError(f"unexpected {error.char!r}", error.column)
    return NotationError("this ends too early", len(text.rstrip()) + 1)


@contextmanager
def located(text: str, line: int = 1, file: str = "") -> Iterator[None]:
    """Give the errors that are raised inside their line and file, unless they have a line."""
    try:
        yield
    except NotationError as error:
        if error.text:
            raise
        raise NotationError(error.reason, error.column, text, line, file) from None


def column(node: Syntax | Token) -> int:
    """The column at which a node starts, counted from 1."""
    return (node.meta.column if isinstance(node, Tree) else node.column) or 1


def tokens_in(node: Syntax) -> list[Token]:
    """The children of a node that are words or signs, and no subtrees."""
    return [child for child in node.children if isinstance(child, Token)]


def word(token: Token) -> str:
    """The text of a word, which may be written in quotes with JSON's escapes."""
    text = str(json.loads(token, strict=False) if token.type == "STRING" else token)
    if not text or _SURROGATE.search(text):
        raise NotationError("this is no word", column(token))
    return text
