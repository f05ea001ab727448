"""Users' files and streams as text.

A file may be UTF-8, UTF-16, UTF-32 or Windows-1252. chardet tells the wide encodings, and the
kinds of file that are no text. It is not asked to choose between UTF-8 and Windows-1252: a stream
that is ASCII so far gives it nothing to go by, and for one damaged byte it would misread a whole
file. The first line that is not ASCII settles that.
"""

import codecs
import io
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError, LimitError

SAMPLE = 1 << 16  # bytes from which the kind of file is told
MAX_LINE = 10_000_000
UTF_8, WINDOWS = "utf-8", "cp1252"
_UNICODE = [UTF_8, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_DOS_END = "\x1a"  # Ctrl-Z, with which old Windows programs end a file
_RTF = b"{\\rtf"
_PLAIN_TEXT = re.compile(rb"[\w\"'(#][^\0-\x08\x0e-\x1f]*")
# What the error handler surrogateescape leaves for a byte that is not UTF-8.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Characters whose UTF-8 no text in Windows-1252 holds by chance, as it may that of Ʌ (É…).
_SURELY_UTF_8 = re.compile("[\x80-\u017f\u0800-\ud7ff\ue000-\U0010ffff]")


class Decoded(NamedTuple):
    """A whole file, with its line endings as they are."""

    text: str
    encoding: str  # which writes it back


def file_named(path: Path | None) -> Path | None:
    """Give None for a dash, which names the standard stream and no file."""
    return None if path == Path("-") else path


def name_of(path: Path | None) -> str:
    """What a message calls this input."""
    return str(file_named(path) or "standard input")


def read_lines(path: Path | None, exact: bool = True) -> Iterator[str]:
    """The lines of a file, or of standard input, without their endings and as they arrive.

    To tell a file's format before its charset is known, turn `exact` off: then only the ASCII in a
    line is sure to be right, a very long line comes in pieces, and neither is a fault.
    """
    name = name_of(path)
    try:
        with open(path or sys.stdin.fileno(), "rb", SAMPLE, closefd=path is not None) as stream:
            assert isinstance(stream, io.BufferedReader)
            yield from _lines(stream, name, exact)
    except OSError as error:
        raise CgnegError(f"cannot read {name}: {error.strerror}") from None


def read_bytes(path: Path | None) -> bytes:
    """The whole of a file, or of standard input."""
    try:
        return path.read_bytes() if path else sys.stdin.buffer.read()
    except OSError as error:
        raise CgnegError(f"cannot read {name_of(path)}: {error.strerror}") from None


def read_start(path: Path, size: int) -> bytes:
    """The first bytes of a file. A pipe gives none, since it cannot be read twice."""
    try:
        if file_named(path) is None or (path.exists() and not path.is_file()):
            return b""
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise CgnegError(f"cannot read {path}: {error.strerror}") from None


def replace_file(path: Path, data: bytes) -> None:
    """Write a whole file, so that the old one stays if that fails. It keeps its permissions."""
    real = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=real.parent, prefix=".cgneg-") as folder:
            draft = Path(folder, real.name)
            draft.write_bytes(data)
            with suppress(FileNotFoundError):
                shutil.copymode(real, draft)
            draft.replace(real)
    except OSError as error:
        raise CgnegError(f"cannot write {path}: {error.strerror}") from None


def lines_in(data: bytes, name: str, exact: bool = True) -> Iterator[str]:
    """The lines of a file that has been read already, as `read_lines` gives them."""
    return _lines(io.BufferedReader(io.BytesIO(data), SAMPLE), name, exact)


