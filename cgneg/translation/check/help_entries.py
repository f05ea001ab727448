"""Cutting a pair of texts into the pieces that translate each other.

A program's help may list twenty options in one message. Each is then checked against its own
translation, so that no word is linked to a word of another, and only those that need it are parsed.
"""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

MOST_ENTRIES = 200  # a text with more is not cut, since pairing them takes quadratic time

# An entry starts with an option, or with a few words and a wide gap. That start is its label.
_OPTIONS = r"--?\w[^\s,]*(?:,[ ]-[^\s,]+)*"
_ENTRY = re.compile(
    rf"""
      (?<= \n\n ) (?= [ ]* [^\s-] (?: \S | [ ](?![ ]) )* $ )             # a paragraph
    | ^ [ \t]* (?P<label> (?: \S+ [ ] ){{0,3}} \S* [^\s.] (?= [ ]{{2}} | \t ) | {_OPTIONS} )
    """,
    re.MULTILINE | re.VERBOSE,
)
_GLUED = re.compile(r"%[sd](?=[A-Z][a-z])")  # a placeholder that would hide the word: %sNo rule
_KEY_END = re.compile(r"[\s,=\[]")


class TextEntry(NamedTuple):
    """A piece of a text, and the character at which it starts."""

    text: str
    start: int = 0


class _Cut(NamedTuple):
    start: int
    label: str


def paired_entries(source: str, target: str) -> list[tuple[TextEntry, TextEntry]]:
    """The entries and paragraphs that the two texts have in common; or else the whole texts."""
    source, target = _GLUED.sub("  ", source), _GLUED.sub("  ", target)
    if "\n" not in source and "  " not in source:
        return [(TextEntry(source), TextEntry(target))]
    cuts = _paired_cuts(source, target)
    ends = _Cut(len(source), ""), _Cut(len(target), "")
    pairs = []
    for (own, theirs), (own_next, their_next) in pairwise([*cuts, ends]):
        is_code = own.label.startswith("-") or own.label == theirs.label
        pairs.append(
            (_entry(source, own, own_next, is_code), _entry(target, theirs, their_next, is_code))
        )
    return pairs


def _paired_cuts(source: str, target: str) -> list[tuple[_Cut, _Cut]]:
    """Two entries are paired if they have one key, or stand in the same place between such."""
    own, theirs = _cuts(source), _cuts(target)
    found = [(_Cut(0, ""), _Cut(0, ""))]
    if max(len(own), len(theirs)) > MOST_ENTRIES:
        return found
    keys = SequenceMatcher(None, list(map(_key, own)), list(map(_key, theirs)), autojunk=False)
    for kind, start, end, their_start, their_end in keys.get_opcodes():
        if end - start == their_end - their_start:
            pairs = zip(own[start:end], theirs[their_start:their_end], strict=True)
            found += [pair for pair in pairs if kind == "equal" or _may_be_translated(*pair)]
    return found


def _cuts(text: str) -> list[_Cut]:
    return [
        _Cut(match.start("label"), match["label"]) if match["label"] else _Cut(match.start(), "")
        for match in _ENTRY.finditer(text)
    ]


def _key(cut: _Cut) -> str:
    """The first word of a label, without the value that it takes: `--width` of `--width=BYTES`."""
    key, *_ = _KEY_END.split(cut.label)
    return key


def _may_be_translated(one: _Cut, other: _Cut) -> bool:
    """Whether two labels that differ may be one: both have words, and neither is an option."""
    return all(cut.label and not cut.label.startswith("-") for cut in (one, other))


def _entry(text: str, cut: _Cut, following: _Cut, without_label: bool) -> TextEntry:
    start = cut.start + len(cut.label) if without_label else cut.start
    return TextEntry(text[start : following.start], start)
