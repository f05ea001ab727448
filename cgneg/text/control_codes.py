"""Keeping the control codes in a user's text away from the terminal."""

import re

# The C0 and C1 codes but for tab and the line endings; and halves of surrogate pairs, which UTF-8
# cannot hold. A carriage return on its own would write over its line.
_HARMFUL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]|\r(?!\n)")


def harmless(text: str) -> str:
    """Put a space for each character that a terminal would obey. The length stays the same."""
    return _HARMFUL.sub(" ", text)
