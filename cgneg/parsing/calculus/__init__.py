"""Parsing in the Lambek calculus itself: words come in, and derivations with a proof go out.

Read `lambek_parser` first. It makes each word a premise (`word_formulas`, and `coordinated` for
the X of a coordinator), has `cgneg.logic.lambek` prove the sentence, and gives the proof the tree
of words from which dependencies are read (`word_trees`).
"""
