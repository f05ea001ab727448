import pytest

from cgneg import Parser
from cgneg.logic.token_sets import single
from cgneg.semantics.signatures import (
    ASSERTED,
    DENIED,
    OPEN,
    PRESUPPOSED,
    SIGNATURES,
    Complement,
    signature_of,
    signed_words,
)


def signature(parser, sentence, word, complement):
    analysis = parser.parse(sentence)
    (token,) = [token for token in analysis.tokens if token.text == word]
    found = signature_of(signed_words(analysis.sentence), single(token.number), complement)
    return found and found.name


@pytest.mark.parametrize(
    ("sentence", "word", "complement", "name"),
    [
        ("Zij vergat te bellen.", "vergat", "infinitive", "counter-implicative"),
        ("Zij vergat dat hij belde.", "vergat", "clause", "factive"),
        ("Zij vergat haar tas.", "vergat", "object", None),
        ("De arts sloot een breuk uit.", "sloot", "object", "denial"),
        ("Hij sloot de deur.", "sloot", "object", None),
        ("Het ontbreekt hem aan geld.", "ontbreekt", "object", "absence"),
        ("Het is onmogelijk om te komen.", "onmogelijk", "clause", "ability"),
    ],
)
def test_a_signature_depends_on_the_complement(dutch, sentence, word, complement, name):
    assert signature(dutch, sentence, word, Complement(complement)) == name


@pytest.mark.parametrize(
    ("name", "consequences"),
    [
        ("implicative", [ASSERTED, DENIED, ASSERTED, OPEN]),
        ("prevention", [DENIED, OPEN, DENIED, OPEN]),
        ("factive", [PRESUPPOSED] * 4),
    ],
)
def test_what_follows(name, consequences):
    follows = SIGNATURES[name].follows
    assert [follows(word) for word in (ASSERTED, DENIED, PRESUPPOSED, OPEN)] == consequences


def test_a_lexicon_adds_a_signature(tmp_path):
    path = tmp_path / "mine.lex"
    path.write_text("%class prevention.object : boycotten\n")
    parser = Parser(lexicons=[path])
    assert signature(parser, "Zij boycotten het feest.", "boycotten", "object") == "prevention"


@pytest.mark.parametrize("language", ["nl", "en"])
def test_each_bundled_class_names_a_signature_and_complements(language):
    names = [name.split(".") for name in Parser(language).lexicon.classes]
    signed = [parts for parts in names if parts[0] in SIGNATURES or parts[-1] in list(Complement)]
    assert {parts[0] for parts in signed} == set(SIGNATURES)
    assert {part for parts in signed for part in parts[1:]} == set(Complement)
