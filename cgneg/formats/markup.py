"""XML as a tree that knows where each element stands in the file.

Notes can then be put in without rewriting the rest: a library's writer would change quotes,
indentation and character references throughout.
"""

import html
import re
from collections.abc import Iterator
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
    """The offsets count bytes of UTF-8."""

    prefix: str  # with its colon
    name: str
    attributes: dict[str, str]
    line: int
    start: int
    inside: int  # just after the start tag
    end: int
    content: list["XmlElement | str"] = field(default_factory=list)

    def children(self, *names: str) -> list["XmlElement"]:
        nodes = (child for child in self.content if isinstance(child, XmlElement))
        return [node for node in nodes if not names or node.name in names]

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")


def tree(data: bytes, name: str) -> XmlElement:
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    around = [XmlElement("", "", {}, 0, 0, 0, 0)]

    def tag_end() -> int:
        tag = _TAG.match(data, parser.CurrentByteIndex)
        assert tag
        return tag.end()

    def opened(tag: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        if len(around) > MAX_DEPTH:
            raise LimitError(f"{name}, line {line}: elements may nest {MAX_DEPTH} deep")
        prefix, colon, local = tag.rpartition(":")
        end = tag_end()
        node = XmlElement(
            prefix + colon, local, attributes, line, parser.CurrentByteIndex, end, end
        )
        around[-1].content.append(node)
        around.append(node)

    def closed(_: str) -> None:
        node = around.pop()
        if data[node.inside - 2 : node.inside] != b"/>":
            node.end = tag_end()

    def refuse(entity: str, *_: object) -> None:
        raise LimitError(
            f"{name}, line {parser.CurrentLineNumber}: the file declares the XML entity"
            f" {entity!r}, and cgneg expands none; write its text in its place"
        )

    def read(text: str) -> None:
        around[-1].content.append(text)

    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler, parser.EntityDeclHandler = read, refuse
    parser.SkippedEntityHandler = lambda entity, _: read(html.unescape(f"&{entity};"))
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        reason = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
        raise CgnegError(f"{name}, line {error.lineno}: {reason}") from None
    return around[0].children()[0]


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
    kind = node.get("ctype") or node.get("subType") or node.get("type")
    is_break = kind.removeprefix("xlf:") in ("lb", "pb")
    if is_break or (node.get("equiv-text") or node.get("equiv")).isspace():
        return " "
    return "{" + re.sub(r"\W", "", node.get("id")) + "}"


def untagged(text: str) -> str:
    """The same length, with spaces for the HTML tags that messages often hold."""
    return _HTML.sub(lambda tag: " " * len(tag[0]), text)


def writable(text: str) -> str:
    """The same length, with a space for each character that XML forbids."""
    return _FORBIDDEN.sub(" ", text)
