"""Tokens in, derivations and their dependencies out.

Read `rules.py` first: it says how two phrases may join, and `derivations.py` has the trees that
result. There are two searches. Without a model, `forest.py` finds every derivation. With one,
`search.py` finds the best: `tagger/` scores the words, `sentence_costs.py` turns the scores
into costs, and `chart.py` searches over the rules as `rule_tables.py` has compiled them.
`respelling.py`, `names.py`, `imperatives.py` and `second_thoughts.py` correct the tagger.
`dependencies.py` reads off who depends on whom, and `universal/` converts that for CoNLL-U.
"""
