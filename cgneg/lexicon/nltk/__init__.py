"""NLTK's CCG lexicons: their lines come in, and entries go out.

Read `steedman` first, which reads the lines; `to_entries` makes entries of them, and
`derived_entries` adds those that stand in for NLTK's type raising and composition.
"""
