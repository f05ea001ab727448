"""Writing a computed set as lines of a lexicon."""

from collections.abc import Iterable
from textwrap import wrap

WIDTH = 100


def set_lines(name: str, members: Iterable[str]) -> list[str]:
    """An empty line, and then the `%set` lines with these members in order."""
    start, text = f"%set {name} : ", " ".join(sorted(members))
    return ["", *wrap(text, WIDTH, initial_indent=start, subsequent_indent=start)]
