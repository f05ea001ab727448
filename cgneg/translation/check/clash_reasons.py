"""A fault as the check reports it: its verdict, its reason, and the words that it points at."""

from collections.abc import Iterable
from typing import NamedTuple

from cgneg.formats.spans import Stretch
from cgneg.translation.check.evidence import Certainty
from cgneg.translation.check.segments import Side, Spans
from cgneg.translation.hints.messages import quoted

DROPPED, ADDED, MOVED, CHANGED = "dropped", "added", "moved", "changed"


class Clash(NamedTuple):
    """One thing that the translation does not say as its source does."""

    verdict: str
    reason: str
    source: Spans
    target: Spans
    certainty: Certainty


def marked(side: Side, places: Iterable[int], part: str = "cue") -> Spans:
    """The characters of these words, as one part of a negation."""
    found = [Stretch(side.words[at].start, side.words[at].end) for at in sorted(places)]
    return {"cue": [], "predicate": [], "scope": [], part: found}


def quoted_words(side: Side, places: Iterable[int]) -> str:
    """Quote these words, with dots for those that are left out."""
    pieces: list[str] = []
    previous = None
    for place in sorted(set(places)):
        word = side.words[place]
        if previous == place - 1:
            touches = side.words[place - 1].end == word.start
            pieces[-1] += word.text if touches else f" {word.text}"
        else:
            pieces.append(word.text)
        previous = place
    return quoted(*pieces)
