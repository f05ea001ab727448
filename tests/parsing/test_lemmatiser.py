import pytest

from cgneg.parsing.tagger.features import Features
from cgneg.parsing.tagger.lemmas import LemmaSearch
from cgneg.parsing.tagger.lemmatiser import LemmaSets, Lemmatiser

EDITS = {
    "NOUN.pl n": ("n", "", ""),
    "NOUN.pl s": ("s", "", ""),
    "VERB t": ("t", "en", ""),
    "VERB.part d": ("d", "en", ""),
    "VERB.past lde": ("de", "len", ""),
    **{f"VERB.past {letter}de": ("de", "en", "") for letter in "rmn"},
}
KNOWN = Features(["tafel"], {"V;NFIN": ["bezielen", "versturen"]})
lemma = Lemmatiser(EDITS, KNOWN, LemmaSets(inanimate=frozenset({"meloen", "milt"})))


@pytest.mark.parametrize(
    ("form", "tag", "wanted"),
    [
        ("tafels", "NOUN.pl", "tafel"),
        ("meloen", "NOUN.pl", "meloen"),
        ("milt", "VERB.pres", "milt"),
        ("bezielde", "VERB.past", "bezielen"),
        ("kabouters", "NOUN.pl", "kabouter"),  # unknown, but not doubtful
        ("ets", "NOUN.pl", "ets"),
    ],
)
def test_a_known_lemma_goes_before_the_edit(form, tag, wanted):
    assert lemma(form, tag) == wanted


def test_a_verb_with_the_wrong_tense_finds_its_lemma(dutch):
    assert dutch.search.model.lemma_of("betekend", "VERB.pres") == "betekenen"


def test_the_head_of_a_verb_phrase_is_a_verb(dutch):
    assert "versturen(" in dutch.parse("Het bericht is niet verstuurd.").formula


def test_a_search_for_some_lemmas_finds_them_by_any_edit():
    search = LemmaSearch(["weigeren", "ontkennen"], [("de", "en", ""), ("d", "en", "ge")])
    assert search("weigerde") == search("geweigerd") == search("weigeren") == {"weigeren"}
    assert search("weiland") == search("ontkend") == set()


def test_a_compound_keeps_its_joint(dutch):
    assert dutch.search.model.lemma_of("mensenrechten", "NOUN.pl") == "mensenrecht"
    assert dutch.search.model.lemma_of("basisscholen", "NOUN.pl") == "basisschool"


@pytest.mark.parametrize(
    ("form", "tag", "wanted"),
    [
        ("ganzen", "NOUN.pl", "gans"),
        ("juwelen", "NOUN.pl", "juweel"),
        ("billen", "NOUN.pl", "bil"),
        ("zonnepanelen", "NOUN.pl", "zonnepaneel"),
        ("personeelsleden", "NOUN.pl", "personeelslid"),
        ("minuutjes", "NOUN.pl", "minuut"),
        ("klontje", "NOUN", "klont"),
        ("broodje", "NOUN", "broodje"),
        ("energiekosten", "NOUN.pl", "energiekosten"),
        ("dichtgenaaid", "VERB.part", "dichtnaaien"),
        ("voer", "VERB.past", "voeren"),
    ],
)
def test_the_lexicon_corrects_the_edits(dutch, form, tag, wanted):
    assert dutch.search.model.lemma_of(form, tag) == wanted
    assert wanted in dutch.search.model.lemmatiser.search_for([wanted])(form)
