"""Translators' files: XLIFF, PO, TMX and Qt's are told from plain text by content, and read."""

import re
from collections.abc import Iterable, Iterator

from cgneg.errors import CgnegError
from cgneg.files import decode, lines_in
from cgneg.formats.bilingual import Document

XML, PO, TEXT = "XML", "PO", "text"
_XML_START = re.compile(r"<(?:\?xml\s|(?:!DOCTYPE\s+|[\w.-]+:)?(?:xliff|tmx|TS)(?![\w.-]))")
_PO_START = re.compile(r'msg(?:id|ctxt)\s*"')
# What may stand before the root of an XML file, each with the mark that ends it.
_XML_PREAMBLE = {"<!--": "-->", "<?": "?>"}


class _Opening:
    """Follows the first lines of a file, past any comments, until its syntax shows."""

    def __init__(self) -> None:
        self.syntax = ""  # XML, PO or TEXT, once it is known
        self._awaited = ""  # the mark that ends the comment that is open

    def feed(self, line: str) -> None:
        at = 0
        line += "\n"
        while not self.syntax and at < len(line):
            if self._awaited:
                end = line.find(self._awaited, at)
                if end < 0:
                    return
                at, self._awaited = end + len(self._awaited), ""
            elif line[at].isspace() or line[at] == "\ufeff":
                at += 1
            elif line[at] == "#":
                return
            else:
                self._see(line, at)

    def _see(self, line: str, at: int) -> None:
        ends = [end for start, end in _XML_PREAMBLE.items() if line.startswith(start, at)]
        if _XML_START.match(line, at):
            self.syntax = XML
        elif _PO_START.match(line, at):
            self.syntax = PO
        elif ends:
            (self._awaited,) = ends
        else:
            self.syntax = TEXT


def syntax_of(lines: Iterable[str]) -> str:
    """XML, PO or TEXT. No more lines are read than it takes to tell."""
    opening = _Opening()
    for line in lines:
        opening.feed(line)
        if opening.syntax:
            return opening.syntax
    return TEXT


def is_document(lines: Iterable[str]) -> bool:
    """Whether these lines start as XML or PO does."""
    return syntax_of(lines) != TEXT


def prose(lines: Iterable[str], name: str, advice: str) -> Iterator[str]:
    """Pass on lines of plain text as they come, but refuse XML and PO, with this advice."""
    opening, remaining = _Opening(), iter(lines)
    for line in remaining:
        opening.feed(line)
        if opening.syntax in (XML, PO):
            raise CgnegError(f"{name} is {opening.syntax}, not plain text: {advice}")
        yield line
        if opening.syntax:
            break
    yield from remaining


def read(data: bytes, name: str, languages: tuple[str, str] = ("nl", "en")) -> Document:
    """Read an XLIFF, PO, TMX or Qt file. `languages` picks the pair from a translation memory."""
    syntax = syntax_of(lines_in(data, name, exact=False))
    if syntax == TEXT:
        raise CgnegError(f"{name} is not an XLIFF, PO or TMX file")
    if syntax == XML:
        return _read_xml(data, name, languages)

    from cgneg.formats import po

    text, encoding = decode(data, name, po.declared_charset(data))
    return po.read(text, name)._replace(encoding=encoding)


def _read_xml(data: bytes, name: str, languages: tuple[str, str]) -> Document:
    from cgneg.formats import markup, qt, tmx, xliff

    text, encoding = decode(data, name, markup.declared_charset(data))
    utf_8 = text.encode()
    root = markup.tree(utf_8, name)
    if root.name == "xliff":
        return xliff.read(root, utf_8, name)._replace(encoding=encoding)
    if root.name == "tmx":
        return tmx.read(root, name, languages)
    if root.name == "TS":
        return qt.read(root, name)
    raise CgnegError(f"{name} is XML, but <{root.name}> is neither XLIFF nor TMX: export its text")
