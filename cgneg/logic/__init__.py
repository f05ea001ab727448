"""The formal objects: categories, typed lambda terms and sets of tokens, for any language.

Text comes in through `notation` and goes out through `printing`; `evaluation` normalises terms.
Read `terms` first, then `categories`. `lambek/` proves sequents, apart from the parser.
"""
