"""The formats of `cgneg hints`, and the work of filling them."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from cgneg.analysis import Analysis, rendered
from cgneg.formats import jsonl, sem
from cgneg.formats.columns import SEM_COLUMNS, Block
from cgneg.formats.markup import untagged
from cgneg.parser import Parser, Unit
from cgneg.translation.hints import moses, prompt
from cgneg.translation.hints.messages import hints

Render = Callable[[Analysis, int], str]  # with the unit's number, from 1


def _unframed(records: Iterator[str], language: str) -> Iterator[str]:
    return records


class Format(NamedTuple):
    render: Render
    frame: Callable[[Iterator[str], str], Iterator[str]] = _unframed  # a file round the records
    annotates: str = ""  # the kind of given file that it adds its notes to


def format_named(name: str) -> Format:
    if name == "po":
        from cgneg.formats import po

        return Format(po.render, po.frame, "po")
    if name.startswith("xliff"):
        from cgneg.formats import xliff

        if name == "xliff12":
            return Format(xliff.render_12, xliff.frame_12, "xliff")
        return Format(xliff.render, xliff.frame, "xliff")
    plain = {"jsonl": _record, "conll": _columns, "moses": moses.render, "prompt": prompt.render}
    return Format(plain[name])


def _record(analysis: Analysis, number: int) -> str:
    return jsonl.line(jsonl.record(analysis) | {"hints": hints(analysis)})


def _columns(analysis: Analysis, number: int) -> str:
    return sem.write(sem.sentence_of(analysis, number - 1))


def in_given_columns(record: str, given: Block) -> str:
    """*SEM input keeps its first seven columns."""
    if given.is_conllu:
        return record
    (sentence,) = sem.read(record.split("\n"))
    return sem.write(sentence._replace(rows=tuple(tuple(r[:SEM_COLUMNS]) for r in given.rows)))


def records(parser: Parser, render: Render, batch: list[tuple[int, Unit]]) -> list[tuple[str, str]]:
    """For each numbered unit, its record and why it was refused, if it was."""
    # A decoder that was trained on reordered text needs every sentence reordered.
    analyses = parser.analyses([unit for _, unit in batch], skip=render is not moses.render)
    pairs = zip(analyses, batch, strict=True)
    return [rendered(lambda a, n=number: render(a, n), a) for a, (number, _) in pairs]  # type: ignore[misc]


def analysed(parser: Parser, texts: list[str], skip: bool = False) -> list[list[Analysis]]:
    """For each text, its sentences without their tags."""
    split = [list(parser.sentences([untagged(text)])) for text in texts]
    analyses = iter(parser.parse_batch([one for several in split for one in several], skip))
    return [list(islice(analyses, len(several))) for several in split]


def notes(parser: Parser, texts: list[str]) -> list[list[str]]:
    found = analysed(parser, texts, skip=True)
    return [[hint for sentence in several for hint in hints(sentence)] for several in found]
