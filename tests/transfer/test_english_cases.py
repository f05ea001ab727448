"""The sentences of english-cases.tsv: their English has the meaning, and reads back the same."""

import re
from pathlib import Path

import pytest

import cgneg

LINES = Path(__file__).with_name("english-cases.tsv").read_text("utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("text", "wanted", "unwanted"), CASES, ids=[case[0] for case in CASES])
def test_the_english_says_what_the_dutch_says(dutch, text, wanted, unwanted):
    english = dutch.parse(text).english
    assert re.search(wanted, english, re.IGNORECASE)
    assert unwanted == "-" or not re.search(unwanted, english, re.IGNORECASE)


def test_check_finds_no_error_in_cgnegs_own_english(dutch):
    texts = [text for text, _, _ in CASES]
    english = [analysis.english for analysis in dutch.parse_many(texts)]
    comparisons = cgneg.check(texts, english, language="nl")
    assert [c.reason for c in comparisons if c.severity == "error"] == []
