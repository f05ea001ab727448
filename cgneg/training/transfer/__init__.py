"""Learning word choice, and the weights of the transfer rules, from Dutch with its English.

In come sentence pairs and a dictionary; out come english-words.tsv and english-weights.tsv. Read
learning.py first. It aligns the words (alignment.py, word_links.py), reads each word's translation
off the links (translations.py), tries the variants of each rule (trials.py), and turns what it has
seen into weights (weights.py).
"""
