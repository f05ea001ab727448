"""A message cut into passages for a translator, with stand-ins for its codes, and put back.

A placeholder becomes `{1}`, and a pair of tags `<g2>` and `</g2>`: forms that translators leave be.
"""

import html
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.formats.inline import CodeRole, InlineCode, Pieces
from cgneg.translation.filling.text_codes import is_unnumbered, with_codes

_STAND_IN = re.compile(r"(\{ ?\d+ ?\}|< ?/? ?g ?\d+ ?>)")
_ENTITY = re.compile(r"&#?\w+;")
_CHOICE = re.compile(r"\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,")


class UnfillableError(CgnegError):
    """No translation of this message can be written without harm to the program that shows it."""


class Passage(NamedTuple):
    """Some sentences that are translated together."""

    text: str
    codes: Mapping[str, InlineCode]  # by their stand-ins

    def restored(self, english: str) -> Pieces:
        """A translation of the text, with the codes in place of their stand-ins."""
        parts = _STAND_IN.split(english)
        stand_ins = [part.replace(" ", "") for part in parts[1::2]]
        self._require_sound(stand_ins)
        pieces: list[str | InlineCode] = [_unescaped(parts[0])]
        for stand_in, text in zip(stand_ins, parts[2::2], strict=True):
            pieces += self.codes[stand_in], _unescaped(text)
        return pieces

    def _require_sound(self, stand_ins: list[str]) -> None:
        if Counter(stand_ins) != Counter(list(self.codes)):
            raise UnfillableError("the translation lost or repeated a tag or a placeholder")
        if _parents(stand_ins) != _parents(list(self.codes)):
            raise UnfillableError("the tags in the translation do not nest as those of the source")
        ordered = [each for each, code in self.codes.items() if is_unnumbered(code)]
        if [each for each in stand_ins if each in ordered] != ordered:
            raise UnfillableError("the translation swaps placeholders that have no number or name")


def _unescaped(text: str) -> str:
    """The source's own entities were hidden, so any that come back are the translator's."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _parents(stand_ins: list[str]) -> dict[str, list[str]] | None:
    """The tags round each tag, or None if the tags do not nest."""
    parents: dict[str, list[str]] = {}
    opened: list[str] = []
    for each in stand_ins:
        if each.startswith("</"):
            if not opened or opened.pop() != each.replace("/", ""):
                return None
        elif each.startswith("<"):
            parents[each] = opened[-1:]
            opened.append(each)
    return parents


def cut(source: Pieces) -> list[Passage | str | InlineCode]:
    """The passages of a message, and between them what is copied as it is."""
    if any(isinstance(piece, str) and _CHOICE.search(piece) for piece in source):
        raise UnfillableError("cgneg does not translate the plural and select forms of ICU")
    parts: list[Passage | str | InlineCode] = []
    for line in _runs(with_codes(source)):
        for run in _runs(list(_with_strays_as_breaks(line))):
            parts += _passage_in(run)
    return parts


def _runs(pieces: Pieces) -> list[Pieces]:
    """The runs of breaks, and the runs between them."""
    return [list(run) for _, run in groupby(pieces, _is_break)]


def _is_break(piece: str | InlineCode) -> bool:
    return isinstance(piece, InlineCode) and piece.role == CodeRole.BREAK


def _partners(pieces: Pieces) -> dict[int, int]:
    """For the index of each closing tag, that of the tag that it closes."""
    partners, opened = {}, []
    for index, piece in enumerate(pieces):
        if isinstance(piece, InlineCode) and piece.role == CodeRole.OPEN:
            opened.append(index)
        elif isinstance(piece, InlineCode) and piece.role == CodeRole.CLOSE and opened:
            partners[index] = opened.pop()
    return partners


def _with_strays_as_breaks(pieces: Pieces) -> Iterator[str | InlineCode]:
    """A tag whose partner is in another passage may not move."""
    partners = _partners(pieces)
    paired = {*partners, *partners.values()}
    for index, piece in enumerate(pieces):
        if isinstance(piece, InlineCode) and piece.role != CodeRole.WORD and index not in paired:
            yield piece._replace(role=CodeRole.BREAK)
        else:
            yield piece


def _passage_in(pieces: Pieces) -> list[Passage | str | InlineCode]:
    """White space at either end is copied, and so is a text without letters."""
    if not any(isinstance(piece, str) and any(map(str.isalpha, piece)) for piece in pieces):
        return list(pieces)
    partners = _partners(pieces)
    numbers: dict[int, int] = {}
    codes, texts = {}, []
    for index, piece in enumerate(pieces):
        if isinstance(piece, str):
            texts.append(piece)
            continue
        number = numbers.setdefault(partners.get(index, index), len(numbers) + 1)
        forms = {CodeRole.OPEN: f"<g{number}>", CodeRole.CLOSE: f"</g{number}>"}
        stand_in = forms.get(piece.role, f"{{{number}}}")
        codes[stand_in] = piece
        texts.append(stand_in)
    text = "".join(texts)
    before, after = text.removesuffix(text.lstrip()), text.removeprefix(text.rstrip())
    return [before, Passage(text.strip(), codes), after]
