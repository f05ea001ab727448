"""A hint is for what a translator could get wrong."""

import json
from pathlib import Path

import pytest

import cgneg

LINES = (Path(__file__).parent / "risks.tsv").read_text("utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("sentence", "label"), CASES)
def test_a_risky_negation_gets_a_short_note_and_a_plain_one_gets_none(dutch, sentence, label):
    notes = cgneg.hints(dutch.parse(sentence), all=False)
    assert bool(notes) == (label == "risky")
    assert all(len(note) < 200 and sentence.rstrip(".") not in note for note in notes)


@pytest.mark.parametrize(
    ("language", "sentence", "risk"),
    [
        ("nl", "Zij leest de brief die ik schreef niet.", "far"),
        ("nl", "Je hoeft niet te wachten.", "modal"),
        ("nl", "Hij is vaak niet thuis.", "quantifier"),
        ("nl", "Zij huilt niet omdat zij bang is.", "two-readings"),
        ("nl", "Hij besloot niet te gaan.", "infinitive"),
        ("nl", "Dat is niet onmogelijk.", "double"),
        ("nl", "Zij zegt nooit niets.", "emphatic"),
        ("nl", "Wat heb ik niet allemaal gezien!", "expletive"),
        ("nl", "Anna zingt, maar Sofie niet.", "ellipsis"),
        ("nl", "Zij weigert de taart niet.", "denying-word"),
        ("nl", "Zij slaapt niet.", None),
        ("nl", "Hij kreeg geen boete omdat hij te hard reed.", "two-readings"),
        ("nl", "De prijs steeg niet als gevolg van de oorlog.", "two-readings"),
        ("nl", "Zij is niet uit liefde met hem getrouwd.", "two-readings"),
        ("nl", "De bus rijdt niet door het centrum.", None),
        ("nl", "Het gaat niet om geld.", None),
        ("nl", "Ik ben niet in staat om te werken.", None),
        ("nl", "Wat een moeite heeft dat niet gekost!", "expletive"),
        ("nl", "Wat jammer dat je niet komt!", None),
        ("nl", "Voorkom dat het apparaat niet nat wordt.", "expletive"),
        ("nl", "Hij ontkende dat hij niet had betaald.", "denying-word"),
        ("nl", "Er is geen gebrek aan water.", "denying-word"),
        ("nl", "Dat vergeet ik nooit.", None),
        ("nl", "Het is nog steeds niet opgelost.", None),
        ("nl", "Ik denk van niet.", "ellipsis"),
        ("nl", "Vlees eet ze niet, vis wel.", "ellipsis"),
        ("nl", "Vroeger rookte hij, nu niet meer.", "ellipsis"),
        ("nl", "Ik weet niet of hij komt of niet.", None),
        ("nl", "Ik denk niet dat je je zorgen hoeft te maken.", "modal"),
        ("nl", "Hij heeft het boek dat ik hem gaf niet gelezen.", "far"),
        ("nl", "Een aantal leden heeft niet betaald.", "quantifier"),
        ("nl", "Hij heeft een vraag niet beantwoord.", "quantifier"),
        ("nl", "Hij heeft het niet opzettelijk gedaan.", "quantifier"),
        ("nl", "De twee broers praten niet.", None),
        ("nl", "Ik zie geen enkele fout.", None),
        ("en", "The two fields did not match.", None),
        ("en", "It is a page that does not have a title.", None),
        ("en", "The package is not installed, so not removed.", None),
        ("en", "We cannot reset non-blocking mode.", None),
        ("en", "Contact us if you do not get it within a few minutes.", None),
        ("en", "The value should be a list, not a string.", None),
        ("en", "You must not smoke.", "modal"),
        ("en", "You don't have to wait.", "modal"),
        ("en", "You don't have a car.", None),
        ("en", "Not all birds fly.", "quantifier"),
        ("en", "The value must be True, False or None.", None),
    ],
)
def test_the_record_names_the_risk(command, language, sentence, risk):
    record = json.loads(command("hints", "--lang", language, sentence)[1])
    assert record["risks"][0] == risk
    assert len(record["risks"]) == len(record["hints"])


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Ik huil niet omdat ik bang ben, maar omdat ik blij ben.", "denies only the reason"),
        ("Ik ga niet weg voordat ik niet betaald ben.", "speech may mean them as one"),
        ("Zo niet, dan bellen we u.", '"if not"'),
    ],
)
def test_a_variety_of_a_risk_has_its_own_wording(dutch, sentence, words):
    assert words in cgneg.hints(dutch.parse(sentence))[0]


def test_a_remnant_with_its_own_negation_is_not_said_to_affirm(dutch):
    (note,) = cgneg.hints(dutch.parse("Hij rookt niet en zij ook niet."), all=False)
    assert note.startswith('"zij ook niet" denies "rookt" again')


def test_an_english_source_gets_a_dutch_frame(command):
    prompt = command("hints", "--lang", "en", "--format", "prompt", "You need not wait.")[1]
    assert "into Dutch" in prompt
    assert '"hoeft niet", never "mag niet"' in prompt


@pytest.mark.parametrize("name", ["po", "xliff", "xliff12", "prompt"])
def test_a_plain_negation_gets_a_note_only_with_all(command, name):
    given = "hints", "--format", name, "Zij slaapt niet."
    assert 'slaapt".' not in command(*given)[1].replace("&quot;", '"')
    assert 'negates "slaapt".' in command(*given, "--all")[1].replace("&quot;", '"')
