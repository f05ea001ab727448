"""Freeing a word that is stuck to markup or to its neighbour: `_niet_`, `niet²`, `wel/niet`.

Identifiers, file names and units have the same shapes, and stay whole. Where the shape does not
tell which it is, the token is cut only if that sets a negation word free.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from cgneg.text.token_kinds import SUPERSCRIPTS

Span = tuple[int, int]
IsCue = Callable[[str], bool]

LONGEST_UNIT = 2  # letters before a power, as in km²
# The last parts of file names and of hosts, but not those that are common words.
_ENDINGS = """bak bat bin cfg com cpp css csv deb dll doc edu eu exe gif gov gz htm ico ini io jar
jpg js lex log md mo net nl org pdf php pl png po py rb rs rst sh sql svg tar tex tmp tmx ts tsv
txt uk wav xlf xls xml yml zip"""
_FILE_ENDINGS = tuple(f".{ending}" for ending in _ENDINGS.split())
_STUCK = re.compile(rf"[_/&\\{SUPERSCRIPTS}]|\.[a-z]")
_WHOLE = re.compile(r"[%{$<]|www\.|\\\\|\\[a-z]+\{|.*(?::[/\\]|@)")  # an address, and the like
_JOINER = re.compile(r"[./&]")


def may_run_on(text: str) -> bool:
    """A quick test that spares most sentences the work of `freed`."""
    return _STUCK.search(text) is not None


def freed(text: str, spans: list[Span], is_cue: IsCue) -> list[Span]:
    """The spans of a text's tokens, with each run-on cut into its parts."""

    def can_be_cut(start: int, end: int) -> bool:
        return end - start > 1 and may_run_on(text[start:end]) and not _WHOLE.match(text[start:end])

    def cut(spans: list[Span], cuts_for: Callable[[int, int], Iterator[int]]) -> list[Span]:
        pieces: list[Span] = []
        for start, end in spans:
            cuts = cuts_for(start, end) if can_be_cut(start, end) else ()
            pieces += pairwise(sorted({start, *cuts, end}))
        return pieces

    spans = cut(spans, lambda start, end: _after_line_end(text, start, end, is_cue))
    emphasis = _Emphasis(text, spans, is_cue)
    spans = cut(spans, emphasis.cuts)
    spans = cut(spans, lambda start, end: _around_joiners(text, start, end, is_cue))
    return cut(spans, lambda start, end: _beside_footnote(text, start, end, is_cue))


def _after_line_end(text: str, start: int, end: int, is_cue: IsCue) -> Iterator[int]:
    r"""`\nniet` is an escaped line end and a word, but `\niet` is a backslash and a word."""
    if text.startswith("\\", start):
        yield start + 1 if is_cue(text[start + 1 : end]) else start + 2


class _Emphasis:
    """Underscores round a word or phrase, as in Markdown. Ask for the tokens from left to right."""

    def __init__(self, text: str, spans: list[Span], is_cue: IsCue) -> None:
        self._text, self._is_cue = text, is_cue
        self._last_closer = max((end for _, end in spans if text[end - 1] == "_"), default=0)
        self._is_open = False

    def cuts(self, start: int, end: int) -> Iterator[int]:
        token = self._text[start:end]
        word = token.strip("_")
        if word == token or not word or "_" in word or word.endswith(_FILE_ENDINGS):
            return
        opens, closes = token.startswith("_"), token.endswith("_")
        if token == f"__{word}__" and word.islower():
            is_marked = False  # __init__
        elif opens:
            # Before a capital, a lone underscore marks the key for a button: _Opslaan.
            is_marked = end <= self._last_closer or word[0].isupper()
        else:
            is_marked = self._is_open
        if is_marked or any(map(self._is_cue, _JOINER.split(word))):
            self._is_open = not closes
            yield end - len(token.lstrip("_"))
            yield start + len(token.rstrip("_"))


def _around_joiners(text: str, start: int, end: int, is_cue: IsCue) -> Iterator[int]:
    """`niet.dat` and `wel/niet` come apart, but `niet.txt` and `/usr/niet` do not."""
    token = text[start:end]
    parts = _JOINER.split(token)
    is_path = text.endswith("/", 0, start) or text.startswith("/", end)
    is_name = is_path or token.endswith((*_FILE_ENDINGS, ".")) or "_" in token
    if len(parts) > 1 and not is_name and any(map(is_cue, parts)):
        for joiner in _JOINER.finditer(text, start, end):
            yield from joiner.span()


def _beside_footnote(text: str, start: int, end: int, is_cue: IsCue) -> Iterator[int]:
    """The raised digit in `niet²` is a footnote mark, but that in `km²` is a power."""
    token = text[start:end]
    word = token.strip(SUPERSCRIPTS)
    if word != token and word[-1:].isalpha() and (len(word) > LONGEST_UNIT or is_cue(word)):
        yield end - len(token.lstrip(SUPERSCRIPTS))
        yield start + len(token.rstrip(SUPERSCRIPTS))
