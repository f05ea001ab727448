"""Lint: a lexicon file comes in, and its errors and warnings go out.

Read `linting` first. `faults` has the checks of single lines, and `combining` the one that finds
categories that can never combine.
"""
