"""Input for the Moses decoder: tokens in English order, with zones that hold a negation together.

There are no walls: one beside the cue would keep the decoder from placing it as English wants.
"""

from cgneg.analysis import Analysis
from cgneg.formats.spans import CLOSE, OPEN, Span, nested, runs

ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", "'": "&apos;", '"': "&quot;"}
    | {sign: f"&#{ord(sign)};" for sign in "|[]"}
)
TAGS = {OPEN: "<zone>", CLOSE: "</zone>"}


def render(analysis: Analysis, number: int = 0) -> str:
    """A zone for each unbroken stretch of a scope, and within it one for the cue and its verbs."""
    tokens = [analysis.tokens[i] for i in analysis.order]
    places = {token: place for place, token in enumerate(tokens)}
    zones = set()
    for negation in analysis.negations:
        cue = [places[token] for token in negation.cue]
        scope, predicate = (
            runs({*cue, *(places[token] for token in part)}, tokens)
            for part in (negation.scope, negation.predicate)
        )
        zones |= {*scope, *(run for run in predicate if run[0] <= cue[0] < run[1])}
    words = [token.text.translate(ESCAPES) for token in tokens]
    events = nested((Span(start, end) for start, end in zones if end - start > 1), len(words))
    pieces = (TAGS.get(event) or " ".join(words[span.start : span.end]) for event, span in events)
    return " ".join(pieces) + "\n"
