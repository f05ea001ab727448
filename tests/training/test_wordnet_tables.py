import json

import pytest

from cgneg.semantics.entailment.wordnet import WordNet

SYNSETS = [
    {"id": "1-n", "class": "noun.animal", "en": {"animal": 1}, "nl": ["dier"]},
    {"id": "2-n", "class": "noun.person", "en": {"person": 1}, "nl": ["persoon"]},
    {"id": "3-n", "class": "noun.person", "en": {"dog": 2}, "nl": ["hond"], "hypernyms": ["2-n"]},
    {"id": "4-n", "class": "noun.animal", "en": {"dog": 1}, "nl": ["hond"], "hypernyms": ["1-n"]},
    {"id": "5-n", "class": "noun.person", "en": {"teacher": 1}, "nl": ["leraar", "lerares"]},
]


@pytest.fixture
def table(command, tmp_path):
    def made(language):
        source, output = tmp_path / "synsets.jsonl", tmp_path / "table.gz"
        source.write_text("\n".join(map(json.dumps, SYNSETS)))
        assert command("train-wordnet", source, "--lang", language, "-o", output)[0] == 0
        return WordNet(output)

    return made


def is_a(wordnet, word, wider):
    own = wordnet.senses(word, "n").own
    senses = wordnet.wider(own).union(own)
    return not senses.isdisjoint(wordnet.senses(wider, "n").named)


@pytest.mark.parametrize(
    ("language", "dog", "animal", "person"),
    [("en", "dog", "animal", "person"), ("nl", "hond", "dier", "persoon")],
)
def test_a_word_is_taken_in_its_commonest_sense(table, language, dog, animal, person):
    wordnet = table(language)
    assert is_a(wordnet, dog, animal)
    assert not is_a(wordnet, dog, person)
    assert not is_a(wordnet, animal, dog)


def test_a_feminine_is_narrower_than_its_stem(table):
    wordnet = table("nl")
    assert is_a(wordnet, "lerares", "leraar")
    assert not is_a(wordnet, "leraar", "lerares")


def test_a_line_that_is_no_synset_is_named(command, tmp_path):
    (source := tmp_path / "synsets.jsonl").write_text(json.dumps(SYNSETS[0]) + "\n{}")
    status, _, err = command("train-wordnet", source, "-o", tmp_path / "table.gz")
    assert (status, "line 2" in err) == (2, True)
