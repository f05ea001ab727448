"""The reader of Alpino XML, the format of the Dutch treebanks: it gives neutral trees.

Read `constituents.py` first: it explains the format. `alpino_atoms.py` gives each phrase its atom,
and `alpino_heads.py` each word its head and role.
"""

import tarfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from cgneg.errors import CgnegError
from cgneg.training.treebanks.alpino.alpino_heads import neutral_tree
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
    """Read one XML document. An error names it by `name`."""
    try:
        return neutral_tree(ElementTree.fromstring(xml))
    except (ElementTree.ParseError, KeyError, ValueError, IndexError) as error:
        raise CgnegError(f"{name} is not an Alpino tree: {error}") from None
