"""The Lambek calculus with product: a sequent comes in, and its proofs go out.

Read `proving` first. It reads a sequent (`sequent_notation`, `sequents`), searches
(`proof_search`), and gives each proof its lambda term (`proof_terms`, `premise_terms`).

A sentence is a sequent whose premises are words with several senses (`alternatives`,
`category_formulas`). `sentence_search` proves it, with the help of `count_check`, and `deductions`
turns the proof into natural deduction. `cgneg.parsing.calculus` puts these together.
"""
