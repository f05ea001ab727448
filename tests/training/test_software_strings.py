import struct

import polib

from cgneg.training.software_strings import software_lines


def pack(*messages):
    """A Chromium language pack of version 5."""
    offset = 12 + 6 * (len(messages) + 1)
    index = b""
    for number, message in enumerate([*messages, ""], 1):
        index += struct.pack("<HI", number, offset)
        offset += len(message.encode())
    return struct.pack("<IIHH", 5, 1, len(messages), 0) + index + "".join(messages).encode()


def test_plain_translated_messages_are_paired(tmp_path):
    (folder := tmp_path / "nl/LC_MESSAGES").mkdir(parents=True)
    catalogue = polib.MOFile()
    catalogue.append(polib.MOEntry(msgid="Do _not save", msgstr="Dit _niet opslaan"))
    catalogue.append(polib.MOEntry(msgid="Use <b>this</b> one", msgstr="Neem <b>deze</b> maar"))
    catalogue.save(str(folder / "tool.mo"))
    (tmp_path / "nl.pak").write_bytes(pack("Nee", "Kan één map niet openen"))
    (tmp_path / "en-GB.pak").write_bytes(pack("No", "Cannot open one folder"))
    assert software_lines(tmp_path) == [
        "Dit niet opslaan\tDo not save",
        "Kan één map niet openen\tCannot open one folder",
    ]
