import pytest

from cgneg.parser import bundled_parser


def cues(analysis):
    return [token.text for negation in analysis.negations for token in negation.cue]


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("Hij las Nooit Meer Slapen.", "Nooit_Meer_Slapen"),
        ("Nooit Meer Slapen is een roman.", "Nooit_Meer_Slapen"),
        ('Hij las "Nooit Meer Slapen".', "Nooit_Meer_Slapen"),
        ("Ik ken het liedje dat Doe Maar zong.", "zingen(Doe_Maar, x)"),
        ("Toen Doe Maar zong, sliep ik.", "zingen(Doe_Maar)"),
        ("Ik sliep. Hij stemde op Geen Stijl, zei hij.", "Geen_Stijl"),
    ],
)
def test_a_dutch_name_is_one_constant(dutch, sentence, name):
    analysis = dutch.parse(sentence)
    assert name in analysis.formula
    assert not cues(analysis)


@pytest.mark.parametrize(
    ("language", "sentence", "term"),
    [
        ("nl", "Fleur rookt niet.", "¬roken(Fleur)"),
        ("nl", "Ben rookt niet.", "¬roken(Ben)"),
        ("nl", "Fleur en Daan komen niet.", "¬komen(and(Fleur, Daan))"),
        ("nl", '"Merel komt niet", zei Jan.', "zeggen(Jan, that(¬komen(Merel)))"),
        ("nl", "Ben ziek.", "ziek(_)"),
        ("en", "Lily doesn't smoke.", "¬smoke(Lily)"),
        ("en", "Will has not slept.", "¬sleep(Will)"),
        ("en", "Will she sleep?", "question(will(sleep(she)))"),
    ],
)
def test_a_given_name_that_opens_a_sentence_is_a_name(language, sentence, term):
    assert bundled_parser(language).parse(sentence).formula == term


def test_an_english_name_is_one_flat_phrase():
    analysis = bundled_parser("en").parse("She never saw No Country For Old Men.")
    assert cues(analysis) == ["never"]
    assert analysis.dependencies.roles[3:8] == ("obj", "flat", "flat", "flat", "flat")


@pytest.mark.parametrize(
    "sentence",
    [
        "Ik kom NIET.",
        "Ik kom Niet.",
        "IK KOM NIET",
        "Minister Komt Niet naar de Kamer",
        "Niet Jan Jansen maar Piet kwam.",
        'Hij zei: "Niet Jan maar Piet komt."',
    ],
)
def test_other_capitals_leave_a_dutch_cue(dutch, sentence):
    assert [cue.lower() for cue in cues(dutch.parse(sentence))] == ["niet"]


@pytest.mark.parametrize(
    "sentence",
    ["No New York team has won.", "This is Not a Drill", "Error: File Not Found while saving."],
)
def test_other_capitals_leave_an_english_cue(sentence):
    assert len(cues(bundled_parser("en").parse(sentence))) == 1
