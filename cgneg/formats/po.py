"""gettext PO: hints are extracted comments, in a new catalogue or in a given one."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from translate.storage import poparser, pypo

from cgneg.analysis import Analysis
from cgneg.errors import CgnegError
from cgneg.formats.bilingual import SIGNATURE, Document, Notes, Segment, language_of, spliced
from cgneg.formats.markup import writable
from cgneg.translation.hints.messages import hints

OURS = f"#. {SIGNATURE}: "
LONGEST_LABEL = 8  # words
_ACCESS_KEY = re.compile(r"[_&](?=[^\W\d_])(?!\w+;)")
HEADER = r"""msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"X-Source-Language: {language}\n"
"""


def render(analysis: Analysis, number: int) -> str:
    """The number is the context, since gettext refuses the same message twice without one."""
    entry = pypo.pounit(writable(analysis.text))
    entry.setcontext(str(number))
    return "\n" + _comments(hints(analysis), "\n") + str(entry)


def frame(entries: Iterator[str], language: str) -> Iterator[str]:
    yield HEADER.format(language=pypo.escapeforpo(language)) + next(entries, "")
    yield from entries


def _comments(notes: Sequence[str], ending: str) -> str:
    return "".join(OURS + note + ending for note in notes)


def read(text: str, name: str) -> Document:
    """A plural message gives a segment for each form."""
    lines = io.StringIO(text, newline="").readlines()
    catalogue = pypo.pofile(noheader=True)
    try:
        # The last line needs an ending too, and a blank one does no harm.
        state = poparser.PoParseState([f"{line}\n" for line in lines], catalogue.create_unit)
        poparser.parse_units(state, catalogue)
    except ValueError as error:
        raise CgnegError(f"{name} is not a valid PO file: {error}") from None
    except (IndexError, AttributeError):  # how the library meets some incomplete entries
        reason = f"an entry before line {state.lineno} is incomplete"
        raise CgnegError(f"{name} is not a valid PO file: {reason}") from None
    segments, starts = [], []
    for entry in catalogue.unit_iter():
        sources, targets = (getattr(s, "strings", [s]) for s in (entry.source, entry.target))
        for i, target in enumerate([*targets, ""][: max(len(sources), len(targets))]):
            if source := str(sources[min(i, len(sources) - 1)]):
                segments.append(
                    Segment(f"line {entry.line_number}", *map(_shown, (source, str(target))))
                )
                starts.append(entry.line_number - 1)
    header = catalogue.parseheader()
    languages = language_of(header.get("X-Source-Language")), language_of(header.get("Language"))
    return Document("po", segments, languages, partial(_annotated, lines, starts))


def _shown(message: str) -> str:
    """A menu label without the mark of its access key."""
    marks = _ACCESS_KEY.findall(message)
    is_label = len(marks) == 1 and len(message.split()) <= LONGEST_LABEL
    return _ACCESS_KEY.sub("", message) if is_label else message


def _annotated(lines: Sequence[str], starts: Sequence[int], notes: Notes) -> str:
    """Ours follow the translator's comments and the programmer's, as gettext orders them."""
    offsets = [0, *accumulate(map(len, lines))]
    ending = lines[0][len(lines[0].rstrip("\r\n")) :] or "\n"
    entries: dict[int, dict[str, None]] = {}
    for start, own in zip(starts, notes, strict=True):
        entries.setdefault(start, {}).update(dict.fromkeys(own))
    edits = []
    for at, wanted in entries.items():
        while at < len(lines) and _precedes_ours(lines[at]):
            if lines[at].startswith(OURS):
                edits.append((offsets[at], offsets[at + 1], ""))
            at += 1
        edits.append((offsets[at], offsets[at], _comments(list(wanted), ending)))
    return spliced("".join(lines), edits)


def _precedes_ours(line: str) -> bool:
    start = line.lstrip()[:2]
    return not start or (start[0] == "#" and start not in ("#:", "#,", "#=", "#|"))
