import json

import pytest

from cgneg import CgnegError
from cgneg.testing import assert_coverage, coverage

LEXICON = r"""
Jan, Els : np
slaapt : np\s
ziet : (np\s)/np
niet {niet.final} : s$\s$ : λp.¬p
niemand : np : @no(λx.mens(x))
al dan niet {false.whether} : s$\s$
"""
TEXT = [
    "Jan slaapt niet.",
    "Els slaapt al dan niet.",
    "Jan snurkt.",
    "Els snurkt nooit.",
    "Niet Jan slaapt.",
    "",
    "...",
]


def test_every_count(toy):
    found = coverage(TEXT, toy(LEXICON))
    assert (found.sentences, found.parsed) == (5, 2)
    assert (found.known, found.guessed, found.unknown) == (13, 0, 3)
    assert (found.cues, found.handled) == (3, 1)  # nooit is a cue of the language, with no entry
    assert found.unused == ["niemand : np"]
    assert found.spoilers == (
        ("snurkt", 2, 2, "Jan snurkt."),
        ("nooit", 1, 1, "Els snurkt nooit."),
        ("niet", 1, 3, "Niet Jan slaapt."),
    )


def test_a_model_guesses_words_that_it_has_not_met(dutch):
    found = coverage("woord " * 500, dutch)
    assert found.refused == 1
    found = coverage("De glorbenaar slaapt niet. Hij komt.", dutch)
    assert (found.parsed, found.known, found.guessed, found.unknown) == (2, 5, 1, 0)


def test_the_assertion_says_what_falls_short(toy, tmp_path):
    parser = toy(LEXICON)
    assert assert_coverage(TEXT, parser, full=0.4).parsed == 2
    with pytest.raises(AssertionError, match=r"(?s)full is 40.00%, below.*snurkt"):
        assert_coverage(TEXT, parser)
    with pytest.raises(AssertionError, match="no example uses niemand"):
        assert_coverage(TEXT, parser, full=0, every_functor=True)
    with pytest.raises(AssertionError, match="no sentences"):
        assert_coverage([], parser)
    with pytest.raises(CgnegError, match="between 0 and 1"):
        assert_coverage(TEXT, parser, full=95)
    with pytest.raises(CgnegError, match="item 1 of `text`"):
        assert_coverage(["Jan slaapt.", None], parser)
    (path := tmp_path / "a.txt").write_text("Jan slaapt. Els\nslaapt.", "utf-16")
    assert assert_coverage(path, parser).sentences == 2
    with pytest.raises(CgnegError, match="is a file"):
        assert_coverage(str(path), parser)


@pytest.mark.parametrize(("minimum", "status", "jobs"), [("0.4", 0, 1), ("0.41", 1, 2)])
def test_the_command(command, tmp_path, minimum, status, jobs):
    (path := tmp_path / "a.lex").write_text(LEXICON, "utf-8")
    given = "--only", "--lexicon", path, "--format", "json", "--min", minimum, "-j", jobs
    done = command("coverage", *given, *TEXT)
    record = json.loads(done[1])
    assert (done[0], record["full"], record["spoilers"][0]["word"]) == (status, 0.4, "snurkt")
