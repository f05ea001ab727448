import pytest

import cgneg


def flagged(sentence, language="nl"):
    items = cgneg.parse(sentence, language).polarity_items
    return [" ".join(map(str, item.tokens)) for item in items if item.strength == "positive"]


@pytest.mark.parametrize(
    ("sentence", "item"),
    [
        ("Hij is niet allerminst tevreden.", "allerminst"),
        ("Het is niet nogal duur.", "nogal"),
        ("Niemand is allesbehalve tevreden.", "allesbehalve"),
        ("Hij is nooit tamelijk vrolijk.", "tamelijk"),
        ("Hij is geenszins enigszins moe.", "enigszins"),
        ("Dat is niet best wel goed.", "best wel"),
        ("Ik denk dat het niet nogal duur is.", "nogal"),
    ],
)
def test_a_positive_item_under_a_negation_is_flagged(sentence, item):
    assert flagged(sentence) == [item]


@pytest.mark.parametrize(
    "sentence",
    [
        "Hij is allerminst tevreden.",
        "Het is nogal duur.",
        "Het is nogal onduidelijk.",
        "Als het niet enigszins lukt, stop ik.",
        "Is het niet nogal duur?",
        "Ik zeg niet dat het nogal duur is.",
        "Ik koop het niet, want het is nogal duur.",
        "Ik ken de man die nogal lang is niet.",
        "Ik koop die nogal dure auto niet.",
        "Niemand kent die nogal lange man.",
    ],
)
def test_elsewhere_it_is_not(sentence):
    assert flagged(sentence) == []


def test_english():
    assert flagged("He is not somewhat tired.", "en") == ["somewhat"]
    assert flagged("I would rather not go.", "en") == []
