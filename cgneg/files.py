"""Users' files and streams as lines of text."""

import io
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from cgneg.errors import CgnegError, LimitError

SAMPLE = 1 << 20
MAX_LINE = 10_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def file_named(path: Path | None) -> Path | None:
    """A dash names no file, but the standard stream."""
    return None if path == Path("-") else path


def read_lines(path: Path | None) -> Iterator[str]:
    """The lines of a file, or of standard input, without their endings and as they arrive."""
    name = path or "standard input"
    try:
        with open(path or sys.stdin.fileno(), "rb", SAMPLE, closefd=path is not None) as raw:
            assert isinstance(raw, io.BufferedReader)
            encoding = _encoding(raw.peek(), str(name))
            number = 0
            read = partial(io.TextIOWrapper(raw, encoding).readline, MAX_LINE + 2)
            for number, line in enumerate(iter(read, ""), 1):
                if len(line) > MAX_LINE + 1:
                    reason = f"a line may have {MAX_LINE:,} characters"
                    raise LimitError(f"{name}, line {number}: {reason}")
                yield line.removesuffix("\n")
    except OSError as error:
        raise CgnegError(f"cannot read {name}: {error.strerror}") from None
    except UnicodeError:
        reason = f"{name} starts as {encoding}, but after line {number} it is not"
        raise CgnegError(f"{reason}: save it as UTF-8") from None


def read_text(path: Path | None) -> tuple[str, str]:
    """A whole file with its line endings as they are, and the encoding that writes it back."""
    name = path or "standard input"
    try:
        data = path.read_bytes() if path else sys.stdin.buffer.read()
        encoding = _encoding(data[:SAMPLE], str(name))
        return data.decode(encoding), encoding
    except OSError as error:
        raise CgnegError(f"cannot read {name}: {error.strerror}") from None
    except UnicodeError:
        raise CgnegError(f"{name} is not {encoding} throughout: save it as UTF-8") from None


def _encoding(sample: bytes, name: str) -> str:
    import chardet

    found = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=SAMPLE)
    if found["encoding"] is None:
        raise CgnegError(
            f"{name} is not plain text but {found['mime_type']}: export its text first"
        )
    return found["encoding"]
