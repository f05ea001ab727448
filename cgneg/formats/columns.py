"""Reading sentences in columns: CoNLL-U, or *SEM 2012."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.text.tokens import Token

CONLLU_COLUMNS, SEM_COLUMNS = 10, 7
SEM_WORD = 3
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')


class Block(NamedTuple):
    comments: tuple[str, ...]
    rows: tuple[list[str], ...]
    line: int  # of its first row

    @property
    def is_conllu(self) -> bool:
        """In *SEM columns, the second and third are numbers."""
        row = self.rows[0]
        return len(row) < SEM_COLUMNS or not (
            row[1].isdigit() and row[2].isdigit() and row[2] == "0"
        )

    @property
    def words(self) -> list[str]:
        if self.is_conllu:
            return [row[1] for row in self.rows if row[0].isdigit()]
        return [row[SEM_WORD] for row in self.rows]

    def comment(self, key: str) -> str | None:
        pairs = (comment[1:].partition("=") for comment in self.comments)
        return next((value.strip() for name, _, value in pairs if name.strip() == key), None)


def blocks(lines: Iterable[str], name: str = "the input") -> Iterator[Block]:
    comments: list[str] = []
    rows: list[list[str]] = []
    number = 0
    for number, line in enumerate(lines, 1):
        if line.startswith("#") and not rows:
            comments.append(line.rstrip())
        elif line.strip():
            row = [_bare(cell) for cell in line.rstrip().split("\t" if "\t" in line else None)]
            if len(row) < 2 or (rows and len(row) != len(rows[0])):
                wanted = f"{len(rows[0])}, as above" if rows else "a column for each field"
                raise CgnegError(
                    f"{name}, line {number}: {len(row)} columns, where CoNLL has {wanted}"
                )
            rows.append(row)
        elif rows:
            yield _checked(Block(tuple(comments), tuple(rows), number - len(rows)), name)
            comments, rows = [], []
    if rows:
        yield _checked(Block(tuple(comments), tuple(rows), number + 1 - len(rows)), name)


def _bare(cell: str) -> str:
    """Without a spreadsheet's quotes. The csv module would trip over the token that is a quote."""
    quoted = _QUOTED.fullmatch(cell := cell.strip())
    return quoted[1].replace('""', '"') if quoted else cell


def _checked(block: Block, name: str) -> Block:
    for i, row in enumerate(block.rows if block.is_conllu else ()):
        if not row[0].replace("-", "").replace(".", "").isdigit():
            reason = (
                f"{row[0][:20]!r} is no word number, so this is neither CoNLL-U nor *SEM columns"
            )
            raise CgnegError(f"{name}, line {block.line + i}: {reason}")
    return block


def located(block: Block) -> tuple[str, tuple[Token, ...]]:
    """The sentence's text, which is its words with spaces unless a comment gives it."""
    words, text = block.words, block.comment("text") or ""
    if "".join(text.split()) != "".join("".join(words).split()) or any(
        w not in text for w in words
    ):
        text = " ".join(words)
    tokens, at = [], 0
    for number, word in enumerate(words):
        start = max(text.find(word, at), at)
        tokens.append(Token(word, start, at := start + len(word), number))
    return text, tuple(tokens)
