"""Translation memories in TMX."""

from cgneg.errors import CgnegError
from cgneg.formats.bilingual import Document, Segment, language_of, languages_of
from cgneg.formats.markup import XmlElement, sentence_in


def read(root: XmlElement, name: str, languages: tuple[str, str]) -> Document:
    """Read the texts in two of the languages that a memory holds.

    The first is the source, unless the header names the second, or only the second has any text.
    If a language has no text, the document declares those that the memory has instead.
    """
    units = [unit for body in root.children("body") for unit in body.children("tu")]
    held = frozenset(_language(text) for unit in units for text in unit.children("tuv")) - {""}
    declared = languages_of(header.get("srclang") for header in root.children("header"))
    source, target = languages
    if target in declared or (not declared and source not in held and target in held):
        source, target = target, source
    if units and source not in held:
        if source in declared or not held:
            raise CgnegError(f"{name} has no text in {source}, which should be its source")
        return Document("tmx", name, [], declared or held, held - declared)
    segments = [segment for unit in units for segment in _segments(unit, source, target)]
    targets = frozenset([target]) if target in held else held - {source}
    return Document("tmx", name, segments, frozenset([source]), targets)


def _language(text: XmlElement) -> str:
    return language_of(text.get("xml:lang") or text.get("lang"))  # the second is of TMX 1.1


def _segments(unit: XmlElement, source: str, target: str) -> list[Segment]:
    """A unit may hold a language more than once, as en-GB and en-US: each pair is a segment."""

    def texts_in(language: str) -> list[str]:
        own = [text for text in unit.children("tuv") if language and _language(text) == language]
        return [sentence_in(*text.children("seg")) for text in own]

    line = f"line {unit.line}"
    place = f"unit {unit.get('tuid')} ({line})" if unit.get("tuid") else line
    translations = texts_in(target) or [""]
    return [
        Segment(place, text, other, line=unit.line, key=unit.get("tuid"))
        for text in texts_in(source)
        for other in translations
    ]
