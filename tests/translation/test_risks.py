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


def test_an_english_source_gets_a_dutch_frame(command):
    prompt = command("hints", "--lang", "en", "--format", "prompt", "You need not wait.")[1]
    assert "into Dutch" in prompt
    assert '"hoeft niet", never "mag niet"' in prompt


@pytest.mark.parametrize("name", ["po", "xliff", "xliff12", "prompt"])
def test_a_plain_negation_gets_a_note_only_with_all(command, name):
    given = "hints", "--format", name, "Zij slaapt niet."
    assert 'slaapt".' not in command(*given)[1].replace("&quot;", '"')
    assert 'negates "slaapt".' in command(*given, "--all")[1].replace("&quot;", '"')
