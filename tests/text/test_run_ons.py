"""Negation words that touch markup or sloppy typing, and the tokens that must stay whole."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import Parser
from cgneg.parsing.words import spelled


@pytest.fixture(scope="module")
def english():
    return Parser("en")


def cues(analysis):
    return [spelled(token.text) for negation in analysis.negations for token in negation.cue]


@pytest.mark.parametrize(
    "cue",
    [
        *("_niet_", "__niet__", "___niet___", "*niet*", "**niet**", "**_niet_**", "~~niet~~"),
        *("<b>niet</b>", '<em class="x">niet</em>', "&lt;b&gt;niet&lt;/b&gt;", r"\emph{niet}"),
        *("niet&nbsp;", "niet&#160;", "niet&amp;nbsp;", "ni&eacute;t", "ni&shy;et", r"ni\u00e9t"),
        *("niet²", "niet¹²", "³niet", r"\nniet", r"\r\n\tniet", r"niet\n", r"\niet", "_niet"),
    ],
)
def test_markup_changes_neither_cue_nor_predicate(dutch, cue):
    analysis = dutch.parse(f"Hij leest het boek {cue}.")
    assert (analysis.status, cues(analysis)) == ("full", ["niet"])
    assert [token.text for token in analysis.negations[0].predicate] == ["leest"]


@pytest.mark.parametrize(
    "text",
    [
        "Ik kom niet.dat is jammer",
        "Hij slaapt niet/nauwelijks.",
        "Hij slaapt wel/niet.",
        "Hij komt _echt niet_ vandaag.",
        "Hij komt niet&nbsp;!",
    ],
)
def test_a_cue_against_its_neighbour(dutch, text):
    assert "niet" in cues(dutch.parse(text))


@pytest.mark.parametrize(
    "verb", ["didn''t", "didn 't", "didn' t", "didn ’ t", "didn&rsquo;t", "_didn't_", "didn't¹"]
)
def test_a_contraction_with_a_mistyped_apostrophe(english, verb):
    analysis = english.parse(f"She {verb} understand.")
    assert (cues(analysis), analysis.formula) == (["n't"], "¬understand(she)")


def test_a_word_before_an_apostrophe_is_not_taken_for_a_contraction(dutch, english):
    assert [token.text for token in dutch.tokenise("Wij doen 't")] == ["Wij", "doen", "'t"]
    assert [token.text for token in english.tokenise("in 't Zand")] == ["in", "'t", "Zand"]


PLACEHOLDERS = [
    *("%s", "%1$s", "%-5.2f", "%lu", "%*d", "%@", "%(page_title)s", "%(key)r", "%(n)05d", "%1"),
    *("%L2", "%PATH%", "%{name}", "{}", "{0}", "{name!r:>10}", "{user.names[0]}", "{{ name }}"),
    *("{0,number,integer}", "$HOME", "${useless}", "${name:-x}"),
]


@pytest.mark.parametrize(
    "token",
    [
        *PLACEHOLDERS,
        *("__init__", "_private", "niet_gevonden", "is_niet", "class_", "niet.txt", "geen.nl"),
        *("__main__.py", "data.dat", "km/u", "en/of", "R&D", "m²", "km²", "CO₂", r"C:\nieuw\niet"),
        *("https://example.org/niet/_a_/b.dat", "niet.dat@example.org"),
    ],
)
def test_names_and_placeholders_stay_whole(dutch, token):
    assert [t.text for t in dutch.tokenise(f"Zie {token} hier")] == ["Zie", token, "hier"]


def test_a_path_has_no_negation(dutch):
    assert not dutch.parse("Het staat in /usr/niet/bin.").negations


@pytest.mark.parametrize("placeholder", PLACEHOLDERS)
def test_a_placeholder_is_its_own_lemma(dutch, placeholder):
    leaves = dutch.parse(f"Hij kent {placeholder} niet.").derivation.leaves
    assert placeholder in [leaf.lemma for leaf in leaves]


def test_a_sentence_may_end_inside_markup(dutch):
    text = "_Hij komt niet._ Zij wel."
    assert list(dutch.sentences(text)) == ["_Hij komt niet._", "Zij wel."]


PIECES = ["not", "didn", "t", "_", "²", "\\", "n", "/", ".", "&amp;", "&euml;", "'", " ", "%", "{"]


@given(st.lists(st.sampled_from(PIECES)))
def test_no_character_is_lost_or_used_twice(english, pieces):
    tokens = english.tokenise(text := "".join(pieces))
    assert all(t.text and text[t.start : t.end] == t.text for t in tokens)
    assert all(a.end <= b.start for a, b in pairwise(tokens))
    assert "".join(t.text for t in tokens).replace(" ", "") == text.replace(" ", "")
