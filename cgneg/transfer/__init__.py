"""From a parsed Dutch sentence to English word order, and to cgneg's own literal English.

In come a sentence's dependencies and negations, and the rules in grammars/nl/english.toml. Out come
a permutation of the tokens, or a line of English. Read english.py first: it runs these stages.

1. source_sentence.py gathers what the rules ask about; rehanging.py gives each negation its verb.
   operator_order.py reads from the term what stands over a negation; remnants.py finds ellipses.
2. word_order.py lays out the tokens, with empty slots for what English adds, such as *do*.
3. A draft (draft.py) gets the English of each token and slot: from word_choice.py for most words,
   english_negation.py for the cues, and verb_chains.py and conjugation.py for the verbs.
   english_nouns.py and english_marks.py add articles and drop commas, fixed_spans.py copies code,
   and english_ellipsis.py completes the remnants.
4. orthography.py turns the draft into text.

Wherever a rule or a word has several variants, choices.py picks one by learned weights.
"""
