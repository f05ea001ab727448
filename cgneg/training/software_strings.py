"""Print the Dutch and English messages of unpacked Debian packages, as raw text for training.

    python -m cgneg.training.software_strings FOLDER > software.tsv

Each line holds a Dutch message, a tab, and its English source. The messages come from gettext
catalogues and from Chromium's language packs. docs/training.md names the packages.
"""

import re
import struct
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import polib

SHORTEST, LONGEST = 3, 16  # words: longer messages are ordinary prose
ACCELERATOR = re.compile(r"[&_~](?=\w)")
MARKUP = re.compile(r"[<>{}\[\]\\=|\t\n]|--")

# A language pack of version 5 is a header, then an index, then the messages.
PACK_HEADER = struct.Struct("<8xH2x")  # the number of messages
PACK_INDEX = struct.Struct("<HI")  # a message's number and offset


def catalogue_pairs(folder: Path) -> Iterator[tuple[str, str]]:
    for path in sorted(folder.rglob("nl/LC_MESSAGES/*.mo")):
        for entry in polib.mofile(str(path)):
            yield entry.msgstr, entry.msgid


def chromium_pairs(folder: Path) -> Iterator[tuple[str, str]]:
    for path in sorted(folder.rglob("nl.pak")):
        english = read_pack(path.with_name("en-GB.pak"))
        for number, dutch in read_pack(path).items():
            yield dutch, english.get(number, "")


def read_pack(path: Path) -> dict[int, str]:
    """The messages of a Chromium language pack, by number."""
    data = path.read_bytes()
    (count,) = PACK_HEADER.unpack_from(data)
    index = data[PACK_HEADER.size :][: (count + 1) * PACK_INDEX.size]
    return {
        number: data[start:end].decode("utf-8", "replace")
        for (number, start), (_, end) in pairwise(PACK_INDEX.iter_unpack(index))
    }


def is_plain(message: str, shortest: int = SHORTEST) -> bool:
    """Whether the message is a short line of text."""
    short = shortest <= len(message.split()) <= LONGEST
    return (
        short and message.isprintable() and "\ufffd" not in message and not MARKUP.search(message)
    )


def software_lines(folder: Path, shortest: int = SHORTEST) -> list[str]:
    """The plain, translated messages of the packages that are unpacked in `folder`, each once."""
    pairs = [*catalogue_pairs(folder), *chromium_pairs(folder)]
    lines = (
        ACCELERATOR.sub("", f"{dutch.strip()}\t{english.strip()}")
        for dutch, english in pairs
        if dutch != english and all(is_plain(own.strip(), shortest) for own in (dutch, english))
    )
    return list(dict.fromkeys(lines))


if __name__ == "__main__":
    command = ArgumentParser(description="Print software messages in Dutch and English.")
    command.add_argument("folder", type=Path, help="where the packages are unpacked")
    command.add_argument("--shortest", type=int, default=SHORTEST, help="the fewest words")
    args = command.parse_args()
    print(*software_lines(args.folder, args.shortest), sep="\n")
