"""Treebank readers: Alpino XML or CoNLL-U comes in, and neutral trees go out.

A neutral tree gives each word a head, a role and the atom of its phrase, whatever the treebank's
own scheme. Read `trees.py` first, then `any_treebank.py`, which chooses the reader.
"""
