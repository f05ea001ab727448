"""Whether one sentence entails or contradicts another.

Two analyses come in, and a verdict with its reason goes out. `to_drs/` draws each sentence's term
as nested boxes of facts (`drs.py`), and `prover.py` looks for a refutation, with what
`knowledge.py` knows of words. Read `verdicts.py` first.
"""
