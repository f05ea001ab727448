from collections import Counter

import pytest

from cgneg import CgnegError
from cgneg.training.transfer.bitext import english_words, uncontracted_words, without_do_support
from cgneg.training.transfer.learning import train_transfer
from cgneg.training.transfer.translations import linked_translations
from cgneg.training.transfer.trials import TranslatedSentence, best_variants
from cgneg.training.transfer.weights import Observed, weights_of
from cgneg.training.transfer.wiktionary import read_wiktionary
from cgneg.training.transfer.word_links import WordLinks, tokens_to_align
from cgneg.training.transfer.word_lists import WordLists
from cgneg.training.transfer.word_weights import dictionary_weights
from cgneg.training.wordnet_tables import Synset
from cgneg.transfer.choices import Chooser, TransferTable, table_text
from cgneg.transfer.draft import Draft
from cgneg.transfer.word_order import Layout


def test_a_partner_overrules_the_commonest_translation(tmp_path):
    seen = [Observed("stellen", [f"obj>n{i}"], ["put"]) for i in range(20)]
    seen += [Observed("stellen", ["obj>vraag"], ["ask"])] * 4
    (path := tmp_path / "table.tsv").write_text(table_text(weights_of(seen)), "utf-8")
    weights = TransferTable(path).get("stellen")

    def chosen(*partners):
        return Chooser().pick(0, "stellen", list(weights.own), weights, lambda: partners)

    assert (chosen("obj>vraag"), chosen("obj>boek")) == ("ask", "put")


def test_training_learns_words(command, tmp_path):
    pytest.importorskip("eflomal")
    nouns = {"hond": "hound", "kat": "moggy", "man": "chap", "auto": "motor"}
    pairs = [
        f"De {a} ziet de {b}.\tThe {nouns[a]} sees the {nouns[b]}." for a in nouns for b in nouns
    ]
    (corpus := tmp_path / "pairs.tsv").write_text("\n".join(pairs * 5), "utf-8")
    assert command("train-transfer", corpus, "-o", tmp_path / "out")[0] == 0
    assert "moggy" in TransferTable(tmp_path / "out/english-words.tsv").get("kat NOUN").own


def test_contractions_are_written_out_and_do_support_is_dropped(dutch):
    rules = dutch.transfer_rules
    words = uncontracted_words("I don’t do what I cannot.", rules)
    assert " ".join(without_do_support(words, rules)) == "I not do what I can not ."


def test_a_verb_absorbs_a_phrase_whose_english_is_the_verb(dutch):
    source = dutch.parse("Ik heb geld nodig.").source(dutch.transfer_rules)
    draft, english = Draft(Layout(source, Chooser())), english_words("I need money.")
    places = {source.words[i]: place for place, i in enumerate(tokens_to_align(draft))}
    links = {(places["ik"], 0), (places["nodig"], 1), (places["geld"], 2)}
    found = linked_translations(WordLinks(draft, english, links, links))
    assert found == {0: "I", 1: "need +nodig", 2: "money"}


@pytest.mark.parametrize(
    ("reference", "variant"), [("He has worked.", "have EN"), ("He worked.", "PAST")]
)
def test_trials_find_the_variant_that_the_reference_has(dutch, reference, variant):
    source = dutch.parse("Hij heeft gewerkt.").source(dutch.transfer_rules)
    observed, _ = best_variants(TranslatedSentence(source, reference, {2: "work"}))
    assert {choice.key: choice.best for choice in observed}["auxiliary hebben pt"] == [variant]


def test_the_word_list_keeps_single_words_and_leaves_people_their_names(dutch, tmp_path):
    (path := tmp_path / "words.txt").write_text(
        "# a heading\n"
        "hurry {v} (be quick) :: zich haasten, opschieten, voort maken\n"
        "John {prop} (male given name) :: Jan {m}\n"
        "John {prop} (a river) :: Jan\n"
        "sent {v} (past participle of send) :: verzonden\n"
        "lose one's way {v} :: verdwalen\n"
    )
    listed = read_wiktionary(path, dutch.transfer_rules)
    assert listed == {"haasten VERB": {"hurry": 2}, "opschieten VERB": {"hurry": 1}}


@pytest.mark.parametrize(
    ("corpus", "words", "message"),
    [
        ("Hij slaapt.\n", None, "line 1: no tab"),
        ("7\tHij slaapt.\t8\tHe sleeps.\n", None, "line 1: the first column is a number"),
        ("Hij slaapt niet.\tHe is awake.\n", None, "none of the 1 pairs can be used"),
        ("Hij slaapt.\tHe sleeps.\n", "sleep\tslapen\n", "has no line such as"),
    ],
)
def test_data_that_would_teach_nothing_or_nonsense_is_refused(
    dutch, tmp_path, corpus, words, message
):
    (tmp_path / "corpus").write_text(corpus)
    (tmp_path / "words").write_text(words or "")
    dictionary = tmp_path / "words" if words else None
    with pytest.raises(CgnegError, match=message):
        train_transfer(tmp_path / "corpus", tmp_path / "out", dictionary=dictionary, parser=dutch)
    assert not (tmp_path / "out").exists()


def test_a_pair_of_words_needs_evidence(dutch):
    rules = dutch.transfer_rules
    dose = Synset("1-n", "noun.quantity", {"dose": 1}, ["dosis"], [], [])
    bark = Synset("2-n", "noun.event", {"bark": 1}, ["blaffen"], [], [])
    lists = WordLists({"blaffen NOUN": Counter(yiff=2)}, [dose, bark], rules)
    seen = [Observed("dosis NOUN", (), ["sense"]), Observed("versie NOUN", (), ["IMAX"])]
    seen += [Observed("versie NOUN", (), ["version"])]
    seen += [Observed("kat NOUN", (), ["moggy"])] * 3
    table = dictionary_weights(seen, lists, Counter(), rules)
    assert {key: list(weights.own) for key, weights in table.items()} == {
        "dosis NOUN": ["dose"],
        "blaffen NOUN": ["bark"],
        "versie NOUN": ["version"],
        "kat NOUN": ["moggy"],
    }
