"""A parser that a linguist changes entry by entry. Each change gives a new one, or an error."""

from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.lexicon.loading import load_lexicon
from cgneg.parser import Parser
from cgneg.resources import language_folder


class Workbench(NamedTuple):
    """A parser, and all that it was made from."""

    language: str
    files: tuple[Path, ...]
    only: bool
    added: tuple[str, ...]  # lines that are in no file yet
    parser: Parser

    def changed(
        self, files: tuple[Path, ...] | None = None, added: tuple[str, ...] | None = None
    ) -> "Workbench":
        """A new workbench, with other files or added lines if given. The files are read again."""
        if files is None:
            files = self.files
        if added is None:
            added = self.added
        return workbench(self.language, files, self.only, added, self.lambek)

    @property
    def lambek(self) -> bool:
        """Whether it parses in the Lambek calculus."""
        return self.parser.calculus is not None

    def saved(self, path: Path) -> list[str]:
        """The lines to save in a file: its own, then the added ones. They must load together."""
        from cgneg.lexicon.nltk.steedman import is_nltk
        from cgneg.lexicon.reading import FORMAT, lexicon_from_text

        lines = list(read_lines(path)) if path.exists() else [f"%format {FORMAT}"]
        if is_nltk(lines):
            raise CgnegError(f"{path} is in NLTK's notation: save to another file")
        others = [file for file in self.files if file.resolve() != path.resolve()]
        base = load_lexicon(None if self.only else language_folder(self.language), others)
        lexicon_from_text("\n".join([*lines, *self.added]), base, str(path))
        return [*lines, *self.added]


def workbench(
    language: str,
    files: tuple[Path, ...] = (),
    only: bool = False,
    added: tuple[str, ...] = (),
    lambek: bool = False,
) -> Workbench:
    """Load a language, then the files, then the added lines. With `only`, no language."""
    lexicon = load_lexicon(None if only else language_folder(language), files)
    if added:
        from cgneg.lexicon.reading import lexicon_from_text

        lexicon = lexicon_from_text("\n".join(added), lexicon, "added")
    is_bundled = not (files or only or added or lambek)
    parser = Parser(language) if is_bundled else Parser(language, [lexicon], only, lambek)
    return Workbench(language, files, only, added, parser)
