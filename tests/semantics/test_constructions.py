"""The term of each construction that docs/terms.md describes, in Dutch and in English."""

from pathlib import Path

import pytest

import cgneg

LINES = (Path(__file__).parent / "constructions.tsv").read_text("utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("language", "sentence", "term"), CASES, ids=[case[1] for case in CASES])
def test_term(language, sentence, term):
    assert cgneg.parse(sentence, language).formula == term


def words(tokens):
    return " ".join(map(str, tokens))


def test_the_other_half_of_a_contrast_is_outside_the_scope(dutch):
    (negation,) = dutch.parse("Zij heeft honger maar geen geld.").negations
    assert words(negation.scope) == "Zij heeft geld"


def test_the_predicate_of_a_remnant_is_the_verb_that_it_repeats(dutch):
    (negation,) = dutch.parse("Anna heeft gezongen, maar Sofie niet.").negations
    assert words(negation.predicate) == "heeft gezongen"
    assert words(negation.scope) == "heeft gezongen Sofie"


def test_a_reason_may_stand_over_the_negation_or_under_it(dutch):
    assert list(dutch.parse("Anna komt niet omdat Sofie zingt.").readings) == [
        "omdat(zingen(Sofie), ¬komen(Anna))",
        "¬omdat(zingen(Sofie), komen(Anna))",
    ]


def test_a_condition_stays_over_the_negation(dutch):
    assert len(dutch.parse("Anna komt niet als Sofie zingt.").readings) == 1


def test_an_emphatic_negation_counts_in_the_last_reading_only(dutch):
    analysis = dutch.parse("Anna heeft nooit geen geld.")
    assert [words(negation.cue) for negation in analysis.negations] == ["nooit"]
    *usual, last = [reading.count("¬") for reading in analysis.readings]
    assert (set(usual), last) == ({1}, 2)


def test_an_auxiliary_leaves_its_token_on_the_main_predicate(dutch):
    term = dutch.parse("Anna heeft geslapen.").term
    assert (term.head.name, term.head.tokens) == ("slapen", 0b110)


def test_a_phrase_after_a_comma_without_a_polarity_is_no_remnant(dutch):
    assert dutch.parse("Ik slaap, Anna.").formula.count("slapen") == 1


def test_many_disjunctions_do_not_each_double_the_clause(dutch):
    places = " ".join(f"in een huis of een {noun}" for noun in ["tent", "boot", "hut"] * 5)
    analysis = dutch.parse(f"Anna slaapt {places}.")
    assert not analysis.error
    assert analysis.formula.count("slapen") <= 8


def test_an_opaque_object_exists_only_in_a_reading_that_has_it_outside(dutch):
    assert list(dutch.parse("Anna moet geen baan zoeken.").readings) == [
        "moeten(¬zoeken(Anna, that(∃x.(baan(x) ∧ vinden(Anna, x)))))",
        "¬moeten(zoeken(Anna, that(∃x.(baan(x) ∧ vinden(Anna, x)))))",
        "¬∃x.(baan(x) ∧ moeten(zoeken(Anna, x)))",
    ]


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("Nee, Jan komt niet, hoor.", "Jan komt niet.", "entailment"),
        ("Mam, de hond slaapt niet.", "De hond slaapt.", "contradiction"),
        ("Wat is het koud!", "Het is koud.", "entailment"),
        ("Wie te laat komt, krijgt een boete.", "Iemand krijgt een boete.", "neutral"),
        ("Wie steelt, krijgt een hoge boete.", "Wie steelt, krijgt een boete.", "entailment"),
        ("Hoe ouder je wordt, hoe minder je slaapt.", "Je slaapt minder.", "neutral"),
        ("Wat je ook zegt, Jan komt niet.", "Jan komt niet.", "entailment"),
        ("Laten we gaan.", "We gaan.", "neutral"),
        ("Jan laat de brug slopen.", "Jan sloopt de brug.", "neutral"),
    ],
)
def test_what_follows_from_a_construction(dutch, premise, hypothesis, label):
    assert cgneg.entails(dutch.parse(premise), dutch.parse(hypothesis)).label == label


def test_a_source_in_the_main_clause_is_outside_the_scope_of_its_condition(dutch):
    (negation,) = dutch.parse("Als er geen geld is, zal de school volgens Jan sluiten.").negations
    assert words(negation.scope) == "er geld is"
