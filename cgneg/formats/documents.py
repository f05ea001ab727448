"""Telling XLIFF, PO and TMX from plain text, by content."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from cgneg.errors import CgnegError
from cgneg.formats.bilingual import Document

LONGEST_PREAMBLE = 1000  # lines of comments
_XML = re.compile(r"<(?:\?xml|(?:!DOCTYPE |\w+:)?(?:xliff|tmx)\b)")
_PO = re.compile(r'msg(?:id|ctxt)\s*"')


def lines_of(text: str) -> Iterator[str]:
    return (line.removesuffix("\n") for line in io.StringIO(text, newline=None))


def _opening(lines: Iterable[str]) -> str:
    stripped = (line.strip() for line in islice(lines, LONGEST_PREAMBLE))
    return next((line for line in stripped if line and not line.startswith("#")), "")


def is_document(lines: Iterable[str]) -> bool:
    opening = _opening(lines)
    return bool(_XML.match(opening) or _PO.match(opening))


def read(text: str, name: str, languages: tuple[str, str] = ("nl", "en")) -> Document:
    """`languages` picks the pair from a translation memory."""
    opening = _opening(lines_of(text))
    if _PO.match(opening):
        from cgneg.formats import po

        return po.read(text, name)
    if not _XML.match(opening):
        raise CgnegError(f"{name} is not an XLIFF, PO or TMX file")

    from cgneg.formats import markup, tmx, xliff

    data = text.encode()
    root = markup.tree(data, name)
    if root.name == "xliff":
        return xliff.read(root, data, name)
    if root.name == "tmx":
        return tmx.read(root, name, languages)
    raise CgnegError(f"{name} is XML, but <{root.name}> is neither XLIFF nor TMX: export its text")
