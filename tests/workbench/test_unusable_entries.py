import pytest

from cgneg import lint

BASE = "Jan : np\nman : n\nde : np/n\nslaapt : np\\s\nziet : (np\\s)/np\n"


@pytest.fixture
def reasons(tmp_path):
    def linted(lines, **options):
        (tmp_path / "a.lex").write_text(BASE + lines, "utf-8")
        return [(f.line, f.reason) for f in lint(tmp_path / "a.lex", **{"only": True} | options)]

    return linted


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (r"die : (n\n)/(s^np)", "asks for the gap ^np, and no word has one"),
        (r'"te blaffen" : np\s', "drop the quotes"),
        (r'zo "," dus : np', "is punctuation"),
        (r"wiens : (n\n)/(s/n)", "the chart never builds s/n; the Lambek calculus may"),
        (r"zo : ((s/np)/np)/n", None),
        (r"hij {before cue, not-before cue} : np", "both before cue and not-before cue"),
        (r"%affix on- : ap : λx.¬$(x)", "no word is ap"),
        (r"du : np*(np\s)", "only --lambek"),
    ],
)
def test_an_entry_that_can_never_be_used(reasons, line, reason):
    found = reasons(line)
    assert [(number, reason in text) for number, text in found] == ([(6, True)] if reason else [])


def test_a_word_that_the_tokeniser_cuts(reasons):
    ((number, reason),) = reasons("%set contraction : +n't\nisn't : np\\s")
    assert (number, reason.endswith("write is n't")) == (7, True)


def test_atoms_that_only_have_each_other_make_no_sentence(reasons):
    found = reasons("%atom a b : e\nx : a\ny : b/a\nz : a/b")
    assert [number for number, text in found if "no whole sentence" in text] == [7, 8, 9]


def test_a_gap_that_a_verb_or_the_model_offers_is_met(reasons):
    assert reasons("die : (n\\n)/(s^np)\nziet : np\\(s^np)") == []
    assert reasons(r"die : (n\n)/(s^np)", only=False) == []


def test_the_calculus_has_hypotheses_and_no_gaps(reasons):
    assert reasons("die : (n\\n)/(s/np)\ndu : np*(np\\s)", lambek=True) == []
    ((number, reason),) = reasons(r"ziet : np\(s^np)", lambek=True)
    assert (number, "has no gaps" in reason) == (6, True)
