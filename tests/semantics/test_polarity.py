import json
import re

import pytest

from cgneg import NotationError, Parser
from cgneg.lexicon.entries import Item
from cgneg.lexicon.reading import lexicon_from_text


@pytest.fixture(scope="module")
def english():
    return Parser("en")


def licensors(parser, sentence):
    return [str(item.licensor or "") for item in parser.parse(sentence).polarity_items]


@pytest.mark.parametrize(
    ("sentence", "licensor"),
    [
        ("Zij hoeft niet te werken.", "niet"),
        ("Weinig kinderen hoeven te werken.", "Weinig"),
        ("Zij hoeft nauwelijks te werken.", "nauwelijks"),
        ("Alleen Anna hoeft te werken.", "Alleen"),
        ("Zij hoeft slechts te bellen.", "slechts"),
        ("Je hoeft maar te bellen.", "maar"),
        ("Niet iedereen hoeft te werken.", "Niet"),
        ("Zij vertrok zonder ook maar iets te zeggen.", "zonder"),
        ("Als je ook maar iets hoort, bel ik de politie.", "Als"),
        ("Heeft zij ook maar iets gegeten?", "?"),
        ("Elke klant die ook maar iets koopt, krijgt een bon.", "Elke"),
        ("Wie ook maar iets hoort, moet bellen.", "Wie"),
        ("Dit is de mooiste film die ik ooit heb gezien.", "mooiste"),
        ("Zij is sneller dan ik ooit had gedacht.", "sneller dan"),
        ("Ik geloof niet dat zij bijster slim is.", "niet"),
        ("Zij weigert ook maar iets te eten.", "weigert"),
        ("Het is daar niet pluis.", "niet"),
        ("Zij is niet voor de poes.", "niet"),
        ("Ik kan haar niet luchten of zien.", "niet"),
        ("Zij wil geen moment ook maar iets met hem bespreken.", "geen"),
        ("Niemand heeft een vinger uitgestoken.", "Niemand"),
    ],
)
def test_licensed(dutch, sentence, licensor):
    (found,) = licensors(dutch, sentence)
    assert found.startswith(licensor)


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Zij hoeft te werken.", "there is no licensor"),
        ("Hoeft zij te werken?", "does not accept"),
        ("Als zij hoeft te werken, blijf ik thuis.", "does not accept Als"),
        ("Zij is moe maar zij hoeft te werken.", "there is no licensor"),
        ("De vrouw die niet rookt hoeft te werken.", "outside the scope of niet"),
        ("De man met weinig geld hoeft te werken.", "no licensor|outside the scope"),
        ("Ook maar iemand heeft niet gebeld.", "outside the scope of niet"),
        ("Weinig kinderen hebben ook maar iets gegeten.", "Weinig is only downward"),
        ("Niet iedereen heeft ook maar iets gegeten.", "Niet iedereen is only downward"),
        ("Het is nooit pluis.", "nooit is only anti-additive"),
        ("Niemand gaf iedereen ook maar iets.", "the universal iedereen stands between"),
        ("Ik ken de vrouw die ook maar iets zag niet.", "a definite description"),
        ("Ik weet niet dat zij hoeft te werken.", "the factive weet"),
        ("Ik zeg niet dat zij bijster slim is.", "not neg-raising"),
    ],
)
def test_unlicensed(dutch, sentence, reason):
    (item,) = dutch.parse(sentence).polarity_items
    assert (item.licensed, item.licensor) == (False, None)
    assert re.search(reason, item.reason)


@pytest.mark.parametrize(
    "sentence",
    [
        "Ooit woonde zij in Gent.",
        "Het vlees is mals.",
        "Hij is ook maar een mens.",
        "Zij is het spoor bijster.",
        "Je kunt de kamer luchten.",
        "Het paard heeft vier hoeven.",
    ],
)
def test_harmless_senses(dutch, sentence):
    assert dutch.parse(sentence).polarity_items == ()


@pytest.mark.parametrize(
    ("sentence", "found"),
    [
        ("She never smokes at all.", ["never"]),
        ("She always smokes at all.", [""]),
        ("Anyone did not call Mary.", [""]),
        ("Did Mary eat anything?", ["?"]),
        ("Not long ago Mary ate anything.", [""]),
        ("Only Mary has ever called.", ["Only"]),
        ("Few people have ever called.", ["Few"]),
        ("A few people have ever called.", [""]),
        ("Anyone can come.", []),
    ],
)
def test_english(english, sentence, found):
    assert licensors(english, sentence) == found


@pytest.mark.parametrize(
    ("term", "classes"),
    [
        ("λv.¬v(john)", ["anti-morphic"]),
        ("λv.¬∃x.(cat(x) ∧ v(x))", ["anti-additive"]),
        ("λv.∀x.(cat(x) → ¬v(x))", ["anti-additive"]),
        ("λv.∀x.(v(x) → cat(x))", ["anti-additive"]),
        ("λv.¬∀x.(cat(x) → v(x))", ["downward"]),
        ("λv.∀x.(cat(x) → v(x))", []),
        ("λv.¬∃x.(cat(x) ∧ ¬v(x))", []),
    ],
)
def test_a_class_follows_from_the_term(toy, term, classes):
    analysis = toy(f"q : s/(np\\s) : {term}\nsleeps : np\\s").parse("q sleeps")
    assert [licensor.negativity for licensor in analysis.licensors[1]] == classes


def test_enough_items(dutch, english):
    counts = [sum(isinstance(x, Item) for x in p.lexicon.semantics) for p in (dutch, english)]
    assert counts[0] >= 60
    assert counts[1] >= 25


def test_a_lexicon_adds_items_and_licensors(command, tmp_path):
    path = tmp_path / "mine.lex"
    path.write_text("%item zin + hebben {strong}\n%licensor sporadisch {scarcity, downward}\n")
    sentences = "Zij heeft geen zin.", "Zij heeft sporadisch zin."
    out = command("parse", "--format", "jsonl", "--lexicon", path, *sentences)[1]
    (good,), (bad,) = (json.loads(line)["polarity_items"] for line in out.splitlines())
    assert [good[key] for key in ("tokens", "strength", "licensor")] == [[1, 3], "strong", [2]]
    assert (good["licensed"], bad["licensed"], bad["licensor"]) == (True, False, None)
    assert "sporadisch is only downward" in bad["reason"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("%item a {feeble}", "unknown option feeble"),
        ("%item a {weak, strong}", "choose one of weak and strong"),
        ("%item a {rejects nothing}", "nothing is no kind of licensor"),
        ("%item a <b>", "unknown set <b>"),
        ("%item a + (b)", "needs a word outside brackets"),
        ("%licensor a {downward}", "needs a kind and a class"),
        ("%relation a b", "both sides"),
    ],
)
def test_faulty_lines(line, reason):
    with pytest.raises(NotationError, match=reason):
        lexicon_from_text(line)
