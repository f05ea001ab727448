import subprocess
import sys

import pytest

from cgneg import files
from cgneg.errors import CgnegError, LimitError
from cgneg.files import decode, read_lines

TEXT = "Hello.\nI don’t know.\n“CAFÉ”\nCAFÉ…\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.fixture(params=["by-line", "whole"])
def read(request, tmp_path):
    def lines(data):
        if request.param == "whole":
            return decode(data, "file").text.splitlines()
        (path := tmp_path / "file").write_bytes(data)
        return list(read_lines(path))

    return lines


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_ending(read, encoding, ending):
    assert read(TEXT.replace("\n", ending).encode(encoding)) == TEXT.splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_long_start_in_ascii_settles_nothing(read, encoding):
    assert read(("Hello.\n" * 200_000 + TEXT).encode(encoding))[-4:] == TEXT.splitlines()


def test_a_stream_that_starts_in_ascii_is_utf_8():
    echo = "from cgneg.files import *\nfor line in read_lines(None): print(ascii(line), flush=True)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", echo], **pipes) as child:
        child.stdin.write(b"Hello.\n")
        child.stdin.flush()
        child.stdout.readline()
        assert child.communicate("don’t\n".encode())[0].strip() == rb"'don\u2019t'"


def test_colour_codes_and_ctrl_z_are_text(read):
    assert read(b"Hij komt \x1b[31mniet\x1b[0m.\n") == ["Hij komt \x1b[31mniet\x1b[0m."]
    assert read(b"Hij komt niet.\r\n\x1a") == ["Hij komt niet."]


@pytest.mark.parametrize(
    "data",
    [
        b"caf\xc3\xa9\nn\xffiet\n",
        b"cafe\nn\xffiet\ncaf\xc3\xa9\n",
        b"cafe\ncaf\xc3\xa9 n\xffiet\n",
        b"\xef\xbb\xbfcafe\nn\xe9e\n",
        b"caf\xe9\nn\x81iet\n",
    ],
    ids=["after", "before", "beside", "after-a-mark", "in-windows-1252"],
)
def test_a_stray_byte_gets_its_line(read, data):
    with pytest.raises(CgnegError, match="line 2: a byte here is not UTF-8"):
        read(data)


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (rb"{\rtf1\ansi Hij komt niet.}", "rtf"),
        (b"%PDF-1.4\n1 0 obj", "pdf"),
        (b"PK\x03\x04\x14\x00\x00\x00word/", "zip"),
        (bytes(range(256)), "octet-stream"),
    ],
)
def test_what_is_no_text_is_refused_by_name(read, data, kind):
    with pytest.raises(CgnegError, match=f"not plain text but application/{kind}"):
        read(data)


def test_a_line_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_LINE", 5)
    (path := tmp_path / "file").write_text("12345\n123456")
    with pytest.raises(LimitError, match="line 2: a line may have 5"):
        list(read_lines(path))
