"""Translation memories in TMX."""

from cgneg.errors import CgnegError
from cgneg.formats.bilingual import Document, Segment, language_of
from cgneg.formats.markup import XmlElement, sentence_in


def read(root: XmlElement, name: str, languages: tuple[str, str]) -> Document:
    """A memory may hold many languages. Its header says which of these two is the source."""
    declared = [language_of(header.get("srclang")) for header in root.children("header")]
    source, target = languages[::-1] if languages[1] in filter(None, declared) else languages
    segments, seen = [], set[str]()
    for unit in (unit for body in root.children("body") for unit in body.children("tu")):
        texts = [
            (language_of(v.get("xml:lang") or v.get("lang")), sentence_in(*v.children("seg")))
            for v in unit.children("tuv")
        ]
        seen.update(language for language, _ in texts)
        place = f"unit {unit.get('tuid')} (line {unit.line})"
        segments += [
            Segment(place if unit.get("tuid") else f"line {unit.line}", original, translation)
            for original in (text for language, text in texts if language == source)
            for translation in [text for language, text in texts if language == target] or [""]
        ]
    if seen and not segments:
        raise CgnegError(f"{name} has no text in {source}, only in {', '.join(sorted(seen))}")
    return Document("tmx", segments, (source, target))
