"""A misplaced negation gets no full parse, and a well-placed one keeps it."""

from pathlib import Path

import pytest

from cgneg import Parser, write


def sentences(name):
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("sentence", sentences("misplaced.txt"))
def test_a_misplaced_negation_leaves_fragments(dutch, sentence):
    assert dutch.parse(sentence).status == "fragments"


def test_the_reader_is_told_that_a_negation_is_out_of_place(dutch):
    assert "a negation is out of place" in write(dutch.parse("Hij is geen ziek."), "text")


@pytest.mark.parametrize("sentence", sentences("well_placed.txt"))
def test_a_negation_that_only_looks_misplaced_has_a_full_parse(dutch, sentence):
    assert dutch.parse(sentence).status == "full"


def test_a_lexicon_can_add_to_the_sets_of_the_conditions(dutch, tmp_path):
    path = tmp_path / "nouns.lex"
    path.write_text("%set place-also-noun : ziek\n")
    assert dutch.parse("Hij is geen ziek.").status == "fragments"
    assert Parser("nl", [path]).parse("Hij is geen ziek.").status == "full"
