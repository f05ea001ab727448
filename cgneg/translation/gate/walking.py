"""The files under a folder."""

import os
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path

_OTHERS_CODE = frozenset(["node_modules", "site-packages", "__pycache__"])


def files_under(
    folder: Path, exclude: Sequence[str], on_error: Callable[[OSError], None]
) -> Iterator[Path]:
    """In order of name. Hidden files, installed packages and links to folders are left out."""
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = [
            name
            for name in sorted(folders)
            if _is_wanted(Path(parent, name), exclude) and not _is_installed(Path(parent, name))
        ]
        paths = (Path(parent, name) for name in sorted(names))
        yield from (path for path in paths if _is_wanted(path, exclude))


def is_excluded(path: Path, patterns: Sequence[str]) -> bool:
    """Whether a pattern matches the path, or a run of its parts: `build`, `*.csv`, `old/*.po`."""
    whole = f"/{path.as_posix()}/"
    return any(fnmatch(whole, f"*/{Path(each).as_posix().strip('/')}/*") for each in patterns)


def _is_wanted(path: Path, exclude: Sequence[str]) -> bool:
    # Excel keeps a file ~$NAME beside each one that is open.
    return not path.name.startswith((".", "~$")) and not is_excluded(path, exclude)


def _is_installed(folder: Path) -> bool:
    return folder.name in _OTHERS_CODE or os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110
