"""Running text in, sentences and tokens out. Each token points at its characters in the text.

Read `tokens.py` first. `token_kinds.py` has the patterns that it cuts by, `escapes.py` reads
entities and escapes, and `run_ons.py` frees a word that is stuck to its neighbour.
`sentences.py` splits text, and `spelling.py` gives the form under which a word is looked up.
"""
