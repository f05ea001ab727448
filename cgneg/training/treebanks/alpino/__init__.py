"""Alpino XML as neutral trees, with function words as heads."""

import tarfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from cgneg.errors import CgnegError
from cgneg.training.treebanks.alpino.heads import Heads
from cgneg.training.treebanks.trees import Tree


def documents(path: Path) -> Iterator[tuple[str, bytes]]:
    """The name and content of each XML file in a folder or a tar archive, sorted by name."""
    if path.is_dir():
        yield from ((str(f.relative_to(path)), f.read_bytes()) for f in sorted(path.rglob("*.xml")))
        return
    try:
        with tarfile.open(path) as archive:
            files = ((m.name, archive.extractfile(m)) for m in archive if m.name.endswith(".xml"))
            yield from sorted((name, file.read()) for name, file in files if file)
    except (OSError, tarfile.TarError) as error:
        raise CgnegError(f"cannot read {path} as a folder or tar archive: {error}") from None


def read_tree(name: str, xml: bytes) -> Tree:
    try:
        return Heads(ElementTree.fromstring(xml)).tree()
    except (ElementTree.ParseError, KeyError, ValueError, IndexError) as error:
        raise CgnegError(f"{name} is not an Alpino tree: {error}") from None
