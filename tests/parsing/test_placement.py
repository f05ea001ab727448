"""A misplaced negation gets no full parse, and a well-placed one keeps it."""

from pathlib import Path

import pytest

from cgneg import write

LINES = (Path(__file__).parent / "misplaced.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("sentence", [line for line in LINES if not line.startswith("#")])
def test_a_misplaced_negation_leaves_fragments(dutch, sentence):
    assert dutch.parse(sentence).status == "fragments"


def test_the_reader_is_told_that_a_negation_is_out_of_place(dutch):
    assert "a negation is out of place" in write(dutch.parse("Hij is geen ziek."), "text")


@pytest.mark.parametrize(
    "sentence",
    [
        "Ik heb er geen.",
        "Geen van ons slaapt.",
        "Geen enkele trein rijdt.",
        "Niet hij maar zij betaalt.",
        "Hij zegt altijd nee.",
        "Ik kan er niet zonder.",
        "Zij wil niet te laat komen.",
        "Wij kunnen de fout die u hebt gemeld niet vinden.",
        "Ik geef kinderen die zeuren geen snoep.",
        "Ik zie de man die jij kent nergens.",
        "Hij heeft zoals je weet geen geld.",
        "Ik kan omdat het regent niet komen.",
    ],
)
def test_a_negation_that_only_looks_misplaced_has_a_full_parse(dutch, sentence):
    assert dutch.parse(sentence).status == "full"
