"""Lint: a lexicon file comes in, and its errors and warnings go out.

Read `linting` first. `faults` has the checks of single lines. `combining` and `reachability` find
the lines that no sentence can use.
"""
