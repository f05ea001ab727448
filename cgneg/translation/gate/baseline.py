"""The baseline: a file of the pairs whose findings have been accepted.

An entry holds a file's name and both texts, and no line or id. So it holds wherever the pair moves
in its file, and lapses as soon as either text changes.
"""

import json
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cgneg.errors import CgnegError, UsageError
from cgneg.files import decode, read_bytes, replace_file
from cgneg.formats.bilingual import Segment
from cgneg.formats.keyed import string_lines
from cgneg.translation.check.checking import Comparison

FORMAT, VERSION = "cgneg baseline", 1
BY_BASELINE = "baseline"


class BaselineKey(NamedTuple):
    """What an entry accepts. The file is named from the baseline's folder."""

    file: str
    source: str
    target: str


class Baseline:
    """The entries of a baseline, each with all its fields: users may add their own."""

    def __init__(self, path: Path, may_be_new: bool = False) -> None:
        self.path = path
        self._name_of = lru_cache(None)(self._relative_name)
        if not path.exists() and not may_be_new:
            raise UsageError(f"there is no baseline {path}: make it with `update_baseline`")
        text = decode(read_bytes(path), str(path)).text if path.exists() else ""
        entries = _entries(text, str(path)) if text.strip() else []
        self.entries = {BaselineKey(*map(each.get, BaselineKey._fields)): each for each in entries}

    def _relative_name(self, file: str) -> str:
        if not file:
            return ""
        return Path(os.path.relpath(Path(file).resolve(), self.path.parent.resolve())).as_posix()

    def key_of(self, pair: Segment) -> BaselineKey:
        return BaselineKey(self._name_of(pair.file), pair.source, pair.target)

    def __contains__(self, pair: Segment) -> bool:
        return self.key_of(pair) in self.entries

    def save(self, comparisons: Iterable[Comparison]) -> None:
        """Write the findings of these comparisons in place of the entries for their files.

        The entries for other files stay for as long as those files exist.
        """
        files, current = set(), {}
        for comparison in comparisons:
            key = self.key_of(comparison.pair)
            files.add(key.file)
            if comparison.findings or comparison.pair.accepted == BY_BASELINE:
                current[key] = self.entries.get(
                    key, key._asdict() | {"verdict": comparison.verdict}
                )
        others = {
            key: entry
            for key, entry in self.entries.items()
            if key.file not in files and (self.path.parent / key.file).exists()
        }
        self.entries = dict(sorted((others | current).items()))
        content = {"format": FORMAT, "version": VERSION, "accepted": list(self.entries.values())}
        text = json.dumps(content, ensure_ascii=False, indent=2) + "\n"
        replace_file(self.path, text.encode(errors="backslashreplace"))


def _entries(text: str, name: str) -> list[Any]:
    # No baseline nests deeply, and `json` may overflow the stack on a file that does.
    string_lines(text, name)
    try:
        content = json.loads(text)
    except ValueError as error:
        raise CgnegError(f"{name} is no baseline, as it is not valid JSON: {error}") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise CgnegError(f'{name} is no baseline: it lacks "format": "{FORMAT}"')
    if content.get("version") != VERSION:
        version = content.get("version")
        raise CgnegError(f"{name} has version {version!r}, and this cgneg reads version {VERSION}")
    entries = content.get("accepted")
    if not isinstance(entries, list):
        raise CgnegError(f'{name}: "accepted" must be a list')
    for number, entry in enumerate(entries, 1):
        fields = map(entry.get, BaselineKey._fields) if isinstance(entry, dict) else [None]
        if not all(isinstance(field, str) for field in fields):
            raise CgnegError(f"{name}: entry {number} needs a file, a source and a target")
    return entries
