"""Tools for lexicon writers: a lexicon and example sentences come in, and their faults go out.

Read `coverage` first. `lint/` finds faults without sentences, `suites` and `pytest_plugin` run
examples as tests, and `diagnosis` and `scratch_parser` serve the REPL.
"""
