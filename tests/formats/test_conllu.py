"""CoNLL-U output, judged by the official validator."""

import io

import conllu as reader
import pytest
from hypothesis import given
from hypothesis import strategies as st
from udtools.validator import Validator

from cgneg import Parser
from cgneg.formats import columns, conllu


def faults(text, language="nl", level=2):
    """The validator's errors, without its warnings."""
    report = io.StringIO()
    validator = Validator(lang=language, level=level, output=report)
    validator.validate_end(validator.validate_file_handle(io.StringIO(text)))
    return [
        line for line in report.getvalue().splitlines() if "]: [L" in line and "WARNING" not in line
    ]


def written(parser, units, blocks=None):
    return "".join(conllu.document(map(conllu.render, parser.parse_batch(units)), blocks))


def rewritten(parser, text):
    blocks = list(columns.blocks(text.split("\n")))
    return written(parser, [columns.located(block) for block in blocks], blocks)


def test_the_validator_objects_to_a_missing_id(dutch):
    assert "missing-sent-id" in faults(conllu.render(dutch.parse("Hij komt niet.")))[0]


def test_the_id_is_the_number_of_the_line(command, tmp_path):
    lines = ["Hij komt niet.", "", "?!", "ja " * 401, "Zij\u200bkomt&nbsp;nie\u0301t \x1b[31mop."]
    (path := tmp_path / "in.txt").write_text("\n".join(lines), "utf-8")
    _, output, _ = command("parse", "--lines", "--format", "conllu", "-i", path)
    assert faults(output) == []
    assert [(s.metadata["sent_id"], s.metadata["status"]) for s in reader.parse(output)][:3] == [
        ("1", "full"),
        ("3", "fragments"),
        ("4", "refused"),
    ]


def test_each_further_parse_has_an_id_of_its_own(command):
    sentence = "Ik zag de man met de kijker niet."
    _, output, _ = command("parse", "--format", "conllu", "--n-best", 2, sentence)
    assert faults(output) == []
    assert [s.metadata["sent_id"] for s in reader.parse(output)] == ["1", "1-2"]


@given(st.text(st.characters(codec="utf-8"), min_size=1))
def test_any_text_gives_a_valid_file(dutch, text):
    assert faults(written(dutch, ["Hij komt niet.", text])) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "In feite komt hij niet.",
        "Opgelucht ging hij naar huis.",
        "Hij leest dezelfde boeken, maar nog niet met plezier.",
        "Bij het afwassen zingt ze (ja, echt) niet: het boek dat hij las, vond ze saai.",
    ],
)
def test_trees_follow_the_guidelines(dutch, sentence):
    assert faults(written(dutch, [sentence]), level=3) == []


WORDS = "niet nog de dezelfde man Jan Smit en op te in feite zien heeft lachend die , ( ja 3 %"


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12))
def test_so_do_the_trees_of_jumbled_words(dutch, words):
    assert faults(written(dutch, [" ".join(words)]), level=3) == []


def block(*lines):
    rows = (line if line.startswith("#") else line.replace(" ", "\t") + "\t_" * 8 for line in lines)
    return "\n".join(rows) + "\n\n"


GIVEN = block(
    *("# newdoc id = d", "# sent_id = a.1", "# text = I won't go.", "# status = old"),
    *("1 I", "2-3 won't", "2 will", "3 not", "3.1 gone", "4 go", "5 ."),
)


def test_the_comments_and_multiword_tokens_of_the_input_stay():
    english = Parser("en")
    output = rewritten(english, GIVEN)
    assert faults(output, "en") == []
    (sentence,) = reader.parse(output)
    assert sentence.metadata == {
        "newdoc id": "d",
        "sent_id": "a.1",
        "text": "I won't go.",
        "status": "full",
    }
    assert [word["form"] for word in sentence] == ["I", "won't", "will", "not", "go", "."]
    assert rewritten(english, output) == output


def test_a_text_comment_that_does_not_fit_its_words_is_replaced(dutch):
    output = rewritten(dutch, block("# text = iets anders", "1 Hij", "2 slaapt"))
    assert faults(output) == []
    assert "# text = Hij slaapt\n" in output


def test_a_sentence_that_starts_with_a_zero_is_not_taken_for_sem_columns():
    (found,) = columns.blocks(["1\t0\t0\tNUM\t_\t_\t0\troot\t_\t_"])
    assert found.words == ["0"]


def test_the_command_keeps_them_too(command, tmp_path):
    (path := tmp_path / "in.conllu").write_text(GIVEN + block("1 Go"), "utf-8")
    arguments = "--lang", "en", "--input-format", "conll", "--format", "conllu"
    _, output, _ = command("parse", "-i", path, *arguments)
    assert faults(output, "en") == []
    assert [s.metadata["sent_id"] for s in reader.parse(output)] == ["a.1", "2"]
    assert "2-3\twon't\t" in output
