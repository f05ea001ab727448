import pytest

from cgneg import Parser
from cgneg.resources import LEXICONS
from cgneg.workbench.suites import judge, read_suite


@pytest.fixture
def faults(tmp_path, dutch):
    def judged(line, parser=dutch):
        (tmp_path / "a.suite").write_text(line, "utf-8")
        (case,) = read_suite(tmp_path / "a.suite").cases
        return case.fault.reason if case.fault else "".join(judge(case, parser)[0])

    return judged


@pytest.mark.parametrize(
    ("line", "right", "wrong"),
    [
        ("Iedereen slaapt niet. | readings: ", "2", "1"),
        ("Iedereen slaapt niet. | reading: ", "¬∀z.(persoon(z) → slapen(z))", "¬slapen(Jan)"),
        ("Jan heeft geen koorts. | denied: ", "heeft koorts", "-"),
        ("Jan hoeft niet te komen. | licensed: ", "hoeft", "-"),
        ("Jan hoeft te komen. | unlicensed: ", "hoeft", "-"),
        ("Niemand slaapt. | entails: ", "Jan slaapt niet.", "Jan slaapt."),
        ("Jan slaapt niet. | contradicts: ", "Jan slaapt.", "Els slaapt."),
        ("Jan slaapt niet. | neutral: ", "Els slaapt.", "Jan slaapt."),
    ],
)
def test_an_expectation_holds_or_says_what_was_found(faults, line, right, wrong):
    assert faults(line + right) == ""
    assert f"expected  {wrong}\n  found" in faults(line + wrong)


def test_without_a_model_the_readings_of_all_parses_count(faults, toy):
    parser = toy("a : s/s\nb : s\nc : s\\s")
    assert faults("a b c | readings: 2 | reading: a(c(b)); c(a(b))", parser) == ""
    assert "does not parse" in faults("a b c | neutral: a d", parser)


def test_a_value_that_cannot_be_read_is_a_fault_of_its_line(faults):
    assert "write a number" in faults("Jan slaapt. | readings: slapen(Jan)")
    assert "ends too early" in faults("Jan slaapt. | reading: a; b ∧")


@pytest.mark.parametrize("path", sorted(LEXICONS.glob("edelenbos/*.suite")), ids=lambda p: p.stem)
def test_the_examples_of_the_thesis(path):
    suite = read_suite(path)
    parser = Parser(suite.language, suite.lexicons, suite.only, suite.lambek)
    assert suite.cases
    faults = {case.sentence: case.fault or judge(case, parser)[0] for case in suite.cases}
    assert {sentence: own for sentence, own in faults.items() if own} == {}


def test_its_dutch_also_parses_with_the_chart():
    suite = read_suite(LEXICONS / "edelenbos/dutch.suite")
    parser = Parser(lexicons=suite.lexicons, only=True)
    assert [case.sentence for case in suite.cases if judge(case, parser)[0]] == []
