"""Cues and scopes as stretches of text, nested as markup needs them."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cgneg.text.tokens import Token, is_word

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from cgneg.semantics.negations import Negation

PARTS = "scope", "predicate", "cue"  # outermost first
OPEN, CLOSE = "open", "close"
Stretch = tuple[int, int]


class Span(NamedTuple):
    start: int
    end: int
    part: str = ""
    negation: int = 0  # which of the text's negations, from 1


def runs(chosen: Iterable[int], tokens: Sequence[Token]) -> list[Stretch]:
    """Ranges of places among the tokens. A word that is left out makes a gap; a comma does not."""
    found: list[Stretch] = []
    for place in sorted(chosen):
        between = tokens[found[-1][1] : place] if found else ()
        if found and not (between and any(is_word(token.text) for token in between)):
            found[-1] = found[-1][0], place + 1
        else:
            found.append((place, place + 1))
    return found


def stretches(chosen: Iterable[Token], tokens: Sequence[Token]) -> list[Stretch]:
    """The same, in characters."""
    places = runs([token.number for token in chosen], tokens)
    return [(tokens[first].start, tokens[after - 1].end) for first, after in places]


def part_of(negation: "Negation", part: str, tokens: Sequence[Token]) -> list[Stretch]:
    if part == "cue" and negation.affix:
        return [negation.affix]
    return stretches(getattr(negation, part), tokens)


def spans_of(negations: Sequence["Negation"], tokens: Sequence[Token]) -> list[Span]:
    return [
        Span(start, end, part, number)
        for part in PARTS
        for number, negation in enumerate(negations, 1)
        for start, end in part_of(negation, part, tokens)
    ]


def nested(spans: Iterable[Span], size: int) -> Iterator[tuple[str, Span]]:
    """OPEN and CLOSE for each span, and "" for what lies between. A span that crosses is cut."""
    waiting = sorted((span.start, -span.end, rank, span) for rank, span in enumerate(spans))
    around: list[Span] = []
    at = 0
    while waiting or around:
        closes = around and (not waiting or around[-1].end <= waiting[0][0])
        edge = around[-1].end if closes else waiting[0][0]
        if edge > at:
            yield "", Span(at, edge)
        at = edge
        if closes:
            yield CLOSE, around.pop()
            continue
        *_, rank, span = heapq.heappop(waiting)
        if around and span.end > (cut := around[-1].end):
            heapq.heappush(waiting, (cut, -span.end, rank, span._replace(start=cut)))
            span = span._replace(end=cut)
        around.append(span)
        yield OPEN, span
    if size > at:
        yield "", Span(at, size)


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
