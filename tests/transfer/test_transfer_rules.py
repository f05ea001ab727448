import pytest

from cgneg import CgnegError
from cgneg.lexicon.cues import cue_words
from cgneg.transfer.choices import HEADER, Chooser, TransferTable
from cgneg.transfer.english import render
from cgneg.transfer.transfer_rules import rules_of
from cgneg.transfer.word_order import Layout


def test_every_cue_word_of_the_lexicon_has_english(dutch):
    assert cue_words(dutch.lexicon) - dutch.transfer_rules.negations.keys() == set()


def test_the_cues_that_move_to_the_verb_follow_from_their_english(dutch):
    moving = dutch.transfer_rules.sets["negations"]
    assert moving >= {"niet", "nooit"}
    assert moving.isdisjoint({"geen", "niemand", "zonder"})


def test_a_folder_replaces_some_rules_and_keeps_the_rest(dutch, tmp_path):
    (tmp_path / "english.toml").write_text(
        'format = 1\n[words]\nik = ["yours truly"]\n[sets]\nsingulars = ["truly"]\n'
    )
    source = dutch.parse("Ik werk niet.").source(rules_of("nl", tmp_path))
    assert render(Layout(source, Chooser()), contract=False).text == "Yours truly does not work."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2", "format = 1"),
        ("format = 1\n[word]", "does not know: word"),
        ("format = 1\n[words", "is not TOML"),
    ],
)
def test_a_fault_in_the_rules_is_named(tmp_path, text, message):
    (tmp_path / "english.toml").write_text(text)
    with pytest.raises(CgnegError, match=message):
        rules_of("nl", tmp_path)


def test_a_table_opens_as_an_editor_saves_it(tmp_path):
    path = tmp_path / "table.tsv"
    path.write_bytes(f'\ufeff{HEADER}\r\nkat NOUN\t[{{"cat":1.0}},{{}}]\r\n\r\n'.encode())
    assert TransferTable(path).get("kat NOUN").own == {"cat": 1.0}


@pytest.mark.parametrize(
    ("line", "message"),
    [(b"kat NOUN [{},{}]", "line 2"), (b"kat NOUN\t[{", "kat NOUN"), (b"caf\xe9\t[]", "UTF-8")],
)
def test_a_damaged_table_is_named(tmp_path, line, message):
    (path := tmp_path / "table.tsv").write_bytes(HEADER.encode() + b"\n" + line)
    with pytest.raises(CgnegError, match=message):
        TransferTable(path).get("kat NOUN")


def test_a_table_of_spellings_gains_those_that_it_lacks(tmp_path):
    (tmp_path / "english.toml").write_text('format = 1\n[spelling]\narticle = "one"\n')
    spelling = rules_of("nl", tmp_path).spelling
    assert (spelling["article"], spelling["partitive"]) == ("one", "of")


def test_a_table_of_auxiliaries_needs_no_line_for_a_supposition(dutch, tmp_path):
    (tmp_path / "english.toml").write_text('format = 1\n[auxiliaries]\nzullen = ["will INF"]\n')
    source = dutch.parse("Als ik jou was, deed ik het niet.").source(rules_of("nl", tmp_path))
    assert "would not" in render(Layout(source, Chooser()), contract=False).text
