"""Writing new XLIFF 2.0 and 1.2 files, with marks in the source and notes beside it."""

import html
from collections.abc import Iterable, Iterator
from itertools import count
from xml.etree.ElementTree import Element, SubElement, tostring

from cgneg.formats.bilingual import SIGNATURE
from cgneg.formats.markup import writable
from cgneg.formats.spans import Span, marked

NAMESPACE = "urn:oasis:names:tc:xliff:document"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
PRESERVE = {"xml:space": "preserve"}
# In 2.0 a note without a priority is an alert.
NOTE_20 = {"category": SIGNATURE, "priority": "2", "appliesTo": "source"}
NOTE_12 = {"from": SIGNATURE, "annotates": "source"}


def unit_20(number: int, text: str, spans: Iterable[Span], notes: Iterable[str]) -> str:
    """One <unit> of XLIFF 2.0."""
    ids = count(1)

    def mark(span: Span) -> Element:
        kind = f"{SIGNATURE}:{span.part}"
        return Element("mrk", id=f"m{next(ids)}", type=kind, value=str(span.negation))

    unit = Element("unit", {"id": f"u{number}"} | PRESERVE)
    if elements := [note_element(note, NOTE_20) for note in notes]:
        SubElement(unit, "notes").extend(elements)
    marked(SubElement(SubElement(unit, "segment"), "source"), writable(text), spans, mark)
    return tostring(unit, "unicode") + "\n"


def unit_12(number: int, text: str, spans: Iterable[Span], notes: Iterable[str]) -> str:
    """One <trans-unit> of XLIFF 1.2."""

    def mark(span: Span) -> Element:
        return Element("mrk", mtype=f"x-{span.part}", comment=f"negation {span.negation}")

    unit = Element("trans-unit", {"id": f"u{number}"} | PRESERVE)
    marked(SubElement(unit, "source"), writable(text), spans, mark)
    unit.extend([note_element(note, NOTE_12) for note in notes])
    return tostring(unit, "unicode") + "\n"


def note_element(text: str, attributes: dict[str, str], prefix: str = "") -> Element:
    """A <note>. `prefix` is that of the file's namespace, with its colon."""
    note = Element(f"{prefix}note", attributes)
    note.text = text
    return note


def file_20(units: Iterator[str], language: str) -> Iterator[str]:
    """A whole file of 2.0. Nothing is given before the first unit is ready, which may fail."""
    first = next(units, '<group id="g1"/>\n')  # a file may not be empty
    yield DECLARATION
    yield f'<xliff xmlns="{NAMESPACE}:2.0" version="2.0" srcLang="{html.escape(language)}">\n'
    yield '<file id="f1">\n' + first
    yield from units
    yield "</file>\n</xliff>\n"


def file_12(units: Iterator[str], language: str) -> Iterator[str]:
    """A whole file of 1.2. Nothing is given before the first unit is ready, which may fail."""
    first = next(units, "")
    yield f'{DECLARATION}<xliff xmlns="{NAMESPACE}:1.2" version="1.2">\n'
    yield f'<file original="text" source-language="{html.escape(language)}" datatype="plaintext">\n'
    yield "<body>\n" + first
    yield from units
    yield "</body>\n</file>\n</xliff>\n"
