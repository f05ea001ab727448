"""An empty repository for each test."""

import pytest

from cgneg.translation.check.checking import Checker, Comparison, Finding


@pytest.fixture(autouse=True)
def _in_a_repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def graded(monkeypatch):
    """A check that finds what a translation names: `fout` is an error, and `twijfel` a warning."""

    def check(checker, pairs):
        severities = {"fout": "error", "twijfel": "warning"}
        return [
            Comparison(
                pair,
                [
                    Finding("moved", "why", {}, {}, s)
                    for w, s in severities.items()
                    if w in pair.target
                ],
            )
            for pair in pairs
        ]

    monkeypatch.setattr(Checker, "check", check)
