from functools import cache
from itertools import islice
from random import Random

import pytest

from cgneg.logic.categories import Atom
from cgneg.parsing.rules import Rules
from cgneg.resources import language_folder
from cgneg.training.tagger.examples import convert, rederived, trained_lexicon
from cgneg.training.tagger.surgery import constructions, telegraphic
from cgneg.training.tagger.surgery.reshaping import of_shape, reshaped
from cgneg.training.tagger.surgery.retyping import as_chat
from cgneg.training.tagger.surgery.stock import Stock
from cgneg.training.treebanks.trees import ROOT, TreeWord, featured

KINDS = {
    "v": ("VERB.pres", featured("s", "clause", "main")),
    "i": ("VERB.inf", featured("vp", "form", "inf")),
    "t": ("VERB.part", featured("vp", "form", "pt")),
    "s": ("VERB.part", featured("vp", "form", "pass")),
    "g": ("VERB.ger", featured("vp", "form", "ing")),
    "p": ("PRON", Atom("np")),
    "m": ("PROPN", Atom("np")),
    "n": ("NOUN", Atom("n")),
    "d": ("DET", Atom("np")),
    "j": ("ADJ", featured("ap", "use", "pred")),
    "a": ("ADV", Atom("adv")),
    "c": ("CCONJ", Atom("link")),
}
# Each word is form/kind/head/role; heads count from 1, and the root's is 0.
TREES = {
    "nl": [
        "ik/p/2/su kan/v/0/root het/d/4/det bestand/n/6/obj niet/a/6/mod openen/i/2/vc",
        "ik/p/2/su bel/v/0/root Jan/m/2/obj",
        "Marie/m/2/su slaapt/v/0/root",
        "hij/p/2/su drinkt/v/0/root geen/d/4/det thee/n/2/obj of/c/6/cc koffie/n/4/conj",
        "de/d/2/det lever/n/3/su is/v/0/root vergroot/s/3/vc",
        "de/d/2/det milt/n/3/su is/v/0/root palpabel/j/3/pred",
        "Jan/m/2/su eet/v/0/root die/d/4/det appel/n/2/obj",
        "ik/p/2/su heb/v/0/root het/d/4/det rapport/n/5/obj gelezen/t/2/vc",
        "dat/p/2/su is/v/0/root strafbaar/j/2/pred",
        "hij/p/2/su wil/v/0/root betalen/i/2/vc maar/c/6/cc zij/p/6/su wacht/v/2/conj",
    ],
    "en": [
        "she/p/2/su denies/v/0/root fever/n/2/obj or/c/5/cc pain/n/3/conj",
        "he/p/2/su has/v/0/root no/d/4/det murmurs/n/2/obj",
        "the/d/2/det lungs/n/3/su are/v/0/root not/a/3/mod clear/j/3/pred",
        "Mary/m/2/su is/v/0/root paying/g/2/vc but/c/6/cc John/m/6/su waits/v/2/conj",
        "it/p/2/su helps/v/0/root",
    ],
}


def tree(words):
    fields = (word.split("/") for word in words.split())
    return tuple(
        TreeWord(form, form, KINDS[kind][0], int(head) - 1, role, KINDS[kind][1])
        for form, kind, head, role in fields
    )


@cache
def labelled(language):
    rules = Rules(trained_lexicon(language_folder(language)))
    return [convert(tree(words), rules).sentence for words in TREES[language]], rules


def text(sentence):
    return " ".join(word.form for word in sentence)


def made(language, shape, wanted):
    """The sentence of this shape that reads `wanted`, which some draw must give."""
    stock = Stock(*labelled(language), Random(0))
    for _ in range(2000):
        for sentence in of_shape(shape, stock):
            if text(sentence) == wanted:
                return sentence
    pytest.fail(f"{wanted!r} was not made")


