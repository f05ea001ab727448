"""Training the tagger: neutral trees come in, and a lexicon and a model go out.

`recipes.py` has the function `train`, and `pipeline.py` its steps in order: read those first.
Trees become labelled sentences (`reattachment`, `induction`, `oracle`, `examples`). `surgery/` and
`teacher` add more of them. `fitting` trains a `network` on them all, and `model_files` writes it.
"""
