from random import Random

import pytest

from cgneg import CgnegError, Parser
from cgneg.parsing.rules import Rules
from cgneg.resources import language_folder
from cgneg.training.tagger.examples import convert, trained_lexicon
from cgneg.training.tagger.surgery.relatives import with_relatives
from cgneg.training.treebanks.any_treebank import read_treebank

KINDS = {
    "v": ("VERB", "VerbForm=Fin"),
    "i": ("VERB", "VerbForm=Inf"),
    "t": ("VERB", "Tense=Past|VerbForm=Part"),
    "x": ("AUX", "VerbForm=Fin"),
    "p": ("PRON", "_"),
    "w": ("PRON", "PronType=Rel"),
    "n": ("NOUN", "_"),
    "d": ("DET", "_"),
    "j": ("ADJ", "_"),
    "a": ("ADP", "_"),
    "c": ("CCONJ", "_"),
    "s": ("SCONJ", "_"),
    "o": ("PART", "_"),
    "g": ("PART", "Polarity=Neg"),
    ".": ("PUNCT", "_"),
}


def conllu(words):
    """From form/kind/head/relation for each word; a final + joins it to the next."""
    lines = []
    for i, word in enumerate(words.split(), 1):
        form, kind, head, relation = word.rstrip("+").split("/")
        (part, features), misc = KINDS[kind], "SpaceAfter=No" if word[-1] == "+" else "_"
        lines.append(
            "\t".join([str(i), form, form, part, "_", features, head, relation, "_", misc])
        )
    return "\n".join(lines) + "\n\n"


@pytest.fixture(scope="module")
def rules():
    return Rules(trained_lexicon(language_folder("en")))


@pytest.fixture
def read(tmp_path):
    def trees(text):
        (path := tmp_path / "trees.conllu").write_text(text, "utf-8")
        return [tree for _, tree in read_treebank(path)]

    return trees


NEGATED = "I/p/4/nsubj did/x/4/aux not/g/4/advmod see/i/0/root him/p/4/obj ././4/punct"
CONTACT = "the/d/2/det man/n/5/nsubj you/p/4/nsubj saw/v/2/acl:relcl left/v/0/root"
RELATIVE = "men/n/4/nsubj who/w/3/nsubj smoke/v/1/acl:relcl cough/v/0/root"
QUESTION = "what/w/4/obj did/x/4/aux you/p/4/nsubj see/i/0/root"
STRANDED = "who/w/4/obl did/x/4/aux you/p/4/nsubj speak/i/0/root to/a/1/case"
COPULA = "she/p/5/nsubj is/x/5/cop in/a/5/case the/d/5/det house/n/0/root"
SHARED = "she/p/2/nsubj sings/v/0/root but/c/5/cc will/x/5/aux dance/i/2/conj"
EMBEDDED = (
    "I/p/2/nsubj hope/v/0/root that/s/6/mark it/p/6/nsubj:pass is/x/6/aux:pass sold/t/2/ccomp"
)
CONTROL = "I/p/2/nsubj want/v/0/root to/o/4/mark go/i/2/xcomp"
PIED = "boxes/n/0/root in/a/3/case which/w/5/obl we/p/5/nsubj sleep/v/1/acl:relcl"


@pytest.mark.parametrize(
    ("words", "word", "head", "category"),
    [
        (NEGATED, "not", "did", r"s$\s$"),
        (NEGATED, "see", "did", "vp[inf]/np<obj>"),
        (CONTACT, "saw", "man", r"np<su>\(s[main]^np<obj>)"),
        (RELATIVE, "who", "men", "rel/(s[main]^np)<wh>"),
        (RELATIVE, "smoke", "who", "s[main]^np<su>"),
        (QUESTION, "what", "did", "np"),
        (QUESTION, "see", "did", "vp[inf]^np<obj>"),
        (STRANDED, "speak", "did", "(vp[inf]^np<obj>)/prt<prt>"),
        (COPULA, "in", "is", "pp/np<pobj>"),
        (SHARED, "will", "sings", r"(np<su>\s[main])/vp[inf]<vc>"),
        (EMBEDDED, "that", "hope", "cp/s[main]<body>"),
        (EMBEDDED, "sold", "is", "vp[pass]"),
        (CONTROL, "to", "want", "vp[to]/vp[inf]<vc>"),
        (PIED, "sleep", "which", r"np<su>\s[main]"),
    ],
)
def test_a_tree_converts_with_function_words_as_heads(rules, read, words, word, head, category):
    sentence, phrases = convert(read(conllu(words))[0], rules)
    (found,) = (w for w in sentence if w.form == word)
    assert phrases
    assert (sentence[found.head].form, str(found.category)) == (head, category)


def test_words_are_those_that_the_tokeniser_gives(read):
    hyphened = conllu("well/j/3/advmod+ -/./3/punct+ known/j/4/amod men/n/0/root")
    fused = "1-2\tdu" + "\t_" * 8 + "\n" + conllu("de/a/3/case le/d/3/det pain/n/0/root")
    forms = [[word.form for word in tree] for tree in read(hyphened + fused)]
    assert forms == [["well-known", "men"], ["du", "pain"]]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (conllu("a/n/2/nmod b/n/1/nmod"), "cycle"),
        (conllu("a/n/7/nmod"), "the head of word 1 is '7'"),
        (conllu("a/n/_/_"), "the head of word 1 is '_'"),
        ("1\ta\tNOUN\n\n", "3 columns"),
        (conllu("a/n/0/root" + " b/n/1/nmod" * 400), "more than 400"),
    ],
)
def test_a_broken_tree_is_named(read, text, reason):
    with pytest.raises(CgnegError, match=rf"trees\.conllu, line 1: .*{reason}"):
        read(text)


def test_simple_sentences_give_one_with_a_relative_clause(rules, read):
    simple = conllu("dogs/n/2/nsubj bark/v/0/root ././2/punct")
    sentences = [convert(tree, rules)[0] for tree in read(conllu(RELATIVE) + simple * 2)]
    (made,) = with_relatives(sentences, rules.lexicon, Random(0))
    assert [(w.form, w.head, w.role) for w in made[:-1]] == [
        ("dogs", 3, "su"),
        ("who", 0, "mod"),
        ("bark", 1, "wh"),
        ("bark", -1, "root"),
    ]
    assert str(made[2].category) == "s[main]^np<su>"


SPANISH = r"""
%format 1
%set language : es
%include "../grammars/ud.lex"
no {no.verbal} :: s$/s$ : λp.@not(p)
el, la : np$/n<det> : λn.ιx.n(x)
y : (X<conj>\X)/X<cc> : λq p.p ∧ q
"""


def test_a_user_adds_a_language(tmp_path, command):
    pytest.importorskip("torch", reason="needs the extra [train]")
    trees = [
        "el/d/2/det gato/n/4/nsubj no/g/4/advmod come/v/0/root",
        "la/d/2/det rana/n/3/nsubj canta/v/0/root y/c/5/cc come/v/3/conj",
        "la/d/2/det rana/n/4/nsubj no/g/4/advmod canta/v/0/root",
    ]
    (treebank := tmp_path / "es.conllu").write_text("".join(map(conllu, trees * 10)), "utf-8")
    (folder := tmp_path / "es").mkdir()
    (folder / "main.lex").write_text(SPANISH, "utf-8")
    assert command("train", treebank, "--lang", folder, "-o", folder, "--epochs", 30)[0] == 0
    assert Parser(folder).parse("el gato no canta").formula == "¬canta(ιx.gato(x))"
