"""XLIFF 2.0 and 1.2: new files with marks and notes, and notes in a given file."""

import html
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from xml.etree.ElementTree import Element, SubElement, tostring

from cgneg.analysis import Analysis
from cgneg.errors import CgnegError
from cgneg.formats.bilingual import SIGNATURE, Document, Notes, Segment, language_of, spliced
from cgneg.formats.markup import XmlElement, sentence_in, writable
from cgneg.formats.spans import Span, marked, spans_of
from cgneg.translation.hints.messages import hints

NAMESPACE = "urn:oasis:names:tc:xliff:document"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
PRESERVE = {"xml:space": "preserve"}
# In 2.0 a note without a priority is an alert.
NOTE_20 = {"category": SIGNATURE, "priority": "2", "appliesTo": "source"}
NOTE_12 = {"from": SIGNATURE, "annotates": "source"}

Edit = tuple[int, int, bytes]


def render(analysis: Analysis, number: int) -> str:
    ids = count(1)

    def mark(span: Span) -> Element:
        kind = f"{SIGNATURE}:{span.part}"
        return Element("mrk", id=f"m{next(ids)}", type=kind, value=str(span.negation))

    unit = Element("unit", {"id": f"u{number}"} | PRESERVE)
    if notes := _notes(analysis, NOTE_20):
        SubElement(unit, "notes").extend(notes)
    source = SubElement(SubElement(unit, "segment"), "source")
    marked(source, writable(analysis.text), spans_of(analysis.negations, analysis.tokens), mark)
    return tostring(unit, "unicode") + "\n"


def render_12(analysis: Analysis, number: int) -> str:
    def mark(span: Span) -> Element:
        return Element("mrk", mtype=f"x-{span.part}", comment=f"negation {span.negation}")

    unit = Element("trans-unit", {"id": f"u{number}"} | PRESERVE)
    source = SubElement(unit, "source")
    marked(source, writable(analysis.text), spans_of(analysis.negations, analysis.tokens), mark)
    unit.extend(_notes(analysis, NOTE_12))
    return tostring(unit, "unicode") + "\n"


def _notes(analysis: Analysis, attributes: dict[str, str]) -> list[Element]:
    return [_note(hint, attributes) for hint in hints(analysis)]


def _note(text: str, attributes: dict[str, str], prefix: str = "") -> Element:
    note = Element(f"{prefix}note", attributes)
    note.text = text
    return note


def frame(units: Iterator[str], language: str) -> Iterator[str]:
    first = next(units, '<group id="g1"/>\n')  # a file may not be empty
    yield DECLARATION
    yield f'<xliff xmlns="{NAMESPACE}:2.0" version="2.0" srcLang="{html.escape(language)}">\n'
    yield '<file id="f1">\n' + first
    yield from units
    yield "</file>\n</xliff>\n"


def frame_12(units: Iterator[str], language: str) -> Iterator[str]:
    first = next(units, "")
    yield f'{DECLARATION}<xliff xmlns="{NAMESPACE}:1.2" version="1.2">\n'
    yield f'<file original="text" source-language="{html.escape(language)}" datatype="plaintext">\n'
    yield "<body>\n" + first
    yield from units
    yield "</body>\n</file>\n</xliff>\n"


def read(root: XmlElement, data: bytes, name: str) -> Document:
    """Of either version. What is marked translate="no" is passed over."""
    files = root.children("file")
    if not files:
        raise CgnegError(f"{name}, line {root.line}: this XLIFF has no <file> element")
    tags = (
        root.get("srcLang") or files[0].get("source-language"),
        root.get("trgLang") or files[0].get("target-language"),
    )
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
    languages = language_of(tags[0]), language_of(tags[1])
    return Document("xliff", segments, languages, partial(_annotated, data, units))


def _units(node: XmlElement, translated: str = "yes") -> Iterator[XmlElement]:
    translated = node.get("translate") or translated
    if node.name in ("unit", "trans-unit") and translated != "no":
        yield node
    for child in node.children("file", "body", "group", "unit", "trans-unit"):
        yield from _units(child, translated)


def _parts(unit: XmlElement) -> list[XmlElement]:
    """The elements that have a source."""
    parts = unit.children("segment") if unit.name == "unit" else [unit]
    return [part for part in parts if part.children("source")]


def _annotated(data: bytes, units: Sequence[XmlElement], notes: Notes) -> str:
    # A file of plain ASCII may declare any encoding, and character references are right in all.
    encoding = "us-ascii" if data.isascii() else "utf-8"
    remaining, edits = iter(notes), []
    for unit in units:
        if parts := _parts(unit):
            own = [note for some in islice(remaining, len(parts)) for note in some]
            attributes = NOTE_20 if unit.name == "unit" else NOTE_12
            new = [
                tostring(_note(note, attributes, unit.prefix), encoding)
                for note in dict.fromkeys(own)
            ]
            edits += (_edits_20 if unit.name == "unit" else _edits_12)(data, unit, new)
    return spliced(data, edits).decode()


def _edits_12(data: bytes, unit: XmlElement, new: list[bytes]) -> list[Edit]:
    return _replaced(data, unit.children("source", "seg-source", "target", "note"), new)


def _edits_20(data: bytes, unit: XmlElement, new: list[bytes]) -> list[Edit]:
    given = unit.children("notes")
    notes = [note for element in given for note in element.children("note")]
    if not all(map(_is_ours, notes)):
        return _replaced(data, notes, new)
    following = unit.children("originalData", "segment", "ignorable")[0]
    indent, tag = _indent(data, following), f"{unit.prefix}notes".encode()
    added = b"%s<%s>%s</%s>" % (indent, tag, b"".join(new), tag) if new else b""
    at = following.start - len(indent)
    return [*_removed(data, given if new or notes else []), (at, at, added)]


def _replaced(data: bytes, siblings: list[XmlElement], new: list[bytes]) -> list[Edit]:
    """Our old notes go, and the new ones follow the last of the other elements."""
    last = [node for node in siblings if not _is_ours(node)][-1]
    added = b"".join(_indent(data, last) + note for note in new)
    return [*_removed(data, filter(_is_ours, siblings)), (last.end, last.end, added)]


def _removed(data: bytes, nodes: Iterable[XmlElement]) -> list[Edit]:
    return [(node.start - len(_indent(data, node)), node.end, b"") for node in nodes]


def _is_ours(node: XmlElement) -> bool:
    return node.name == "note" and SIGNATURE in (node.get("from"), node.get("category"))


def _indent(data: bytes, node: XmlElement) -> bytes:
    """The white space before an element."""
    before = data[data.rfind(b">", 0, node.start) + 1 : node.start]
    return before[len(before.rstrip()) :]
