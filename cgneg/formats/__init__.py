"""The files that users bring and take: reading and writing only, one module for each format.

In come bytes or lines, and out come sentences, pairs and annotations; or the other way round. What
to say about a sentence is decided elsewhere. Read `documents.py` first for translators' files
(XLIFF, PO, TMX, Qt), `translation_tables.py` for spreadsheets, `monolingual.py` for files with one
language each (JSON, Android, .properties, subtitles), and `columns.py` for linguists' files.
"""
