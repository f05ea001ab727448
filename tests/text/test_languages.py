import pytest

from cgneg.parser import bundled_parser


@pytest.mark.parametrize(
    "sentence",
    [
        "Will is onaardig tegen An.",
        "Will en An slapen niet.",
        "Will belt An.",
        "G, D, A, E.",
        "Die man was in Los Angeles.",
        "Ik ken I Want To Be With You niet.",
        "Hij zingt I want to be with you niet.",
    ],
)
def test_names_and_quotations_do_not_make_dutch_foreign(dutch, sentence):
    assert dutch.parse(sentence).error == ""


@pytest.mark.parametrize(
    ("sentence", "language"),
    [
        ("I do not know the man.", "English"),
        ("I Do Not Know The Man", "English"),
        ("DO NOT OPEN THE DOOR", "English"),
        ("Ich kenne den Mann nicht.", "German"),
        ("Je ne connais pas le nom de la rue.", "French"),
    ],
)
def test_a_sentence_in_another_language_is_refused_by_name(dutch, sentence, language):
    assert f"looks like {language}" in dutch.parse(sentence).error


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("nl", "Sem keek de helm na."), ("nl", "Pa at pas laat."), ("en", "Ben met Mary.")],
)
def test_a_short_sentence_is_not_refused_for_words_that_are_its_own_too(language, sentence):
    assert bundled_parser(language).parse(sentence).status == "full"
