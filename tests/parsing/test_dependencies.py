import pickle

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


def test_dependencies_cannot_be_changed_and_survive_pickling(dutch):
    tree = dutch.parse("Dit is de vraag die hij stelde.").dependencies
    for copy in (tree, pickle.loads(pickle.dumps(tree))):
        assert copy == tree
        assert dict(copy.gaps) == {4: (6, "obj")}
        for field in (copy.heads, copy.roles, copy.leaves, copy.gaps, copy.linked):
            with pytest.raises(TypeError):
                field[0] = None
