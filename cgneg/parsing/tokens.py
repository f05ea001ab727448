"""Tokens and sentences of running text, anchored to its characters."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple


class Token(NamedTuple):
    text: str
    start: int
    end: int
    number: int  # its index among the sentence's tokens

    def __str__(self) -> str:
        return self.text


# Combining accents, soft hyphens and zero-width joiners do not end a word.
_LETTER = r"[\w\u0300-\u036f\u00ad\u200c\u200d\u2060]"
_TOKEN = re.compile(
    rf"""
      [^\W\d_]+ (?= [ ] | $ )                              # the common case first, for speed
    | (?: https?:// | www\. ) \S* [\w/]
    | \w [\w.+-]{{0,63}} @ \w [\w.-]* \w
    | (?: [^\W\d_] \. ){{2,}}                              # o.a., J.P.
    | (?<! \w ) ['’‘] (?: [stnkmr] | ns | \d\d ) (?: -\w+ )? (?! [\w'’] )
    | % (?: \(\w+\) | \d+\$ )? [sdif] \b | \{{ \w* \}}      # placeholders
    | \w {_LETTER}* (?: (?: [-‐‑'’&/] | (?<=\d) [.,:] (?=\d) | \. (?=[a-z]{{2,3}}\b) ) {_LETTER}+ )*
      (?: - (?= ,? [ ] \w ) | (?<=[sxz]) ['’] (?= [ ] \w ) )?
    | \.{{2,}} | ,, | '' | `` | --+
    | [^\s\u200b\ufeff\u00ad]
    """,
    re.VERBOSE,
)
_STOPS = frozenset(".!?…")
_CLOSERS = frozenset(["''", *"\"'’”»)]"])
_BULLET = re.compile(r"\s*(?:[-*•–]|\d{1,3}[.)]|#+)\s")
_WORDLIKE = re.compile(r"[\w%&+=€$£§°]|\{\w*\}")


def is_word(text: str) -> bool:
    """Whether the grammar sees this token; it sees punctuation only as a pause."""
    return text.isalnum() or _WORDLIKE.search(text) is not None


def tokenise(text: str, abbreviations: Container[str] = ()) -> tuple[Token, ...]:
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        word, (start, end) = match[0], match.span()
        if word == "." and tokens and tokens[-1].end == start and end < len(text):
            last = tokens[-1]
            is_initial = len(last.text) == 1 and last.text.isupper()
            if is_initial or last.text.lower() + "." in abbreviations:
                tokens[-1] = Token(last.text + ".", last.start, end, last.number)
                continue
        tokens.append(Token(word, start, end, len(tokens)))
    return tuple(tokens)


def sentences(paragraph: str, abbreviations: Container[str] = ()) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence."""
    tokens = tokenise(paragraph, abbreviations)
    has_capitals = paragraph != paragraph.lower()
    first, stopped, worded = 0, False, False
    for i, token in enumerate(tokens):
        if stopped and token.start > tokens[i - 1].end and token.text not in {"''", "”", ","}:
            opening = next((t.text for t in tokens[i : i + 4] if is_word(t.text)), "")
            if opening and not (has_capitals and opening[0].islower()):
                yield tokens[first].start, tokens[i - 1].end
                first, worded = i, False
            stopped = False
        if token.text[0] in _STOPS:
            stopped = worded  # the stop of a list number ends nothing
        elif token.text not in _CLOSERS:
            stopped = False
            worded = worded or not token.text.isdigit()
    if tokens:
        yield tokens[first].start, tokens[-1].end


def paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Join hard-wrapped lines; a blank line, a bullet, a heading or a full stop ends the run."""
    held: list[str] = []
    for line in lines:
        if held and _starts_anew(held[-1], line):
            yield "\n".join(held)
            held = []
        if line.strip():
            held.append(line)
    if held:
        yield "\n".join(held)


def _starts_anew(previous: str, line: str) -> bool:
    last = previous.split()[-1]
    # A short word with a stop may be an abbreviation: leave it to the sentence splitter.
    finished = last[-1] in _STOPS and len(last) > 5 and "." not in last[:-1]
    heading = last[-1].isalnum() and len(previous) < 0.6 * len(line) and len(previous) < 50
    capital = line.lstrip()[:1].isupper()
    marked = _BULLET.match(line) is not None or previous.startswith("#")
    return not line.strip() or marked or (capital and (finished or heading))


def detokenise(moved: Sequence[Token], original: Sequence[Token]) -> str:
    """Tokens in a new order, with punctuation still against the side that it was against."""

    def touches(first: int, second: int) -> bool:
        return (
            first >= 0 and second < len(original) and original[first].end == original[second].start
        )

    parts, joined = [], True
    for text, _, _, i in moved:
        mark = not is_word(text)
        parts.append(text if joined or (mark and touches(i - 1, i)) else " " + text)
        joined = mark and touches(i, i + 1) and not touches(i - 1, i)
    return "".join(parts)
