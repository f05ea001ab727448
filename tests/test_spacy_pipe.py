import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

spacy = pytest.importorskip("spacy")

ROOT = Path(__file__).parent.parent
FINDINGS = ["fever", "cough", "chest pain", "pain", "koorts", "hoest"]


@pytest.fixture(scope="module", autouse=True)
def _entry_point():
    """Load the component as spaCy does, also where cgneg is not installed."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    module, _, name = project["entry-points"]["spacy_factories"]["cgneg"].partition(":")
    assert callable(getattr(import_module(module), name))


def pipeline(language, **config):
    nlp = spacy.blank(language)
    patterns = [{"label": "FINDING", "pattern": text} for text in FINDINGS]
    nlp.add_pipe("entity_ruler").add_patterns([*patterns, {"label": "DRUG", "pattern": "aspirin"}])
    nlp.add_pipe("cgneg", config=config)
    return nlp


def verdicts(doc):
    return [(entity.text, entity._.negex) for entity in doc.ents]


def test_the_example_in_the_docs():
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/denied.md").read_text("utf-8"), re.S
    )
    names = {}
    exec(example, names)
    assert [token.text for token in names["doc"] if token._.denied] == ["fever"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_places_hold_across_sentences_and_lines(line_end):
    text = "  She has a cough.\n\nShe denies\nchest pain. She has a cough. No fever."
    doc = pipeline("en")(text.replace("\n", line_end))
    expected = [("cough", False), ("chest pain", True), ("cough", False), ("fever", True)]
    assert verdicts(doc) == expected


def test_the_language_is_that_of_the_pipeline():
    assert verdicts(pipeline("nl")("Geen koorts, wel hoest.")) == [
        ("koorts", True),
        ("hoest", False),
    ]


def test_tokens_that_spacy_cuts_otherwise():
    doc = pipeline("en")("She is pain-free.")
    assert verdicts(doc) == [("pain", True)]
    assert (doc[2:4]._.denied, doc[:2]._.denied) == (True, False)


def test_the_pipeline_s_sentence_boundaries_are_kept():
    nlp = pipeline("en")
    doc = nlp.make_doc("no fever or cough")
    for token in doc:
        token.is_sent_start = token.text in ("no", "or")
    assert verdicts(nlp(doc)) == [("fever", True), ("cough", False)]


def test_entity_types_and_the_name_of_the_attribute():
    doc = pipeline("en", ent_types=["DRUG"], extension_name="absent")("No fever. No aspirin.")
    assert [entity._.absent for entity in doc.ents] == [False, True]


def test_span_groups():
    nlp = pipeline("en", span_keys=["found"])
    doc = nlp.make_doc("No rash, but itching.")
    doc.spans["found"] = [doc[1:2], doc[4:5]]
    assert [span._.negex for span in nlp(doc).spans["found"]] == [True, False]


def test_a_refused_sentence_is_not_called_affirmed():
    doc = pipeline("en")("No fever" + " or rash" * 300 + ". No cough.")
    assert verdicts(doc) == [("fever", None), ("cough", True)]


def test_a_saved_pipeline_loads(tmp_path):
    pipeline("en").to_disk(tmp_path)
    assert verdicts(spacy.load(tmp_path)("No fever.")) == [("fever", True)]


def test_an_empty_text():
    assert verdicts(pipeline("en")("")) == []
