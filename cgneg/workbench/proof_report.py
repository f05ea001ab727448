"""What `prove` found, as text: each proof as a tree with its term, or why there is none."""

from cgneg.display.proof_trees import tree
from cgneg.logic.lambek.proving import Provability
from cgneg.logic.printing import show


def report(found: Provability, width: int = 80) -> str:
    """The proofs of a sequent and their count, for a screen of this width."""
    if not found.proved:
        return f"no proof of {found.sequent}: {found.reason}\n"
    pairs = zip(found.proofs, found.terms, strict=True)
    shown = [f"{tree(proof, width)}\nterm: {show(term)}" for proof, term in pairs]
    return "\n\n".join([*shown, _count(found)]) + "\n"


def _count(found: Provability) -> str:
    count = "1 proof" if len(found.proofs) == 1 else f"{len(found.proofs)} proofs"
    if found.complete:
        return count
    if found.reason:
        return f"{count}; there may be more, but {found.reason}"
    return f"{count} shown; there are more"
