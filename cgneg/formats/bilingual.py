"""What all files with texts and their translations have in common."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import AnyStr, NamedTuple

from cgneg.formats.inline import Pieces

SIGNATURE = "cgneg"  # on our own notes, so that a second run replaces them
CHECK_SIGNATURE = "cgneg-check"  # on findings, which neither replace hints nor give way to them
LONGEST_LABEL = 8  # words
_ACCESS_KEY = re.compile(r"[_&](?=[^\W\d_])(?!\w+;)")
Notes = Sequence[Sequence[str] | None]  # for each segment; None leaves its unit as it is

# Besides ISO 639-1, tools write the three-letter codes, and people the name.
_SYNONYMS = {
    **dict.fromkeys(["nld", "dut", "dutch", "nederlands"], "nl"),
    **dict.fromkeys(["eng", "english", "engels"], "en"),
}
# BCP 47's tags for no language in particular, and what templates hold until they are filled in.
_NO_LANGUAGE = frozenset(["und", "mul", "zxx", "x", "c", "ll", "xx", "language", "none", "auto"])


class Segment(NamedTuple):
    """A text and its translation, which is empty if there is none yet."""

    place: str  # where a user finds it in the file
    source: str
    target: str
    file: str = ""  # that holds the translation
    line: int = 0  # of the translation, from 1
    key: str = ""  # the unit's id or context
    accepted: str = ""  # what accepts its findings: "comment" or "baseline"
    kind: str = ""  # of its document
    is_fuzzy: bool = False  # the file marks the translation as still needing work

    @property
    def position(self) -> str:
        """`file:line`, as editors and CI logs link it; without a file, the place."""
        return f"{self.file}:{self.line}" if self.file else self.place


class Document(NamedTuple):
    """A file of translations, or two files whose texts have been paired."""

    kind: str  # such as xliff, po or tmx
    name: str  # for messages
    segments: Sequence[Segment]
    source_languages: frozenset[str]  # as declared: none, one, or several in one file
    target_languages: frozenset[str]
    # XLIFF and PO can be written back. These give the file's text, with all else as it was.
    with_notes: Callable[[Notes, str], str] | None = None  # in place of those with this signature
    with_targets: Callable[[Mapping[int, Pieces]], str] | None = None  # by the segments' indices
    blanks: Callable[[], dict[int, Pieces]] | None = None  # the sources that need a target
    encoding: str = "utf-8"

    def annotated(self, notes: Notes, signature: str = SIGNATURE) -> bytes:
        """The file with these notes in place of cgneg's earlier ones, and all else as it was."""
        assert self.with_notes
        return self.with_notes(notes, signature).encode(self.encoding, "xmlcharrefreplace")

    def filled(self, targets: Mapping[int, Pieces]) -> bytes:
        """The file with these targets, marked as needing review, and all else as it was."""
        assert self.with_targets
        return self.with_targets(targets).encode(self.encoding, "xmlcharrefreplace")


def without_access_key(message: str) -> str:
    """Take the mark of the access key out of a menu label: `_Niet opslaan` is `Niet opslaan`."""
    marks = _ACCESS_KEY.findall(message)
    is_label = len(marks) == 1 and len(message.split()) <= LONGEST_LABEL
    return _ACCESS_KEY.sub("", message) if is_label else message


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
