"""From a reading of a sentence to its boxes.

A term comes in, with the sentence whose tokens it remembers, and a `Meaning` goes out. Each
predicate gets an event, so that a modifier is one more fact. What is only possible, required,
said or wanted holds in other worlds. Read `sites.py` and then `formulas.py` first.
"""
