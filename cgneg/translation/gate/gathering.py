"""From files and folders to the pairs in them, each lot with its direction.

A folder holds much that is no translation between Dutch and English. That is passed over and
counted. A file that is one, and cannot be read, is noted as such and does not stop the others.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError, UsageError
from cgneg.files import file_named, lines_in, name_of, read_bytes, read_start
from cgneg.formats import documents, monolingual
from cgneg.formats.bilingual import Document, Segment, language_of
from cgneg.formats.file_names import VersionFinder, language_in
from cgneg.formats.table_rows import ZIP
from cgneg.formats.translation_tables import ColumnNames, NoColumnsError, TableChoice, read_table
from cgneg.translation.direction import DUTCH, Direction, declared_direction, direction_of
from cgneg.translation.gate import file_pairs
from cgneg.translation.gate.inventory import Inventory
from cgneg.translation.gate.sides import (
    declaring,
    is_for_others,
    is_foreign,
    pairs_in,
    source_by_words,
    without_fuzzy,
)
from cgneg.translation.gate.walking import files_under, is_excluded

CATALOGUES = ".po", ".pot", ".xlf", ".xliff", ".sdlxliff", ".mxliff", ".mqxliff", ".tmx"
TABLES = ".csv", ".tsv", ".tab", ".xlsx", ".xlsm"
QT, XML = ".ts", ".xml"  # most files with these suffixes are something else
# Translations in these would be missed in silence, so a Dutch one is named.
UNREAD = ".yml", ".yaml", ".ftl", ".strings", ".stringsdict", ".resx", ".ini", ".xls", ".ods"
NO_TRANSLATION = "is not an XLIFF, PO, TMX or Qt file, nor a table with a header"
_DECLARES_DUTCH = re.compile(r"""(?:Language: *|(?:language|lang)=["'])nl""", re.IGNORECASE)
_PO_LANGUAGE = re.compile(rb'^"Language: *([\w@.-]+)', re.MULTILINE)
_TRANSLATION_ROOT = re.compile(r"<(?:\w+:)?(?:xliff|tmx|TS)\b|^msgid", re.MULTILINE)


class FileChoices(NamedTuple):
    """What the user has said about the files."""

    language: str | None = None  # that of the source, where a file leaves it open
    original: str | None = None  # that of the source, where both languages are named as equals
    columns: ColumnNames | None = None
    exclude: Sequence[str] = ()
    skip_fuzzy: bool = False


class Lot(NamedTuple):
    """The pairs of one file."""

    direction: Direction
    pairs: Sequence[Segment]


class Gatherer:
    """Collects the `lots` of some files, and keeps the `inventory` of what it has met."""

    def __init__(self, choices: FileChoices) -> None:
        self.choices = choices
        self.lots: list[Lot] = []
        self.inventory = Inventory()
        self._finder = VersionFinder()
        self._seen: set[Path] = set()
        self._paired: set[Path] = set()
        self._is_alone = False  # one named file is never passed over: it is checked or refused

    def add_paths(self, paths: Sequence[Path]) -> None:
        """Add files and folders. It is an error if they hold nothing to check."""
        self._is_alone = len(paths) == 1 and not paths[0].is_dir()
        for path in paths:
            if not (file_named(path) is None or path.exists() or self._is_alone):
                self.inventory.unreadable.append(f"cannot read {path}: No such file or directory")
            elif path.is_dir():
                for file in files_under(path, self.choices.exclude, self._note_unreadable):
                    self._add_file(file, is_named=False)
            elif not is_excluded(path, self.choices.exclude):
                self._add_file(path, is_named=True)
        if not self.lots:
            raise UsageError(self._why_nothing(paths))

    def add_pair(self, kind: str, source: Path, target: Path) -> None:
        """Add two files with one language each."""
        self._is_alone = True
        self._add_document(*file_pairs.as_given(kind, source, target))

    def _why_nothing(self, paths: Sequence[Path]) -> str:
        found = self.inventory
        names = ", ".join(map(name_of, paths)) if len(paths) <= 3 else "these files"
        remarks = "".join(f"; {remark}" for remark in found.remarks())
        first = f"nothing was checked: no translation between nl and en in {names}{remarks}"
        return "\n  ".join([first, *found.unreadable, *found.notices])

    def _note_unreadable(self, error: OSError) -> None:
        self.inventory.unreadable.append(f"cannot read {error.filename}: {error.strerror}")

    @contextmanager
    def _going_on_after_errors(self, path: Path) -> Iterator[None]:
        try:
            yield
        except CgnegError as error:
            if self._is_alone:
                raise
            if is_foreign(language_in(path)) and path.exists() and not self._says_dutch(path):
                self.inventory.foreign.append(name_of(path))
            else:
                self.inventory.unreadable.append(str(error))

    def _says_dutch(self, path: Path) -> bool:
        """A folder named `it` or `hr` need not be a language."""
        try:
            return bool(_DECLARES_DUTCH.search(_opening(path)))
        except CgnegError:
            return False

    def _add_file(self, path: Path, is_named: bool) -> None:
        suffix, real = path.suffix.lower(), Path(os.path.realpath(path))
        # A pipe in a folder would keep the run waiting. A broken link is reported when it is read.
        is_special = os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113
        if real in self._seen or (is_special and not is_named):
            return
        self._seen.add(real)
        with self._going_on_after_errors(path):
            if suffix in TABLES:
                self._add_table(path, read_bytes(path), is_named)
            elif suffix in CATALOGUES:
                self._add_catalogue(path, read_bytes(path))
            elif suffix in monolingual.SUFFIXES and suffix != XML:
                self._add_versions(monolingual.SUFFIXES[suffix], path, is_named)
            elif is_named or suffix in (XML, QT):
                self._add_by_content(path, is_named)
            elif suffix in UNREAD and language_in(path) == DUTCH:
                self._pass_over(f"{path} is in a format that cgneg does not read")

    def _add_by_content(self, path: Path, is_named: bool) -> None:
        opening = _opening(path)
        if kind := monolingual.kind_of(path, opening):
            self._add_versions(kind, path, is_named)
        elif self._is_alone or file_named(path) is None:
            self._add_unknown(path, read_bytes(file_named(path)))
        elif _TRANSLATION_ROOT.search(opening) and documents.is_document(opening.split("\n")):
            self._add_catalogue(path, read_bytes(path))
        elif is_named:
            self._pass_over(f"{path} {NO_TRANSLATION}")

    def _add_unknown(self, path: Path, data: bytes) -> None:
        """A spreadsheet saves `Unicode text` as .txt, and a pipe has no suffix."""
        name = name_of(path)
        if not data.startswith(ZIP) and documents.is_document(lines_in(data, name, exact=False)):
            self._add_catalogue(path, data)
            return
        try:
            self._add_table(path, data, is_named=False)
        except NoColumnsError:
            advice = "for two files of plain text, give `source` and `target`"
            raise UsageError(f"{name} {NO_TRANSLATION}: {advice}") from None

    def _add_table(self, path: Path, data: bytes, is_named: bool) -> None:
        language = language_in(path)
        is_expected = is_named or bool(self.choices.columns) or language == DUTCH
        choice = TableChoice(self.choices.columns, self.choices.original, not is_expected)
        try:
            self._add_document(read_table(data, name_of(path), choice), path)
        except NoColumnsError as error:
            if self._is_alone or is_foreign(language):
                raise
            self._pass_over(str(error))

    def _add_catalogue(self, path: Path, data: bytes) -> None:
        # A project may have a thousand catalogues in other languages, so they are not parsed.
        declared = _PO_LANGUAGE.search(data[: monolingual.OPENING])
        if declared and is_foreign(language_of(declared[1].decode())) and not self._is_alone:
            self._add_foreign(path, declared=frozenset())
            return
        document, named = documents.read(data, name_of(path)), language_in(path)
        if not document.target_languages and named not in document.source_languages:
            is_target = is_foreign(named) and not self._is_alone
            if is_target or (named == DUTCH and source_by_words(document) != DUTCH):
                document = document._replace(target_languages=frozenset([named]))
        self._add_document(document, path)

    def _add_foreign(self, path: Path, declared: frozenset[str]) -> None:
        # As when the German file was copied to start the Dutch one.
        if language_in(path) == DUTCH and DUTCH not in declared:
            raise CgnegError(f"{path} is Dutch by its path, but declares another language")
        self.inventory.foreign.append(name_of(path))

    def _add_versions(self, kind: str, path: Path, is_named: bool) -> None:
        """Pair a file that holds one language with its version in the other."""
        language, versions = language_in(path), self._finder.versions(path)
        translations = file_pairs.translations_among(versions, path)
        for version in translations:
            real = version.path.resolve()
            if real in self._paired or is_excluded(version.path, self.choices.exclude):
                continue
            self._paired.add(real)
            with self._going_on_after_errors(version.path):
                files = file_pairs.with_source(kind, version, versions, self.choices.original)
                self._add_document(*files)
        if translations:
            return
        if is_foreign(language) and not self._is_alone:
            self.inventory.foreign.append(name_of(path))
        elif language == DUTCH or is_named:
            self._add_single(kind, path)

    def _add_single(self, kind: str, path: Path) -> None:
        file = monolingual.Monolingual(name_of(path), read_bytes(path))
        if kind == monolingual.JSON and (document := monolingual.read_alone(file)):
            self._add_document(declaring(document, "", language_in(path)), path)
        else:
            self._pass_over(
                f"{file.name} holds one language, and no file is named as its version in the"
                " other: give the two as `source` and `target`"
            )

    def _pass_over(self, notice: str) -> None:
        if self._is_alone:
            raise UsageError(notice)
        self.inventory.notices.append(notice)

    def _add_document(self, document: Document, target: Path, source: Path | None = None) -> None:
        if self.choices.skip_fuzzy:
            document = without_fuzzy(document)
        pairs = pairs_in(document)
        if not self._is_alone and is_for_others(document):
            self._add_foreign(target, document.source_languages | document.target_languages)
        elif pairs:
            direction = direction_of(document, pairs, self.choices.language)
            file = document.name if file_named(target) else ""
            placed = [pair._replace(file=file, kind=document.kind) for pair in pairs]
            self.lots.append(Lot(direction, placed))
            self.inventory.count_in(document)
        elif self._is_alone:
            declared_direction(document)  # a language that cgneg lacks is the better reason
            raise CgnegError(f"{document.name} holds no translation between nl and en to check")
        elif any(segment.target.strip() for segment in document.segments):
            self._pass_over(f"{document.name} has translations, but none of them has a source")
        else:
            self.inventory.empty.append(document.name)
        self.inventory.read += filter(None, [target, source])


def _opening(path: Path) -> str:
    return monolingual.opening_of(read_start(path, monolingual.OPENING))
