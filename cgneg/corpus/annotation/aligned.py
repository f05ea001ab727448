"""An annotated text, its translation, and the links between their words."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from cgneg.corpus.annotation.scoring import MAX_NEGATIONS
from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.formats import columns, sem
from cgneg.formats.parallel import in_step
from cgneg.formats.pharaoh import Links, links_of

MAX_WORDS = 1000


class Pair(NamedTuple):
    source: sem.AnnotatedSentence
    target: sem.AnnotatedSentence
    links: Links


class Files(NamedTuple):
    source: Path
    target: Path
    alignment: Path
    in_columns: bool = False  # the target is CoNLL, and not a line a sentence
    reverse: bool = False  # links name the target first


def read_pairs(files: Files, warn: Callable[[str], None]) -> Iterator[Pair]:
    """A pair past the limits loses its negations and keeps its place."""
    lines = read_lines(files.target)
    targets = (
        (block.words for block in columns.blocks(lines, str(files.target)))
        if files.in_columns
        else map(str.split, lines)
    )
    rows = in_step(
        (files.source, sem.read_file(files.source)),
        (files.target, targets),
        (files.alignment, read_lines(files.alignment)),
    )
    for number, (source, words, line) in enumerate(rows, 1):
        try:
            links = _links(line, files.reverse, len(source.rows), len(words))
        except CgnegError as error:
            raise CgnegError(f"{files.alignment}, line {number}: {error}") from None
        if max(len(source.rows), len(words)) > MAX_WORDS or source.negations[MAX_NEGATIONS:]:
            limits = f"{MAX_WORDS:,} tokens or {MAX_NEGATIONS} negations"
            warn(f"sentence {number} has more than {limits}, and is left unmarked")
            source = source._replace(negations=())
        # Columns cannot hold a sentence without tokens, and leaving it out would shift the rest.
        target = tuple(source.rows[0][:2] + row[2:] for row in sem.rows_of(words or [sem.EMPTY]))
        yield Pair(source, sem.AnnotatedSentence(target), links)


def _links(line: str, reverse: bool, sources: int, targets: int) -> Links:
    links = {(j, i) if reverse else (i, j) for i, j in links_of(line)}
    for i, j in sorted(links):
        if i >= sources or j >= targets:
            raise CgnegError(
                f"source token {i} is linked to target token {j}, but the sentences have"
                f" {sources} and {targets} tokens: links count from 0 and name the source first,"
                " unless --reverse is given; a target in columns needs --target-format conll"
            )
    return links
