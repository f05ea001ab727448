"""Negation annotation in *SEM 2012 columns: scoring it, and carrying it over to a translation.

In come annotated files, and for projection a translation with word alignments. Out come scores, or
the annotated translation. Read score_files.py first for `cgneg score`, and projection.py for
`cgneg project`.
"""