@pytest.mark.parametrize(
    ("language", "shape", "wanted", "word", "head", "role"),
    [
        ("nl", telegraphic.without_subject, "kan het bestand niet openen", "kan", None, "root"),
        ("en", telegraphic.without_subject, "denies fever or pain", "fever", "denies", "obj"),
        ("nl", telegraphic.without_articles, "milt is palpabel", "milt", "is", "su"),
        ("nl", telegraphic.without_copula, "lever niet vergroot", "lever", "vergroot", "obj"),
        ("en", telegraphic.without_copula, "lungs not clear", "lungs", "clear", "su"),
        ("en", telegraphic.bare_list, "no pain , lungs or pain", "lungs", "pain", "conj"),
        ("nl", telegraphic.with_list, "Jan eet geen lever of milt", "geen", "lever", "det"),
        ("nl", telegraphic.field_and_answer, "koffie : nee", "nee", "koffie", "glue"),
        ("nl", telegraphic.findings, "milt palpabel , geen koffie", "koffie", "palpabel", "glue"),
        (
            "nl",
            constructions.denied_afterthought,
            "Jan eet die appel , niet Jan",
            "niet",
            "Jan",
            "mod",
        ),
        ("nl", constructions.correction, "niet Marie maar Jan slaapt", "Jan", "Marie", "conj"),
        ("nl", constructions.ellipsis, "ik bel Jan , maar Marie niet", "niet", "Marie", "mod"),
        ("en", constructions.ellipsis, "it helps , but Mary does not", "does", "helps", "conj"),
        ("nl", constructions.fronted_object, "die appel eet Jan niet", "appel", "eet", "obj"),
        ("nl", constructions.fronted_verb, "gelezen heb ik het rapport niet", "niet", "heb", "mod"),
        ("nl", constructions.verbal_subject, "niet betalen is strafbaar", "betalen", "is", "su"),
        ("en", constructions.verbal_subject, "not paying helps", "not", "paying", "mod"),
        ("nl", constructions.name_of_common_words, "ik bel Wil Betalen", "Betalen", "Wil", "flat"),
    ],
)
def test_a_shape_is_made_with_its_heads(language, shape, wanted, word, head, role):
    sentence = made(language, shape, wanted)
    (found,) = (w for w in sentence if w.form == word)
    assert (None if found.head == ROOT else sentence[found.head].form, found.role) == (head, role)


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        (constructions.fronted_object, "die/d/2/det appel/n/3/obj eet/v/0/root Jan/m/3/su"),
        (
            constructions.fronted_object,
            "het/d/2/det rapport/n/5/obj heb/v/0/root ik/p/3/su gelezen/t/3/vc",
        ),
        (
            constructions.fronted_verb,
            "het/d/2/det rapport/n/3/obj gelezen/t/4/vc heb/v/0/root ik/p/4/su",
        ),
        (
            constructions.fronted_verb,
            "gelezen/t/2/vc heb/v/0/root ik/p/2/su het/d/5/det rapport/n/1/obj",
        ),
    ],
)
def test_a_fronted_phrase_is_labelled_as_in_a_treebank(shape, words):
    _, rules = labelled("nl")
    from_tree = convert(tree(words), rules).sentence
    assert made("nl", shape, text(from_tree)) == from_tree


def test_a_sentence_that_the_grammar_refuses_is_not_learned():
    (negated, *_), rules = labelled("nl")
    *start, cue, verb = negated
    assert rederived(negated, rules) == negated
    after_the_verb = [w._replace(head=4) if w.head == 5 else w for w in (*start, verb, cue)]
    assert rederived(tuple(after_the_verb), rules) is None


def test_surgery_is_seeded_and_needs_no_particular_part():
    sentences, rules = labelled("nl")
    assert reshaped(sentences * 10, rules, Random(0)) == reshaped(sentences * 10, rules, Random(0))
    assert reshaped(sentences[2:3] * 100, rules, Random(0))


def test_chat_has_short_spellings_and_run_ons():
    sentences, rules = labelled("nl")
    typed = {text(s): s for s in islice(as_chat(sentences * 900, rules.lexicon, Random(0)), 2000)}
    assert typed["ik kan het bestand ni openen"][4].category == sentences[0][4].category
    assert [w.head for w in typed["marie slaapt ik bel jan"]] == [1, ROOT, 3, 1, 3]


def test_the_words_for_surgery_do_not_mix_with_a_written_set_of_the_same_name(tmp_path):
    (tmp_path / "main.lex").write_text("%format 1\n%set subject-form : ik\n%set a : b\n")
    (tmp_path / "training.lex").write_text("%format 1\n%set subject-form : inf\n")
    lexicon = trained_lexicon(tmp_path)
    assert (lexicon.members("subject-form"), lexicon.members("a")) == ({"inf"}, {"b"})
