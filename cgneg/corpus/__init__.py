"""Tools for corpus linguists, which work on many sentences at once.

annotation/ scores negation annotation and carries it over to a translation. mining/ finds polarity
items and word pairs in raw text.
"""
