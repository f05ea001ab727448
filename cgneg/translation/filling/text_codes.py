"""The codes in the text of a message: HTML tags, placeholders, line breaks, an access key."""

import html
import re
from collections.abc import Iterator

from cgneg.formats.bilingual import LONGEST_LABEL
from cgneg.formats.inline import CodeRole, InlineCode, Pieces

_CODE = re.compile(
    r"""
    (?P<tag></?(?P<name>[A-Za-z][\w:-]*|\d+)(?:\s+(?:[^<>"']|"[^"<]*"|'[^'<]*')*+)?/?>)
    | (?P<space>(?<![ \t\r\n])(?:[ \t\r]*+\n[ \t\r\n]*+|[ ]*+\t[ \t]*+|[ ]{3,}+))
    | (?P<entity>&\#?\w+;)
    | (?P<unnumbered>%[-+\#0]?(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:hh|ll|[hljzt])?
        [A-KM-Za-z@](?!\w*%(?!\w))                                         # %s, but not %name%
        | \{(?:[:!][^{}]*)?\})
    | %(?:\d+\$|\(\w+\))[-+\#0]?\d*(?:\.\d+)?(?:hh|ll|[hljzt])?[A-Za-z@]  # %1$s, %(name)s
    | %% | %L?\d+ | %\w+% | %[A-Za-z]                                      # Qt and Symfony
    | \{\{[^{}]*\}\} | [$%]?\{[^{}]*\} | \$\w+                             # {name}, ${name}
    | \b(?:https?|ftp)://[^\s<>"']*[\w/] | (?<![\w-])--\w[\w-]*            # addresses and options
    | \b[^\W_]++(?:_[^\W_]++)+                                             # names_in_code
    """,
    re.VERBOSE,
)
_BLOCK = re.compile(r"p|br|hr|div|pre|li|[uod]l|d[td]|table|t[rdh]|h[1-6]")
_EMPTY_TAGS = frozenset(["img", "input", "wbr"])
# In the middle of a word, only that of a capitalised one: `Op_slaan`, but not `user_name` or `R&D`.
_ACCESS_KEY = re.compile(
    r"(?:(?<!\S)|\b[A-Z][a-z]*(?=[_&][a-z]))(?P<mark>[_&])(?=[^\W\d_])(?!\w+;)"
)


def with_codes(pieces: Pieces) -> list[str | InlineCode]:
    """The same pieces, with the codes in their text set apart."""
    found: list[str | InlineCode] = []
    for piece in pieces:
        found.extend(_split(piece) if isinstance(piece, str) else [piece])
    return found


def is_unnumbered(code: InlineCode) -> bool:
    """Whether a program fills this placeholder by its order, as it does `%s` and `{}`."""
    found = _CODE.fullmatch(code.raw)
    return bool(found and found["unnumbered"])


def _split(text: str) -> Iterator[str | InlineCode]:
    done = 0
    for found in _CODE.finditer(text):
        yield text[done : found.start()]
        yield _piece(found)
        done = found.end()
    yield text[done:]


def _piece(found: re.Match[str]) -> str | InlineCode:
    raw = found[0]
    if found["tag"]:
        return InlineCode(raw, _role_of_tag(raw, found["name"].lower()))
    if found["space"]:
        return " " if _is_wrapping(found) else InlineCode(raw, CodeRole.BREAK)
    if found["entity"] and html.unescape(raw).isalpha():
        return html.unescape(raw)  # part of a word: caf&eacute;
    return InlineCode(raw, CodeRole.WORD)


def _role_of_tag(tag: str, name: str) -> CodeRole:
    if _BLOCK.fullmatch(name):
        return CodeRole.BREAK
    if name in _EMPTY_TAGS or tag.endswith("/>"):
        return CodeRole.WORD
    return CodeRole.CLOSE if tag.startswith("</") else CodeRole.OPEN


def _is_wrapping(space: re.Match[str]) -> bool:
    """Whether a line ends only because it was full, in the middle of a sentence."""
    before, after = space.string[: space.start()][-1:], space.string[space.end() : space.end() + 1]
    return space[0].count("\n") == 1 and (before.isalnum() or before == ",") and after.islower()


def split_access_key(label: str) -> tuple[str, str]:
    """`_Niet opslaan` gives `Niet opslaan` and `_N`. Without a key, the second is empty."""
    if len(label.split()) > LONGEST_LABEL or label.count("_") + label.count("&") != 1:
        return label, ""
    if not (found := _ACCESS_KEY.search(label)):
        return label, ""
    start, end = found.span("mark")
    return label[:start] + label[end:], label[start : end + 1]


def with_access_key(pieces: Pieces, key: str) -> Pieces:
    """Mark the key's own letter if the text has it, and otherwise the first letter."""
    mark, letter = key[0], key[1]
    for wanted in (re.escape(letter), r"[^\W\d_]"):
        for index, piece in enumerate(pieces):
            if isinstance(piece, str) and (found := re.search(wanted, piece, re.IGNORECASE)):
                marked = piece[: found.start()] + mark + piece[found.start() :]
                return [*pieces[:index], marked, *pieces[index + 1 :]]
    return pieces
