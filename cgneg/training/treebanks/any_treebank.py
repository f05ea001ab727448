"""Treebanks of any known format, as named neutral trees."""

from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from cgneg.training.treebanks import alpino, ud
from cgneg.training.treebanks.trees import Tree

HELD_OUT = 15  # one tree in so many is never trained on


def read_treebank(path: Path) -> Iterator[tuple[str, Tree]]:
    """CoNLL-U, by the file's name; otherwise Alpino XML."""
    files = sorted(path.rglob("*.conllu")) if path.is_dir() else [path] * (".conll" in path.suffix)
    if files:
        return (named for file in files for named in ud.read_trees(file))
    return ((name, alpino.read_tree(name, xml)) for name, xml in alpino.documents(path))


def is_held_out(name: str) -> bool:
    """By its name, so that it stays the same tree when the treebank grows."""
    return crc32(name.encode()) % HELD_OUT == 0
