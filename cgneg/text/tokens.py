"""Tokens, each anchored to its characters in the text."""

import re
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NamedTuple

from cgneg.text import run_ons
from cgneg.text.contractions import closed_up, last_part, may_have_contraction, parts
from cgneg.text.escapes import plain_text
from cgneg.text.run_ons import Span
from cgneg.text.spelling import fold
from cgneg.text.token_kinds import is_word, token_pattern

__all__ = ["Token", "detokenise", "is_word", "tokenise"]

_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")  # as grep leaves round a word


class Token(NamedTuple):
    text: str
    start: int
    end: int
    number: int  # its index among the sentence's tokens

    def __str__(self) -> str:
        return self.text


# The same constructor, from a tuple, at half the cost.
_new_token: Callable[[tuple[str, int, int, int]], Token] = partial(tuple.__new__, Token)


def tokenise(
    text: str,
    abbreviations: Container[str] = (),
    contractions: frozenset[str] = frozenset(),
    apostrophes: frozenset[str] = frozenset(),
    may_negate: Callable[[Sequence[str]], bool] | None = None,
) -> tuple[Token, ...]:
    """Cut a text into tokens, by a lexicon's sets of these names.

    `may_negate` says whether there is a negation word among some folded words.
    `cgneg.parsing.words.tokeniser` fills in all of this from a lexicon.
    """

    def is_cue(word: str) -> bool:
        spans = _uncontracted(word, [(0, len(word))], contractions)
        return bool(may_negate and may_negate([fold(word[start:end]) for start, end in spans]))

    if "\x1b" in text:
        text = _COLOUR.sub(lambda code: " " * len(code[0]), text)
    plain = plain_text(text)
    if contractions:
        plain = closed_up(plain, contractions)
    spans = _spans(plain.text, abbreviations, apostrophes)
    if run_ons.may_run_on(plain.text):
        spans = run_ons.freed(plain.text, spans, is_cue)
    spans = _uncontracted(plain.text, spans, contractions)
    if len(plain.text) != len(text):
        spans = [(plain.offsets[start], plain.offsets[end]) for start, end in spans]
    fields = [(text[start:end], start, end, i) for i, (start, end) in enumerate(spans)]
    return tuple(map(_new_token, fields))


def _spans(text: str, abbreviations: Container[str], apostrophes: frozenset[str]) -> list[Span]:
    """Where the pattern finds tokens. An initial or an abbreviation keeps its full stop."""
    matches = token_pattern(apostrophes).finditer(text)
    if text.find(".") in (-1, len(text) - 1):  # no stop within it, as in most sentences
        return list(map(re.Match.span, matches))
    spans: list[Span] = []
    for match in matches:
        if match[0] == "." and spans and match.end() < len(text):
            start, end = spans[-1]
            word = text[start:end]
            is_initial = len(word) == 1 and word.isupper()
            if end == match.start() and (is_initial or word.lower() + "." in abbreviations):
                spans[-1] = start, match.end()
                continue
        spans.append(match.span())
    return spans


def _uncontracted(text: str, spans: list[Span], contractions: frozenset[str]) -> list[Span]:
    if not may_have_contraction(text, contractions):
        return spans
    last = last_part(contractions)
    # An underscore or a footnote mark after the word hides its end from the pattern.
    if not last.search(text) and not run_ons.may_run_on(text):
        return spans
    return [part for start, end in spans for part in parts(text, start, end, last)]


def detokenise(moved: Sequence[Token], original: Sequence[Token]) -> str:
    """Tokens in a new order, with punctuation still against the side that it was against."""

    def touches_next(i: int) -> bool:
        return 0 <= i < len(original) - 1 and original[i].end == original[i + 1].start

    pieces = []
    after_opener = True
    for token in moved:
        is_mark = not is_word(token.text)
        leans_left = is_mark and touches_next(token.number - 1)
        pieces.append(token.text if after_opener or leans_left else " " + token.text)
        after_opener = is_mark and not leans_left and touches_next(token.number)
    return "".join(pieces)
