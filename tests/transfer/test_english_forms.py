"""LemmInflect's lists are read as the library reads them, and the library is not imported."""

import subprocess
import sys

import pytest

from cgneg.transfer.english_forms import listed_forms, listed_lemmas
from cgneg.transfer.inflection import inflected


@pytest.mark.parametrize(
    ("lemma", "tag", "forms"),
    [
        ("go", "VBD", ["went"]),
        ("walk", "VBN", ["walked"]),  # listed under the past alone
        ("burn", "VBN", ["burned"]),  # from the file of corrections
        ("milk", "NNS", ["milks", "milk"]),
        ("Child", "NNS", ["Children"]),
        ("soon", "JJR", ["sooner"]),  # listed as an adverb
        ("beautiful", "JJR", []),
        ("zzz", "VBZ", []),
    ],
)
def test_listed_forms(lemma, tag, forms):
    assert listed_forms(lemma, tag) == forms


def test_listed_lemmas():
    assert listed_lemmas("found", "VERB") == ["find", "found"]
    assert listed_lemmas("Mice", "NOUN") == ["Mouse"]
    assert listed_lemmas("mice", "VERB") == []


@pytest.mark.parametrize(
    ("word", "tag", "form"),
    [
        ("vlog", "VBD", "vlogged"),
        ("gamify", "VBZ", "gamifies"),
        ("upcycle", "VBG", "upcycling"),
        ("sandbox", "NNS", "sandboxes"),
        ("be", "VBN", "been"),
    ],
)
def test_a_word_that_is_not_listed_inflects_by_rule(dutch, word, tag, form):
    assert inflected(word, tag, dutch.transfer_rules) == form


def test_english_needs_neither_lemminflect_nor_spacy_imported():
    program = (
        "import sys; from cgneg.transfer.inflection import is_mass, lemma;"
        "print(is_mass('milk'), lemma('went', 'VERB'), {'lemminflect', 'spacy'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "True go set()\n"
