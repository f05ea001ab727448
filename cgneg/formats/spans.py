"""Cues and scopes as stretches of text, nested as markup needs them."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cgneg.text.tokens import Token, is_word

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from cgneg.semantics.negations import Negation

PARTS = "scope", "predicate", "cue"  # outermost first
OPEN, CLOSE, BETWEEN = "open", "close", ""


class Stretch(NamedTuple):
    """From `start` up to, but without, `end`."""

    start: int
    end: int


class Span(NamedTuple):
    """A stretch that is one of the PARTS of a negation."""

    start: int
    end: int
    part: str = ""
    negation: int = 0  # which of the text's negations, from 1


class _Waiting(NamedTuple):
    """A span that is still to be opened. The least opens first: leftmost, then longest."""

    start: int
    minus_end: int
    rank: int
    span: Span


def runs(chosen: Iterable[int], tokens: Sequence[Token]) -> list[Stretch]:
    """Join places among the tokens into runs. Leaving out a word ends a run; a comma does not."""
    found: list[Stretch] = []
    for place in sorted(chosen):
        if found and not _has_word(tokens, found[-1].end, place):
            found[-1] = Stretch(found[-1].start, place + 1)
        else:
            found.append(Stretch(place, place + 1))
    return found


def _has_word(tokens: Sequence[Token], start: int, end: int) -> bool:
    return start < end and any(is_word(token.text) for token in tokens[start:end])


def stretches(chosen: Iterable[Token], tokens: Sequence[Token]) -> list[Stretch]:
    """The runs of the chosen tokens, as stretches of characters."""
    places = runs([token.number for token in chosen], tokens)
    return [Stretch(tokens[run.start].start, tokens[run.end - 1].end) for run in places]


def part_of(negation: "Negation", part: str, tokens: Sequence[Token]) -> list[Stretch]:
    """The characters of one of the PARTS of a negation."""
    if part == "cue" and negation.affix:
        return [Stretch(*negation.affix)]
    return stretches(getattr(negation, part), tokens)


def spans_of(negations: Sequence["Negation"], tokens: Sequence[Token]) -> list[Span]:
    """All parts of all negations, the outermost parts first."""
    return [
        Span(start, end, part, number)
        for part in PARTS
        for number, negation in enumerate(negations, 1)
        for start, end in part_of(negation, part, tokens)
    ]


def nested(spans: Iterable[Span], size: int) -> Iterator[tuple[str, Span]]:
    """Walk a text of this size: OPEN and CLOSE for each span, and BETWEEN for the text itself.

    Markup cannot overlap, so a span that crosses the end of an open one is cut in two there.
    """
    done = 0
    for event, span in _edges(spans):
        edge = span.start if event == OPEN else span.end
        if edge > done:
            yield BETWEEN, Span(done, edge)
        done = edge
        yield event, span
    if size > done:
        yield BETWEEN, Span(done, size)


def _edges(spans: Iterable[Span]) -> Iterator[tuple[str, Span]]:
    waiting = sorted(_Waiting(span.start, -span.end, rank, span) for rank, span in enumerate(spans))
    around: list[Span] = []
    while waiting or around:
        if around and (not waiting or around[-1].end <= waiting[0].start):
            yield CLOSE, around.pop()
            continue
        first = heapq.heappop(waiting)
        span = first.span
        if around and span.end > (cut := around[-1].end):
            heapq.heappush(waiting, first._replace(start=cut, span=span._replace(start=cut)))
            span = span._replace(end=cut)
        around.append(span)
        yield OPEN, span


def marked(
    whole: "Element", text: str, spans: Iterable[Span], mark: Callable[[Span], "Element"]
) -> "Element":
    """Fill an element with the text, and in it an element for each span."""
    around = [whole]
    for event, span in nested(spans, len(text)):
        if event == OPEN:
            around[-1].append(inner := mark(span))
            around.append(inner)
        elif event == CLOSE:
            around.pop()
        elif len(around[-1]):
            around[-1][-1].tail = text[span.start : span.end]
        else:
            around[-1].text = text[span.start : span.end]
    return whole
