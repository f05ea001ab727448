import pytest

from cgneg.errors import CgnegError
from cgneg.formats.sentence_pairs import rows

P, H = "Jan komt.", "Niemand komt."


def pairs(*lines):
    return [row[:2] for row in rows(lines, "file")]


@pytest.mark.parametrize(
    "line",
    [
        f"{P}\t{H}",
        f'"{P}"\t"{H}"\tcontradiction\teen lange opmerking',
        f"1\t{P}\t{H}",
        f"sick_12\t{P}\t{H}\t4.5",
        f"pair 12\tCONTRADICTION\t{P}\t{H}",
        f"\t{P}\t{H}\t\t",
    ],
)
def test_identifiers_and_labels_are_no_sentences(line):
    assert pairs(line, "\t\t", line) == [[P, H], [], [P, H]]


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("Premise\tHypothesis", f"{P}\t{H}"),
        ("genre\thypothesis\tpremise", f"korte zin\t{H}\t{P}"),
        ("pair_ID\tsentence_A\tsentence_B", f"a\t{P}\t{H}"),
        ("id\tlinks\trechts", f"1\t{P}\t{H}"),
    ],
)
def test_a_header_is_no_pair_and_may_name_the_columns(header, line):
    assert pairs(header, line) == [[], [P, H]]


def test_a_pair_may_be_two_words():
    assert pairs("hond\tdier", "2\tkat\tdier") == [["hond", "dier"], ["kat", "dier"]]


def test_a_missing_sentence_is_not_made_up_from_another_column():
    assert len(pairs(f"1\t{P}\t{H}\tgoed zo", f"2\t{P}\t\tniet af")[1]) == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [(f"1\t{P}", "put a tab"), (f"train\t{P}\t{H}", "not clear whether 'train'")],
)
def test_an_unclear_table_is_refused(line, message):
    with pytest.raises(CgnegError, match=f"file, line 1: .*{message}"):
        pairs(line)


def test_entails_reads_past_an_id_column(command, tmp_path):
    (path := tmp_path / "pairs.tsv").write_text(f"7\t{P}\t{H}\n")
    assert command("entails", "-i", path)[:2] == (0, "contradiction\n")


def test_a_row_that_runs_over_two_lines_is_not_read_as_two_pairs():
    with pytest.raises(CgnegError, match="line 2: a cell has a line break"):
        pairs(f'{P}\t"Niemand', f'komt."\t{H}')
