"""Lint a file in the setting in which it will be used: alone, or added to a language."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cgneg.display.terminal import printable
from cgneg.files import read_lines
from cgneg.lexicon.loading import load_lexicon
from cgneg.lexicon.nltk.steedman import is_nltk
from cgneg.resources import language_folder, languages
from cgneg.text.tokens import is_word
from cgneg.workbench.lint.faults import ERROR, WARNING, Fault, lint


def faults(
    path: Path, language: str = "nl", lexicons: Sequence[Path] = (), only: bool = False
) -> list[Fault]:
    """A language, given by its name, its folder or its main.lex, is read alone; so is NLTK's."""
    if path.is_dir() or (str(path) in languages() and not path.exists()):
        path = language_folder(path) / "main.lex"
    if path.name == "main.lex":
        return lint(path, None, is_word, [] if only else _guessed(path.parent))
    if only or (path.is_file() and is_nltk(read_lines(path))):
        return lint(path, load_lexicon(None, lexicons), is_word)
    folder = language_folder(language)
    return lint(path, load_lexicon(folder, lexicons), is_word, _guessed(folder))


def report(found: Sequence[Fault]) -> Iterator[str]:
    """Lines for people, with nothing in them that a terminal would obey."""
    for fault in found:
        yield from map(printable, str(fault).split("\n"))
    counts = ((sum(fault.severity == kind for fault in found), kind) for kind in (ERROR, WARNING))
    yield ", ".join(f"{count} {kind}{'s' * (count != 1)}" for count, kind in counts)


def _guessed(folder: Path) -> list[str]:
    if not (folder / "tagger.onnx").exists():
        return []
    from cgneg.parsing.tagger.model import Model

    return Model(folder).categories
