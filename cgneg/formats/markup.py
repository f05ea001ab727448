"""XML as a tree that knows where each element stands in the file.

Notes can then be put in without rewriting the rest: a library's writer would change quotes,
indentation and character references throughout.
"""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from xml.parsers import expat

from cgneg.errors import CgnegError, LimitError

MAX_DEPTH = 100
_TAG = re.compile(rb"""<(?:[^>"']+|"[^"]*"|'[^']*')*+>""")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_HTML = re.compile(r"""</?[A-Za-z]\w*(?: +[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'))* */?>""")
# These hold the original format's own code, which is no part of the sentence.
_CODES = frozenset(["bpt", "ept", "it", "ut", "bx", "ex", "sc", "ec"])
_PLACEHOLDERS = frozenset(["x", "ph"])


@dataclass(slots=True)
class XmlElement:
    """An element with its place in the file. The offsets count bytes of UTF-8."""

    prefix: str  # with its colon
    name: str
    attributes: dict[str, str]
    line: int
    start: int
    inside: int  # just after the start tag
    end: int
    content: list["XmlElement | str"] = field(default_factory=list)

    def children(self, *names: str) -> list["XmlElement"]:
        """The elements directly inside that have one of these names; all, if none is given."""
        nodes = (child for child in self.content if isinstance(child, XmlElement))
        return [node for node in nodes if not names or node.name in names]

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")


def declared_charset(data: bytes) -> str:
    """The encoding that the XML declaration names, or "" if there is none."""
    declared = [""]
    parser = expat.ParserCreate("iso-8859-1")  # any byte will do, and it need not know the charset
    parser.XmlDeclHandler = lambda version, encoding, standalone: declared.append(encoding or "")
    declaration, end, _ = data.lstrip().partition(b"?>")
    with suppress(expat.ExpatError):  # `tree` reports it, with its place
        parser.Parse(declaration + end if declaration.startswith(b"<?xml") else b"")
    return declared[-1]


def tree(data: bytes, name: str) -> XmlElement:
    """The root element of a file that has been turned into UTF-8."""
    return _TreeBuilder(data, name).root()


class _TreeBuilder:
    """Builds the elements from the events of expat."""

    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        # XML allows nothing before its declaration, but files that were pasted together have it.
        self.skipped = len(data) - len(data.lstrip())
        self.skipped_lines = data.count(b"\n", 0, self.skipped)
        self.outside = XmlElement("", "", {}, line=0, start=0, inside=0, end=0)
        self.open = [self.outside]
        self.parser = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._refuse_entity
        parser.SkippedEntityHandler = lambda entity, _: self._text(html.unescape(f"&{entity};"))

    def root(self) -> XmlElement:
        try:
            self.parser.Parse(self.data[self.skipped :], True)
        except expat.ExpatError as error:
            reason = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
            line = error.lineno + self.skipped_lines
            raise CgnegError(f"{self.name}, line {line}: {reason}") from None
        (root,) = self.outside.children()
        return root

    @property
    def _line(self) -> int:
        return self.parser.CurrentLineNumber + self.skipped_lines

    def _current_tag(self) -> tuple[int, int]:
        tag = _TAG.match(self.data, self.parser.CurrentByteIndex + self.skipped)
        assert tag
        return tag.span()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > MAX_DEPTH:
            raise LimitError(f"{self.name}, line {self._line}: elements may nest {MAX_DEPTH} deep")
        prefix, colon, name = tag.rpartition(":")
        start, end = self._current_tag()
        element = XmlElement(prefix + colon, name, attributes, self._line, start, end, end)
        self.open[-1].content.append(element)
        self.open.append(element)

    def _end(self, tag: str) -> None:
        element = self.open.pop()
        if not self.data.endswith(b"/>", element.start, element.inside):
            _, element.end = self._current_tag()

    def _text(self, text: str) -> None:
        self.open[-1].content.append(text)

    def _refuse_entity(self, entity: str, *_: object) -> None:
        raise LimitError(
            f"{self.name}, line {self._line}: the file declares the XML entity"
            f" {entity!r}, and cgneg expands none; write its text in its place"
        )


def sentence_in(*nodes: XmlElement) -> str:
    """The text that a reader sees: paired tags vanish, and a placeholder becomes {its id}."""
    return "".join(piece for node in nodes for piece in _pieces(node))


def _pieces(node: XmlElement) -> Iterator[str]:
    for child in node.content:
        if isinstance(child, str):
            yield child
        elif child.name in _PLACEHOLDERS:
            yield _placeholder(child)
        elif child.name == "cp":  # a control character
            yield " "
        elif child.name not in _CODES:
            yield from _pieces(child)


def _placeholder(node: XmlElement) -> str:
    """A space for a break, and otherwise a word such as {3}."""
    return " " if is_break(node) else "{" + re.sub(r"\W", "", node.get("id")) + "}"


def is_break(node: XmlElement) -> bool:
    """Whether a placeholder stands for a new line or page, or for other white space."""
    kind = node.get("ctype") or node.get("subType") or node.get("type")
    is_space = (node.get("equiv-text") or node.get("equiv")).isspace()
    return is_space or kind.removeprefix("xlf:") in ("lb", "pb")


def indent_of(data: bytes, node: XmlElement) -> bytes:
    """The white space before an element."""
    before = data[data.rfind(b">", 0, node.start) + 1 : node.start]
    return before[len(before.rstrip()) :]


def untagged(text: str) -> str:
    """Put spaces in place of the HTML tags that messages often hold. Offsets stay the same."""
    return _HTML.sub(lambda tag: " " * len(tag[0]), text)


def writable(text: str) -> str:
    """Put a space in place of each character that XML forbids. Offsets stay the same."""
    return _FORBIDDEN.sub(" ", text)
