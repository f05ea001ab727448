from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

WRAPPED = "Na een lange en vermoeiende vergadering zei de voorzitter tegen\nJansen: ik kom niet."


@pytest.mark.parametrize(
    "spaced",
    [
        "Dr.|J.P.|de|Vries|betaalt|o.a.|€|3,50|.",
        "'t|Is|z'n|auto's|,|'s|avonds|.",
        "Zie|https://example.org/a?b=1|of|mail|a.b@example.org|.",
        "in-|en|uitvoer|van|%s|naar|{name}",
    ],
)
def test_tokens(dutch, spaced):
    text = spaced.replace("|,", ",").replace("|.", ".").replace("|", " ")
    assert [token.text for token in dutch.tokenise(text)] == spaced.split("|")


@given(st.text())
def test_tokens_keep_their_offsets(dutch, text):
    tokens = dutch.tokenise(text)
    assert all(text[t.start : t.end] == t.text for t in tokens)
    assert all(a.end <= b.start for a, b in pairwise(tokens))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hij kwam. Zij niet! Waarom?", ["Hij kwam.", "Zij niet!", "Waarom?"]),
        ("Prof. A. Smit kwam. 't Was laat.", ["Prof. A. Smit kwam.", "'t Was laat."]),
        ('"Kom je?" vroeg hij. "Nee."', ['"Kom je?" vroeg hij.', '"Nee."']),
        (
            "Ik ken de man die jij\ngisteren zag niet.",
            ["Ik ken de man die jij\ngisteren zag niet."],
        ),
        ("Nieuws\nDe brug gaat vandaag niet open.", ["Nieuws", "De brug gaat vandaag niet open."]),
        ("Let op:\n- niet roken\n- geen honden", ["Let op:", "- niet roken", "- geen honden"]),
        ("1. Rook niet.\n2. Drink niet.", ["1. Rook niet.", "2. Drink niet."]),
        ("Roken: nee\nAlcohol per week: ja", ["Roken: nee", "Alcohol per week: ja"]),
        ("Koorts\tgeen\nHoest wel", ["Koorts\tgeen", "Hoest wel"]),
        (WRAPPED, [WRAPPED]),
        ("ik kom niet. jij wel", ["ik kom niet.", "jij wel"]),
    ],
)
def test_sentences(dutch, text, expected):
    assert list(dutch.sentences(text)) == expected
