"""From a derivation to its meaning, and all that is read off that.

In: a derivation. Out: its term, its negations, its readings, what each word stands under, and
what follows from it.

Read `interpretation.py` first. It takes a derivation through `composition/`, `resolution/` and
`scope/`, in that order, and `negations.py` reads the negations off the result. The contexts of
words, `polarity/` and `entailment/` start from the readings.
"""
