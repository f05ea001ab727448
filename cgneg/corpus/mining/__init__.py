"""Mining raw text for negative polarity items, and for words that go together.

In comes text; out come rankings. Read miners.py first. For polarity items, occurrences.py reduces
a sentence to its lemmas, lemma_counts.py counts them and candidates.py ranks them. For word pairs,
collocations.py does the ranking. mining_reports.py writes both.
"""
