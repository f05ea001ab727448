"""Word alignment, with eflomal. It samples without a seed, so two runs differ a little."""

import tempfile
from pathlib import Path

from cgneg.errors import CgnegError
from cgneg.formats.pharaoh import Links, links_of


def align(sources: list[list[str]], targets: list[list[str]]) -> list[tuple[Links, Links]]:
    """Return the forward and the reverse links of each pair of sentences, both source first.

    Case is ignored. Forward, a target word has one link at most; in reverse, a source word.
    """
    from eflomal import Aligner

    if len(sources) != len(targets):
        raise CgnegError(f"cannot align {len(sources):,} sentences with {len(targets):,}")
    if not any(sources) or not any(targets):
        return [(set(), set()) for _ in sources]
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "forward"), Path(folder, "reverse")
        Aligner().align(map(_line, sources), map(_line, targets), *map(str, paths))
        forward, reverse = (map(links_of, path.read_text("ascii").splitlines()) for path in paths)
        return list(zip(forward, reverse, strict=True))


def _line(words: list[str]) -> str:
    """Write a sentence as eflomal reads it."""
    # It splits at white space, so a word that holds some would shift the links after it.
    return " ".join("_".join(word.split()) or "_" for word in words)
