"""The functions of the Python API give what the commands write."""

import inspect
import pickle

import pytest

import cgneg
from cgneg.cli.main import COMMANDS
from cgneg.display.outputs import FORMATS, OutputFormat

TEXT = "Hij komt niet. Ik kan jou niet horen."


def test_every_command_has_a_function():
    named_otherwise = {"mine": "mine_npi"}
    names = [
        named_otherwise.get(name, name.replace("-", "_")) for name in COMMANDS if name != "repl"
    ]
    assert [name for name in names if name not in cgneg.__all__] == []


def test_the_lists_of_public_names_agree():
    assert sorted(name for names in cgneg._HOMES.values() for name in names) == cgneg.__all__
    source = inspect.getsource(cgneg)
    assert [home for home in cgneg._HOMES if f"from cgneg.{home} import" not in source] == []


@pytest.mark.parametrize("name", cgneg.__all__)
def test_a_public_name_is_documented_and_can_go_to_a_worker(name):
    found = getattr(cgneg, name)
    assert found.__doc__
    assert pickle.loads(pickle.dumps(found)) is found


@pytest.mark.parametrize("format", FORMATS)
def test_write_gives_each_format_of_parse(command, dutch, format):
    analyses = dutch.parse_many(dutch.sentences(TEXT))
    assert cgneg.write(analyses, format) == command("parse", "--format", format, TEXT)[1]


def test_a_format_needs_only_a_module_and_a_line(command, monkeypatch, tmp_path):
    (tmp_path / "cue_format.py").write_text("def render(a): return f'{a.negations[0].cue[0]};'")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(FORMATS, "cues", OutputFormat("cue_format"))
    assert command("parse", "--format", "cues", TEXT)[1] == "niet;niet;"


def test_reorder_and_translate_take_text_a_file_or_sentences(command, tmp_path):
    (path := tmp_path / "nl.txt").write_text(TEXT)
    english = command("translate", TEXT)[1].splitlines()
    for text in TEXT, path, ["Hij komt niet.\n", "Ik kan jou niet horen."]:
        assert list(cgneg.reorder(text)) == ["Hij niet komt.", "Ik kan niet horen jou."]
        assert [each.english for each in cgneg.translate(text)] == english


def test_translate_gives_variants_unknown_words_and_errors():
    good, refused = cgneg.translate(["Hij ziet de flurp niet.", "niet " * 500], n_best=2)
    assert (good.unknown, good.variants[0].text) == (("flurp",), good.english)
    assert "400 tokens" in refused.error


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cgneg.write([], "pdf"), "`format` must be one of text, "),
        (lambda: cgneg.write([], "html", picture="scope"), "`picture` needs `format` svg or latex"),
        (lambda: cgneg.write(TEXT), "call cgneg.parse first"),
        (lambda: cgneg.translate(TEXT, "deepl"), "`via` takes an Engine"),
        (lambda: cgneg.translate(TEXT, cgneg.Engine("deepl"), formal=True), "`formal`"),
        (lambda: cgneg.Engine("chat"), "needs `url` and `model`"),
        (lambda: cgneg.Engine("google"), "`kind` must be one of"),
    ],
)
def test_bad_arguments_are_refused_at_once(call, message):
    with pytest.raises(cgneg.UsageError, match=message):
        call()
