"""What XLIFF, PO and TMX files have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import AnyStr, NamedTuple

SIGNATURE = "cgneg"  # on our own notes, so that a second run replaces them
Notes = Sequence[Sequence[str]]  # for each segment


class Segment(NamedTuple):
    place: str  # where a user finds it in the file
    source: str
    target: str


class Document(NamedTuple):
    kind: str
    segments: Sequence[Segment]
    languages: tuple[str, str]  # of source and target, where the file says so
    annotated: Callable[[Notes], str] | None = None  # the file's text with these notes in it


def language_of(tag: str | None) -> str:
    """nl for nl-BE and NL_nl."""
    return (tag or "").replace("_", "-").partition("-")[0].strip().lower()


def spliced(whole: AnyStr, edits: Iterable[tuple[int, int, AnyStr]]) -> AnyStr:
    """With each stretch replaced, and all else as it was."""
    pieces: list[AnyStr] = []
    at = 0
    for start, end, new in sorted(edits):
        pieces += whole[at:start], new
        at = end
    pieces.append(whole[at:])
    return whole[:0].join(pieces)
