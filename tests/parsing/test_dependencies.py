import pytest


@pytest.mark.parametrize(
    ("text", "word", "head"),
    [
        ("Hij heeft het boek niet gelezen.", "boek", "heeft"),
        ("Ik denk dat hij niet komt.", "niet", "komt"),
        ("Jan slaapt en Marie werkt niet.", "Marie", "werkt"),
    ],
)
def test_the_head_of_a_clause(dutch, text, word, head):
    analysis = dutch.parse(text)
    words = [token.text for token in analysis.tokens]
    assert words[analysis.dependencies.clause_of(words.index(word))] == head
