"""What each word of a sentence stands under, and what the sentence then says of it.

In: a tagged sentence and one of its readings. Out: a `Context` for each content word.

`frames.py` is the one walk over the reading; polarity licensing reads it too. `governors.py` says
what each frame does to the words inside it. `complements.py`, `answers.py` and `noun_lists.py` find
what a word such as *negative for* or *nee* is about, also where the parse is poor.
Read `word_contexts.py` first: it puts these together.
"""
