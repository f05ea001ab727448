"""What XLIFF, PO and TMX files have in common."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import AnyStr, NamedTuple

SIGNATURE = "cgneg"  # on our own notes, so that a second run replaces them
Notes = Sequence[Sequence[str]]  # for each segment

# Besides ISO 639-1, tools write the three-letter codes, and people the name.
_SYNONYMS = {
    **dict.fromkeys(["nld", "dut", "dutch", "nederlands"], "nl"),
    **dict.fromkeys(["eng", "english"], "en"),
}
# BCP 47's tags for no language in particular, and what templates hold until they are filled in.
_NO_LANGUAGE = frozenset(["und", "mul", "zxx", "x", "c", "ll", "xx", "language", "none", "auto"])


class Segment(NamedTuple):
    """A text and its translation, which is empty if there is none yet."""

    place: str  # where a user finds it in the file
    source: str
    target: str


class Document(NamedTuple):
    """An XLIFF, PO or TMX file."""

    kind: str  # xliff, po or tmx
    name: str  # for messages
    segments: Sequence[Segment]
    source_languages: frozenset[str]  # as declared: none, one, or several in one file
    target_languages: frozenset[str]
    with_notes: Callable[[Notes], str] | None = None  # the file's text, with these notes in it
    encoding: str = "utf-8"

    def annotated(self, notes: Notes) -> bytes:
        """The file with these notes in place of cgneg's earlier ones, and all else as it was."""
        assert self.with_notes
        return self.with_notes(notes).encode(self.encoding, "xmlcharrefreplace")


def language_of(tag: str) -> str:
    """The language that a tag names: nl for nl-BE, NL_nl, nl@euro and nld; "" if it names none."""
    primary = re.split("[^a-z]", tag.strip().lower(), maxsplit=1)[0]
    return "" if primary in _NO_LANGUAGE else _SYNONYMS.get(primary, primary)


def languages_of(tags: Iterable[str]) -> frozenset[str]:
    """The languages that these tags name."""
    return frozenset(map(language_of, set(tags))) - {""}


def spliced(whole: AnyStr, edits: Iterable[tuple[int, int, AnyStr]]) -> AnyStr:
    """Replace some stretches, each given by its start, its end and what takes its place."""
    pieces: list[AnyStr] = []
    done = 0
    for start, end, new in sorted(edits):
        pieces += whole[done:start], new
        done = end
    pieces.append(whole[done:])
    nothing = type(whole)()
    return nothing.join(pieces)
