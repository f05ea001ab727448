"""For translators: what to watch in a source text, and whether a translation kept it.

`hints/` turns analyses into notes, `engines/` sends text and notes to an external translator, and
`check/` compares a translation with its source. `direction.py` tells which languages a file is in.
Read `hints/messages.py` first.
"""
