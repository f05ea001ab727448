"""Translating a catalogue: in comes a PO or XLIFF file; out it goes with its empty targets filled.

Read `fill_api.py` first. `text_codes.py` finds the tags and placeholders in a message,
`passages.py` hides them from the translator and puts them back, and `tag_placing.py` puts tags
round the right words of cgneg's own English.
"""
