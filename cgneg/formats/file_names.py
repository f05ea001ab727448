"""What a path says about a file's language: `nl/app.po`, `values-nl/strings.xml`, `film.en.srt`."""

import locale
import re
from pathlib import Path
from typing import NamedTuple

from cgneg.formats.bilingual import language_of

DEPTH = 4  # parts of a path, from its end, that may name the language
_REGION = r"(?:[-_+]r?(?:be|nl|sr|aw|us|gb|uk|au|ca|ie|in|nz|za))?"
_TAG = re.compile(
    rf"(?:^|[-_. ])(?:b\+)?(?P<tag>(?:nl|nld|dut|dutch|nederlands|en|eng|english){_REGION})"
    r"(?=$|\.|-(?:land|night|v\d))",
    re.IGNORECASE,
)
_ANY_TAG = re.compile(r"(?:^|\.|values-|_)([a-z]{2})(?:[-_]r?[A-Z][A-Za-z]{1,3})?(?:@\w+)?$")
_CODES = frozenset(language_of(name) for name in locale.locale_alias.values())


class TaggedName(NamedTuple):
    """The name of a file or folder, cut into a tag for Dutch or English and the rest."""

    tag: str  # nl_BE for messages_nl_BE.properties; "" if there is none
    rest: str  # messages.properties


class LanguageVersion(NamedTuple):
    """One of the files that hold the same texts. The default one has no tag."""

    path: Path
    tag: str

    @property
    def language(self) -> str:
        return language_of(self.tag)


def tagged(name: str) -> TaggedName:
    """Cut the last tag out of a name."""
    tags = list(_TAG.finditer(name))
    if not tags:
        return TaggedName("", name)
    last = tags[-1]
    return TaggedName(last["tag"], name[: last.start()] + name[last.end() :])


def language_in(path: Path) -> str:
    """The language that a file's name or its folder names, or "" if they name none."""
    folders = [part for part in path.absolute().parent.parts[-2:] if part != "LC_MESSAGES"]
    for name in [path.stem, *folders[-1:]]:
        if tag := tagged(name).tag:
            return language_of(tag)
        if (other := _ANY_TAG.search(name)) and other[1] in _CODES:
            return other[1]
    return ""


class VersionFinder:
    """Finds the files that differ from a given one only by a language tag in their path."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def versions(self, path: Path) -> list[LanguageVersion]:
        """This file and its versions, by the nearest part of the path that gives any."""
        for part in [path, *path.parents][:DEPTH]:
            if part.name in ("", ".."):
                break
            rest, below = tagged(part.name).rest, path.relative_to(part)
            names = self._listing(part.parent).get(rest, [])
            found = [
                LanguageVersion(part.parent / name / below, tagged(name).tag) for name in names
            ]
            if not rest:  # nl/help.json may translate help.json
                found.append(LanguageVersion(part.parent / below, ""))
            found = [version for version in found if version.path.is_file()]
            if len(found) > 1:
                return found
        return []

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            by_rest = self._listings.setdefault(folder, {})
            try:
                names = sorted(entry.name for entry in folder.iterdir())
            except OSError:
                names = []
            for name in names:
                by_rest.setdefault(tagged(name).rest, []).append(name)
        return self._listings[folder]
