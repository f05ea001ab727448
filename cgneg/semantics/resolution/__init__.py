"""Filling in what a sentence leaves to its reader, between composition and scope.

In: a composed term, in which the lexicon's operators mark what is open. Out: the term with
elided clauses spelt out, lists put under their determiner, quotations under their verb, and
pronouns and prepositional objects in their places.

Read `resolver.py` first: it lists the steps, and `step_table.py` says how to write what each needs.
A step is a pure function from term to term. `clues.py` tells it of the words.
"""
