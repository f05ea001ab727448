"""Tokens and sentences of running text, anchored to its characters."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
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
# As translation services escape them.
_ESCAPES = {
    "'": r"&apos; &#39; &#039; &#x27; &amp;#39; &amp;apos; \'",
    "’": "&rsquo; &#8217; &#x2019;",
    '"': "&quot; &#34; &#x22;",
    "&": "&amp;",
}
_ESCAPED = {escape: plain for plain, escapes in _ESCAPES.items() for escape in escapes.split()}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPED)))
_ACCENT = re.compile(r"[´`ʼ](?<=[^\W\d_].)(?=[^\W\d_])")  # typed for an apostrophe
_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")  # as grep leaves round a word
WRAPS, MOST_LINES = 12, 1000  # the lines that a sentence and a paragraph may be wrapped over
SEAM = "+"  # where a contraction comes apart: +n't, can+not, n'+


def unescaped(text: str) -> str:
    if "&" in text or "\\" in text:
        text = _ESCAPE.sub(lambda match: _ESCAPED[match[0]], text)
    return _ACCENT.sub("'", text) if "`" in text or not text.isascii() else text


def is_word(text: str) -> bool:
    """Whether the grammar sees this token; it sees punctuation only as a pause."""
    return text.isalnum() or _WORDLIKE.search(unescaped(text)) is not None


def tokenise(
    text: str, abbreviations: Container[str] = (), contractions: frozenset[str] = frozenset()
) -> tuple[Token, ...]:
    text = _COLOUR.sub(lambda code: " " * len(code[0]), text) if "\x1b" in text else text
    plain = unescaped(text)
    tokens = _tokens(plain, abbreviations)
    if contractions and (seam := _seam(contractions)).search(plain):
        spans = (span for token in tokens for span in _pieces(token, seam))
        tokens = [Token(plain[start:end], start, end, i) for i, (start, end) in enumerate(spans)]
    if plain != text:
        at = [*(m.start() for m in re.finditer(f"(?s){_ESCAPE.pattern}|.", text)), len(text)]
        tokens = [Token(text[at[a] : at[b]], at[a], at[b], i) for _, a, b, i in tokens]
    return tuple(tokens)


@cache
def _seam(contractions: frozenset[str]) -> re.Pattern[str]:
    """Matches the last part of a contraction."""

    def pattern(contraction: str) -> str:
        host, _, clitic = (re.escape(x).replace("'", "['’‘]") for x in contraction.partition(SEAM))
        if not clitic:
            return rf"(?<=\b{host})\w[\w-]*"
        return rf"{clitic}(?<=\b{host}{clitic})" if host else rf"{clitic}(?<=\w{clitic})"

    return re.compile(rf"(?:{'|'.join(map(pattern, sorted(contractions)))})(?![\w-])", re.I)


def _pieces(token: Token, seam: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    cuts = [token.start + match.start() for match in seam.finditer(token.text)]
    return pairwise([token.start, *cuts, token.end])


def _tokens(text: str, abbreviations: Container[str]) -> list[Token]:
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
    return tokens


def sentences(paragraph: str, abbreviations: Container[str] = ()) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence."""
    tokens = tokenise(paragraph, abbreviations)
    return ((tokens[first].start, tokens[end - 1].end) for first, end in stretches(tokens))


def stretches(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """Each sentence as a range of tokens."""
    if _STOPS.isdisjoint([token.text[:1] for token in tokens[:-1]]):
        yield from [(0, len(tokens))] * bool(tokens)
        return
    has_capitals = any(token.text != token.text.lower() for token in tokens)
    first, stopped, worded = 0, False, False
    for i, token in enumerate(tokens):
        if stopped and token.start > tokens[i - 1].end and token.text not in {"''", "”", ","}:
            opening = next((t.text for t in tokens[i : i + 4] if is_word(t.text)), "")
            if opening and not (has_capitals and opening[0].islower()):
                yield first, i
                first, worded = i, False
            stopped = False
        if token.text[:1] in _STOPS:
            stopped = worded  # the stop of a list number ends nothing
        elif token.text not in _CLOSERS:
            stopped = False
            worded = worded or not token.text.isdigit()
    yield first, len(tokens)


def paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Join hard-wrapped lines; a blank line, a bullet, a heading or a full stop ends the run."""
    held: list[str] = []
    for line in lines:
        if held and (len(held) >= MOST_LINES or _starts_anew(held[-1], line)):
            yield from _joined(held)
            held = []
        if line.strip():
            held.append(line)
    yield from _joined(held)


def _joined(lines: list[str]) -> list[str]:
    """Many lines with hardly a stop are no wrapped text but, as in a chat, one message each."""
    text = "\n".join(lines)
    return lines if len(lines) > WRAPS * (1 + sum(map(text.count, _STOPS))) or not lines else [text]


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
