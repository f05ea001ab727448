"""The lambda term of a derivation, with each operator still where its word combined.

In: a derivation and its dependencies. Out: a term such as `kunnen(@not(horen(ik, jij)))`.

Read `composer.py` first. `senses.py` gives each word's value, and `joins.py` each rule's.
"""
