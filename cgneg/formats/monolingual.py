"""Files that hold one language each, and how two of them become pairs."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import lines_in
from cgneg.formats import keyed, subtitles
from cgneg.formats.bilingual import Document, Segment

JSON, ANDROID, PROPERTIES, SUBTITLES = "JSON", "Android", "properties", "subtitles"
SUFFIXES = {
    **dict.fromkeys([".json", ".arb"], JSON),
    **dict.fromkeys([".srt", ".vtt", ".ass", ".ssa"], SUBTITLES),
    ".properties": PROPERTIES,
    ".xml": ANDROID,
}
_OPENINGS = {
    JSON: re.compile(r'\s*\{\s*"[^"\n]*"\s*:'),
    SUBTITLES: re.compile(r"\s*(?:WEBVTT|\[Script Info\]|\d+\s+\d+:\d+:\d+[,.]\d+ *-->)"),
    ANDROID: re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<resources[\s>/]", re.S),
}
_READERS: dict[str, Callable[[bytes, str], keyed.Messages]] = {
    JSON: keyed.read_json,
    ANDROID: keyed.read_android,
    PROPERTIES: keyed.read_properties,
}
OPENING = 1 << 14  # bytes from which the kind of file is told


class Monolingual(NamedTuple):
    """One side of a translation."""

    name: str
    data: bytes


def opening_of(start: bytes) -> str:
    """The first bytes of a file as text, of which only the ASCII is sure; "" if it is no text."""
    lines: list[str] = []
    with suppress(CgnegError):  # the bytes may also end in the middle of a character
        lines.extend(lines_in(start, "", exact=False))
    return "\n".join(lines)


def kind_of(path: Path, opening: str) -> str:
    """The kind of a file by its suffix, or else by how it starts; "" if it is none of these."""
    kind = SUFFIXES.get(path.suffix.lower(), "")
    if kind and kind != ANDROID:  # most XML is something else
        return kind
    return next((kind for kind, start in _OPENINGS.items() if start.match(opening)), "")


def read_pair(kind: str, source: Monolingual, target: Monolingual) -> Document:
    """Pair the texts of two files of this kind. The places are those in the target."""
    if kind == SUBTITLES:
        sides = [subtitles.read_subtitles(file.data, file.name) for file in (source, target)]
        names = f"{source.name} and {target.name}"
        return _document(kind, target, subtitles.paired_by_time(sides[0], sides[1], names))
    sources, targets = (_READERS[kind](file.data, file.name) for file in (source, target))
    return _document(kind, target, keyed.paired(sources, targets))


def read_alone(file: Monolingual) -> Document | None:
    """Read a JSON file whose keys are the source texts themselves, if most of them have spaces."""
    messages = keyed.read_json(file.data, file.name)
    if 2 * sum(" " in key for key in messages) <= len(messages):
        return None
    segments = [
        Segment(f"line {line}", key, text, line=line) for key, (text, line) in messages.items()
    ]
    return _document(JSON, file, segments)


def _document(kind: str, target: Monolingual, segments: list[Segment]) -> Document:
    return Document(kind, target.name, segments, frozenset(), frozenset())
