"""Reading an annotated text, its translation, and the links between their words."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cgneg.corpus.annotation.scoring import MAX_NEGATIONS
from cgneg.errors import CgnegError, UsageError
from cgneg.files import read_lines
from cgneg.formats import columns, sem
from cgneg.formats.parallel import in_step
from cgneg.formats.pharaoh import Links, links_of

MAX_WORDS = 1000  # in one sentence


class AlignedPair(NamedTuple):
    """An annotated sentence, its translation, and the links from the first to the second."""

    source: sem.AnnotatedSentence
    target: sem.AnnotatedSentence
    links: Links


class AlignedFiles(NamedTuple):
    """The three files of a projection, and how to read them."""

    source: Path
    target: Path
    alignment: Path
    target_in_columns: bool = False  # CoNLL, and not a sentence on each line
    reverse: bool = False  # each link names the target token first


def read_pairs(files: AlignedFiles, warn: Callable[[str], None]) -> Iterator[AlignedPair]:
    """Read the files in step. A pair past the limits loses its negations and keeps its place."""
    rows = in_step(
        (files.source, sem.read_file(files.source)),
        (files.target, _target_sentences(files)),
        (files.alignment, read_lines(files.alignment)),
    )
    for number, (source, target_words, line) in enumerate(rows, 1):
        try:
            links = _checked_links(line, files.reverse, len(source.rows), len(target_words))
        except CgnegError as error:
            raise type(error)(f"{files.alignment}, line {number}: {error}") from None
        longest = max(len(source.rows), len(target_words))
        if longest > MAX_WORDS or len(source.negations) > MAX_NEGATIONS:
            limits = f"{MAX_WORDS:,} tokens or {MAX_NEGATIONS} negations"
            warn(f"sentence {number} has more than {limits}, and is left unmarked")
            source = source._replace(negations=())
        yield AlignedPair(source, _unmarked_target(target_words, source), links)


def _target_sentences(files: AlignedFiles) -> Iterator[list[str]]:
    lines = read_lines(files.target)
    if files.target_in_columns:
        return (block.words for block in columns.blocks(lines, str(files.target)))
    return (line.split() for line in lines)


def _unmarked_target(words: Sequence[str], source: sem.AnnotatedSentence) -> sem.AnnotatedSentence:
    """Put the translation in columns, under the text name and sentence number of its source."""
    text_name, sentence_name, *_ = source.rows[0]
    # Columns cannot hold a sentence without tokens, and leaving it out would shift the rest.
    rows = sem.rows_of(words or [sem.EMPTY])
    return sem.AnnotatedSentence(tuple((text_name, sentence_name, *rest) for _, _, *rest in rows))


def _checked_links(line: str, reverse: bool, source_size: int, target_size: int) -> Links:
    """Read one line of links, source first, and refuse a link that points outside a sentence."""
    links = links_of(line)
    if reverse:
        links = {(source, target) for target, source in links}
    for source, target in sorted(links):
        if source >= source_size or target >= target_size:
            raise UsageError(
                f"source token {source} is linked to target token {target}, but the sentences have"
                f" {source_size} and {target_size} tokens: links count from 0 and name the source"
                " first, unless `reverse` is given; a target in columns needs `target_format` conll"
            )
    return links
