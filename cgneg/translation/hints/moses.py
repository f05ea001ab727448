"""Input for the Moses decoder: tokens in English order, with zones that hold a negation together.

There are no walls: one beside the cue would keep the decoder from placing it as English wants.
"""

from collections.abc import Sequence

from cgneg.analysis import Analysis
from cgneg.formats.spans import CLOSE, OPEN, Span, Stretch, nested, runs
from cgneg.text.tokens import Token

ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", "'": "&apos;", '"': "&quot;"}
    | {sign: f"&#{ord(sign)};" for sign in "|[]"}
)
TAGS = {OPEN: "<zone>", CLOSE: "</zone>"}


def render(analysis: Analysis, number: int = 0) -> str:
    """One line of escaped tokens, with <zone> tags."""
    tokens = [analysis.tokens[i] for i in analysis.order]
    zones = (Span(start, end) for start, end in _zones(analysis, tokens) if end - start > 1)
    words = [token.text.translate(ESCAPES) for token in tokens]
    pieces = (
        TAGS[event] if event in TAGS else " ".join(words[span.start : span.end])
        for event, span in nested(zones, len(words))
    )
    return " ".join(pieces) + "\n"


def _zones(analysis: Analysis, reordered: Sequence[Token]) -> set[Stretch]:
    """A zone for each unbroken stretch of a scope, and within it one for the cue and its verbs."""
    places = {token: place for place, token in enumerate(reordered)}

    def runs_of(*tokens: Token) -> list[Stretch]:
        return runs({places[token] for token in tokens}, reordered)

    zones = set()
    for negation in analysis.negations:
        cue = places[negation.cue[0]]
        zones.update(runs_of(*negation.cue, *negation.scope))
        verbs = runs_of(*negation.cue, *negation.predicate)
        zones.update(run for run in verbs if run.start <= cue < run.end)
    return zones
