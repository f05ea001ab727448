"""Parsing the segments of a translator's file, which may hold markup and several sentences."""

from collections.abc import Sequence
from itertools import islice

from cgneg.analysis import Analysis
from cgneg.formats.markup import untagged
from cgneg.parser import Parser


def analysed(parser: Parser, texts: Sequence[str], skip: bool = False) -> list[list[Analysis]]:
    """For each text, the analyses of its sentences without their HTML tags.

    With `skip`, only the sentences that may hold a cue are parsed.
    """
    split = [list(parser.sentences([untagged(text)])) for text in texts]
    analyses = iter(parser.parse_batch([sentence for own in split for sentence in own], skip))
    return [list(islice(analyses, len(own))) for own in split]
