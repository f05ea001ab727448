"""XLIFF 2.x and 1.2: reading a given file, and putting notes into it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import tostring

from cgneg.errors import CgnegError
from cgneg.formats.bilingual import SIGNATURE, Document, Notes, Segment, languages_of, spliced
from cgneg.formats.markup import XmlElement, sentence_in
from cgneg.formats.new_xliff import NOTE_12, NOTE_20, note_element

UNIT_20, UNIT_12 = "unit", "trans-unit"


class _Edit(NamedTuple):
    start: int
    end: int
    new: bytes


def read(root: XmlElement, data: bytes, name: str) -> Document:
    """Read a file of either version. What is marked translate="no" is passed over."""
    files = root.children("file")
    if not files:
        raise CgnegError(f"{name}, line {root.line}: this XLIFF has no <file> element")
    units = list(_units(root))
    segments = [
        Segment(
            f"unit {unit.get('id')} (line {part.line})",
            sentence_in(*part.children("source")),
            sentence_in(*part.children("target")),
        )
        for unit in units
        for part in _parts(unit)
    ]
    sources = _declared(root, units, "source", "srcLang")
    targets = _declared(root, units, "target", "trgLang")
    return Document("xliff", name, segments, sources, targets, partial(_with_notes, data, units))


def _declared(
    root: XmlElement, units: Sequence[XmlElement], side: str, attribute_20: str
) -> frozenset[str]:
    """The languages of the "source" or "target" side: by the root, the files, or else the texts."""
    tags = [root.get(attribute_20), *(f.get(f"{side}-language") for f in root.children("file"))]
    texts = (text for unit in units for part in _parts(unit) for text in part.children(side))
    return languages_of(tags) or languages_of(text.get("xml:lang") for text in texts)


def _units(node: XmlElement, translate: str = "yes") -> Iterator[XmlElement]:
    """The units that are to be translated. An element inherits `translate` from those round it."""
    translate = node.get("translate") or translate
    if node.name in (UNIT_20, UNIT_12) and translate != "no":
        yield node
    for child in node.children("file", "body", "group", UNIT_20, UNIT_12):
        yield from _units(child, translate)


def _parts(unit: XmlElement) -> list[XmlElement]:
    """The elements that have a source: a unit's segments in 2.x, and the unit itself in 1.2."""
    parts = unit.children("segment") if unit.name == UNIT_20 else [unit]
    return [part for part in parts if part.children("source")]


def _with_notes(data: bytes, units: Sequence[XmlElement], notes: Notes) -> str:
    # A file of plain ASCII may declare any encoding, and character references are right in all.
    encoding = "us-ascii" if data.isascii() else "utf-8"
    remaining = iter(notes)
    edits: list[_Edit] = []
    for unit in units:
        if parts := _parts(unit):
            texts = dict.fromkeys(note for own in islice(remaining, len(parts)) for note in own)
            edits += _unit_edits(data, unit, texts, encoding)
    return spliced(data, edits).decode()


def _unit_edits(data: bytes, unit: XmlElement, texts: Iterable[str], encoding: str) -> list[_Edit]:
    attributes = NOTE_20 if unit.name == UNIT_20 else NOTE_12
    new = [tostring(note_element(text, attributes, unit.prefix), encoding) for text in texts]
    if unit.name == UNIT_20:
        return _edits_20(data, unit, new)
    return _replaced(data, unit.children("source", "seg-source", "target", "note"), new)


def _edits_20(data: bytes, unit: XmlElement, new: list[bytes]) -> list[_Edit]:
    """In 2.x the notes stand in one <notes>, which comes before the segments and is never empty."""
    given = unit.children("notes")
    notes = [note for element in given for note in element.children("note")]
    if not all(map(_is_ours, notes)):
        return _replaced(data, notes, new)
    if not new:
        return _removed(data, given) if notes else []
    following = unit.children("originalData", "segment", "ignorable")[0]
    indent, tag = _indent(data, following), f"{unit.prefix}notes".encode()
    at = following.start - len(indent)
    added = b"%s<%s>%s</%s>" % (indent, tag, b"".join(new), tag)
    return [*_removed(data, given), _Edit(at, at, added)]


def _replaced(data: bytes, siblings: list[XmlElement], new: list[bytes]) -> list[_Edit]:
    """Our old notes go, and the new ones follow the last of the other elements."""
    last = [node for node in siblings if not _is_ours(node)][-1]
    added = b"".join(_indent(data, last) + note for note in new)
    return [*_removed(data, filter(_is_ours, siblings)), _Edit(last.end, last.end, added)]


def _removed(data: bytes, nodes: Iterable[XmlElement]) -> list[_Edit]:
    return [_Edit(node.start - len(_indent(data, node)), node.end, b"") for node in nodes]


def _is_ours(node: XmlElement) -> bool:
    return node.name == "note" and SIGNATURE in (node.get("from"), node.get("category"))


def _indent(data: bytes, node: XmlElement) -> bytes:
    """The white space before an element."""
    before = data[data.rfind(b">", 0, node.start) + 1 : node.start]
    return before[len(before.rstrip()) :]
