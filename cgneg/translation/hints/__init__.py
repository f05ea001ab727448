"""Hints for a translator. In come sentences or a translator's file; out come notes on negation.

Read `messages.py` first: it words the hints. `hint_formats.py` has the table of output formats, and
`hints_api.py` the public functions.
"""
