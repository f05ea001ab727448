"""Reading sentences in columns: CoNLL-U, or *SEM 2012."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.formats.spreadsheets import unquoted
from cgneg.text.tokens import Token

CONLLU_COLUMNS, SEM_COLUMNS = 10, 7
ID, FORM, HEAD = 0, 1, 6  # columns of CoNLL-U
SEM_SENTENCE, SEM_TOKEN, SEM_WORD = 1, 2, 3  # columns of *SEM

# A word, a multiword token (1-2) or an empty node (1.1).
_ID = re.compile(r"\d{1,9}(?:[-.]\d{1,9})?")


class SurfaceToken(NamedTuple):
    """A token as the text has it. It may stand for several words, as *du* does for *de le*."""

    form: str
    first: int  # the index of its first word
    end: int  # the index after its last
    has_space_after: bool


class Block(NamedTuple):
    """The lines of one sentence."""

    comments: tuple[str, ...]
    rows: tuple[list[str], ...]
    line: int  # of its first row

    @property
    def is_conllu(self) -> bool:
        """In *SEM columns the first row has a sentence number, and then the token number 0."""
        row = self.rows[0]
        if len(row) < SEM_COLUMNS or not row[SEM_SENTENCE].isdigit() or row[SEM_TOKEN] != "0":
            return True
        # So has CoNLL-U, if its first word is "0".
        return len(row) == CONLLU_COLUMNS and row[ID] == "1" and row[HEAD].isdigit()

    @property
    def words(self) -> list[str]:
        """The form of each word."""
        if self.is_conllu:
            return [row[FORM] for row in self.rows if row[ID].isdigit()]
        return [row[SEM_WORD] for row in self.rows]

    def comment(self, key: str) -> str | None:
        """The value of the comment `# key = value`."""
        own = (comment for comment in self.comments if comment_key(comment) == key)
        return next((comment.partition("=")[2].strip() for comment in own), None)

    def surface(self) -> list[SurfaceToken]:
        """The tokens of CoNLL-U, spaced as in the comment `text`, or else as their rows say."""
        tokens = list(_surface_tokens(self.rows, len(self.words)))
        text = self.comment("text") or ""
        if spans := _spans_in(text, [token.form for token in tokens]):
            tokens = [
                token._replace(has_space_after=text[end : end + 1].isspace())
                for token, (_, end) in zip(tokens, spans, strict=True)
            ]
        return [*tokens[:-1], tokens[-1]._replace(has_space_after=True)]


def comment_key(comment: str) -> str:
    """What stands before the `=` in a comment."""
    return comment.removeprefix("#").partition("=")[0].strip()


def _surface_tokens(rows: Iterable[list[str]], word_count: int) -> Iterator[SurfaceToken]:
    seen = covered = 0  # words so far; and words in the tokens so far
    for row in rows:
        first, _, last = row[ID].partition("-")
        if not first.isdigit():
            continue
        size = int(last) - int(first) + 1 if last else 1
        if seen == covered and 0 < size <= word_count - seen:
            covered += size
            yield SurfaceToken(row[FORM], seen, covered, "SpaceAfter=No" not in row[-1].split("|"))
        if not last:
            seen += 1


def blocks(lines: Iterable[str], name: str = "the input") -> Iterator[Block]:
    """Each sentence of a file. `name` is what an error calls the file."""
    comments: list[str] = []
    rows: list[list[str]] = []
    number = 0
    for number, line in enumerate(lines, 1):
        if line.startswith("#") and not rows:
            comments.append(line.rstrip())
        elif line.strip():
            rows.append(_cells(line, len(rows[0]) if rows else None, f"{name}, line {number}"))
        elif rows:
            yield _checked(Block(tuple(comments), tuple(rows), number - len(rows)), name)
            comments, rows = [], []
    if rows:
        yield _checked(Block(tuple(comments), tuple(rows), number + 1 - len(rows)), name)


def _cells(line: str, expected: int | None, place: str) -> list[str]:
    separator = "\t" if "\t" in line else None
    cells = [unquoted(cell.strip()) for cell in line.rstrip().split(separator)]
    if len(cells) < 2 or expected not in (None, len(cells)):
        wanted = f"{expected}, as above" if expected else "a column for each field"
        raise CgnegError(f"{place}: {len(cells)} columns, where CoNLL has {wanted}")
    return cells


def _checked(block: Block, name: str) -> Block:
    if not block.is_conllu:
        return block
    for number, row in enumerate(block.rows, block.line):
        if not _ID.fullmatch(row[ID]):
            raise CgnegError(
                f"{name}, line {number}: {row[ID][:20]!r} is no word number,"
                " so this is neither CoNLL-U nor *SEM columns"
            )
    return block


def located(block: Block) -> tuple[str, tuple[Token, ...]]:
    """The sentence's text and tokens. The text is its words with spaces, or a comment gives it."""
    words, text = block.words, block.comment("text") or ""
    spans = _spans_in(text, words)
    if not spans:
        text = " ".join(words)
        spans = _spans_in(text, words)
    pairs = enumerate(zip(words, spans, strict=True))
    return text, tuple(Token(word, start, end, i) for i, (word, (start, end)) in pairs)


def _spans_in(text: str, forms: Sequence[str]) -> list[tuple[int, int]]:
    """Where each form stands, if the text is just these forms and white space; else nothing."""
    spans, end = [], 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or text[end:start].strip():
            return []
        end = start + len(form)
        spans.append((start, end))
    return [] if text[end:].strip() else spans
