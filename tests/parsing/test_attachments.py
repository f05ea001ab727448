"""Sentences whose parse the tagger alone gets wrong."""

from pathlib import Path

import pytest

LINES = (Path(__file__).parent / "attachments.tsv").read_text("utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("sentence", "arcs"), CASES, ids=[case[0] for case in CASES])
def test_words_have_their_role_and_head(dutch, sentence, arcs):
    analysis = dutch.parse(sentence)
    tree, words = analysis.dependencies, [*map(str, analysis.tokens), "ROOT"]
    found = zip(words, tree.roles, tree.heads, strict=False)
    assert set(arcs.split(", ")) <= {f"{word} {role} {words[head]}" for word, role, head in found}
