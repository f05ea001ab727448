"""Qt Linguist's .ts files."""

from collections.abc import Iterator

from cgneg.formats.acceptance import accepted_by
from cgneg.formats.bilingual import Document, Segment, languages_of, without_access_key
from cgneg.formats.markup import XmlElement, sentence_in

_GONE = "obsolete", "vanished"  # the program no longer has the message


def read(root: XmlElement, name: str) -> Document:
    """Read a catalogue. Each plural form and each variant of another length is a segment."""
    segments = [
        segment
        for context in root.children("context")
        for message in context.children("message")
        for segment in _segments(message, sentence_in(*context.children("name")))
    ]
    sources = languages_of([root.get("sourcelanguage")])
    return Document("ts", name, segments, sources, languages_of([root.get("language")]))


def _segments(message: XmlElement, context: str) -> Iterator[Segment]:
    source = without_access_key(sentence_in(*message.children("source")))
    comments = [sentence_in(comment) for comment in message.children("translatorcomment")]
    for translation in message.children("translation"):
        if translation.get("type") in _GONE or not source:
            continue
        for form in _forms(translation):
            target = without_access_key(sentence_in(form))
            yield Segment(
                f"line {message.line}",
                source,
                target,
                line=form.line,
                is_fuzzy=translation.get("type") == "unfinished",
                key=message.get("id") or context,
                accepted=accepted_by(comments, source, target),
            )


def _forms(node: XmlElement) -> list[XmlElement]:
    inner = node.children("numerusform", "lengthvariant")
    return [form for child in inner for form in _forms(child)] or [node]
