import json
import re

import pytest

from cgneg import CgnegError, Parser, read_category
from cgneg.logic.notation import CategoryNames
from cgneg.parsing.rules import Rules
from cgneg.parsing.tagger.lemmas import lemma_of
from cgneg.resources import language_folder
from cgneg.training.tagger.examples import Labelled, convert, trained_lexicon
from cgneg.training.tagger.forms import lemma_edits
from cgneg.training.tagger.recipes import train
from cgneg.training.tagger.verb_orders import variants
from cgneg.training.treebanks import alpino

KINDS = {
    "v": ("verb", "ww", "WW(pv,tgw)", "pv"),
    "i": ("verb", "ww", "WW(inf)", "inf"),
    "p": ("pron", "vnw", "VNW()", ""),
    "n": ("noun", "n", "N()", ""),
    "d": ("det", "lid", "LID()", ""),
    "a": ("adv", "bw", "BW()", ""),
    "c": ("comp", "vg", "VG(onder)", ""),
}


def xml(sentence, brackets):
    """Alpino XML from (rel:cat …) for a phrase, rel:kind:word for a word, and rel=1 for a trace."""

    def node(match):
        item, _, index = match[0].partition("=")
        rel, *rest = item.lstrip("(").split(":")
        common = f'<node rel="{rel}"' + (f' index="{index}"' if index else "")
        if item[0] == "(":
            return f'{common} cat="{rest[0]}">'
        if not rest:
            return f"{common}/>"
        pos, pt, postag, form = KINDS[rest[0]]
        place = f'begin="{sentence.split().index(rest[1])}" word="{rest[1]}"'
        return f'{common} {place} pos="{pos}" pt="{pt}" postag="{postag}" wvorm="{form}"/>'

    body = re.sub(r"\)|\(?[^\s()]+", lambda m: "</node>" if m[0] == ")" else node(m), brackets)
    return f'<alpino_ds><node cat="top" rel="top">{body}</node></alpino_ds>'.encode()


RELATIVE = xml(
    "ik ken de man die jij zag niet",
    "(--:smain su:p:ik hd:v:ken (obj1:np det:d:de hd:n:man"
    " (mod:rel rhd:p:die=1 (body:ssub obj1=1 su:p:jij hd:v:zag))) mod:a:niet)",
)
CLUSTER = xml(
    "omdat ik hem wil zien",
    "(--:cp cmp:c:omdat (body:ssub su:p:ik=1 hd:v:wil (vc:inf su=1 obj1:p:hem hd:i:zien)))",
)
FRONTED = xml("hem wil ik zien", "(--:smain su:p:ik=1 hd:v:wil (vc:inf su=1 obj1:p:hem hd:i:zien))")


@pytest.fixture(scope="module")
def rules():
    return Rules(trained_lexicon(language_folder("nl")))


@pytest.mark.parametrize(
    ("tree", "word", "category"),
    [
        (RELATIVE, "zag", r"np<su>\(s[sub]^np<obj>)"),
        (RELATIVE, "niet", r"s[imp|main|q,open]$\s$"),
        (CLUSTER, "wil", r"(np<su>\s[sub])/vp[inf]$<vc>"),
        (CLUSTER, "zien", r"np<obj>\vp[inf]"),
        (FRONTED, "zien", "vp[inf]^np<obj>"),
    ],
)
def test_a_tree_converts_to_a_derivation(rules, tree, word, category):
    sentence, phrases = convert(alpino.read_tree("tree", tree), rules)
    assert phrases
    assert {w.form: str(w.category) for w in sentence}[word] == category


def test_a_frame_seen_in_one_order_serves_in_all(dutch):
    seen = read_category(
        r"(np<su>\s[main])/np<obj>", CategoryNames(attributes=dutch.lexicon.attributes)
    )
    derived = {str(category) for category in variants(seen, dutch.lexicon)}
    assert {"(s[q]/np<obj>)/np<su>", r"np<obj>\(np<su>\s[sub])", "s[imp]/np<obj>"} <= derived


def test_lemmas_generalise_by_ending():
    pairs = {"gewerkt": "werken", "gedanst": "dansen", "geweest": "zijn", "opgemerkt": "opmerken"}
    edits = lemma_edits([Labelled(form, lemma, "VERB.part") for form, lemma in pairs.items()], [])
    for form, lemma in (pairs | {"gedankt": "danken"}).items():
        assert lemma_of(form, "VERB.part", edits) == lemma


def test_a_broken_tree_is_named():
    with pytest.raises(CgnegError, match=r"7\.xml is not an Alpino tree"):
        alpino.read_tree("7.xml", b"<alpino_ds>")


@pytest.fixture(scope="module")
def treebank(tmp_path_factory):
    pytest.importorskip("torch", reason="needs the extra [train]")
    folder = tmp_path_factory.mktemp("trees")
    for i, tree in enumerate([RELATIVE, CLUSTER, FRONTED] * 10):
        (folder / f"{i}.xml").write_bytes(tree)
    return folder


