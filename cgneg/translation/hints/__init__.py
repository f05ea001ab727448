"""Hints for a translator. In come sentences or a translator's file; out come notes on negation.

Read `risks.py` first: it finds what could go wrong, with the finders in the other `*_risks.py`
files. `messages.py` words the hints, `hint_formats.py` has the table of output formats, and
`hints_api.py` the public functions.
"""
