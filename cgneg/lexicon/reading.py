"""Reading lexicon files, line by line and with their includes. `building` interprets each line."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lark import Token

from cgneg.errors import CgnegError, NotationError
from cgneg.files import read_lines
from cgneg.lexicon.building import Addition, LexiconBuilder
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.nltk.steedman import Declarations, NltkWord, is_comment_or_blank, is_nltk
from cgneg.lexicon.nltk.to_entries import Converter
from cgneg.logic.syntax_trees import Syntax, column, located, syntax, tokens_in, word
from cgneg.resources import LEXICONS

FORMAT = 1
MAX_INCLUDE_DEPTH = 20
MAX_LINE = 20_000
_CATEGORY_FIRST = re.compile(
    r"\s*(?P<category>\(*(?:[A-Z]+|np|n|s)[/\\][^\s:]+)\s*:=\s*(?P<word>\w+)\s*"
)


class LexiconWarning(UserWarning):
    """A lexicon was loaded, but a part of it had to be left out."""


class LexiconLine(NamedTuple):
    text: str
    number: int
    file: str

    @property
    def first_column(self) -> int:
        """Where its text starts, after any white space."""
        return len(self.text) - len(self.text.lstrip()) + 1

    def fault(self, reason: str, at: int = 1) -> NotationError:
        """An error that points at a column of this line."""
        return NotationError(reason, at, self.text, self.number, self.file)


class Statement(NamedTuple):
    """A line that was read, and what it added. A line of NLTK's has no tree."""

    line: LexiconLine
    tree: Syntax | None
    added: Sequence[Addition]


class Survey(NamedTuple):
    """All that reading a file brought to light."""

    lexicon: Lexicon  # of the lines that have no error
    statements: list[Statement]
    errors: list[NotationError]
    warnings: list[NotationError]


def read_lexicon(paths: Iterable[Path], base: Lexicon | None = None) -> Lexicon:
    """Add files to a lexicon; they may use what it declares."""
    reader = _FileReader(base or Lexicon())
    for path in paths:
        reader.read_file(path)
    _warn(reader.warnings)
    return reader.builder.lexicon()


def lexicon_from_text(text: str, base: Lexicon | None = None, name: str = "<text>") -> Lexicon:
    """Add lines to a lexicon. Errors give `name` as their file."""
    reader = _FileReader(base or Lexicon())
    reader.read(text.splitlines(), Path(name))
    _warn(reader.warnings)
    return reader.builder.lexicon()


def survey(path: Path, base: Lexicon) -> Survey:
    """Read on past errors, and remember where each thing was said."""
    reader = _FileReader(base, surveying=True)
    reader.read_file(path)
    return Survey(reader.builder.lexicon(), reader.statements, reader.errors, reader.warnings)


def _warn(faults: Sequence[NotationError]) -> None:
    """Give one warning for the first fault, which says how many there are."""
    if not faults:
        return
    first = faults[0]
    message = f"{first.file}:{first.line}: {first.reason}"
    if len(faults) > 1:
        message += f"; `cgneg lint` lists all {len(faults)}"
    warnings.warn(message, LexiconWarning, stacklevel=3)


class _FileReader:
    """Hands the lines of files to a builder. The first error ends it, unless it is surveying."""

    def __init__(self, base: Lexicon, surveying: bool = False) -> None:
        self.builder = LexiconBuilder(base)
        self.statements: list[Statement] = []
        self.errors: list[NotationError] = []
        self.warnings: list[NotationError] = []
        self._surveying = surveying
        self._open: list[Path] = []  # each is included by the one before it
        self._done: set[Path] = set()

    def read_file(self, path: Path) -> None:
        if path.resolve() not in self._done:
            self.read(list(read_lines(path)), path)
            self._done.add(path.resolve())

    def read(self, texts: Sequence[str], path: Path) -> None:
        numbered = (LexiconLine(text, number, str(path)) for number, text in enumerate(texts, 1))
        lines = [line for line in numbered if not is_comment_or_blank(line.text)]
        if is_nltk(texts):
            self._read_nltk(lines)
            return
        self._open.append(path)
        # A value that was read before its %feature would belong to no feature, and match any.
        for line in sorted(lines, key=lambda line: not line.text.lstrip().startswith("%feature")):
            with self._errors_at(line):
                self._read_line(line)
        self._open.pop()

    def _read_line(self, line: LexiconLine) -> None:
        tree = _line_tree(_bounded(line.text))
        added: Sequence[Addition] = ()
        if tree.data == "format":
            _check_format(*tokens_in(tree))
        elif tree.data == "include":
            self._include(*tokens_in(tree))
        else:
            added = self.builder.add(tree, line.text)
        if self._surveying:
            self.statements.append(Statement(line, tree, added))

    @contextmanager
    def _errors_at(self, line: LexiconLine) -> Iterator[None]:
        """Give the errors inside their place; when surveying, keep them and go on."""
        try:
            with located(line.text, line.number, line.file):
                try:
                    yield
                except RecursionError:
                    raise NotationError("this line is nested too deeply") from None
        except NotationError as error:
            if not self._surveying:
                raise
            self.errors.append(error)

    def _include(self, name: Token) -> None:
        path = self._open[-1].parent / word(name)
        try:
            if not path.exists() and (LEXICONS / word(name)).exists():
                path = LEXICONS / word(name)
            if path.resolve() in [parent.resolve() for parent in self._open]:
                raise CgnegError(f"{path.name} includes itself")
            if len(self._open) > MAX_INCLUDE_DEPTH:
                raise CgnegError(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep")
            self.read_file(path)
        except NotationError:
            raise
        except (CgnegError, ValueError, OSError) as error:
            raise NotationError(str(error), column(name)) from None

    def _read_nltk(self, lines: list[LexiconLine]) -> None:
        """Two passes, since the types of the primitives depend on all the words."""
        declared, builder = Declarations(), self.builder
        words: dict[LexiconLine, NltkWord] = {}
        for line in lines:
            with self._errors_at(line):
                if found := declared.read(_bounded(line.text)):
                    words[line] = found
        in_use = bool(builder.entries or builder.shifts)
        primitives = list(declared.primitives)
        converter = Converter(primitives, list(words.values()), builder.types, in_use)
        builder.types = converter.types
        builder.roots += converter.roots
        for line, found in words.items():
            with self._errors_at(line):
                entries, problem = converter.entries(found)
                builder.entries += entries
                self.statements.append(Statement(line, None, entries[:1]))
                if problem:
                    reason = f"these semantics are left out: {problem.reason}"
                    self.warnings.append(line.fault(reason, problem.column))


def _line_tree(text: str) -> Syntax:
    """The tree of a line. An entry in another notation gets a message that shows this one."""
    try:
        tree = syntax(text, "line")
    except NotationError as error:
        if ":" in text or text.lstrip().startswith("%"):
            raise
        reason = f"{error.reason}: write an entry as word : category"
        raise NotationError(reason, error.column) from None
    if tree.data == "entry" and (swapped := _CATEGORY_FIRST.fullmatch(text)):
        raise NotationError(f"the word comes first: {swapped['word']} := {swapped['category']}")
    return tree


def _check_format(version: Token) -> None:
    if version != str(FORMAT):
        reason = f"this lexicon has format {version}, and this release reads format {FORMAT}"
        raise NotationError(reason, column(version))


def _bounded(text: str) -> str:
    if len(text) > MAX_LINE:
        raise NotationError(f"a line may have {MAX_LINE:,} characters, and this has {len(text):,}")
    return text
