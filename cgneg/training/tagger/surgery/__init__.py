"""Tree surgery: new training sentences, cut from old ones, in shapes that a treebank hardly has.

Labelled sentences come in, and labelled sentences go out. Read `reshaping.py` first: it lists the
shapes. `splicing.py` has the cuts and joins that they are all made with, and `stock.py` the spare
parts. The words that a shape needs stand in each language's `training.lex`.
"""
