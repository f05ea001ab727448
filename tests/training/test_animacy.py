from cgneg.lexicon.reading import lexicon_from_text
from cgneg.training.animacy import animacy_lexicon


def test_a_noun_goes_by_its_commonest_senses(dutch):
    nouns = {
        "hond": ["noun.animal", "noun.artifact"],
        "kip": ["noun.food", "noun.animal"],
        "boek": ["noun.communication"],
        "krant": ["noun.communication", "noun.group"],
        "boekensteunpoetser": ["noun.person"],
    }
    sets = lexicon_from_text(animacy_lexicon(nouns, dutch)).sets
    assert (sets["animate"], sets["inanimate"]) == ({"hond", "kip"}, {"boek"})
