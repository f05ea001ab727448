"""Treebanks of any known format, as named neutral trees."""

from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from cgneg.training import alpino
from cgneg.training.trees import Tree

HELD_OUT = 15  # one tree in so many is never trained on


def read_treebank(path: Path) -> Iterator[tuple[str, Tree]]:
    return ((name, alpino.read_tree(name, xml)) for name, xml in alpino.documents(path))


def is_held_out(name: str) -> bool:
    """By its name, so that it stays the same tree when the treebank grows."""
    return crc32(name.encode()) % HELD_OUT == 0
