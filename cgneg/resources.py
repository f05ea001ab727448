"""Where the bundled files are."""

from os import PathLike
from pathlib import Path

from cgneg.errors import CgnegError

PACKAGE = Path(__file__).parent
# A wheel holds the two data folders inside the package; a checkout has them beside it.
_ROOT = PACKAGE if (PACKAGE / "lexicons").is_dir() else PACKAGE.parent
LEXICONS = _ROOT / "lexicons"
GRAMMARS = _ROOT / "grammars"


def languages() -> list[str]:
    """The codes of the bundled languages."""
    return sorted(path.parent.name for path in LEXICONS.glob("*/main.lex"))


def language_folder(language: str | PathLike[str]) -> Path:
    """Find the folder of a bundled language, or accept one with a main.lex of its own."""
    for folder in (LEXICONS / language, Path(language)):
        if (folder / "main.lex").is_file():
            return folder.resolve()
    raise CgnegError(f"unknown language {str(language)!r}: choose from {', '.join(languages())}")
