"""A language's lexicon, from the cache if it is there, with a user's files added."""

from collections.abc import Sequence
from pathlib import Path

from cgneg.cache import cached, digest
from cgneg.lexicon.entries import Lexicon
from cgneg.resources import GRAMMARS, LEXICONS


def load_lexicon(folder: Path | None, added: Sequence[Path | Lexicon] = ()) -> Lexicon:
    """The lexicon of the language in a folder, or an empty one, with files added to it.

    A `Lexicon` among the added ones is complete, and takes the place of all before it.
    """
    lexicon = _language(folder) if folder else Lexicon()
    for source in added:
        lexicon = source if isinstance(source, Lexicon) else _read(source, lexicon)
    return lexicon


def _language(folder: Path) -> Lexicon:
    """A bundled language is read once and then cached; any other is read each time."""
    main = folder / "main.lex"
    if folder.parent != LEXICONS.resolve():
        return _read(main, None)  # it may include anything, so no key would cover it
    key = digest([*folder.glob("*.lex"), *GRAMMARS.rglob("*.lex")])
    return cached(f"the {folder.name} lexicon", key, lambda: _read(main, None))


def _read(path: Path, base: Lexicon | None) -> Lexicon:
    from cgneg.lexicon.reading import read_lexicon  # lark is slow to start

    return read_lexicon([path], base)
