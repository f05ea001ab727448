"""Splitting running text: lines into paragraphs, and paragraphs into sentences."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from cgneg.text.token_kinds import is_markup
from cgneg.text.tokens import Token, is_word

WRAPS, MOST_LINES = 12, 1000  # the lines that a sentence and a paragraph may be wrapped over
LONGEST_ABBREVIATION = 5  # characters, with the stop
LONGEST_HEADING, HEADING_SHARE = 50, 0.6  # characters; and its length beside the next line's
LOOK_AHEAD = 4  # tokens in which the next sentence's first word must come

_STOPS = frozenset(".!?…")
_CLOSERS = frozenset(["''", *"\"'’”»)]"])
_NEVER_FIRST = frozenset(["''", "”", ","])
_BULLET = re.compile(r"\s*(?:[-*•–]|\d{1,3}[.)]|#+)\s")
# A line of a form: up to four words, a colon or a tab, and a value.
_FIELD = re.compile(
    r"\s*(?P<label>[^\W\d_][\w/()'-]*(?: [\w/()'-]+){0,3}) ?(?::\s|\t)(?P<value>.*)"
)
SHORT_VALUE = 3  # words


def sentences_in(
    lines: str | Iterable[str], tokenise: Callable[[str], Sequence[Token]]
) -> Iterator[str]:
    """The sentences of running text, which may be hard-wrapped."""
    for paragraph in paragraphs(lines.splitlines() if isinstance(lines, str) else lines):
        tokens = tokenise(paragraph)
        for first, end in sentence_ranges(tokens):
            yield paragraph[tokens[first].start : tokens[end - 1].end]


def sentence_ranges(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """For each sentence, the index of its first token and the index after its last."""
    if not tokens:
        return
    first = 0
    if not _STOPS.isdisjoint([token.text[:1] for token in tokens[:-1]]):
        for start in _later_starts(tokens):
            yield first, start
            first = start
    yield first, len(tokens)


def _later_starts(tokens: Sequence[Token]) -> Iterator[int]:
    """The tokens that start a sentence, but for the first: each follows a stop and a space."""
    has_capitals = any(token.text != token.text.lower() for token in tokens)
    after_stop = has_words = False
    for i, token in enumerate(tokens):
        if after_stop and token.start > tokens[i - 1].end and token.text not in _NEVER_FIRST:
            opening = next((t.text for t in tokens[i : i + LOOK_AHEAD] if is_word(t.text)), "")
            if opening and not (has_capitals and opening[0].islower()):
                yield i
                has_words = False
            after_stop = False
        if token.text[:1] in _STOPS:
            after_stop = has_words  # the stop of a list number ends nothing
        elif token.text not in _CLOSERS and not (after_stop and is_markup(token.text)):
            after_stop = False
            has_words = has_words or not token.text.isdigit()


def paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Join hard-wrapped lines. A blank line, bullet, heading, field or full stop ends the run."""
    held: list[str] = []
    for line in lines:
        if held and (len(held) >= MOST_LINES or _starts_anew(held[-1], line)):
            yield from _joined(held)
            held = []
        if line.strip():
            held.append(line)
    if held:
        yield from _joined(held)


def _joined(lines: list[str]) -> list[str]:
    """The lines as one text, unless they have hardly a stop: then each is a message in a chat."""
    text = "\n".join(lines)
    stops = sum(map(text.count, _STOPS))
    return lines if len(lines) > WRAPS * (stops + 1) else [text]


def _starts_anew(previous: str, line: str) -> bool:
    """Whether a line starts a paragraph of its own."""
    if not line.strip() or _BULLET.match(line) or previous.startswith("#"):
        return True
    if _parts_fields(previous, line):
        return True
    last = previous.split()[-1]
    # A short word with a stop may be an abbreviation: leave it to the sentence splitter.
    is_finished = last[-1] in _STOPS and len(last) > LONGEST_ABBREVIATION and "." not in last[:-1]
    is_short = len(previous) < min(HEADING_SHARE * len(line), LONGEST_HEADING)
    is_heading = is_short and last[-1].isalnum()
    return line.lstrip()[0].isupper() and (is_finished or is_heading)


def _parts_fields(previous: str, line: str) -> bool:
    """Whether a field of a form, such as `Smoking: no`, ends or starts between these lines."""
    if not line.lstrip()[0].isupper():
        return False
    above = _FIELD.match(previous) if previous.lstrip()[0].isupper() else None
    if _FIELD.match(line):
        # After a long line of prose, a name and a colon may just have been wrapped.
        return above is not None or len(previous) < LONGEST_HEADING
    return above is not None and 0 < len(above["value"].split()) <= SHORT_VALUE
