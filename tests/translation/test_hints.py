import json
import shutil
import subprocess
from xml.etree import ElementTree

import conllu
import pytest
from translate.storage import pypo, xliff, xliff2

from cgneg.translation.hints.hint_formats import HINT_FORMATS
from cgneg.translation.hints.hints_api import annotate, hints, write_hints

SENTENCE = "Ik ken de man die jij gisteren zag niet."
HINT = '"niet" negates "ken", not "zag".'
HOSTILE = 'Hij zegt <script>a|b</script> ]]> & "\\input" [x] niet.'
# The toolkit's own getnotes looks for those of XLIFF 2 in the segment, where the schema has none.
NOTES = "(. | ../*[local-name()='notes'])/*[local-name()='note']/text()"
LINES = [SENTENCE, "", "Het regent.", HOSTILE, SENTENCE, "Hij \x00\x0c komt niet."]


def lines_as(command, name):
    status, output, _ = command("hints", "--lines", "--format", name, *LINES)
    assert status == 0
    return output


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        (SENTENCE, HINT),
        ("Ik kan jou niet horen.", '"niet" negates "kan ... horen".'),
        ("Dat is onmogelijk.", '"on" in "onmogelijk" negates only that word.'),
        ("Niet Jan maar Piet slaapt.", '"Niet" denies "Jan" in particular.'),
        ("U mag niet roken.", '"mag niet" forbids: "must not" or "may not", never "need not".'),
        ("Niet iedereen slaapt.", '"Niet" stands over "iedereen": "not all" or "not every".'),
        ("Hij kent veel mensen niet.", '"veel" stands over "niet": "there are many that ... not"'),
        ("Alle studenten zijn niet geslaagd.", '"Alle" before "niet" has two readings'),
        ("niet " * 500, "Negation was not analysed: a sentence may have"),
    ],
)
def test_the_words_of_a_hint(dutch, sentence, words):
    assert words in hints(dutch.parse(sentence))[0]


def test_the_record_carries_the_hints(command):
    records = [json.loads(line) for line in lines_as(command, "jsonl").splitlines()]
    assert [len(record["hints"]) for record in records] == [1, 0, 0, 1, 1, 1]
    assert records[0]["hints"][0].startswith(HINT)


def test_columns_are_read_by_the_conllu_package(command):
    fields = "text", "sentence", "position", "word", "lemma", "tag", "tree", "cue", "scope", "event"
    first, plain, *_ = conllu.parse(lines_as(command, "conll"), fields)
    assert [row["cue"] for row in first][7:] == ["_", "niet", "_"]
    assert [row["event"] for row in first][:3] == ["_", "ken", "_"]
    assert {(row["sentence"], row["cue"]) for row in plain} == {("2", "***")}


def test_given_columns_are_kept(command, tmp_path):
    rows = [f"boek\t7\t{i}\t{word}\tl\tt\t*" for i, word in enumerate(["Hij", "komt", "niet"])]
    (path := tmp_path / "in.conll").write_text("".join(f"{row}\t***\n" for row in rows))
    output = command("hints", "-i", path, "--input-format", "conll", "--format", "conll")[1]
    marks = "_\tHij\t_", "_\tkomt\tkomt", "niet\t_\t_"
    assert output.splitlines()[:3] == [f"{r}\t{m}" for r, m in zip(rows, marks, strict=True)]


def test_moses_input_is_reordered_then_zoned(command):
    lines = lines_as(command, "moses").split("\n")[:-1]
    assert lines[:3] == [
        "<zone> Ik <zone> niet ken </zone> de man die jij zag gisteren </zone> .",
        "",
        "Het regent .",
    ]
    assert len(lines) == len(LINES)
    assert not set('<>|[]"') & set(lines[3].replace("<zone>", "").replace("</zone>", ""))
    assert "<" in "".join(ElementTree.fromstring(f"<s>{lines[3]}</s>").itertext())


def test_moses_input_without_a_negation_is_reordered_too(command):
    output = command("hints", "--format", "moses", "Ik heb de man gezien.")[1]
    assert output == "Ik heb gezien de man .\n"


def test_a_prompt_is_a_line_that_ends_in_the_original(command):
    lines = lines_as(command, "prompt").split("\n")[:-1]
    assert (len(lines), lines[1]) == (len(LINES), "")
    assert HINT in lines[0]
    assert lines[3].endswith(f"Text: {HOSTILE}")


@pytest.mark.parametrize(
    ("name", "reader"), [("xliff", xliff2.Xliff2File), ("xliff12", xliff.xlifffile)]
)
def test_new_xliff_is_read_by_the_translate_toolkit(command, name, reader):
    units = reader.parsestring(lines_as(command, name).encode()).units
    assert [unit.source or "" for unit in units] == [*LINES[:-1], "Hij    komt niet."]
    notes = ["".join(unit.xmlelement.xpath(NOTES)) for unit in units]
    assert [HINT in note for note in notes] == [True, False, False, False, True, False]


def test_xliff_marks_show_the_gaps(command):
    root = ElementTree.fromstring(
        command("hints", "--format", "xliff", "Ik kan jou niet horen.")[1]
    )
    marks = [(mark.get("type"), "".join(mark.itertext())) for mark in root.iterfind(".//{*}mrk")]
    assert marks == [
        ("cgneg:scope", "Ik kan jou"),
        ("cgneg:predicate", "kan"),
        ("cgneg:cue", "niet"),
        ("cgneg:scope", "horen"),
        ("cgneg:predicate", "horen"),
    ]


def test_a_new_catalogue_is_read_by_the_translate_toolkit(command):
    header, *entries = pypo.pofile.parsestring(lines_as(command, "po").encode()).units
    assert header.isheader()
    assert [entry.source for entry in entries][:5] == LINES[:5]
    assert entries[0].getnotes("developer").startswith(f"cgneg: {HINT}")


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")
def test_a_new_catalogue_is_read_by_msgfmt(command, tmp_path):
    (path := tmp_path / "a.po").write_text(lines_as(command, "po"), "utf-8")
    assert subprocess.run(["msgfmt", "-c", "-o", tmp_path / "a.mo", path]).returncode == 0


def test_from_python_a_text_gets_a_hint_for_each_negation():
    found = hints("Hij komt niet. Het regent. Zij slaapt <b>nooit</b>.")
    assert [hint.partition(".")[0] for hint in found] == [
        '"niet" negates "komt"',
        '"nooit" negates "slaapt"',
    ]


@pytest.mark.parametrize("name", HINT_FORMATS)
def test_python_writes_what_the_command_does(command, name):
    assert "".join(write_hints(LINES, name)) == lines_as(command, name)


def test_from_python_a_refusal_is_passed_on_and_not_printed(capsys):
    refused = []
    lines = ["Hij komt niet.\n", "niet " * 500]
    written = list(write_hints(lines, on_refusal=lambda number, why: refused.append(number)))
    assert [json.loads(record)["text"] for record in written] == ["Hij komt niet.", lines[1]]
    assert (refused, capsys.readouterr()) == ([2], ("", ""))


def test_from_python_a_file_is_annotated(tmp_path):
    (path := tmp_path / "a.po").write_text(f'msgid "{SENTENCE}"\nmsgstr ""\n')
    assert annotate(path).decode().startswith(f"#. cgneg: {HINT}")
