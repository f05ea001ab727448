"""gettext PO: reading a catalogue, and writing notes as extracted comments (`#.`).

polib reads the messages. It does not write a given catalogue back, since it would wrap the lines
anew and reorder the header: notes are put between the lines as they are.
"""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate

import polib

from cgneg.errors import CgnegError
from cgneg.formats.bilingual import SIGNATURE, Document, Notes, Segment, languages_of, spliced
from cgneg.formats.markup import writable

OURS = f"#. {SIGNATURE}: "
LONGEST_LABEL = 8  # words
HEADER = r"""msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"X-Source-Language: {language}\n"
"""
_ACCESS_KEY = re.compile(r"[_&](?=[^\W\d_])(?!\w+;)")
_STATEMENT = re.compile(r'(?P<keyword>[\w\[\]]*)\s*(?P<string>"(?:[^"\\]|\\.)*+")\s*(?:#.*)?')
_NO_LINE_END = str.maketrans(dict.fromkeys("\v\f\x1c\x1d\x1e\x85\u2028\u2029", " "))
# Comments that gettext puts after the extracted ones: references, flags and the earlier message.
_LATER_COMMENTS = "#:", "#,", "#=", "#|"


def entry(number: int, text: str, notes: Iterable[str]) -> str:
    """One new entry. Its number is its context, without which no message may come twice."""
    message = polib.POEntry(msgctxt=str(number), msgid=writable(text))
    return f"\n{_comments(notes)}{message}"


def catalogue(entries: Iterator[str], language: str) -> Iterator[str]:
    """A whole new file. Nothing is given before the first entry is ready, which may fail."""
    yield HEADER.format(language=polib.escape(language)) + next(entries, "")
    yield from entries


def _comments(notes: Iterable[str], ending: str = "\n") -> str:
    return "".join(OURS + note + ending for note in notes)


def declared_charset(data: bytes) -> str:
    """The charset that the header names, if Python knows it. A template has only a placeholder."""
    return polib.detect_encoding(data)


def read(text: str, name: str) -> Document:
    """Read a catalogue. A plural message gives a segment for each form; obsolete ones give none."""
    lines = io.StringIO(text, newline="").readlines()
    statements = [_statement(line, f"{name}, line {n}") for n, line in enumerate(lines, 1)]
    messages = _parsed(statements, name)
    segments, starts = [], []
    for message in messages:
        start = _start_of(message, lines, statements)
        for source, target in _forms(message):
            segments.append(Segment(f"line {start + 1}", _shown(source), _shown(target)))
            starts.append(start)
    header = {key.strip().lower(): value for key, value in messages.metadata.items()}
    sources = languages_of([header.get("x-source-language", "")])
    targets = languages_of([header.get("language", "")])
    return Document("po", name, segments, sources, targets, partial(_with_notes, lines, starts))


def _statement(line: str, place: str) -> str:
    """A line as polib reads it right; "" for a comment.

    polib refuses some comments that gettext allows, ends lines where gettext does not, and takes
    the last character of a string for its closing quote without looking.
    """
    line = line.translate(_NO_LINE_END).strip()
    if not line or line.startswith("#"):
        return ""
    if not (found := _STATEMENT.fullmatch(line)):
        raise CgnegError(f"{place}: this is not valid PO, which has one string in quotes on a line")
    return f"{found['keyword']} {found['string']}"


def _parsed(statements: Sequence[str], name: str) -> polib.POFile:
    # With an entry after it, polib notices if the last one is cut short.
    ending = 'msgid "end"', 'msgstr ""'
    try:
        messages = polib.pofile("\n".join([*statements, *ending]), encoding="utf-8")
    except OSError as error:
        found = re.search(r"line (\d+)", str(error))
        line = min(int(found[1]), len(statements)) if found else 1
        reason = "this is not valid PO: an entry is incomplete, or its parts are out of order"
        raise CgnegError(f"{name}, line {line}: {reason}") from None
    messages.pop()
    return messages


def _start_of(message: polib.POEntry, lines: Sequence[str], statements: Sequence[str]) -> int:
    """The index of an entry's first line, its comments included."""
    if message.linenum:
        start = message.linenum - 1
    else:  # polib does not number the first entry
        start = next(at for at, statement in enumerate(statements) if statement)
    while start > 0 and _is_own_comment(lines[start - 1].lstrip()):
        start -= 1
    return start


def _is_own_comment(line: str) -> bool:
    """Whether a line is a comment on the entry below it, and no part of an obsolete entry."""
    return line.startswith("#") and not line.startswith("#~")


def _forms(message: polib.POEntry) -> list[tuple[str, str]]:
    """Pair each translated form with its source: the first with msgid, the rest with the plural."""
    if not message.msgid_plural:
        forms = [(message.msgid, message.msgstr or message.msgstr_plural.get(0, ""))]
    else:
        translations = {0: message.msgstr, 1: ""} | message.msgstr_plural
        forms = [
            (message.msgid_plural if number else message.msgid, translation)
            for number, translation in sorted(translations.items())
        ]
    return [(source, target) for source, target in forms if source]


def _shown(message: str) -> str:
    """Take the mark of the access key out of a menu label: `_Niet opslaan` is `Niet opslaan`."""
    marks = _ACCESS_KEY.findall(message)
    is_label = len(marks) == 1 and len(message.split()) <= LONGEST_LABEL
    return _ACCESS_KEY.sub("", message) if is_label else message


def _with_notes(lines: Sequence[str], starts: Sequence[int], notes: Notes) -> str:
    """Ours follow the translator's comments and the programmer's, as gettext orders them."""
    offsets = [0, *accumulate(map(len, lines))]
    ending = lines[0].removeprefix(lines[0].rstrip("\r\n")) or "\n"
    notes_by_entry: dict[int, list[str]] = {}
    for start, own in zip(starts, notes, strict=True):
        notes_by_entry.setdefault(start, []).extend(own)
    edits = []
    for at, own in notes_by_entry.items():
        while _precedes_ours(lines[at].lstrip()):
            if lines[at].startswith(OURS):
                edits.append((offsets[at], offsets[at + 1], ""))
            at += 1
        edits.append((offsets[at], offsets[at], _comments(dict.fromkeys(own), ending)))
    return spliced("".join(lines), edits)


def _precedes_ours(line: str) -> bool:
    return line.startswith("#") and not line.startswith(_LATER_COMMENTS)
