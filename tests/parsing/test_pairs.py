from math import log2

import pytest

from cgneg import Parser
from cgneg.parsing.word_pairs import counted, pairs


@pytest.mark.parametrize(
    ("sentence", "pair"),
    [
        ("Zij neemt het aanbod aan.", ("aannemen", "obj", "aanbod")),
        ("Hij heeft een vraag gesteld.", ("stellen", "su", "hij")),
        ("Het besluit werd gisteren genomen.", ("nemen", "obj", "besluit")),
        ("Dit is de vraag die hij stelde.", ("stellen", "obj", "vraag")),
        ("Wij wachten op de trein.", ("wachten", "op", "trein")),
    ],
)
def test_pairs_look_through_the_syntax(dutch, sentence, pair):
    analysis = dutch.parse(sentence)
    assert pair in pairs(analysis.tokens, analysis.dependencies, dutch.lexicon)


def test_information_is_counted_within_a_relation():
    asked, taken = ("stellen", "obj", "vraag"), ("nemen", "obj", "besluit")
    counts = counted([asked, taken, taken, taken, ("stellen", "su", "hij")])
    assert counts.information(asked) == log2(4)


def test_an_english_particle_follows_its_verb():
    english = Parser("en")
    analysis = english.parse("She gave up her job.")
    assert ("give_up", "obj", "job") in pairs(
        analysis.tokens, analysis.dependencies, english.lexicon
    )
