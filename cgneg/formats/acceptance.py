"""The comment with which a translator accepts the findings on one unit: `cgneg-accept: CODE`."""

import hashlib
import json
import re
from collections.abc import Iterable

MARK = "cgneg-accept"
BY_COMMENT = "comment"
_MARK = re.compile(rf"^[ \t]*{MARK}(?![\w-])(?:[ \t]*[:=][ \t]*|[ \t]*)(\w*)", re.M | re.I)
_CODE_LENGTH = 8


def code_of(source: str, target: str) -> str:
    """A short hash of both texts. Users store it, so it may never change."""
    return hashlib.sha256(json.dumps([source, target]).encode()).hexdigest()[:_CODE_LENGTH]


def accepted_by(comments: Iterable[str], source: str, target: str) -> str:
    """BY_COMMENT if a line of a comment is the mark, bare or with this pair's code; else ""."""
    codes = {code.lower() for comment in comments for code in _MARK.findall(comment)}
    return BY_COMMENT if codes and codes & {"", code_of(source, target)} else ""
