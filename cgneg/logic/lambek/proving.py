"""`prove`: from a written sequent to its proofs and their terms, or the reason why it has none."""

from itertools import islice
from typing import NamedTuple

from cgneg.errors import LimitError, UsageError
from cgneg.logic.lambek.premise_terms import PremiseTerms
from cgneg.logic.lambek.proof_search import proofs
from cgneg.logic.lambek.proof_terms import Proof
from cgneg.logic.lambek.sequent_notation import read_sequent
from cgneg.logic.lambek.sequents import Sequent, imbalance
from cgneg.logic.printing import show
from cgneg.logic.syntax_trees import located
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
    written = read_sequent(sequent)
    with located(sequent):
        claim, terms = written.sequent, PremiseTerms(written)
    wanted = show(terms.wanted) if terms.wanted else ""
    fitting = (proof for proof in proofs(claim) if not wanted or show(terms.of(proof)) == wanted)
    found: list[Proof] = []
    reason = ""
    try:
        for proof in islice(fitting, max_proofs + 1):
            found.append(proof)
    except LimitError as error:
        if not found:
            raise
        reason = str(error)
    if not found:
        other = next(proofs(claim), None) if wanted else None
        why = f"it gives {show(terms.of(other))}, not {wanted}" if other else _why_not(claim)
        return Provability(claim, (), (), complete=True, reason=why)
    kept = tuple(found[:max_proofs])
    is_complete = len(found) <= max_proofs and not reason
    return Provability(claim, kept, tuple(map(terms.of, kept)), is_complete, reason)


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