@pytest.fixture(scope="module")
def trained(treebank, tmp_path_factory):
    return train(treebank, tmp_path_factory.mktemp("model"), epochs=60)


def same_files(one, other):
    names = ("tagger.onnx", "tagger.json", "induced.lex")
    return all((one / name).read_bytes() == (other / name).read_bytes() for name in names)


def test_a_trained_model_parses(trained):
    assert (trained.trees, trained.derived, trained.accuracy["heads"]) == (30, 30, 1.0)
    analysis = Parser(trained.folder).parse("ik ken de man die jij zag niet")
    assert analysis.formula == "¬ken(ik, ιx.(man(x) ∧ zag(jij, x)))"


def test_the_command_makes_the_same_files_and_checkpoints_do_not_change_them(
    treebank, trained, tmp_path, command, monkeypatch
):
    from cgneg.training.tagger import pipeline

    clock = iter([0, *[1000] * 100])  # so that the first epoch is followed by a checkpoint
    monkeypatch.setattr(pipeline, "monotonic", lambda: next(clock))
    assert command("train", treebank, "-o", tmp_path, "--epochs", 60)[0] == 0
    assert same_files(tmp_path, trained.folder)
    assert not (tmp_path / "unfinished").exists()


def test_a_stopped_run_leaves_a_model_beside_the_old_one(treebank, tmp_path, monkeypatch):
    def stop(line):
        if line.startswith("epoch 2"):
            raise KeyboardInterrupt

    monkeypatch.setattr("cgneg.training.tagger.pipeline.CHECKPOINT_SECONDS", 0)
    (tmp_path / "tagger.json").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        train(treebank, tmp_path, report=stop)
    assert (tmp_path / "tagger.json").read_text() == "old"
    assert Parser(tmp_path / "unfinished").parse("hem wil ik zien").derivation


def test_training_starts_where_an_earlier_model_stopped(treebank, trained, tmp_path, capsys):
    lines = []
    train(treebank, tmp_path, epochs=1, start_from=trained.folder, report=lines.append)
    assert "epoch 0 of 1: heads 100.0%, categories 100.0%, roles 100.0%, tags 100.0%" in lines
    assert capsys.readouterr().out == ""


def test_an_untrained_entry_leaves_the_model_as_it_was(treebank, trained, tmp_path):
    lexicon = '%format 1\n%include "nl/main.lex"\nhem {untrained} :: adv : λp.p\n'
    (tmp_path / "main.lex").write_text(lexicon, "utf-8")
    result = train(treebank, tmp_path, language=tmp_path, epochs=1)
    new, old = (json.loads((x.folder / "tagger.json").read_bytes()) for x in (result, trained))
    assert (result.derived, new["categories"]) == (30, old["categories"])


def test_the_teacher_labels_raw_text_and_is_fitted_once(treebank, tmp_path, monkeypatch):
    import numpy as np

    encoded = []

    def encoder(sentences, name):
        encoded.extend(sentences)
        yield {words: np.ones((len(words), 8), np.float16) for words in sentences}

    monkeypatch.setattr("cgneg.training.tagger.encoder._encoded", encoder)
    monkeypatch.setattr("cgneg.training.tagger.teacher.cache_folder", lambda: tmp_path)
    (raw := tmp_path / "raw.tsv").write_text("one two three\tik ken de vrouw\n" * 3, "utf-8")
    lines = []
    for name in "ab":
        options = {"teacher": "any", "raw": raw, "column": 2, "report": lines.append}
        train(treebank, tmp_path / name, epochs=2, teacher_epochs=2, **options)
    assert "vrouw" in json.loads((tmp_path / "a/tagger.json").read_bytes())["words"]
    assert len(encoded) == len(set(encoded))
    assert sum(line.startswith("teacher from the cache") for line in lines) == 1
    assert same_files(tmp_path / "a", tmp_path / "b")


def test_errors_name_arguments_in_python_and_options_in_the_command(tmp_path, command):
    with pytest.raises(CgnegError, match="`raw` needs a `teacher`"):
        train("trees", tmp_path, raw="text")
    with pytest.raises(CgnegError, match="`epochs` must be 1 or more"):
        train("trees", tmp_path, epochs=0)
    status, _, message = command("train", "trees", "-o", tmp_path, "--raw", "text")
    assert status == 2
    assert "--raw needs a --teacher" in message


def test_a_file_without_word_forms_is_refused(treebank, tmp_path):
    (forms := tmp_path / "forms.csv").write_text("werken,gewerkt,V.PTCP;PST\n", "utf-8")
    with pytest.raises(CgnegError, match=r"forms\.csv has no line with a lemma"):
        train(treebank, tmp_path, forms=forms)
