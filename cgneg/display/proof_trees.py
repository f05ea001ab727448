"""Lambek proofs as text: each as a tree, with its term."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from cgneg.errors import LimitError
from cgneg.logic.lambek.proof_search import Proof, proofs, term_of
from cgneg.logic.lambek.sequents import Sequent, imbalance, read_sequent
from cgneg.logic.printing import show

GAP = 3


class Report(NamedTuple):
    text: str
    proved: bool


def render(text: str, width: int = 80, most: int = 20) -> Report:
    """Up to `most` proofs of a written sequent, or why it has none."""
    sequent, names = read_sequent(text)
    found: list[Proof] = []
    more = ""
    try:
        for proof in islice(proofs(sequent), most + 1):
            found.append(proof)
    except LimitError as error:
        if not found:
            raise
        more = f"; there may be more, but {error}"
    if not found:
        return Report(f"no proof of {sequent}: {_why_not(sequent)}\n", False)
    if found[most:]:
        found, more = found[:most], " shown; there are more"
    shown = [f"{tree(proof, width)}\nterm: {show(term_of(proof, names))}\n\n" for proof in found]
    return Report(f"{''.join(shown)}{len(found)} proof{'s' * (len(found) > 1)}{more}\n", True)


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


def tree(proof: Proof, width: int) -> str:
    """Premises over their conclusion if that fits, and otherwise indented under it."""
    return "\n".join(line.rstrip() for line in _stacked(proof, width) or _indented(proof))


def _stacked(proof: Proof, width: int) -> list[str]:
    """Lines of one length; none if they would be too wide."""
    blocks = [_stacked(part, width) for part in proof.parts]
    if not all(blocks):
        return []
    conclusion = str(proof.sequent)
    if not blocks:
        return [conclusion] * (len(conclusion) <= width)
    rows = zip_longest(*(block[::-1] for block in blocks), fillvalue="")
    above = [
        (" " * GAP).join(line.ljust(len(b[0])) for line, b in zip(row, blocks, strict=True))
        for row in rows
    ]
    bar = max(len(above[0].rstrip()), len(conclusion))
    lines = [*above[::-1], f"{'─' * bar} {proof.rule}", conclusion.center(bar)]
    needed = max(map(len, lines))
    return [line.ljust(needed) for line in lines] if needed <= width else []


def _indented(proof: Proof, first: str = "", rest: str = "") -> Iterator[str]:
    yield f"{first}{proof.sequent}   [{proof.rule}]"
    for part in proof.parts[:-1]:
        yield from _indented(part, rest + "├ ", rest + "│ ")
    for part in proof.parts[-1:]:
        yield from _indented(part, rest + "└ ", rest + "  ")
