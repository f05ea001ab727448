"""A Lambek proof as a tree of text."""

from collections.abc import Iterator
from itertools import zip_longest

from cgneg.logic.lambek.proof_terms import Proof

GAP = "   "  # between premises
Lines = list[str]  # all of one length


def tree(proof: Proof, width: int) -> str:
    """Set the premises over their conclusion if that fits, and otherwise indent them under it."""
    return "\n".join(line.rstrip() for line in _stacked(proof, width) or _indented(proof))


def _stacked(proof: Proof, width: int) -> Lines | None:
    """The proof with its conclusion at the bottom, or None if that is wider than `width`."""
    premises = []
    for part in proof.parts:
        if (premise := _stacked(part, width)) is None:
            return None
        premises.append(premise)
    conclusion = str(proof.sequent)
    lines = [conclusion]
    if premises:
        above = _side_by_side(premises)
        bar = max(len(above[-1].rstrip()), len(conclusion))
        lines = [*above, f"{'─' * bar} {proof.rule}", conclusion.center(bar)]
    needed = max(map(len, lines))
    return [line.ljust(needed) for line in lines] if needed <= width else None


def _side_by_side(blocks: list[Lines]) -> Lines:
    """Join blocks of text so that their last lines are level."""
    widths = [len(block[0]) for block in blocks]
    from_the_bottom = zip_longest(*map(reversed, blocks), fillvalue="")
    rows = [GAP.join(map(str.ljust, row, widths)) for row in from_the_bottom]
    return rows[::-1]


def _indented(proof: Proof, first: str = "", rest: str = "") -> Iterator[str]:
    """`first` goes before the conclusion, and `rest` before each line under it."""
    yield f"{first}{proof.sequent}   [{proof.rule}]"
    for number, part in enumerate(proof.parts, 1):
        if number < len(proof.parts):
            yield from _indented(part, rest + "├ ", rest + "│ ")
        else:
            yield from _indented(part, rest + "└ ", rest + "  ")
