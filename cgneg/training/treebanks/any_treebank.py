"""Treebanks of any known format, as named neutral trees."""

from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from cgneg.training.treebanks import alpino, ud
from cgneg.training.treebanks.trees import Tree

HELD_OUT = 15  # one tree in so many is never trained on


def read_treebank(path: Path) -> Iterator[tuple[str, Tree]]:
    """Read each tree and its name: as CoNLL-U if the files are named so, or else as Alpino XML."""
    if files := _conllu_files(path):
        return (named for file in files for named in ud.read_trees(file))
    return ((name, alpino.read_tree(name, xml)) for name, xml in alpino.documents(path))


def _conllu_files(path: Path) -> list[Path]:
    if path.is_dir():
        return sorted(path.rglob("*.conllu"))
    return [path] if path.suffix.startswith(".conll") else []


def is_held_out(name: str) -> bool:
    """Whether the tree is kept for testing. Its name decides, so a treebank may grow."""
    return crc32(name.encode()) % HELD_OUT == 0
