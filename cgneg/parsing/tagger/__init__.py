"""The trained model: words in, scores for their categories, heads, roles and word classes out.

Read `model.py` first. `features.py` is what the network sees of a word, and `lemmas.py` finds
a word's lemma.
"""
