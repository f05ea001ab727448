"""Parsing the segments of a translator's file, which may hold markup and several sentences."""

import re
from collections.abc import Sequence
from itertools import islice

from cgneg.analysis import Analysis
from cgneg.formats.markup import untagged
from cgneg.parser import Parser

# In a program's help, a new option starts a line, and a wide gap parts it from what it does.
_ENTRY_BREAK = re.compile(r"\n[ \t]*(?=--?\w)|(?<=\S)[ \t]{3,}|(?<=[^\s.:;,!?])  ")


def analysed(parser: Parser, texts: Sequence[str], skip: bool = False) -> list[list[Analysis]]:
    """For each text, the analyses of its sentences without their HTML tags.

    With `skip`, only the sentences that may hold a cue are parsed.
    """
    split = [list(parser.sentences([untagged(text)])) for text in texts]
    analyses = iter(parser.parse_batch([sentence for own in split for sentence in own], skip))
    return [list(islice(analyses, len(own))) for own in split]


def analysed_entries(parser: Parser, texts: Sequence[str]) -> list[list[Analysis]]:
    """The same as `analysed`, but the cells of a table of options are parsed one by one."""
    split = [_ENTRY_BREAK.split(text) if _is_table(text) else [text] for text in texts]
    entries = iter(analysed(parser, [entry for own in split for entry in own]))
    return [[each for entry in islice(entries, len(own)) for each in entry] for own in split]


def _is_table(text: str) -> bool:
    """Running text may have a doubled space by mistake, but it is not indented."""
    return "   " in text or text.lstrip("\n").startswith(("  ", "\t"))
