"""What a check found in its files, and what it passed over."""

from dataclasses import dataclass, field
from pathlib import Path

from cgneg.formats.bilingual import Document


@dataclass
class Inventory:
    """Files are named as the user gave them."""

    checked: list[str] = field(default_factory=list)  # the files that hold the translations
    read: list[Path] = field(default_factory=list)  # those, and the files with their sources
    foreign: list[str] = field(default_factory=list)  # files that are not between nl and en
    empty: list[str] = field(default_factory=list)  # files without any translation
    notices: list[str] = field(default_factory=list)  # why another file was passed over
    unreadable: list[str] = field(default_factory=list)  # the error for each such file
    untranslated: int = 0  # sources without a translation
    unpaired: int = 0  # translations without a source

    def count_in(self, document: Document) -> None:
        """Add a document that will be checked."""
        self.checked.append(document.name)
        for segment in document.segments:
            if segment.source.strip() and not segment.target.strip():
                self.untranslated += 1
            elif segment.target.strip() and not segment.source.strip():
                self.unpaired += 1

    def remarks(self) -> list[str]:
        """What was not checked, as phrases for a summary."""
        remarks = [
            (self.untranslated, f"{self.untranslated:,} untranslated passed over"),
            (self.unpaired, f"{self.unpaired:,} without a source passed over"),
            (self.foreign, f"{counted(len(self.foreign), 'file')} in other languages passed over"),
            (self.empty, f"{counted(len(self.empty), 'file')} without translations passed over"),
            (self.notices, f"{counted(len(self.notices), 'other file')} passed over"),
            (self.unreadable, f"{counted(len(self.unreadable), 'file')} could not be read"),
        ]
        return [remark for any_at_all, remark in remarks if any_at_all]


def counted(number: int, noun: str) -> str:
    """`1 file`, `2 files`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
