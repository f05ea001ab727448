import pytest

from cgneg.formats.spreadsheets import cells, unquoted


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('"Nee, zei hij."', "Nee, zei hij."),
        ('"Hij zei ""nee"""', 'Hij zei "nee"'),
        ('""""', '"'),
        ('"', '"'),
        ('""', '""'),
        ('"Nee" of "ja"', '"Nee" of "ja"'),
    ],
)
def test_only_quotes_round_a_whole_cell_are_removed(cell, text):
    assert unquoted(cell) == text


def test_a_lone_quote_does_not_swallow_the_next_cell():
    assert cells('"\t "a, b" \tc') == ['"', "a, b", "c"]


def test_a_cell_in_quotes_may_hold_a_tab():
    assert cells('\t"a\tb"\tc\t') == ["", "a\tb", "c", ""]
