import pytest


def context(parser, sentence, word):
    (found,) = [c for c in parser.parse(sentence).contexts if c.token.text == word]
    return found


@pytest.mark.parametrize(
    ("sentence", "word", "factuality"),
    [
        ("Zij koopt een fiets.", "fiets", "asserted"),
        ("Zij koopt geen fiets.", "fiets", "denied"),
        ("Zij koopt de fiets niet.", "fiets", "presupposed"),
        ("Zij weet niet dat hij rookt.", "rookt", "presupposed"),
        ("Zij zegt niet dat hij rookt.", "rookt", "open"),
        ("Zij vergat niet te bellen.", "bellen", "asserted"),
        ("Zij leest of zij slaapt.", "slaapt", "open"),
        ("Als het regent, blijft zij thuis.", "blijft", "open"),
        ("Niet iedereen slaapt.", "slaapt", "open"),
        ("Rookt zij?", "Rookt", "open"),
        ("Zij is onaardig.", "onaardig", "asserted"),
        ("Zij is niet onaardig.", "onaardig", "denied"),
    ],
)
def test_factuality(dutch, sentence, word, factuality):
    assert context(dutch, sentence, word).factuality == factuality


@pytest.mark.parametrize(
    ("sentence", "word", "governors"),
    [
        ("Zij slaapt.", "slaapt", []),
        ("Zij kan niet komen.", "komen", ["negation ¬", "modal kunnen"]),
        ("Zij moet niet komen.", "komen", ["modal moeten", "negation ¬"]),
        ("Niet iedereen slaapt.", "slaapt", ["negation ¬", "quantifier ∀"]),
        ("Alle honden blaffen niet.", "blaffen", ["quantifier ∀", "negation ¬"]),
        ("Zij slaapt nog niet.", "slaapt", ["negation ¬", "aspect al"]),
        ("Zij slaapt nog.", "slaapt", ["aspect nog"]),
        ("Zij komt niet vaak.", "komt", ["negation ¬", "adverb vaak"]),
        ("Zij weigert niet te komen.", "komen", ["negation ¬", "embedding weigeren"]),
        ("Er is geen bewijs voor fraude.", "fraude", ["negation ¬", "embedding bewijs"]),
        ("Zij is onaardig.", "onaardig", ["negation ¬"]),
        ("Als zij niet komt, ga ik.", "komt", ["condition als", "negation ¬"]),
        ("Open het raam niet.", "Open", ["command command", "negation ¬"]),
    ],
)
def test_governors_are_listed_outermost_first(dutch, sentence, word, governors):
    found = context(dutch, sentence, word).governors
    assert [f"{governor.kind} {governor.name}" for governor in found] == governors


def test_only_content_words_have_a_context(dutch):
    contexts = dutch.parse("De oude man heeft haar niet opgebeld.").contexts
    assert [context.token.text for context in contexts] == ["oude", "man", "opgebeld"]
