"""The term that a category's shape implies has that category's type, for every kind of verb."""

import pytest

from cgneg import Parser
from cgneg.lexicon.shapes import PLAIN, VerbKind, shape_term
from cgneg.logic.categories import SCHEMA, semantic_type
from cgneg.logic.terms import type_of

KINDS = [PLAIN, VerbKind(*[True] * len(PLAIN)), PLAIN._replace(raising=True)]


@pytest.mark.parametrize("language", ["nl", "en"])
def test_each_category_of_the_model_has_a_term_of_its_type(language):
    parser = Parser(language)
    guessed = parser.search.tables.categories[: parser.search.model.open_count]
    for category in (each for each in guessed if each.atom.name != SCHEMA):
        wanted = semantic_type(category, parser.lexicon.atoms)
        assert {type_of(shape_term(category, parser.lexicon, kind)) for kind in KINDS} == {wanted}
