"""The Lambek calculus with product: a sequent comes in, and its proofs go out.

Read `proving` first. It reads a sequent (`sequent_notation`, `sequents`), searches
(`proof_search`), and gives each proof its lambda term (`proof_terms`, `premise_terms`).

A sentence is a sequent whose premises are words with several senses (`choices`). Their formulas
come from a lexicon's categories (`formulas`), and a proof is shown as a `Deduction`
(`deductions`). `cgneg.parsing.calculus` puts these together.
"""
