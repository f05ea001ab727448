"""What each word of a sentence stands under, and what the sentence then says of it.

In: a tagged sentence and one of its readings. Out: a `Context` for each content word.
Read `word_contexts.py` first: it puts the rest together.

From the term: `frames.py` is the one walk over a reading, which polarity licensing reads too.
`governors.py` says what each frame does to the words inside it.

From the row of words, which holds up where the parse is poor: `surface.py` has the word classes and
the breaks, `listed_words.py` the classes of denied.lex, `noun_groups.py` the lists, and
`participants.py` the subjects and objects. With those, `cue_reach.py`, `attachments.py` and
`answers.py` find what *geen*, *negative for* and *nee* are about, and `trusted_paths.py` drops the
frames that cannot reach a word.
"""
