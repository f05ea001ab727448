"""Where negations and quantifiers take effect.

In: a term whose operators stand where their words combined. Out: the readings, in which each
stands over its clause, and for each negation the tokens that it reaches.

Read `discharge.py` first: it is where *niet* is raised over *kan* in *Ik kan jou niet horen*.
`walk.py` and the `…_cases.py` do the work. `dominance.py` orders the operators of one clause,
and `readings.py` gives the other orders.
"""
