"""`prove`: from a written sequent to its proofs and their terms, or the reason why it has none."""

from itertools import islice
from typing import NamedTuple

from cgneg.errors import LimitError, UsageError
from cgneg.logic.lambek.proof_search import proofs
from cgneg.logic.lambek.proof_terms import Proof, term_of
from cgneg.logic.lambek.sequents import Sequent, imbalance, read_sequent
from cgneg.logic.terms import Term

MAX_PROOFS = 100


class Provability(NamedTuple):
    """What the search for a sequent's proofs found. It is true if the sequent is a theorem."""

    sequent: Sequent
    proofs: tuple[Proof, ...]  # one for each distinct meaning
    terms: tuple[Term, ...]  # of each proof
    complete: bool  # whether these are all the proofs
    reason: str  # why there is no proof, or why the search stopped before its end

    @property
    def proved(self) -> bool:
        return bool(self.proofs)

    def __bool__(self) -> bool:
        return self.proved


def prove(sequent: str, max_proofs: int = MAX_PROOFS) -> Provability:
    r"""Find up to `max_proofs` proofs of a sequent of the Lambek calculus, such as `np, np\s => s`.

    Raises `NotationError` if it cannot be read, and `LimitError` if it is too large, or if the
    search runs out of steps before it has found a proof.
    """
    if max_proofs < 1:
        raise UsageError(f"`max_proofs` is at least 1, not {max_proofs}")
    claim, names = read_sequent(sequent)
    found: list[Proof] = []
    reason = ""
    try:
        for proof in islice(proofs(claim), max_proofs + 1):
            found.append(proof)
    except LimitError as error:
        if not found:
            raise
        reason = str(error)
    if not found:
        return Provability(claim, (), (), complete=True, reason=_why_not(claim))
    kept = tuple(found[:max_proofs])
    terms = tuple(term_of(proof, names) for proof in kept)
    return Provability(claim, kept, terms, len(found) <= max_proofs and not reason, reason)


def _why_not(sequent: Sequent) -> str:
    if not sequent.premises:
        return "a sequent of the Lambek calculus has at least one premise"
    faults = [
        f"{abs(count)} {name} too {'many' if count > 0 else 'few'}"
        for name, count in imbalance(sequent).items()
    ]
    if faults:
        return f"the count check fails, with {' and '.join(faults)}"
    return "the atoms balance, but no order of the rules derives it"
