"""How a run ends: its status, and what it leaves behind."""

import os
import signal
import subprocess
import sys
import time
import warnings
from pathlib import Path

import pytest

from cgneg import Parser, cache
from cgneg.cli import streams

LINES = "Hij komt niet.", "Het regent niet.", "Zij slaapt niet."
TOO_LONG = "niet " * 500
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


@pytest.fixture
def faulty(monkeypatch, as_for_users):
    """cgneg fails on each sentence about rain."""
    usual = Parser.interpret

    def interpret(parser, text, *rest):
        if "regent" in text:
            raise IndexError("a fault")
        return usual(parser, text, *rest)

    monkeypatch.setattr(Parser, "interpret", interpret)


@pytest.mark.parametrize("name", ["parse", "hints", "reorder", "translate", "coverage", "mine npi"])
def test_a_fault_or_no_analysis_at_all_gives_status_2(command, faulty, name):
    status, _, errors = command(*name.split(), *LINES)
    assert (status, errors.splitlines()[-1]) == (2, "cgneg: cgneg itself failed on 1 sentence")
    status, _, errors = command(*name.split(), "--lines", TOO_LONG, "")
    assert (status, errors.splitlines()[-1]) == (2, "cgneg: no sentence could be analysed")


def test_the_workers_tally_counts_too(command):
    assert command("reorder", "-j", 2, TOO_LONG)[0] == 2
    assert command("reorder", "-j", 2, TOO_LONG, "Ja.")[0] == 0


def test_a_fault_leaves_the_old_file_and_keeps_the_other_sentences(command, faulty, tmp_path):
    (path := tmp_path / "out").write_text("good")
    assert command("reorder", "-o", path, *LINES)[0] == 2
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {
        "out": "good",
        "out.partial": "Hij niet komt.\nHet regent niet.\nZij niet slaapt.\n",
    }


def test_a_run_that_analysed_nothing_leaves_the_old_file(command, tmp_path):
    (path := tmp_path / "out").write_text("good")
    assert command("hints", "-o", path, TOO_LONG)[0] == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == ["good"]


@pytest.mark.parametrize(("error", "message"), [(KeyError, "itself"), (MemoryError, "memory")])
def test_no_error_leaves_as_a_traceback(command, monkeypatch, as_for_users, error, message):
    def fail(args):
        raise error

    monkeypatch.setattr(streams, "parser_of", fail)
    status, _, errors = command("parse", "Ja.")
    assert status == 2
    assert message in errors


@pytest.mark.parametrize("name", ["parse", "hints", "translate", "coverage", "entails"])
def test_a_second_input_is_not_dropped_in_silence(command, name):
    status, _, errors = command(name, "-i", "README.md", "-i", "LICENSE")
    assert status == 2
    assert "takes one file, but was given README.md and LICENSE" in errors


@pytest.mark.parametrize("name", ["parse", "reorder", "coverage", "mine npi"])
def test_a_catalogue_is_not_read_as_prose_and_written_over(command, tmp_path, name):
    catalogue = 'msgid "Do not save"\nmsgstr "Niet opslaan"\n'
    (path := tmp_path / "nl.po").write_text(catalogue)
    status, _, errors = command(*name.split(), "-i", path, "-o", path)
    assert (status, path.read_text()) == (2, catalogue)
    assert "only hints, check and translate read" in errors


def test_a_warning_is_shown_as_a_message(command, monkeypatch, dutch):
    def warn(args):
        warnings.warn("an entry is doubtful", stacklevel=1)
        return dutch

    monkeypatch.setattr(streams, "parser_of", warn)
    assert command("parse", "Ja.")[2] == "cgneg: an entry is doubtful\n"


def test_a_command_that_reads_several_files_reads_them_all(command, tmp_path):
    for name, text in ("a", "Hij leest boeken."), ("b", "Zij eet appels."):
        (tmp_path / name).write_text(text)
    given = "-i", tmp_path / "a", "-i", tmp_path / "b"
    output = command("mine", "pairs", "--min-count", 1, *given)[1]
    assert ("boek" in output, "appel" in output) == (True, True)


@pytest.mark.parametrize(
    "args",
    [
        "reorder",
        "reorder --format jsonl",
        "translate",
        "translate --n-best 2",
        "translate --via command --command cat --no-check",
        "mine pairs --min-count 1",
    ],
)
def test_escape_codes_are_not_passed_on(command, args):
    text = "Hij \x1b]0;titel\x07 komt \x9b2J niet."
    _, output, errors = command(*args.split(), "--lines", text, "\x1b[2J " + TOO_LONG)
    assert output
    assert set(output + errors).isdisjoint("\x1b\x07\x9b")


def test_no_format_sends_escape_codes_to_a_terminal(command, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b" not in command("parse", "--format", "conllu", "Hij \x1b[2J komt niet.")[1]


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_keeps_what_was_translated_and_leaves_nothing_else(dutch, tmp_path, name):
    (tmp_path / "out").write_text("good")
    slow = "echo One; touch started; sleep 100"
    given = "-j", "2", "-o", "out", "--no-check", "--via", "command", "--command", slow
    line = [sys.executable, "-m", "cgneg", "translate", "Een", "Twee", *given]
    root = str(Path(__file__).parents[2])
    with subprocess.Popen(
        line,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": root},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(getattr(signal, name), signal.SIG_DFL),
    ) as child:
        while not (tmp_path / "started").exists() and child.poll() is None:
            time.sleep(0.02)
        child.send_signal(getattr(signal, name))
        # The pipe closes only when the workers and the translator, which share it, are gone too.
        errors = child.communicate(timeout=60)[1]
    assert child.returncode == 128 + getattr(signal, name), errors
    files = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert files == {"out": "good", "out.partial": "One\n", "started": ""}


@posix
def test_the_longest_line_is_refused_within_a_cap_on_memory(process):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1500 << 20, 1500 << 20))

    text = b"niet a, " * 1_250_000 + b"\nHij komt niet.\n"
    done = process("parse", "--lines", "--format", "jsonl", stdin=text, preexec_fn=cap)
    assert (done.returncode, done.stdout.count(b"\n")) == (0, 2), done.stderr
    assert b"line 1: a sentence may have 100,000 characters" in done.stderr


@posix
@pytest.mark.parametrize(
    "args",
    [["-m", "cgneg", "translate", "Ja."], ["-c", "import cgneg; cgneg.parse('Ja.').english"]],
)
def test_a_fresh_home_gets_nothing_but_the_cache(dutch, tmp_path, args):
    dutch.parse("Ja.")
    own = tmp_path / "cgneg-cache"
    own.symlink_to(cache.folder())  # which saves compiling everything again
    # Libraries stay quiet if they see that they run in CI, so nearly all variables are left out.
    variables = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    variables |= {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "CGNEG_CACHE": str(own)}
    subprocess.run([sys.executable, *args], env=variables, check=True, capture_output=True)
    assert list(tmp_path.iterdir()) == [own]
