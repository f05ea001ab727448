import os
import subprocess
import sys
from pathlib import Path

import pytest

from cgneg import NotationError
from cgneg.workbench.suites import judge, read_suite

LEXICON = r"""
Jan, Chloë : np
slaapt : np\s
slaapt : np\s : λx.rusten(x)
niet {niet.final} : s$\s$ : λp.¬p
niemand {niemand} : np : @no(λx.mens(x))
"""
SUITE = """%lexicon mine.lex
%only
%every-functor
Jan slaapt niet. | negates: slaapt | term: ~rusten(jan)
*Jan niet slaapt.
Jan slaapt niet. | negates: Jan
*Jan slaapt.
Jan snurkt.
Jan slaapt. | colour: red
"""


def test_one_test_for_each_line_of_a_suite_and_none_for_other_files(tmp_path):
    files = {"mine.lex": LEXICON, "a.suite": SUITE, "notes.txt": "Jan.", "b.tsv": "Jan.\tx"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    root = str(Path(__file__).parents[2])
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "cgneg.workbench.pytest_plugin"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": root, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    for part in (
        "5 failed, 2 passed",
        "a.suite:6: Jan slaapt niet.",
        "negates:\n  expected  Jan\n  found     slaapt",
        "this is starred, but it parses",
        "snurkt",
        "a.suite:9:15: expected one of negates:",
        "no example uses niemand",
    ):
        assert part in done.stdout
    assert ".py" not in done.stdout


def test_the_plugin_imports_nothing_heavy():
    plugin = "cgneg.workbench.pytest_plugin"
    code = f"import sys, {plugin}; print(*(m for m in sys.modules if 'cgneg' in m))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert plugin in loaded.split()
    assert not {"cgneg.parser", "cgneg.logic", "cgneg.lexicon", "cgneg.display"} & {*loaded.split()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line",
    [
        "Chloë slaapt niet. | negates: slaapt | scope: Chloë slaapt",
        "“Chloë\xa0slaapt niet”\tnegates: slaapt\t\tscope : chloë slaapt\t",
        '"""Chloë"" slaapt niet."\t"negates: slaapt"\t"scope: Chloë, slaapt"',
    ],
)
def test_a_suite_as_editors_and_spreadsheets_save_it(tmp_path, toy, encoding, line):
    (path := tmp_path / "a.suite").write_bytes(f"# één\r\n\t\t\r\n{line}\r\n".encode(encoding))
    (case,) = read_suite(path).cases
    assert (case.line, [*case.expected]) == (3, ["negates", "scope"])
    assert judge(case, toy(LEXICON))[0] == []


@pytest.mark.parametrize(
    ("line", "reason", "column"),
    [
        ("Jan slaapt | negates slaapt", "a name and a colon", 12),
        ("Jan slaapt | term: f(x", "ends too early", 23),
        ("Jan slaapt | negates:", "needs one value", 14),
        ("*", "no sentence", 1),
    ],
)
def test_a_line_that_cannot_be_read_fails_alone(tmp_path, line, reason, column):
    (path := tmp_path / "a.suite").write_text(f"{line}\nJan slaapt")
    bad, good = read_suite(path).cases
    assert (reason in bad.fault.reason, bad.fault.column, good.fault) == (True, column, None)


def test_an_unknown_directive_is_refused(tmp_path):
    (path := tmp_path / "a.suite").write_text("%language en")
    with pytest.raises(NotationError, match="%lang NAME"):
        read_suite(path)
