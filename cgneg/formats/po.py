"""gettext PO: reading a catalogue, and writing translations and notes (`#.`) into it.

polib reads the messages. It does not write a given catalogue back, since it would wrap the lines
anew and reorder the header: what is new is put between the lines as they are.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import polib

from cgneg.errors import CgnegError
from cgneg.formats.acceptance import accepted_by
from cgneg.formats.bilingual import (
    SIGNATURE,
    Document,
    Notes,
    Segment,
    languages_of,
    spliced,
    without_access_key,
)
from cgneg.formats.inline import Pieces
from cgneg.formats.markup import writable

HEADER = r"""msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"X-Source-Language: {language}\n"
"""
_STATEMENT = re.compile(r'(?P<keyword>[\w\[\]]*)\s*(?P<string>"(?:[^"\\]|\\.)*+")\s*(?:#.*)?')
_NO_LINE_END = str.maketrans(dict.fromkeys("\v\f\x1c\x1d\x1e\x85\u2028\u2029", " "))
# Comments that gettext puts after the extracted ones: references, flags and the earlier message.
_LATER_COMMENTS = "#:", "#,", "#=", "#|"


class _Form(NamedTuple):
    """One msgstr, with the source that it translates. The numbers are indices of lines."""

    context: str
    source: str
    target: str
    keyword: str  # msgstr, or msgstr[1]
    entry: int  # the first line of its entry, comments included
    start: int
    end: int


def entry(number: int, text: str, notes: Iterable[str]) -> str:
    """One new entry. Its number is its context, without which no message may come twice."""
    message = polib.POEntry(msgctxt=str(number), msgid=writable(text))
    return f"\n{_comments(notes)}{message}"


def catalogue(entries: Iterator[str], language: str) -> Iterator[str]:
    """A whole new file. Nothing is given before the first entry is ready, which may fail."""
    yield HEADER.format(language=polib.escape(language)) + next(entries, "")
    yield from entries


def _comments(notes: Iterable[str], ending: str = "\n", signature: str = SIGNATURE) -> str:
    return "".join(f"#. {signature}: {note}{ending}" for note in notes)


def declared_charset(data: bytes) -> str:
    """The charset that the header names, if Python knows it. A template has only a placeholder."""
    return polib.detect_encoding(data)


def read(text: str, name: str) -> Document:
    """Read a catalogue. A plural message gives a segment for each form; obsolete ones give none."""
    lines = io.StringIO(text, newline="").readlines()
    statements = [_statement(line, f"{name}, line {n}") for n, line in enumerate(lines, 1)]
    messages = _parsed(statements, name)
    forms = [form for message in messages for form in _forms(message, lines, statements)]
    header = {key.strip().lower(): value for key, value in messages.metadata.items()}
    return Document(
        "po",
        name,
        [_segment(form, lines) for form in forms],
        languages_of([header.get("x-source-language", "")]),
        languages_of([header.get("language", "")]),
        with_notes=partial(_with_notes, lines, [form.entry for form in forms]),
        with_targets=partial(_with_targets, lines, forms),
        blanks=lambda: {at: [form.source] for at, form in enumerate(forms) if not form.target},
    )


def _segment(form: _Form, lines: Sequence[str]) -> Segment:
    source, target = without_access_key(form.source), without_access_key(form.target)
    above = [line.strip() for line in lines[form.entry : form.start]]
    flags = [flag.strip() for line in above if line.startswith("#,") for flag in line.split(",")]
    comments = [line.lstrip("#.") for line in above if line.startswith("#")]
    return Segment(
        f"line {form.entry + 1}",
        source,
        target,
        line=form.start + 1,
        key=form.context,
        accepted=accepted_by(comments + flags, source, target),
        is_fuzzy="fuzzy" in flags,
    )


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


def _forms(message: polib.POEntry, lines: Sequence[str], statements: Sequence[str]) -> list[_Form]:
    """Pair each msgstr with its source: the first with msgid, and the rest with the plural."""
    first = _start_of(message, lines, statements)
    forms = []
    for keyword, start, end in _msgstrs(statements, first):
        number = int(re.sub(r"\D", "", keyword) or 0)
        source = message.msgid_plural if number else message.msgid
        target = message.msgstr_plural.get(number, message.msgstr)
        if source:
            forms.append(_Form(message.msgctxt or "", source, target, keyword, first, start, end))
    return forms


def _msgstrs(statements: Sequence[str], first: int) -> list[tuple[str, int, int]]:
    """The keyword of each msgstr of the entry that starts here, and the lines that it takes."""
    found: list[tuple[str, int, int]] = []
    for at in range(first, len(statements)):
        keyword, _, string = statements[at].partition(" ")
        if keyword.startswith("msgstr"):
            found.append((keyword, at, at + 1))
        elif found and keyword:
            break
        elif found and string:
            keyword, start, _ = found.pop()
            found.append((keyword, start, at + 1))
    return found


def _ending(lines: Sequence[str]) -> str:
    return lines[0].removeprefix(lines[0].rstrip("\r\n")) or "\n"


def _with_targets(
    lines: Sequence[str], forms: Sequence[_Form], targets: Mapping[int, Pieces]
) -> str:
    offsets, ending = [0, *accumulate(map(len, lines))], _ending(lines)
    edits = []
    for index, pieces in targets.items():
        form = forms[index]
        text = "".join(piece if isinstance(piece, str) else piece.raw for piece in pieces)
        strings = [f'"{polib.escape(line)}"' for line in io.StringIO(text, newline="\n")]
        if len(strings) > 1:
            strings.insert(0, '""')
        new = f"{form.keyword} {ending.join(strings)}{ending}"
        edits.append((offsets[form.start], offsets[form.end], new))
    for at in {forms[index].entry for index in targets}:
        # Flags follow the other comments, but for the earlier message.
        while lines[at].lstrip().startswith("#") and not lines[at].lstrip().startswith(
            ("#,", "#|")
        ):
            at += 1
        flags = [flag.strip() for flag in lines[at].split(",")]
        if flags[0] != "#":
            edits.append((offsets[at], offsets[at], f"#, fuzzy{ending}"))
        elif "fuzzy" not in flags:
            edits.append((offsets[at], offsets[at + 1], lines[at].replace("#,", "#, fuzzy,", 1)))
    return spliced("".join(lines), edits)


def _with_notes(lines: Sequence[str], starts: Sequence[int], notes: Notes, signature: str) -> str:
    """Ours follow the translator's comments and the programmer's, as gettext orders them."""
    offsets, ending = [0, *accumulate(map(len, lines))], _ending(lines)
    notes_by_entry: dict[int, list[str]] = {}
    for start, own in zip(starts, notes, strict=True):
        if own is not None:
            notes_by_entry.setdefault(start, []).extend(own)
    edits = []
    for at, own in notes_by_entry.items():
        while _precedes_ours(lines[at].lstrip()):
            if lines[at].startswith(f"#. {signature}: "):
                edits.append((offsets[at], offsets[at + 1], ""))
            at += 1
        edits.append((offsets[at], offsets[at], _comments(dict.fromkeys(own), ending, signature)))
    return spliced("".join(lines), edits)


def _precedes_ours(line: str) -> bool:
    return line.startswith("#") and not line.startswith(_LATER_COMMENTS)
