"""Negative polarity items: words such as *ooit* and *any*, which need a licensor over them.

In: a tagged sentence and its readings. Out: each item, with its licensor or the reason that it has
none. Read `items.py` first. `licensing.py` finds the licensors over a word in one reading.
"""
