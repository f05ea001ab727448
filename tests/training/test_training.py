import re

import pytest

from cgneg import CgnegError, Parser, read_category
from cgneg.logic.notation import Signature
from cgneg.parsing.tagger.lemmas import lemma_of
from cgneg.training.tagger.examples import Labelled, convert
from cgneg.training.tagger.forms import lemma_edits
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
def test_a_tree_converts_to_a_derivation(dutch, tree, word, category):
    sentence, phrases = convert(alpino.read_tree("tree", tree), dutch.rules)
    assert phrases
    assert {w.form: str(w.category) for w in sentence}[word] == category


def test_a_frame_seen_in_one_order_serves_in_all(dutch):
    seen = read_category(
        r"(np<su>\s[main])/np<obj>", Signature(attributes=dutch.lexicon.attributes)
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


def test_training_is_reproducible_and_its_model_parses(tmp_path, command):
    pytest.importorskip("torch", reason="needs the extra [train]")
    for i, tree in enumerate([RELATIVE, CLUSTER, FRONTED] * 10):
        (tmp_path / f"{i}.xml").write_bytes(tree)
    for name in "ab":
        assert command("train", tmp_path, "-o", tmp_path / name, "--epochs", 60)[0] == 0
    for name in ("tagger.onnx", "tagger.json", "induced.lex"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
    analysis = Parser(tmp_path / "a").parse("ik ken de man die jij zag niet")
    assert analysis.formula == "¬ken(ik, ιx.(man(x) ∧ zag(jij, x)))"
