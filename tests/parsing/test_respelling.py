import pytest

from cgneg import Parser
from cgneg.parser import bundled_parser

DUTCH = {
    "Ik weet het ni.": "Ik weet het niet.",
    "da wil ik nie": "dat wil ik niet",
    "ik heb gn tijd": "ik heb geen tijd",
    "Ik heb gene zin.": "Ik heb geen zin.",
    "Hij komt niemeer.": "Hij komt niet meer.",
    "Hij komt nooi.": "Hij komt nooit.",
    "kweet het niiiet": "ik weet het niet",
    "Ik zie geeeen hond.": "Ik zie geen hond.",
    "Ik zie nix in mn tas.": "Ik zie niets in mijn tas.",
    "Ik kom NIE.": "Ik kom NIET.",
    "Ik kom nié.": "Ik kom niet.",
}
ENGLISH = {
    "I dnt know.": "I don't know.",
    "I nvr said that.": "I never said that.",
    "Nooo, u r not wrong.": "No, you are not wrong.",
    "He left w/o a coat.": "He left without a coat.",
}


@pytest.mark.parametrize(("written", "standard"), DUTCH.items())
def test_a_dutch_spelling_means_what_the_word_does(dutch, written, standard):
    (analysis,) = dutch.parse_batch([written], skip=True)
    assert analysis.formula == dutch.parse(standard).formula
    assert all(written[t.start : t.end] == t.text for t in analysis.tokens)


@pytest.mark.parametrize(("written", "standard"), ENGLISH.items())
def test_an_english_spelling_means_what_the_word_does(written, standard):
    (analysis,) = bundled_parser("en").parse_batch([written], skip=True)
    assert analysis.formula == bundled_parser("en").parse(standard).formula


@pytest.mark.parametrize(
    "sentence",
    [
        "Ni Hao is een groet.",
        "Het element Ni is giftig.",
        "Ni is een metaal.",
        "Hij woont in NI en werkt daar.",
        "Deze of gene zal het weten.",
        "Zijn gêne was groot.",
        "Leonardo da Vinci schilderde.",
        "Hendrik VIII kende www en IEEE al.",
    ],
)
def test_false_friends_stay_as_written(dutch, sentence):
    assert dutch.words(dutch.tokenise(sentence)).respelled == ()


def test_the_english_is_that_of_the_standard_word(dutch):
    assert dutch.parse("Da weet ik ni.").english == dutch.parse("Dat weet ik niet.").english


def test_a_spelling_is_not_foreign_and_hides_no_foreign_sentence(dutch):
    assert not dutch.parse("nie da, sie").error
    assert "German" in dutch.parse("Ich war noch nie da und ich weiß es nicht.").error


def test_a_lexicon_can_add_a_spelling(tmp_path):
    (path := tmp_path / "own.lex").write_text("%format 1\n%set spelling-niet : neet\n")
    assert Parser("nl", [path]).parse("Jan slaapt neet.").formula == "¬slapen(Jan)"
