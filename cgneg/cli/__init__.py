"""The command line: options and streams come in, text and an exit status go out.

The work itself is done by the functions of the Python API. Read main.py first. commands/ has a
module for each command; options.py, streams.py and output_files.py hold what they share.
"""
