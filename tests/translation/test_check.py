import json
import re
from html.parser import HTMLParser

import pytest

from cgneg.errors import UsageError
from cgneg.translation.check import check_api
from cgneg.translation.check.checking import checker_for
from cgneg.translation.check.reports import write_comparisons

TMX = """<?xml version="1.0"?><tmx version="1.4"><header srclang="nl-NL"/><body><tu>
<tuv xml:lang="de"><seg>Nein.</seg></tuv>
<tuv xml:lang="EN-GB"><seg>He is <hi>not</hi> coming.</seg></tuv>
<tuv xml:lang="nl-NL"><seg>Hij komt niet.</seg></tuv></tu></body></tmx>"""
SENTENCE = "Ik ken de man die jij gisteren zag niet."
RIGHT = "I do not know the man that you saw yesterday."
MOVED = "I know the man that you did not see yesterday."


@pytest.fixture(scope="module")
def checker(dutch):
    return checker_for(dutch)


@pytest.fixture
def check(command, tmp_path, checker):
    def run(sources, targets, *args):
        for name, lines in ("nl", sources), ("en", targets):
            (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return command("check", "--source", tmp_path / "nl", "--target", tmp_path / "en", *args)

    return run


def test_text_shows_the_findings_and_ends_in_a_summary(check):
    status, output, _ = check([SENTENCE, "", SENTENCE], [RIGHT, "", MOVED])
    assert status == 1
    assert re.match(r"\S+en:3: (error|warning): moved: ", output)
    assert output.endswith("\n3 pairs: 2 ok, 0 dropped, 0 added, 1 moved\n")
    assert check([SENTENCE], [RIGHT])[:2] == (0, "1 pair: 1 ok, 0 dropped, 0 added, 0 moved\n")


def test_spans_point_into_the_given_text(check):
    source, target = "Het regent.  Hij komt niet.", "It rains. He comes."
    _, output, errors = check([source], [target], "--format", "jsonl")
    (finding,) = json.loads(output)["findings"]
    (cue,), (verb,) = finding["source"]["cue"], finding["target"]["predicate"]
    assert source[cue["start"] : cue["end"]] == "niet"
    assert target[verb["start"] : verb["end"]] == "comes"
    assert errors.endswith("1 dropped, 0 added, 0 moved\n")


def test_the_page_keeps_text_as_text(check):
    hostile = "<script>alert(1)</script> &amp; <img src=x> He comes."
    tags, texts = [], []
    reader = HTMLParser()
    reader.handle_starttag, reader.handle_data = lambda *tag: tags.append(tag), texts.append
    reader.feed(check(["Hij komt niet."], [hostile], "--format", "html")[1])
    assert not {"script", "img", "link"} & {name for name, _ in tags}
    assert hostile in "".join(texts)
    assert tags.count(("span", [("class", "cue")])) == 2  # one is in the legend


def test_files_that_are_out_of_step_or_swapped_are_refused(check):
    status, output, errors = check([SENTENCE] * 300, [MOVED] * 299)
    assert (status, output) == (2, "")
    assert "nl has 300" in errors
    assert "en has 299" in errors
    assert "swap them" in check([RIGHT], [SENTENCE])[2]
    assert "1 moved" in check([MOVED], [SENTENCE], "--lang", "en")[1]


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (TMX, "1 ok, 0 dropped, 0 added, 0 moved"),
        (TMX.replace("<hi>not</hi>", ""), "0 ok, 1 dropped, 0 added, 0 moved"),
        (
            'msgid "_Niet opslaan"\nmsgstr "Do_n\'t save"\n\nmsgid "Nooit"\nmsgstr ""',
            "1 ok, 0 dropped, 0 added, 0 moved; 1 untranslated passed over",
        ),
        (f'msgid "{RIGHT}"\nmsgstr "Ik ken de man die jij zag."', "1 dropped, 0 added, 0 moved"),
        (
            f'<xliff><file><unit id="a"><segment><source>{SENTENCE}</source>'
            f"<target>{MOVED}</target></segment></unit></file></xliff>",
            "0 added, 1 moved",
        ),
    ],
    ids=["tmx", "tmx-dropped", "po", "po-from-english", "xliff"],
)
def test_bilingual_files(command, tmp_path, text, ending):
    (path := tmp_path / "file").write_text(text, "utf-16")
    assert command("check", "-i", path)[1].endswith(ending + "\n")


def test_bad_usage(command, check, tmp_path):
    assert "give --source and --target" in command("check")[2]
    assert "is XML, not plain text" in check([TMX], [TMX])[2]
    (path := tmp_path / "a.pot").write_text('msgid "Nooit"\nmsgstr ""')
    assert "holds no translation" in command("check", "-i", path)[2]


def test_the_report_does_not_replace_what_is_checked(command, tmp_path):
    (path := tmp_path / "a.tmx").write_text(TMX)
    status, _, errors = command("check", "-i", path, "-o", path)
    assert (status, "would replace" in errors, path.read_text()) == (2, True, TMX)


def test_from_python_a_text_a_list_or_a_file_is_checked(tmp_path, capsys):
    (comparison,) = check_api.check(SENTENCE, MOVED)
    assert comparison.verdict == "moved"
    (path := tmp_path / "en.txt").write_text(f"{RIGHT}\n{MOVED}\n")
    comparisons = check_api.check([SENTENCE, SENTENCE], path)
    assert [comparison.verdict for comparison in comparisons] == ["ok", "moved"]
    assert comparisons.summary() == "2 pairs: 1 ok, 0 dropped, 0 added, 1 moved"
    (path := tmp_path / "a.tmx").write_text(TMX)
    assert [comparison.verdict for comparison in check_api.check(str(path))] == ["ok"]
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["text", "jsonl", "html", "sarif"])
def test_python_writes_what_the_command_does(check, tmp_path, name):
    _, output, _ = check([SENTENCE], [MOVED], "--format", name)
    kept = list(check_api.check(tmp_path / "nl", tmp_path / "en"))
    assert "".join(write_comparisons(kept, name)) == output


def test_errors_from_python_name_arguments():
    with pytest.raises(UsageError, match="swap them, or give `language` en"):
        check_api.check(RIGHT, SENTENCE)
    with pytest.raises(UsageError, match="`source` is the name of a file"):
        check_api.check(__file__, RIGHT)
    with pytest.raises(UsageError, match="`format` must be one of"):
        write_comparisons([], "pdf")
