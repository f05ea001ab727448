from cgneg.lexicon.reading import lexicon_from_text
from cgneg.training.noun_lemmas import noun_lexicon


def test_compounds_and_nouns_of_another_set_are_left_out(dutch):
    text = noun_lexicon(["hond", "zwiebel", "tuinzwiebel", "a4"], dutch.lexicon)
    assert lexicon_from_text(text).sets["noun"] == {"zwiebel"}
