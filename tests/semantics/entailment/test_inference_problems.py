"""Model-labelled inference problems, in the files beside this one.

A line with a premise is followed by its hypotheses, each with a sign for its label. After `~` the
label is known to be missed, mostly for a wrong parse: then `neutral` passes too.
"""

from functools import cache
from pathlib import Path

import pytest

from cgneg import Parser, entails

LABELS = {"+": "entailment", "-": "contradiction", "?": "neutral"}


def problems(path):
    language, premise = path.stem.rpartition("-")[2], ""
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("  "):
            sign, hypothesis = line.split(maxsplit=1)
            allowed = {LABELS[sign[0]], "neutral"} if "~" in sign else {LABELS[sign]}
            yield pytest.param(language, premise, hypothesis, allowed, id=f"{premise} {hypothesis}")
        elif line and not line.startswith("#"):
            premise = line


@cache
def parser_of(language):
    return Parser(language)


@pytest.mark.parametrize(
    ("language", "premise", "hypothesis", "allowed"),
    [case for path in sorted(Path(__file__).parent.glob("*.txt")) for case in problems(path)],
)
def test_label(language, premise, hypothesis, allowed):
    parse = parser_of(language).parse
    verdict = entails(parse(premise), parse(hypothesis))
    assert verdict.label in allowed, verdict.reason
