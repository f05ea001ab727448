from types import SimpleNamespace

import pytest

from cgneg import coverage
from cgneg.parser import bundled_parser
from cgneg.parsing import catch_alls
from cgneg.parsing.catch_alls import caught_phrases

SURE = 0.95
CATCHING = """
%format 1
%rule extra {catch-all} : np => s$\\s$ : λx p.namely(x, p)
%rule mod {head time} : n => s$\\s$ : λn p.during(ιx.n(x), p)
%set time : zondag
Jan, Piet : np
zondag : n
slaapt : np\\s
"""


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("nl", "Jan slaapt niet."),
        ("nl", "Geen idee."),
        ("nl", "Niet lang daarna vertrok de trein."),
        ("nl", "Niet erg lang geleden vertrok Jan."),
        ("nl", "Ik bel Jan, niet Piet."),
        ("nl", "Hij is niet dom maar lui."),
        ("nl", "Jan slaapt, maar Marie niet."),
        ("nl", "Hij komt nooit meer."),
        ("nl", "Niet betalen is strafbaar."),
        ("nl", "Die appel eet Jan niet."),
        ("nl", "Hij zegt dat hij niet kan komen."),
        ("en", "She doesn't want to go."),
        ("en", "Not long ago the train left."),
        ("en", "I called Tom, not Mary."),
    ],
)
def test_a_plain_negation_is_sure(language, sentence):
    (negation,) = bundled_parser(language).parse(sentence).negations
    assert negation.confidence >= SURE


@pytest.mark.parametrize(
    "sentence",
    [
        "Ik niet weet het.",
        "hij belde niet ik ga naar huis morgen zien we verder de bus",
    ],
)
def test_a_negation_in_a_makeshift_is_not(dutch, sentence):
    assert dutch.parse(sentence).negations[0].confidence < SURE


@pytest.mark.parametrize(
    "sentence",
    [
        "Hij laat de vaas niet vallen.",
        "Zij kan en wil het niet zeggen.",
        "Zij kan Pools lezen, maar niet schrijven.",
        "Het nieuwe plan van de gemeente steunt, zo bleek gisteren, geen enkele partij in de raad.",
    ],
)
def test_nor_is_one_whose_verbs_could_be_grouped_otherwise(dutch, sentence):
    assert dutch.parse(sentence).negations[0].confidence < SURE


def test_a_catch_all_in_the_scope_lowers_the_confidence(dutch, monkeypatch):
    sentence = "Hij werkt de hele dag niet."
    assert dutch.parse(sentence).negations[0].confidence >= SURE
    no_sets = SimpleNamespace(of=lambda *_: frozenset())
    monkeypatch.setattr(catch_alls, "head_sets_of", lambda _: no_sets)
    assert dutch.parse(sentence).negations[0].confidence < SURE


def test_the_lift_of_a_favoured_entry_is_no_cost(dutch):
    (scored,) = dutch.search.score([dutch.words(dutch.tokenise("Kan het bestand niet openen."))])
    choice = dutch.search.best(scored)
    assert scored.lift > 0
    assert choice.derivation.root
    assert 0 <= choice.plain_cost < scored.lift


def test_coverage_counts_the_sentences_that_need_a_catch_all(toy):
    parser = toy(CATCHING)
    figures = coverage(["Jan slaapt", "Jan slaapt zondag", "Jan slaapt Piet", "slaapt"], parser)
    assert (figures.parsed, figures.shares["caught"]) == (3, 0.25)
    analysis = parser.parse("Jan slaapt Piet")
    caught = caught_phrases(
        analysis.derivation, analysis.term, ["jan", "slaapt", "piet"], parser.lexicon
    )
    assert [phrase.head for phrase in caught] == [2]
