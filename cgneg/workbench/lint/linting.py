"""`lint`: check a file in the setting in which it will be used, alone or added to a language."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from cgneg.display.styled_lines import printable
from cgneg.errors import UsageError
from cgneg.files import read_lines
from cgneg.grammar import PathName
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.lexicon.nltk.steedman import is_nltk
from cgneg.resources import language_folder, languages
from cgneg.workbench.lint.faults import ERROR, WARNING, Fault, faults_of


def lint(
    lexicon: PathName,
    language: PathName = "nl",
    lexicons: Iterable[PathName] = (),
    only: bool = False,
    lambek: bool = False,
) -> list[Fault]:
    """The errors and warnings of a lexicon file, in the order of its lines.

    The file is read after `language` and `lexicons`, or with `only` after `lexicons` alone.
    A whole language (its name, its folder or its main.lex) is read on its own, and an NLTK
    lexicon without `language`. With `lambek`, it is judged as the Lambek calculus will use it.
    """
    if lambek and not only:
        raise UsageError("`lambek` needs `only`: the calculus takes a lexicon of your own")
    path = Path(lexicon)
    given = [lexicons] if isinstance(lexicons, str | PathLike) else lexicons
    earlier = [Path(name) for name in given]
    if path.is_dir() or (str(path) in languages() and not path.exists()):
        path = language_folder(path) / "main.lex"
    if path.name == "main.lex":
        return faults_of(path, Lexicon(), [] if only else _model_categories(path.parent), lambek)
    if only or (path.is_file() and is_nltk(read_lines(path))):
        return faults_of(path, load_lexicon(None, earlier), lambek=lambek)
    folder = language_folder(language)
    return faults_of(path, load_lexicon(folder, earlier), _model_categories(folder))


def report(faults: Sequence[Fault]) -> Iterator[str]:
    """The faults and their count as lines, with nothing in them that a terminal would obey."""
    for fault in faults:
        yield from map(printable, str(fault).split("\n"))
    severities = [fault.severity for fault in faults]
    yield ", ".join(_counted(severities.count(kind), kind) for kind in (ERROR, WARNING))


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _model_categories(folder: Path) -> list[str]:
    """The categories that a language's model may guess; none if it has no model."""
    if not (folder / "tagger.onnx").exists():
        return []
    from cgneg.parsing.tagger.model import Model

    return Model(folder).categories