def decode(data: bytes, name: str, declared: str = "") -> Decoded:
    """Decode a whole file, in the charset that it has `declared`, if any.

    An editor that saves a file in another encoding leaves the declaration as it was. So a byte
    order mark, or text that can only be UTF-8, counts for more than the declaration.
    """
    encoding = _unicode_encoding(data[:SAMPLE], name)
    if encoding == UTF_8:
        encoding = _narrow_encoding(data, name, declared)
    try:
        return Decoded(data.decode(encoding).rstrip(_DOS_END), encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise _undecodable(name, line, encoding) from None


def _lines(stream: io.BufferedReader, name: str, exact: bool) -> Iterator[str]:
    encoding = _unicode_encoding(stream.peek(), name)
    errors = "surrogateescape" if encoding.startswith(UTF_8) else "strict"
    text = io.TextIOWrapper(stream, encoding, errors)
    chooser = _EncodingChooser(name, is_utf_8=encoding != UTF_8)
    number = 0
    try:
        while line := text.readline(MAX_LINE + 2).rstrip(_DOS_END):
            number += 1
            line = line.removesuffix("\n")
            if exact and len(line) > MAX_LINE:
                raise LimitError(f"{name}, line {number}: a line may have {MAX_LINE:,} characters")
            yield chooser.decoded(line, number) if exact and not line.isascii() else line
    except UnicodeError:
        reason = f"{name} starts as {encoding}, but after line {number} it is not"
        raise CgnegError(f"{reason}: save it as UTF-8") from None


def _unicode_encoding(sample: bytes, name: str) -> str:
    """The form of Unicode that a file starts in; UTF-8 if nothing shows. Refuse what is no text."""
    if _PLAIN_TEXT.fullmatch(sample):  # which saves the 0.1 s that chardet takes to load
        return UTF_8
    import chardet

    found = chardet.detect(sample, include_encodings=_UNICODE, no_match_encoding=UTF_8)
    kind = "application/rtf" if sample.startswith(_RTF) else found["mime_type"] or "text/plain"
    # To chardet a few control characters, as in colour codes, make a file binary.
    is_text = kind.startswith("text/") or (kind.endswith("/octet-stream") and b"\0" not in sample)
    if not is_text and (found["encoding"] is None or sample.startswith(_RTF)):
        raise CgnegError(f"{name} is not plain text but {kind}: export its text first")
    return codecs.lookup(found["encoding"] or UTF_8).name


def _narrow_encoding(data: bytes, name: str, declared: str) -> str:
    """The encoding of a whole file in which ASCII characters take one byte each."""
    try:
        declared = codecs.lookup(declared or UTF_8).name
        is_narrow = b"<a>".decode(declared, "replace") == "<a>"
    except (LookupError, UnicodeError):
        raise CgnegError(f"{name} declares the unknown charset {declared!r}") from None
    text = data.decode(UTF_8, "surrogateescape")
    is_resaved = _SURELY_UTF_8.search(text) and not _STRAY_BYTE.search(text)
    # Windows programs call their own charset Latin-1, in which these bytes are no characters.
    is_windows = declared == "iso8859-1" and re.search(b"[\x80-\x9f]", data)
    if is_narrow and declared not in (UTF_8, "ascii") and not (is_resaved or is_windows):
        return declared
    chooser = _EncodingChooser(name)
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.isascii():
            chooser.decoded(line, number)
    return WINDOWS if chooser.first_stray else UTF_8


class _EncodingChooser:
    """Chooses between UTF-8 and Windows-1252 as lines come, and refuses a file that has both."""

    def __init__(self, name: str, is_utf_8: bool = False) -> None:
        self.name = name
        self.is_utf_8 = is_utf_8
        self.first_stray = 0  # the first line with a byte that is not UTF-8

    def decoded(self, line: str, number: int) -> str:
        """The text of a line that is not ASCII, and was read as UTF-8 with surrogateescape."""
        if not self.first_stray and _STRAY_BYTE.search(line):
            self.first_stray = number
        if not self.first_stray:
            self.is_utf_8 = True
            return line
        if self.is_utf_8 or _SURELY_UTF_8.search(line):
            raise _undecodable(self.name, self.first_stray, "UTF-8")
        try:
            return line.encode(UTF_8, "surrogateescape").decode(WINDOWS)
        except UnicodeDecodeError:
            raise _undecodable(self.name, number, "UTF-8 or Windows-1252") from None


def _undecodable(name: str, line: int, encoding: str) -> CgnegError:
    reason = f"a byte here is not {encoding}, as the rest of the file is"
    return CgnegError(f"{name}, line {line}: {reason}; retype it, or save the file as UTF-8")
