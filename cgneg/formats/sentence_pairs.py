"""Tables of premises and hypotheses, with tabs, as editors and spreadsheets save them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.formats.spreadsheets import cells, is_cut_off, is_remainder

# What the headers of inference data sets call their columns, without capitals, spaces or signs.
_PREMISES = frozenset(["premise", "premisse", "sentence1", "sentencea", "zin1", "zina"])
_HYPOTHESES = frozenset(["hypothesis", "hypothese", "sentence2", "sentenceb", "zin2", "zinb"])
_OTHER_HEADINGS = frozenset(["id", "pairid", "idx", "index", "nr", "label", "goldlabel", "gold"])
_LABELS = frozenset(["entailment", "contradiction", "neutral", "nonentailment", "notentailment"])
# No letters at all, one word with a digit, or a word and a number: 12, s12, pair 12.
_IDENTIFIER = re.compile(r"[\W\d_]*+|(?=\S*\d)\S++|\w++ \d++")
_STOPS = ".", "!", "?"


class _PairColumns(NamedTuple):
    premise: int
    hypothesis: int


def rows(lines: Iterable[str], name: str) -> Iterator[list[str]]:
    """Give each line's premise and hypothesis, as soon as the line has come.

    A header may name their columns. Without one, they are the first two columns that hold neither
    an identifier nor a label. A blank line and the header give an empty list. A line that lacks
    one of the two gives a list of one, unless it is the first: then the file is refused.
    """
    columns, is_first, was_cut_off = None, True, False
    for number, line in enumerate(lines, 1):
        row, place = cells(line), f"{name}, line {number}"
        if was_cut_off and is_remainder(row[0]):
            raise CgnegError(f"{place}: a cell has a line break in it; put each pair on one line")
        was_cut_off = is_cut_off(row[-1])
        if not any(row):
            yield []
            continue
        if _is_header(row):
            columns = _named_columns(row)
            yield []
        else:
            columns = columns or _sentence_columns(row, place)
            pair = _pair_in(row, columns)
            if is_first and len(pair) == 1:
                raise CgnegError(
                    f"{place}: put a tab between premise and hypothesis; one is missing"
                )
            yield pair
        is_first = False


def _simplified(cell: str) -> str:
    return "".join(filter(str.isalnum, cell.lower()))


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > 1 or cell.endswith(_STOPS)


def _is_header(row: Sequence[str]) -> bool:
    if _named_columns(row):
        return True
    has_heading = not _OTHER_HEADINGS.isdisjoint(map(_simplified, row))
    return has_heading and len(row) > 1 and not any(map(_is_sentence, row))


def _named_columns(row: Sequence[str]) -> _PairColumns | None:
    headings = [_simplified(cell) for cell in row]
    premises = [i for i, heading in enumerate(headings) if heading in _PREMISES]
    hypotheses = [i for i, heading in enumerate(headings) if heading in _HYPOTHESES]
    return _PairColumns(premises[0], hypotheses[0]) if premises and hypotheses else None


def _text_columns(row: Sequence[str]) -> list[int]:
    return [
        i
        for i, cell in enumerate(row)
        if not (_IDENTIFIER.fullmatch(cell) or _simplified(cell) in _LABELS)
    ]


def _sentence_columns(row: Sequence[str], place: str) -> _PairColumns | None:
    """The columns of the pair, if this row has two sentences to show them."""
    texts = _text_columns(row)
    sentences = [i for i in texts if _is_sentence(row[i])]
    if len(sentences) < 2:
        return None
    if words := [row[i] for i in texts[:2] if i not in sentences]:
        raise CgnegError(
            f"{place}: it is not clear whether {words[0][:40]!r} is one of the pair; add a first"
            " line that calls two columns premise and hypothesis"
        )
    return _PairColumns(*sentences[:2])


def _pair_in(row: Sequence[str], columns: _PairColumns | None) -> list[str]:
    chosen = columns or _text_columns(row)[:2]
    pair = [row[i] for i in chosen if i < len(row) and row[i]]
    return [*pair, *row[max(chosen) + 1 :]] if len(pair) == 2 else [" ".join(row)]
