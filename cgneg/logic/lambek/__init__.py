"""A prover for the Lambek calculus with product: a written sequent comes in, its proofs go out.

Read `proving` first. It reads the sequent (`sequents`), searches (`proof_search`), and gives each
proof its lambda term (`proof_terms`).
"""
