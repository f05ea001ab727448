from cgneg.parsing.chart import END, START
from cgneg.parsing.dependencies import dependencies
from cgneg.parsing.proposals import Doubted

VERB = 1


def doubted_of(dutch, text):
    search, tokens = dutch.search, dutch.tokenise(text)
    (scored,) = search.score([dutch.words(tokens)])
    derivation = search.best(scored).derivation
    tree = dependencies(derivation, len(tokens))
    return Doubted(derivation, 0.0, tree, scored, search._scorer, search.model, search.tables)


def has_free_leaf(doubted, place):
    """Without one, a search that runs out of steps finds nothing to cover the word with."""
    leaves, costs = doubted.scored.leaves, doubted.scored.leaf_costs
    return costs[(leaves[:, START] == place) & (leaves[:, END] == place + 1)].min() == 0


def test_a_word_keeps_a_free_leaf_whatever_is_forbidden(dutch):
    doubted = doubted_of(dutch, "Anna slaapt of Bram werkt.")
    best = doubted.derivation.leaves[VERB].category
    assert has_free_leaf(doubted.forbidding(VERB, lambda category: category == best), VERB)
    assert has_free_leaf(doubted.forbidding(VERB, lambda category: True), VERB)
    assert has_free_leaf(doubted.offering(VERB, lambda category: False), VERB)
