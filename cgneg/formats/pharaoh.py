"""Word alignments in Pharaoh format: a line a sentence pair, `0-0 1-2`, source first, from 0."""

import re

from cgneg.errors import CgnegError

Links = set[tuple[int, int]]
# Gold alignments write a possible link as 1?2 or 1p2.
_LINK = re.compile(r"([0-9]{1,9})[-?p]([0-9]{1,9})")


def links_of(line: str) -> Links:
    """The links of one sentence pair."""
    links = set()
    for written in line.split():
        if not (link := _LINK.fullmatch(written)):
            raise CgnegError(f"{written[:20]!r} is not a link such as 0-1")
        links.add((int(link[1]), int(link[2])))
    return links
