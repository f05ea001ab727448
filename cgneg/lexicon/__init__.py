"""Lexicons: `.lex` files come in, a `Lexicon` goes out, and with it the entries for a sentence.

Read `entries` first: it is what a lexicon holds. `loading` and `reading` make one from files,
`lookup` finds a sentence's entries, `patterns` matches word patterns, and `cues` says which words
negate. `nltk/` converts NLTK's lexicons. The bundled files are in lexicons/ and grammars/.
"""
