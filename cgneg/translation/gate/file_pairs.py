"""Of files that hold the same texts in one language each: which are source and target."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cgneg.files import file_named, name_of, read_bytes
from cgneg.formats.bilingual import Document
from cgneg.formats.file_names import LanguageVersion, language_in
from cgneg.formats.monolingual import Monolingual, read_pair
from cgneg.translation.direction import DUTCH, ENGLISH, LANGUAGES
from cgneg.translation.gate.sides import declaring, pairs_in


class PairedFiles(NamedTuple):
    """Two files, and the document that they make."""

    document: Document
    target: Path
    source: Path


def translations_among(versions: Sequence[LanguageVersion], path: Path) -> list[LanguageVersion]:
    """The versions to check on account of `path`, which is one of them: itself, or those of it.

    They are the Dutch ones. If there is none, the default file may be the Dutch original.
    """
    chosen = [each for each in versions if each.language == DUTCH]
    if not chosen and not all(each.tag for each in versions):
        chosen = [each for each in versions if each.tag]
    if len(chosen) == len(versions):
        return []
    return [each for each in chosen if each.path == path] or chosen


def with_source(
    kind: str, version: LanguageVersion, versions: Sequence[LanguageVersion], original: str | None
) -> PairedFiles:
    """Pair a version with the best other one. English is the source, unless `original` is nl."""
    others = sorted((each for each in versions if each.language != version.language), key=_rank)
    if version.language == ENGLISH:
        return _paired(kind, others[0].path, version.path, "", ENGLISH)
    if original == DUTCH:
        return _paired(kind, version.path, others[0].path, DUTCH, ENGLISH)
    # A file for English may be all but empty, and leave the texts to the default one.
    options = []
    for other in others[:2]:
        options.append(found := _paired(kind, other.path, version.path, ENGLISH, DUTCH))
        translated = sum(1 for each in found.document.segments if each.target)
        if 2 * len(pairs_in(found.document)) >= translated:
            break
    return max(options, key=lambda option: len(pairs_in(option.document)))


def as_given(kind: str, source: Path, target: Path) -> PairedFiles:
    """Pair two files that the user has named. Their paths may tell their languages."""
    one, other = (each if each in LANGUAGES else "" for each in map(language_in, (source, target)))
    if one == other:
        one = other = ""
    return _paired(kind, source, target, one, other)


def _paired(kind: str, source: Path, target: Path, one: str, other: str) -> PairedFiles:
    files = [Monolingual(name_of(path), read_bytes(file_named(path))) for path in (source, target)]
    return PairedFiles(declaring(read_pair(kind, *files), one, other), target, source)


def _rank(version: LanguageVersion) -> tuple[bool, bool, bool]:
    """Plain English first, then the default file, then American English."""
    tag = version.tag.lower()
    return tag != ENGLISH, tag != "", not tag.endswith("us")
