"""Training: corpora come in, and the files that cgneg ships for a language go out.

`treebanks/` reads trees, and `tagger/` learns a lexicon and a model from them: read
`tagger/recipes.py` first. `transfer/` learns word choice from parallel text. Only this folder
needs the extra [train].
"""
