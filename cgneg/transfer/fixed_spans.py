"""Runs of tokens that are put into English as one: code, which is copied, and fixed phrases."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cgneg.transfer.draft import Draft
from cgneg.transfer.source_sentence import Source

# A file name, a path, an option, an identifier, or anything between backticks.
_CODE = re.compile(r"[^\W\d]\w+\.[a-z]|\w[\\_=@]\w|^[~.]*/\w|\w/\w+/|^--?[^\W\d]|^`.+`$|\w\(\)")
_AROUND_CODE = frozenset(".,;:!?\"'‘’“”„")


def say_fixed_spans(draft: Draft) -> None:
    """Put the English of each span at the word that heads it, and leave the others empty."""
    for span, english in (*_code(draft.source), *_phrases(draft.source)):
        source = draft.source
        words = [i for i in span if not source.is_punctuation(i)]
        if not words or any(i in draft.said or i in draft.absorbed for i in span):
            continue
        head = next(i for i in words if source.heads[i] not in span)
        draft.said.update(dict.fromkeys(span, ""))
        draft.said[head] = english


def _code(source: Source) -> Iterator[tuple[range, str]]:
    """Yield each piece of code that the tokeniser has split, with its text."""
    tokens, start = source.tokens, 0
    for end in range(1, len(tokens) + 1):
        if end < len(tokens) and tokens[end - 1].end == tokens[end].start:
            continue
        first, last, start = start, end - 1, end
        if first == last:  # as for most words
            continue
        while first < last and tokens[last].text in _AROUND_CODE:
            last -= 1
        while first < last and tokens[first].text in _AROUND_CODE - {"."}:
            first += 1
        if first < last:
            text = "".join(token.text for token in tokens[first : last + 1])
            if _CODE.search(text):
                yield range(first, last + 1), text


def _phrases(source: Source) -> Iterator[tuple[range, str]]:
    """Yield each fixed phrase of the sentence that holds no cue, with its English."""
    phrases, words = source.rules.senses.phrases, source.words
    for start, opening in enumerate(pairwise(words)):
        for phrase in phrases.get(opening, ()):
            span = range(start, start + len(phrase.words))
            is_here = list(words[span.start : span.stop]) == phrase.words
            if is_here and not any(map(source.is_cue, span)):
                yield span, phrase.english
