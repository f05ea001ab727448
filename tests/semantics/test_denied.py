import json
import os
import re
from pathlib import Path

import pytest

from cgneg import Parser

MARK = re.compile(r"\[([-+])([^\]]+)\]")
SUITES = sorted((Path(__file__).parent / "denied_spans").glob("*.txt"))


@pytest.fixture(scope="module")
def parsers(dutch):
    return {"nl": dutch, "en": Parser("en")}


def marked_spans(marked):
    """The plain sentence, and the start, end and label of each span."""
    spans = [
        (found.start() - 3 * i, found.end() - 3 * i - 3, found[1] == "-")
        for i, found in enumerate(MARK.finditer(marked))
    ]
    return MARK.sub(r"\2", marked), spans


def cases(path):
    """The rows of a suite. A third column, `missed`, marks one that cgneg gets wrong today."""
    lines = path.read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if line and not line.startswith("#")]
    return [(language, *marked_spans(marked)) for language, marked, *missed in rows if not missed]


@pytest.mark.parametrize("path", SUITES, ids=lambda path: path.stem)
def test_marked_spans(parsers, path):
    wrong = []
    for language, text, spans in cases(path):
        (analysis,) = parsers[language].analyses([text], skip=True)
        wrong += [
            (text, text[start:end])
            for start, end, is_denied in spans
            if analysis.denies(start, end) != is_denied
        ]
    assert wrong == []


def test_the_short_cuts_lose_nothing(parsers):
    """`denied` skips sentences and words; `contexts` judges them all."""
    for language, text, _ in (case for path in SUITES for case in cases(path)):
        (quick,) = parsers[language].analyses([text], skip=True)
        whole = parsers[language].parse(text) if quick.status == "skipped" else quick
        assert quick.denied == tuple(c.token for c in whole.contexts if c.factuality == "denied")


def test_hints_parses_only_what_may_deny(command):
    sentences = "Zij weigerde te betalen.", "De raad wees de subsidie af.", "Zij betaalde."
    records = [json.loads(line) for line in command("hints", *sentences)[1].splitlines()]
    assert [record["denied"] for record in records] == [[3], [4], []]
    assert [record["status"] for record in records] == ["full", "full", "skipped"]


def test_an_added_denying_word_is_found_in_any_form(tmp_path):
    path = tmp_path / "mine.lex"
    path.write_text("%class prevention.object : dwarsbomen\n")
    (analysis,) = Parser(lexicons=[path]).analyses(["Zij dwarsboomde de fusie."], skip=True)
    assert [word.text for word in analysis.denied] == ["fusie"]


@pytest.mark.parametrize(
    ("span", "expected"),
    [((5, 11), True), ((10, 12), True), ((0, 5), False), ((11, 12), False), ((7, 7), False)],
)
def test_denies_asks_for_overlap(dutch, span, expected):
    assert dutch.parse("Geen koorts.").denies(*span) is expected


@pytest.mark.parametrize("text", ["", "...", "niet " * 500, ": nee", "geen", "- - -", "niet, of"])
def test_scraps_deny_nothing(dutch, text):
    assert dutch.parse(text).denied == ()


def test_an_added_answer(tmp_path):
    path = tmp_path / "mine.lex"
    path.write_text("%class denied.no-answer : nada (^)\n")
    (analysis,) = Parser(lexicons=[path]).analyses(["Koorts: nada"], skip=True)
    assert [word.text for word in analysis.denied] == ["Koorts"]


def test_a_lexicon_without_a_model_denies_too(toy):
    parser = toy("john : np\nsleeps : np\\s\nnot : s\\s : λp.@not(p)")
    assert [word.text for word in parser.parse("john sleeps not").denied] == ["sleeps"]


def test_denied_needs_no_sympy(process):
    listing_imports = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    done = process("hints", "Geen koorts of hoest.", env=listing_imports)
    assert json.loads(done.stdout)["denied"] == [1, 3]
    assert b"cgneg.semantics.contexts" in done.stderr
    assert b"sympy" not in done.stderr
