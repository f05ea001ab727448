import pytest

import cgneg
from cgneg import CgnegError


@pytest.mark.parametrize(
    "lexicon",
    [
        "he : NP\nwalks : NP\\S",
        "he := np\nwalks:=NP\\s : λx.walks(x)",
        "%atom S NP\nhe : NP\nwalks : NP\\S",
        "%atom S : t\nhe : np\nwalks : np\\S",
    ],
)
def test_capitals_and_the_sign_of_definition(toy, lexicon):
    for lambek in (False, True):
        analysis = toy(lexicon, lambek=lambek).parse("he walks")
        assert (analysis.status, analysis.formula) == ("full", "walks(he)")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (r"NP\S := walks", r"the word comes first: walks := NP\\S"),
        (r"walks => NP\S", "write an entry as word : category"),
        (r"walks = NP\S", "write an entry as word : category"),
        ("%atom Q", "Q needs a type"),
        ("du : np*np : a", "is written pair"),
    ],
)
def test_a_message_shows_the_right_form(toy, line, message):
    with pytest.raises(CgnegError, match=message):
        toy(line)


def test_a_tree_that_spans_the_words_and_is_no_root_is_called_that(toy):
    analysis = toy("%atom Q : t\nhe : np\nwalks : np\\Q").parse("he walks")
    for format in ("text", "svg"):
        assert "this is Q, and a sentence is s" in cgneg.write(analysis, format)


@pytest.mark.parametrize("lambek", [False, True])
def test_an_affix_makes_a_word_of_a_stem(toy, lambek):
    lexicon = r"""
    %affix on- : ap : λx.¬$(x)
    Jan : np
    is : (np\s)/ap : λP x.P(x)
    gelukkig : ap
    gezond : ap : λx.healthy(x)
    weer : n
    """
    parser = toy(lexicon, lambek=lambek)
    analysis = parser.parse("Jan is ongelukkig")
    assert (analysis.formula, analysis.negations[0].affix) == ("¬gelukkig(jan)", (7, 9))
    assert parser.parse("Jan is ongezond").formula == "¬healthy(jan)"
    assert [*map(str, parser.parse("Jan is onweer").unknown)] == ["onweer"]


def test_a_feature_may_be_declared_after_its_first_use(toy):
    parser = toy("they : np[pl]\n%feature number : sg pl\nwalks : np[sg]\\s")
    assert parser.parse("they walks").status == "fragments"
