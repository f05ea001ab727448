import pytest

from cgneg.resources import languages
from cgneg.workbench.lint import linting

GOOD = r"""%feature number : sg pl
Jan : np[sg]
slaapt : np[sg]\s
niet : s$\s$ : λp.¬p
"""


@pytest.fixture
def lint(command, tmp_path):
    def run(text, *options):
        (path := tmp_path / "a.lex").write_text(text, "utf-8")
        status, output, _ = command("lint", path, *options)
        return status, output.replace(str(path), "a.lex")

    return run


@pytest.mark.parametrize("language", languages())
def test_the_bundled_lexicons_are_clean(command, language):
    assert command("lint", "--strict", language)[:2] == (0, "0 errors, 0 warnings\n")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (r"lacht : np\s : λx.x", "5:19: error: this has type e, but t is needed here"),
        (r"lacht : nq\s", "5:9: error: unknown atom nq"),
        ("Els : np[sgl]", "5:10: error: undeclared feature value sgl (did you mean sg?)"),
        ("Els : np[numbre=?n]", "5:10: error: undeclared feature numbre (did you mean number?)"),
        ("Els {before verbs} : np", "5:13: error: no %set or %class is named verbs"),
        ("Els {opens nor} : np", "5:12: error: no entry is named nor"),
        ("%rule r {head time} : np => s : λx.f(x)", "5:15: error: no %set is named time"),
        ("Els {before c} : np\n%class c : a ADJ", "5:13: warning: c has the tag ADJ"),
        ("Els, Jan : np[sg]", "5:6: warning: duplicate: line 2 says the same"),
        (r"slapen : np[pl]\s", "5:10: warning: can never combine: nothing gives np[pl]"),
        ("huis : n", "5:8: warning: can never combine: nothing takes n"),
        ("Jan :: np", "2:1: warning: never used: a later entry pins jan"),
        ('";" : np', "5:1: warning: never used: ; is punctuation"),
    ],
)
def test_each_kind_of_fault_has_its_place(lint, line, fault):
    status, output = lint(GOOD + line, "--only")
    assert output.startswith(f"a.lex:{fault}")
    assert status == ("error" in fault)
    assert lint(GOOD + line, "--only", "--strict")[0] == 1


def test_it_reads_on_past_an_error(lint):
    assert lint(f"a : nq\n{GOOD}b : (\n", "--only")[1].endswith("2 errors, 0 warnings\n")


def test_a_file_is_judged_with_the_language_that_it_adds_to(lint):
    line = r"appt : (np<su>\s[main])/cp<comp>"
    assert lint(line) == (0, "0 errors, 0 warnings\n")
    assert "unknown atom cp" in lint(line, "--only")[1]


def test_a_missing_file_is_bad_usage(command):
    status, _, errors = command("lint", "missing.lex")
    assert (status, "cannot read missing.lex" in errors) == (2, True)


def test_the_function_gives_values(tmp_path, capsys):
    (base := tmp_path / "base.lex").write_text(GOOD + "%class verbs : slaapt", "utf-8")
    (path := tmp_path / "a.lex").write_text("Els {before verbs, not-after cue} : np\nPiet : nq")
    (fault,) = linting.lint(str(path), lexicons=[str(base)], only=True)
    assert (fault.severity, fault.file, fault.line, fault.column) == ("error", str(path), 2, 8)
    assert fault.reason.startswith("unknown atom nq")
    assert capsys.readouterr() == ("", "")
