import os
import re
import select
import signal
import sys
import time

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from cgneg.cli.repl.command_list import COMMANDS
from cgneg.cli.repl.line_editor import Completions
from cgneg.cli.repl.session import Session
from cgneg.workbench.scratch_parser import Workbench, workbench

LEXICON = r"""%feature number : sg pl
Jan : np[sg]
slaapt : np[sg]\s
slapen : np[pl]\s
ziet : (np\s)/np
niet {niet.final} : s$\s$ : λp.¬p
"""


@pytest.fixture
def talk(capsys):
    def with_(bench):
        session = Session(bench, lambda: (200, False))

        def say(*lines):
            for line in lines:
                session.answer(line)
            printed = "".join(capsys.readouterr())
            assert "unexpectedly" not in printed
            return printed

        say.session = session
        return say

    return with_


@pytest.fixture
def small(talk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "mine.lex").write_text(LEXICON, "utf-8")
    return talk(workbench("nl", (path,), only=True))


@pytest.fixture
def say(talk, dutch):
    return talk(Workbench("nl", (), False, (), dutch))


def test_a_sentence_and_what_can_be_asked_of_it(say):
    shown = say("Alle honden blaffen niet.")
    assert "niet negates blaffen" in shown
    assert "english" in shown
    assert "¬∀x" in say(":readings")
    assert ":readings 2 shows more" in say(":readings 1")
    assert "∀x" in say(":parses")
    assert "niet.final" in say(":der")
    assert re.search(r"niet \{niet.final\} ::.*guess +n\n", say(":word niet honden"), re.S)
    assert "1 proof" in say(r":prove np, np\s => s")
    assert say(":entails Jan slaapt. => Jan slaapt niet.").startswith("contradiction")
    why = say(":why Zij heeft het boek gelezen niet.")
    assert re.search(r"misplaced +“niet”.*its field is closed, not open", why, re.S)


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Jan slapen", "wants np[pl] on its left, but “Jan” is np[sg]: its number is sg, not pl"),
        ("Jan ziet", "wants np on its right, but nothing stands there"),
        ("Jan ziet Piet", "unknown    Piet"),
        ("niet Jan slaapt", "piece      Jan slaapt : s"),
        ("Jan", "this is np[sg], and a sentence is s"),
        ("Jan Jan", "no piece takes its neighbour"),
        ("Jan slaapt", "one derivation spans it"),
    ],
)
def test_why(small, sentence, reason):
    assert reason in small(f":why {sentence}")


def test_an_entry_is_tried_at_once_taken_back_and_saved(small, tmp_path):
    assert "fragments" in small("Els slaapt")
    assert "slaapt(els)" in small(":add Els : np[sg]")
    assert "unknown atom" in small(":add Piet : nq")
    assert "fragments" in small(":undo")
    small(":add Els : np[sg]", ":save")
    assert (tmp_path / "mine.lex").read_text("utf-8") == LEXICON + "Els : np[sg]\n"
    assert small.session.unsaved() == []


def test_saving_spoils_no_other_file(small, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("not a lexicon")
    assert "notes.txt:1:" in small(":add Els : np", ":save notes.txt")
    assert (notes.read_text(), small.session.unsaved()) == ("not a lexicon", ["Els : np"])


def test_a_broken_file_leaves_the_old_lexicon_in_use(small, tmp_path):
    (tmp_path / "mine.lex").write_text("Jan : (")
    assert "mine.lex:1:" in small(":reload")
    assert "slaapt(jan)" in small("Jan slaapt")
    (tmp_path / "mine.lex").write_text(LEXICON.replace("np[sg]\n", "np[sg] : johannes\n"), "utf-8")
    assert "slaapt(johannes)" in small(":reload")


def test_each_language_keeps_its_own_entries(small):
    assert "not negates" in small(":add Els : np", ":lang en", "She is not here.")
    assert "Els : np" in small(":lang nl", ":entries")


@pytest.mark.parametrize("argument", ["", "0", "\x1b[2J [red]", "no/such.svg", "a => => b", "²"])
def test_no_command_fails_without_naming_the_cause(small, argument):
    for before in ("", "...", "Jan slaapt niet", "Jan " * 500):
        for name in COMMANDS:
            assert "\x1b" not in small(before, f":{name} {argument}")


def test_completion(small):
    def offered(text):
        found = Completions(small.session).get_completions(Document(text), CompleteEvent())
        return [text[: len(text) + c.start_position] + c.text for c in found]

    assert offered(":re") == [":readings", ":reload"]
    assert offered("Jan sla") == ["Jan slaapt", "Jan slapen"]
    assert offered(":load mi") == [":load mine.lex"]
    assert offered(":lang n") == [":lang nl"]


def test_piped_input(process):
    done = process("--only", stdin=b":add a : s\r\n:nonsense\na\n:quit\nnever")
    assert (done.returncode, b"never" in done.stdout) == (0, False)
    assert re.search(rb"term +a\n", done.stdout)
    assert b"no command :nonsense" in done.stderr
    assert b"not saved:\na : s" in done.stderr


def test_in_a_terminal_ctrl_c_stops_only_the_parse(tmp_path):
    pty = pytest.importorskip("pty")
    (path := tmp_path / "a.lex").write_text("a : s\na : (s\\s)/s\n")
    own = {"CGNEG_CACHE": str(tmp_path), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child, terminal = pty.fork()
    if not child:
        line = [sys.executable, "-m", "cgneg", "--only", "--lexicon", str(path)]
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored
        os.execve(sys.executable, line, os.environ | own)

    def expect(wanted):
        seen = b""
        while wanted not in seen:
            assert select.select([terminal], [], [], 60)[0], seen
            seen += os.read(terminal, 4096)

    try:
        expect(b"nl>")
        os.write(terminal, b"a " * 41 + b"\r")
        expect(b"term")
        os.write(terminal, b":parses 999999\r")
        expect(b"\x1b[?2004l")  # the prompt lets go of the terminal
        time.sleep(0.5)
        os.write(terminal, b"\x03")
        expect(b"stopped")
        os.write(terminal, b":prove s => s\r")
        expect(b"1 proof")
        assert ":parses 999999" in (tmp_path / "history").read_text()
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(terminal)


def test_lines_that_come_together_are_answered_as_they_are_one_by_one(talk, capsys):
    lines = ["Jan slaapt niet.", "", "Ik zie het. Jij niet.", ":derivation", ":nonsense", "Ja."]
    expected = talk(workbench("nl"))(*lines)
    together = Session(workbench("nl"), lambda: (200, False))
    together.answer_all([*lines, ":quit", "Nooit meer."])
    assert "".join(capsys.readouterr()) == expected
