"""Characters that are written in a roundabout way: `&euml;`, `&#39;`, `\\'`, `don''t`."""

import html
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

_ESCAPE = re.compile(
    r"""
      & (?: amp; )? (?: [A-Za-z]\w{1,30} | \#\d{1,7} | \#[xX][\da-fA-F]{1,6} ) ;
    | \\ (?: ['"] | u (?![dD][89a-fA-F]) [\da-fA-F]{4} )    # no half of a surrogate pair
    | '' (?= [^\W\d_] \b ) | ’’ (?= [^\W\d_] \b )           # doubled, as in SQL and Java
    | [´ʼ] (?= [^\W\d_] ) | ` (?<= [^\W\d_] ` ) (?= [^\W\d_] )   # typed for an apostrophe
    """,
    re.VERBOSE,
)
_SPACED_APOSTROPHE = re.compile(r" ?(['’‘]) ?")


class PlainText(NamedTuple):
    """A text with some stretches rewritten, each as one character."""

    text: str
    offsets: Sequence[int]  # where each character, and the end, is in the text as given

    def rewritten(
        self, pattern: re.Pattern[str], character_for: Callable[[re.Match[str]], str | None]
    ) -> "PlainText":
        """Replace each match by one character. A match for which there is none stays."""
        parts: list[str] = []
        offsets: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            if character := character_for(match):
                parts += self.text[done : match.start()], character
                offsets += self.offsets[done : match.start() + 1]
                done = match.end()
        if not parts:
            return self
        offsets += self.offsets[done:]
        return PlainText("".join(parts) + self.text[done:], offsets)


def plain_text(text: str) -> PlainText:
    """The text with each escape replaced by the character that it stands for."""
    plain = PlainText(text, range(len(text) + 1))
    return plain.rewritten(_ESCAPE, _character) if _may_have_escape(text) else plain


def unescaped(word: str) -> str:
    """A token as it was meant: `n&#39;t` and `n 't` both give `n't`."""
    if word.isascii() and word.isalpha():
        return word
    if _may_have_escape(word):
        word = plain_text(word).text
    return _SPACED_APOSTROPHE.sub(r"\1", word) if " " in word else word


def _may_have_escape(text: str) -> bool:
    return "&" in text or "\\" in text or "''" in text or "`" in text or not text.isascii()


def _character(match: re.Match[str]) -> str | None:
    escape = match[0]
    if escape.startswith("&"):
        character = html.unescape(html.unescape(escape))  # services often escape twice
        return character if len(character) == 1 else None
    if escape.startswith("\\u"):
        return chr(int(escape.removeprefix("\\u"), 16))
    return '"' if escape == '\\"' else "'"
