"""XLIFF 2.x and 1.2: reading a given file, and putting notes into it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import tostring

from cgneg.errors import CgnegError
from cgneg.formats import xliff_targets
from cgneg.formats.acceptance import accepted_by
from cgneg.formats.bilingual import (
    CHECK_SIGNATURE,
    SIGNATURE,
    Document,
    Notes,
    Segment,
    languages_of,
    spliced,
)
from cgneg.formats.markup import XmlElement, indent_of, sentence_in
from cgneg.formats.new_xliff import NOTE_12, NOTE_20, note_element

UNIT_20, UNIT_12 = "unit", "trans-unit"
_UNFINISHED = "new", "needs-", "initial"  # how such states start
_NOTE_ATTRIBUTES = {
    (UNIT_20, SIGNATURE): NOTE_20,
    (UNIT_12, SIGNATURE): NOTE_12,
    (UNIT_20, CHECK_SIGNATURE): {"category": CHECK_SIGNATURE, "appliesTo": "target"},
    (UNIT_12, CHECK_SIGNATURE): {"from": CHECK_SIGNATURE, "annotates": "target"},
}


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
    parts = [part for unit in units for part in _parts(unit)]
    return Document(
        "xliff",
        name,
        [segment for unit in units for segment in _segments(unit)],
        _declared(root, units, "source", "srcLang"),
        _declared(root, units, "target", "trgLang"),
        with_notes=partial(_with_notes, data, units),
        with_targets=partial(xliff_targets.with_targets, data, root, parts),
        blanks=partial(xliff_targets.blanks, data, parts),
    )


def _segments(unit: XmlElement) -> Iterator[Segment]:
    holders = unit, *unit.children("notes")
    comments = [sentence_in(note) for holder in holders for note in holder.children("note")]
    for part in _parts(unit):
        targets = part.children("target")
        source, target = sentence_in(*part.children("source")), sentence_in(*targets)
        yield Segment(
            f"unit {unit.get('id')} (line {part.line})",
            source,
            target,
            line=targets[0].line if targets else part.line,
            key=unit.get("resname") or unit.get("name") or unit.get("id"),
            accepted=accepted_by(comments, source, target),
            is_fuzzy=any(node.get("state").startswith(_UNFINISHED) for node in (part, *targets)),
        )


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


def _with_notes(data: bytes, units: Sequence[XmlElement], notes: Notes, signature: str) -> str:
    writer = _NoteWriter(data, signature)
    remaining = iter(notes)
    edits: list[_Edit] = []
    for unit in units:
        if given := [own for own in islice(remaining, len(_parts(unit))) if own is not None]:
            edits += writer.edits(unit, dict.fromkeys(note for own in given for note in own))
    return spliced(data, edits).decode()


class _NoteWriter:
    """Makes the edits that replace the notes with one signature."""

    def __init__(self, data: bytes, signature: str) -> None:
        self.data, self.signature = data, signature
        # A file of plain ASCII may declare any encoding, and character references are right in all.
        self.encoding = "us-ascii" if data.isascii() else "utf-8"

    def edits(self, unit: XmlElement, texts: Iterable[str]) -> list[_Edit]:
        attributes = _NOTE_ATTRIBUTES[unit.name, self.signature]
        new = [tostring(note_element(t, attributes, unit.prefix), self.encoding) for t in texts]
        if unit.name == UNIT_20:
            return self._edits_20(unit, new)
        return self._replaced(unit.children("source", "seg-source", "target", "note"), new)

    def _edits_20(self, unit: XmlElement, new: list[bytes]) -> list[_Edit]:
        """In 2.x the notes stand in one <notes>, which precedes the segments and is never empty."""
        given = unit.children("notes")
        notes = [note for element in given for note in element.children("note")]
        if not all(map(self._is_ours, notes)):
            return self._replaced(notes, new)
        if not new:
            return self._removed(given) if notes else []
        following = unit.children("originalData", "segment", "ignorable")[0]
        indent, tag = indent_of(self.data, following), f"{unit.prefix}notes".encode()
        at = following.start - len(indent)
        added = b"%s<%s>%s</%s>" % (indent, tag, b"".join(new), tag)
        return [*self._removed(given), _Edit(at, at, added)]

    def _replaced(self, siblings: list[XmlElement], new: list[bytes]) -> list[_Edit]:
        """Our old notes go, and the new ones follow the last of the other elements."""
        last = [node for node in siblings if not self._is_ours(node)][-1]
        added = b"".join(indent_of(self.data, last) + note for note in new)
        return [*self._removed(filter(self._is_ours, siblings)), _Edit(last.end, last.end, added)]

    def _removed(self, nodes: Iterable[XmlElement]) -> list[_Edit]:
        return [_Edit(n.start - len(indent_of(self.data, n)), n.end, b"") for n in nodes]

    def _is_ours(self, node: XmlElement) -> bool:
        return node.name == "note" and self.signature in (node.get("from"), node.get("category"))
