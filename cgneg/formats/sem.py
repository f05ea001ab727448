"""*SEM 2012 columns: seven for each token, then `***`, or cue, scope and event of each negation."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import file_named, read_lines
from cgneg.formats.columns import SEM_COLUMNS, SEM_WORD, Block, blocks

if TYPE_CHECKING:
    from cgneg.analysis import Analysis
    from cgneg.semantics.negations import Negation

EMPTY, NO_NEGATION = "_", "***"
TEXT_NAME = "text"

Row = tuple[str, ...]  # text, sentence, position, word, lemma, tag, tree
Span = dict[int, str]  # for each token's index, the word or its part of the word


class Annotation(NamedTuple):
    cue: Span
    scope: Span
    event: Span


class AnnotatedSentence(NamedTuple):
    rows: tuple[Row, ...]
    negations: tuple[Annotation, ...] = ()

    @property
    def words(self) -> list[str]:
        return [row[SEM_WORD] for row in self.rows]


def read(lines: Iterable[str], name: str = "the input") -> Iterator[AnnotatedSentence]:
    return (sentence_in(block, name) for block in blocks(lines, name))


def read_file(path: Path) -> Iterator[AnnotatedSentence]:
    """A dash is standard input."""
    return read(read_lines(file_named(path)), str(path))


def sentence_in(block: Block, name: str) -> AnnotatedSentence:
    if block.is_conllu:
        raise CgnegError(
            f"{name}, line {block.line}: these are not *SEM columns, which start with text,"
            " sentence number, position from 0, word, lemma, tag and tree"
        )
    for i, row in enumerate(block.rows):
        if row[2] != str(i):
            raise CgnegError(
                f"{name}, line {block.line + i}: position {row[2][:20]!r}, where {i} is due;"
                " is a token missing, or the blank line between two sentences?"
            )
    marks = list(zip(*block.rows, strict=True))[SEM_COLUMNS:]
    if len(marks) == 1 and set(marks[0]) == {NO_NEGATION}:
        marks = []
    if len(marks) % 3:
        raise CgnegError(
            f"{name}, line {block.line}: {len(marks)} columns after the seventh, where *SEM has"
            f" {NO_NEGATION} or three for each negation"
        )
    spans = [
        {i: part for i, part in enumerate(column) if part not in (EMPTY, "")} for column in marks
    ]
    return AnnotatedSentence(
        tuple(tuple(row[:SEM_COLUMNS]) for row in block.rows),
        tuple(Annotation(*spans[i : i + 3]) for i in range(0, len(spans), 3)),
    )


def write(sentence: AnnotatedSentence) -> str:
    """The rows and the blank line after them; nothing for a sentence without tokens."""
    spans = [span for negation in sentence.negations for span in negation]
    lines = []
    for i, row in enumerate(sentence.rows):
        cells = *row, *([span.get(i, EMPTY) for span in spans] or [NO_NEGATION])
        lines.append("\t".join(" ".join(cell.split()) or EMPTY for cell in cells) + "\n")
    return "".join(lines) + "\n" * bool(lines)


def rows_of(words: Iterable[str], number: int = 0) -> tuple[Row, ...]:
    """The rows of a sentence of which only the words are known."""
    return tuple(
        (TEXT_NAME, str(number), str(i), word, EMPTY, EMPTY, EMPTY) for i, word in enumerate(words)
    )


def sentence_of(analysis: "Analysis", number: int = 0) -> AnnotatedSentence:
    rows = list(rows_of((token.text for token in analysis.tokens), number))
    for leaf in analysis.derivation.leaves:
        if leaf.tokens == 1 << leaf.head:
            rows[leaf.head] = (*rows[leaf.head][:4], leaf.lemma, leaf.tag or EMPTY, EMPTY)
    return AnnotatedSentence(tuple(rows), tuple(map(annotation_of, analysis.negations)))


def annotation_of(negation: "Negation") -> Annotation:
    """An affix is the cue, and the rest of its word is the event, and is in scope with its host."""
    cue, scope, event = (
        {token.number: token.text for token in tokens}
        for tokens in (negation.cue, negation.scope + negation.host, negation.event)
    )
    if negation.affix:
        word, offset, _, i = negation.cue[0]
        start, end = (place - offset for place in negation.affix)
        cue[i] = word[start:end]
        scope[i] = event[i] = (word[:start] + word[end:]).strip("-")
    return Annotation(cue, scope, event)
