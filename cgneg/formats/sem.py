"""*SEM 2012 columns: seven for each token, then `***`, or cue, scope and event of each negation."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import file_named, read_lines
from cgneg.formats.columns import SEM_COLUMNS, SEM_WORD, Block, blocks
from cgneg.logic.token_sets import single

if TYPE_CHECKING:
    from cgneg.analysis import Analysis
    from cgneg.semantics.negations import Negation

EMPTY, NO_NEGATION = "_", "***"
TEXT_NAME = "text"
_POSITION = 2  # the column that numbers the tokens of a sentence
_PARTS = 3  # columns for each negation

Row = tuple[str, ...]  # text, sentence, position, word, lemma, tag, tree
Span = dict[int, str]  # for each token's index, the word or its part of the word


class Annotation(NamedTuple):
    """One negation."""

    cue: Span
    scope: Span
    event: Span


class AnnotatedSentence(NamedTuple):
    """The first seven columns of each token, and the negations."""

    rows: tuple[Row, ...]
    negations: tuple[Annotation, ...] = ()

    @property
    def words(self) -> list[str]:
        return [row[SEM_WORD] for row in self.rows]


def read(lines: Iterable[str], name: str = "the input") -> Iterator[AnnotatedSentence]:
    """The sentences in these lines. `name` is for messages."""
    return (sentence_in(block, name) for block in blocks(lines, name))


def read_file(path: Path) -> Iterator[AnnotatedSentence]:
    """The sentences of a file. A dash is standard input."""
    return read(read_lines(file_named(path)), str(path))


def sentence_in(block: Block, name: str) -> AnnotatedSentence:
    """Read the rows of one sentence."""
    _check_rows(block, name)
    return AnnotatedSentence(
        tuple(tuple(row[:SEM_COLUMNS]) for row in block.rows), _negations_in(block, name)
    )


def _check_rows(block: Block, name: str) -> None:
    if block.is_conllu:
        raise CgnegError(
            f"{name}, line {block.line}: these are not *SEM columns, which start with text,"
            " sentence number, position from 0, word, lemma, tag and tree"
        )
    for i, row in enumerate(block.rows):
        if row[_POSITION] != str(i):
            raise CgnegError(
                f"{name}, line {block.line + i}: position {row[_POSITION][:20]!r}, where {i} is"
                " due; is a token missing, or the blank line between two sentences?"
            )


def _negations_in(block: Block, name: str) -> tuple[Annotation, ...]:
    marks = list(zip(*block.rows, strict=True))[SEM_COLUMNS:]
    if len(marks) == 1 and set(marks[0]) == {NO_NEGATION}:
        return ()
    if len(marks) % _PARTS:
        raise CgnegError(
            f"{name}, line {block.line}: {len(marks)} columns after the seventh, where *SEM has"
            f" {NO_NEGATION} or three for each negation"
        )
    spans = [
        {i: part for i, part in enumerate(column) if part not in (EMPTY, "")} for column in marks
    ]
    return tuple(Annotation(*spans[i : i + _PARTS]) for i in range(0, len(spans), _PARTS))


def write(sentence: AnnotatedSentence) -> str:
    """The rows and the blank line after them; nothing for a sentence without tokens."""
    spans = [span for negation in sentence.negations for span in negation]
    lines = []
    for i, row in enumerate(sentence.rows):
        cells = *row, *([span.get(i, EMPTY) for span in spans] or [NO_NEGATION])
        lines.append("\t".join(" ".join(cell.split()) or EMPTY for cell in cells) + "\n")
    return "".join(lines) + "\n" if lines else ""


def rows_of(words: Iterable[str], number: int = 0) -> tuple[Row, ...]:
    """The rows of a sentence of which only the words are known."""
    return tuple(
        (TEXT_NAME, str(number), str(i), word, EMPTY, EMPTY, EMPTY) for i, word in enumerate(words)
    )


def sentence_of(analysis: "Analysis", number: int = 0) -> AnnotatedSentence:
    """An analysis in columns, with the lemma and tag of each word that is a leaf by itself."""
    rows = list(rows_of((token.text for token in analysis.tokens), number))
    for leaf in analysis.derivation.leaves:
        if leaf.tokens == single(leaf.head):
            up_to_word = rows[leaf.head][: SEM_WORD + 1]
            rows[leaf.head] = (*up_to_word, leaf.lemma, leaf.tag or EMPTY, EMPTY)
    return AnnotatedSentence(tuple(rows), tuple(map(annotation_of, analysis.negations)))


def annotation_of(negation: "Negation") -> Annotation:
    """A negation in columns.

    As in the *SEM corpus, an affix is the cue by itself. The rest of its word is the event, and is
    in the scope together with the phrase that the word stands in.
    """
    cue, scope, event = (
        {token.number: token.text for token in tokens}
        for tokens in (negation.cue, negation.scope + negation.host, negation.event)
    )
    if negation.affix:
        word = negation.cue[0]
        start, end = (place - word.start for place in negation.affix)
        cue[word.number] = word.text[start:end]
        scope[word.number] = event[word.number] = (word.text[:start] + word.text[end:]).strip("-")
    return Annotation(cue, scope, event)
