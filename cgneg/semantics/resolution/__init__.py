"""Filling in what a sentence leaves to its reader, between composition and scope.

In: a composed term, in which the lexicon's operators mark what is open. Out: the term with
elided clauses spelt out, lists put under their determiner, quotations under their verb, and
pronouns and prepositional objects in their places.

Read `resolver.py` first. Each other file is one step, and a pure function from term to term.
"""
