import json
import subprocess
import sys

import conllu
import pytest

SENTENCE = "Ik ken de man die jij gisteren zag niet."


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def test_the_record(command):
    (record,) = records(command("hints", SENTENCE)[1])
    (negation,) = record["negations"]
    assert negation.pop("confidence") > 0.95
    assert negation == {
        "cue": [8],
        "predicate": [1],
        "event": [1],
        "scope": [0, 1, 2, 3, 4, 5, 6, 7],
        "focus": [],
        "kind": "clausal",
        "functor": "niet.final",
    }
    assert record["tokens"][1] == {"text": "ken", "start": 3, "end": 6}
    assert (record["status"], record["order"]) == ("full", [0, 8, 1, 2, 3, 4, 5, 7, 6, 9])


def test_lines_stay_lines(process):
    lines = ["Hij komt niet. Zij wel.", "", "Het regent.", "niet " * 500, "a\u2028b niet"]
    done = process("hints", "--lines", stdin="\r\n".join(lines).encode())
    found = records(done.stdout.decode())
    assert [record["text"] for record in found] == lines
    assert [record["status"] for record in found[1:4]] == ["skipped", "skipped", "refused"]
    assert b"line 4: a sentence may have" in done.stderr
    assert done.returncode == 0


def test_running_text_is_split(command):
    assert (
        command("reorder", "Hij komt niet. Ik kan jou niet horen.")[1]
        == "Hij niet komt.\nIk kan niet horen jou.\n"
    )


def test_given_tokens_are_kept(command, tmp_path):
    rows = [f"{i}\t{w}" + "\t_" * 8 for i, w in enumerate(["New York", "slaapt", "niet."], 1)]
    (path := tmp_path / "in.conllu").write_text("# sent_id = 1\n" + "\n".join(rows))
    (sentence,) = conllu.parse(
        command("parse", "-i", path, "--input-format", "conll", "--format", "conllu")[1]
    )
    assert [word["form"] for word in sentence] == ["New York", "slaapt", "niet."]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["parse", "README.md"], "--input README.md"),
        (["parse", "-i", "missing.txt"], "cannot read missing.txt"),
        (["parse", "--lang", "xx", "a"], "unknown language"),
        (["parse", "--only", "a"], "--only needs a lexicon to use: name one with --lexicon"),
        (["parse", "--lexicon", "LICENSE", "a"], "LICENSE:1:"),
        (["parse", "-i", "LICENSE", "--input-format", "conll"], "LICENSE, line"),
        (["parse", "-o", "no/such/folder", "a"], "cannot write"),
    ],
)
def test_bad_usage_names_its_cause(command, args, message):
    status, output, errors = command(*args)
    assert (status, output) == (2, "")
    assert message in errors


def test_output_may_replace_the_input(command, tmp_path):
    (path := tmp_path / "a.txt").write_text("Hij komt niet.\n")
    assert command("reorder", "-i", path, "-o", path)[0] == 0
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("a.txt", "Hij niet komt.\n")]


def test_a_failure_leaves_the_old_output(command, tmp_path):
    (path := tmp_path / "a.txt").write_text("good")
    assert command("reorder", "-i", tmp_path / "missing", "-o", path)[0] == 2
    assert path.read_text() == "good"


def test_markup_and_escapes_stay_text(command):
    output = command("parse", "[bold]Hij[/bold] komt \x1b[2J niet")[1]
    assert "[bold]Hij[/bold]" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_line_is_answered_before_the_next_comes(dutch, jobs):
    line = [sys.executable, "-m", "cgneg", "reorder", "--lines", "-j", jobs]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        print("Hij komt niet.", file=child.stdin, flush=True)
        assert child.stdout.readline() == "Hij niet komt.\n"
        child.stdin.close()


def test_with_only_every_parse_can_be_listed(command, tmp_path):
    (path := tmp_path / "a.lex").write_text("a : s : een\na : s : twee\n")
    output = command("parse", "--lexicon", path, "--only", "--n-best", 9, "--format", "jsonl", "a")[
        1
    ]
    assert sorted(record["term"] for record in records(output)) == ["een", "twee"]
